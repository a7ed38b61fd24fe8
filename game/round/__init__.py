"""One round: its state, the engine that plays it, its shuffle and its record."""
