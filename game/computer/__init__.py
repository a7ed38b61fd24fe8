"""Computer players. They keep no state, and see only a seat's view."""

from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any

from game.actions import Action
from game.computer import easy, hard, normal
from game.computer.level import Level
from game.view import SeatView

__all__ = ["Level", "choose"]


def choose(view: SeatView, level: Level, rng: Random, totals: Sequence[int] = ()) -> Action:
    """The next single move of the seat on turn, or another seat's Steal or Pass.

    `totals` are each seat's points in the earlier rounds. With them, hard plays for the win.
    """
    if level == Level.HARD:
        return hard.play(view, totals=totals)
    return easy.play(view, rng) if level == Level.EASY else normal.play(view, rng)


def __getattr__(name: str) -> Any:
    """`hint` and its `Reason` are public here. They are built on this package, and so are fetched late."""
    if name in ("hint", "Reason"):
        return getattr(import_module("game.advice.hints"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
