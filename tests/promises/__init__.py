"""The promises that docs/playing.md makes, held against random games."""
