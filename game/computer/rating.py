"""The hard player rates a choice by its *terms* and the position's *context*, with a network."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.actions import Action
from game.cards import Card
from game.computer.network import Network


class Decision(StrEnum):
    LENGTH = "length"  # No choice, but a forecast of the turns that are left.
    # While building toward the goal.
    DISCARD = "discard"
    TAKE = "take"
    STEAL = "steal"
    # The same, when the goal takes the whole hand.
    WHOLE_DISCARD = "whole-discard"
    WHOLE_TAKE = "whole-take"
    WHOLE_STEAL = "whole-steal"
    # With the goal laid, or in hand.
    SHED = "shed"
    TRADE = "trade"
    WAIT = "wait"


class Factor(StrEnum):
    """What a term is about."""

    GOAL = "goal"  # The chance of meeting the goal in time, or of a further meld.
    POINTS = "points"  # What the card costs if it is left in the hand.
    LAY_OFF = "lay-off"  # The chance that it can be laid off, now or later.
    FEEDING = "feeding"  # Its use to another seat.
    THREAT = "threat"  # How near another seat is to going out.


Weights = Mapping[Decision, Network]
Terms = dict[Factor | None, Sequence[float]]  # In the network's order. None is for those about the position.


class Scale(NamedTuple):
    """A network in one position."""

    network: Network
    context: Sequence[float]

    def gains(self, *choices: Terms) -> list[float]:
        flat = [[size for sizes in terms.values() for size in sizes] for terms in choices]
        return self.network.values(self.context, flat)


class Basis(NamedTuple):
    """What a gain was made of: a network's value of the terms, and points that a rule adds."""

    scale: Scale | None = None
    terms: Terms = {}  # noqa: RUF012  Never changed.
    added: Mapping[Factor, float] = {}


class Rating(NamedTuple):
    """A move, and the points that it gains. Only the differences within one position mean anything."""

    action: Action
    gain: float
    basis: Basis = Basis()


class Option(NamedTuple):
    """A discard, and what it costs in points. Only the differences within one hand mean anything."""

    card: Card
    cost: float
    basis: Basis


def cheapest(options: Sequence[Option]) -> Option:
    return min(options, key=lambda option: option.cost)


def dearer_than(options: Sequence[Option], card: Card, factor: Factor, by: float) -> Option:
    """A discard that a rule puts behind all those that a network has rated."""
    worst = max(options, key=lambda option: option.cost, default=Option(card, 0.0, Basis()))
    return Option(card, worst.cost + by, Basis(added={factor: -by}))
