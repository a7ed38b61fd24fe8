"""What only this process knows of a table. It is never saved."""

from dataclasses import dataclass, replace
from typing import NamedTuple


class Reading(NamedTuple):
    """What a turn's clock showed."""

    turn: str  # The upcard's key.
    used: float
    stalled: float


@dataclass(frozen=True, slots=True)
class Link:
    down_since: float | None = None  # Set while no move can be made. The table's time stands at this moment.
    out_of_touch: frozenset[int] = frozenset()  # User ids of those who have not been shown the game.
    disconnected: bool = False  # If it is down without this, a save has failed, and the next may work.
    cut_off_at: Reading | None = None  # When the player on turn went out of touch.
    absence: float = 0  # Seconds of outage that the table has yet to react to.

    @property
    def is_down(self) -> bool:
        return self.down_since is not None

    def cuts_off(self, user_id: int | None) -> bool:
        return self.is_down or user_id in self.out_of_touch

    def gone_down(self, now: float, *, disconnected: bool) -> "Link":
        since = now if self.down_since is None else self.down_since
        return replace(self, down_since=since, disconnected=disconnected or self.disconnected)

    def come_up(self, seconds: float) -> "Link":
        return replace(self, down_since=None, disconnected=False, absence=self.absence + seconds)

    def caught_up(self) -> "Link":
        return replace(self, absence=0)

    def missing(self, user_ids: frozenset[int], cut_off_at: Reading | None = None) -> "Link":
        return replace(self, out_of_touch=user_ids, cut_off_at=cut_off_at)
