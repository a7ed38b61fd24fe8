"""Game nights as pure values: seating, scoring and the schedule."""
