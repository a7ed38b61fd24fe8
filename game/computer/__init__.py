"""Computer players. They keep no state, and see only a seat's view."""

from random import Random

from game.actions import Action
from game.computer import easy, hard, normal
from game.computer.advice import Advice, Level, Reason
from game.view import SeatView

__all__ = ["Advice", "Level", "Reason", "choose", "hint"]


def choose(view: SeatView, level: Level, rng: Random) -> Action:
    """The next single move of the seat on turn, or another seat's Steal or Pass."""
    if level == Level.HARD:
        return hard.advise(view).action
    return easy.play(view, rng) if level == Level.EASY else normal.play(view, rng)


def hint(view: SeatView) -> Advice:
    """The hard player's move, and why."""
    return hard.advise(view)
