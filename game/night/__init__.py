"""A game night: its values, seating and scoring. Its tables know nothing of it."""
