"""The words that computer players and the rest of the game share."""

from enum import StrEnum
from typing import NamedTuple

from game.actions import Action


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Reason(StrEnum):
    TAKE_NEARER = "take-nearer"  # The upcard brings the hand nearer the goal.
    TAKE_FITS = "take-fits"  # The upcard can be laid off, now or once down.
    TAKE_BETTER = "take-better"  # The upcard gives more ways forward, or costs less than a card in hand.
    DRAW = "draw"  # The stock is the better bet.
    STEAL = "steal"  # The upcard is worth the extra card.
    PASS_USELESS = "pass-useless"
    PASS_COSTLY = "pass-costly"  # It helps, but not enough for the extra card.
    LAY_DOWN = "lay-down"
    LAY_OFF = "lay-off"
    SWAP = "swap"
    DISCARD_SPARE = "discard-spare"  # The card does least for the hand.
    DISCARD_DEAR = "discard-dear"  # Somebody is about to go out.
    DISCARD_SAFE = "discard-safe"  # Another spare card would feed the next seat.


class Advice(NamedTuple):
    action: Action
    reason: Reason
