"""A table's own time. It stands still in an outage and ignores a wall clock that is set.

Every moment that a table holds is in this time, so none ever has to be shifted.
A time by the wall clock is called `wall`.
"""

from dataclasses import dataclass

_STEP = 2**-10  # With whole steps, a moment comes back from the wall clock without a rounding error.


@dataclass(frozen=True, slots=True)
class TableTime:
    behind: float = 0  # Seconds that the wall clock has counted, and the table has not.

    def at(self, wall: float) -> float:
        return wall - self.behind

    def on_wall(self, moment: float) -> float:
        return moment + self.behind

    def skipping(self, seconds: float) -> "TableTime":
        return TableTime(self.behind + round(seconds / _STEP) * _STEP)
