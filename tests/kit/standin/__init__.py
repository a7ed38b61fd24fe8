"""A stand-in for Discord on loopback, and the means to run the real process against it."""
