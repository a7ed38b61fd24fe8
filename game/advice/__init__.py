"""What a player is told of their own cards: how they group, what to do, and what was a mistake."""
