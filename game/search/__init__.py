"""Searches a hand for melds, lay-downs and lay-offs, and says how far it is from a goal."""
