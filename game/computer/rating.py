"""The hard player rates a choice by its *terms*, each times a weight fitted to play-outs."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.actions import Action
from game.cards import Card

# The first three are made while building toward the goal, and the others with the goal laid or in hand.
Decision = Literal["discard", "take", "steal", "shed", "trade", "wait"]
Terms = dict[str, float]
Weights = Mapping[Decision, Mapping[str, tuple[float, ...]]]  # One number for each standard round.


class Rating(NamedTuple):
    """A move, and the points that it gains. Only the differences within one position mean anything."""

    action: Action
    gain: float
    decision: Decision | None  # None when the gain rests on no weights.
    terms: Terms


class Option(NamedTuple):
    """A discard, and what it costs in points."""

    card: Card
    own: float  # What the hand loses by it.
    feeds_next: float
    feeds_others: float
    terms: Terms

    @property
    def cost(self) -> float:
        return self.own + self.feeds_next + self.feeds_others
