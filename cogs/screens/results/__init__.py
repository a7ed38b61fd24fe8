"""Leaderboards, reviews and the daily deal's board."""
