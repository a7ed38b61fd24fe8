"""A game night, as its channel, its players and its organiser see it."""
