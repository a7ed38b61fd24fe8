"""What only this process knows of a table. It is never saved."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Link:
    down_since: float | None = None  # Set while no click can arrive. The table's time stands at this moment.
    out_of_touch: frozenset[int] = frozenset()  # User ids of those who have not been shown the game.

    @property
    def is_down(self) -> bool:
        return self.down_since is not None

    def cuts_off(self, user_id: int | None) -> bool:
        return self.is_down or user_id in self.out_of_touch

    def gone_down(self, now: float) -> "Link":
        return self if self.is_down else replace(self, down_since=now)

    def come_up(self) -> "Link":
        return replace(self, down_since=None)

    def missing(self, user_ids: frozenset[int]) -> "Link":
        return replace(self, out_of_touch=user_ids)
