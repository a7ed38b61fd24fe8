"""Copies of a SQLite database: making them, restoring one, and keeping what was deleted out of it."""
