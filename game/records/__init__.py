"""A closed game's record: reading it, playing it again, and reviewing it."""
