"""Who can sit in the arena: the computer levels, and people who do as the bot advises."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from benchmarks import baseline
from benchmarks.rounds import Player
from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard
from game.advice.hints import hint
from game.advice.moments import has_picked_up
from game.advice.reading import read, worth_stealing, worth_taking
from game.computer import Level, choose, normal
from game.view import SeatView


class Follower(StrEnum):
    HINT = "hint"
    COLOURS = "colours"


Candidate = Level | Follower
CANDIDATES: dict[str, Candidate] = {each.value: each for kind in (Level, Follower) for each in kind}
OPPONENTS: dict[str, Player] = {"baseline": baseline.choose, "normal": normal.play}


def coloured(view: SeatView) -> list[Action]:
    """The moves that the panel colours. Where it colours none, those that a player is left with."""
    if not view.on_turn:
        return [STEAL if worth_stealing(view) else PASS]
    if not has_picked_up(view):
        return [TAKE if worth_taking(view) else DRAW]
    reading = read(view)
    return [reading.to_lay] if reading.to_lay else [Discard(card) for card in reading.discards]


def move(candidate: Candidate, view: SeatView, rng: Random, totals: Sequence[int]) -> Action:
    if isinstance(candidate, Level):
        return choose(view, candidate, rng, totals)
    return hint(view).action if candidate is Follower.HINT else rng.choice(coloured(view))
