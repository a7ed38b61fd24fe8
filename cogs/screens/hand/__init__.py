"""A player's private panel, and its pages."""
