"""Requests to Discord: what they carry, how fast they may go, and how they fail."""
