"""A day's deal, and its hours. Days are counted from 1970 in UTC."""

from typing import NamedTuple

from game.rules import ALL_ROUNDS, Rules

DAY = 24 * 3600
_TO_FINISH = 3600  # For someone who begins just before midnight.
_CLOCKS_MAY_DIFFER = 300


def day_of(now: float) -> int:
    return int(now // DAY)


class DailyDeal(NamedTuple):
    day: int
    par: int = 0

    @property
    def rules(self) -> Rules:
        return Rules(rounds=(ALL_ROUNDS[self.day % len(ALL_ROUNDS)],), hints=False)

    @property
    def ends_at(self) -> int:
        """Nobody can begin it after this."""
        return (self.day + 1) * DAY

    @property
    def closes_at(self) -> int:
        """Nobody can move in it after this."""
        return self.ends_at + _TO_FINISH

    @property
    def revealed_at(self) -> int:
        return self.closes_at + _CLOCKS_MAY_DIFFER
