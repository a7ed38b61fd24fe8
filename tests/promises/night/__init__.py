"""The same promises, held against random game nights."""
