"""Computer players. They keep no state, and see only a seat's view."""

from random import Random

from game.actions import Action
from game.computer import easy, hard, normal
from game.computer.level import Level
from game.view import SeatView

__all__ = ["Level", "choose"]


def choose(view: SeatView, level: Level, rng: Random) -> Action:
    """The next single move of the seat on turn, or another seat's Steal or Pass."""
    if level == Level.HARD:
        return hard.play(view)
    return easy.play(view, rng) if level == Level.EASY else normal.play(view, rng)
