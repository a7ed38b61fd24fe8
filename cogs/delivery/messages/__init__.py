"""Keeps each table's public messages and private panels true and in sight."""
