"""Everything that changes a table: `apply` for commands, and `timers` for what happens by itself.

The other modules are their steps. Each changes the copy of a table that it is given, or raises a Refusal.
"""

from game.referee.applying import apply, new_table

__all__ = ["apply", "new_table"]
