"""The rules of Hollywood, free of I/O, clocks, Discord and human language.

The names below are the public ones. The submodules are internal.
"""

from game.cards import Card, hand_points, parse_cards
from game.melds import Meld
from game.rules import Goal
from game.search.solver import find_lay_down

__all__ = ["Card", "Goal", "Meld", "find_lay_down", "hand_points", "parse_cards"]
