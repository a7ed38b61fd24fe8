"""The four paces, and how long each waits for what. Other code asks a timing, and never tests for a pace."""

from enum import StrEnum
from typing import NamedTuple

from game.table.days import DAY, HOUR

_MINUTE = 60


class Pace(StrEnum):
    """From the quickest to the slowest."""

    FAST = "fast"
    NORMAL = "normal"
    RELAXED = "relaxed"
    DAY_A_TURN = "daily"

    @property
    def timing(self) -> "Timing":
        return TIMINGS[self]

    def is_quicker_than(self, other: "Pace") -> bool:
        return list(Pace).index(self) < list(Pace).index(other)


class Timing(NamedTuple):
    turn: int | None
    window: int
    ping: int  # Whoever has not reacted by then is called.
    answer: int  # How long a vote, a request for a seat or an offer of one stands.
    warning: int  # The least that is left of a turn when someone else starts its clock again.
    long_outage: int  # After this, the player on turn is called anew.
    long_break: int  # After this, nobody is taken to be still there.
    roll_wait: int  # How long a roll call waits before the others may go on.
    watched: bool = False  # People sit and watch the table. Where they do not, they can plan ahead.
    by_days: bool = False


TIMINGS = {
    Pace.FAST: Timing(
        turn=30, window=5, ping=15, answer=10 * _MINUTE, warning=15,
        long_outage=_MINUTE, long_break=15 * _MINUTE, roll_wait=_MINUTE, watched=True,
    ),
    Pace.NORMAL: Timing(
        turn=90, window=10, ping=30, answer=10 * _MINUTE, warning=60,
        long_outage=_MINUTE, long_break=15 * _MINUTE, roll_wait=_MINUTE, watched=True,
    ),
    Pace.RELAXED: Timing(
        turn=None, window=60, ping=60, answer=DAY // 2, warning=0,
        long_outage=10 * _MINUTE, long_break=HOUR, roll_wait=10 * _MINUTE,
    ),
    Pace.DAY_A_TURN: Timing(
        turn=DAY, window=0, ping=0, answer=DAY, warning=DAY // 2,
        long_outage=HOUR, long_break=2 * DAY, roll_wait=DAY, by_days=True,
    ),
}  # fmt: skip
