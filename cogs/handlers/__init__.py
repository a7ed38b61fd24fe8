"""What each command and control does. Importing the package registers every control."""

from cogs.handlers import laying, lobby, play, privacy, records, rules, seats, settings

__all__ = ["laying", "lobby", "play", "privacy", "records", "rules", "seats", "settings"]
