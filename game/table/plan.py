"""A player's instruction for their next turns, and what came of it. Both are secret."""

from enum import StrEnum
from typing import NamedTuple

from game.cards import Card, Cards

PLAN_TURNS = 10  # So that plans which meet each other come to an end.


class Plan(NamedTuple):
    keep: frozenset[Card] = frozenset()  # Taken when face up, and kept when drawn.
    let_go: Cards = ()  # In this order, one for each card that is kept.
    follows_advice: bool = True  # Also takes and keeps whatever the hand's reading would.


class Stop(StrEnum):
    CAN_LAY = "can-lay"
    NO_CARDS = "no-cards"
    NO_TURNS = "no-turns"
    NEW_ROUND = "new-round"
    NEW_PACE = "new-pace"


class PlannedTurn(NamedTuple):
    took: bool
    gained: Card
    discarded: Card | None  # None where the plan stopped in mid-turn.


class Report(NamedTuple):
    turns: tuple[PlannedTurn, ...] = ()
    stop: Stop | None = None
