"""Who has been told."""

from enum import StrEnum
from typing import NamedTuple


class Why(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    EXPIRY = "expiry"


class Call(NamedTuple):
    key: str  # Another key takes another message.
    why: Why
    user_ids: tuple[int, ...]
    told_of_round: tuple[int, ...] = ()
