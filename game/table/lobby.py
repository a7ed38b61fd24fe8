"""What matters only before the deal."""

from dataclasses import dataclass, replace

from game.table.people import Person


@dataclass(frozen=True, slots=True)
class Lobby:
    opened_at: float = 0
    host_seen_at: float = 0
    expected: tuple[Person, ...] = ()  # A rematch keeps their seats.
    call_role: int | None = None  # The role that may still be called.
    order: tuple[int | None, ...] = ()  # How a rematch's players sat: user ids, and None for a computer.

    def expects(self, user_id: int) -> bool:
        return any(each.user_id == user_id for each in self.expected)

    def not_expecting(self, user_id: int) -> "Lobby":
        return replace(self, expected=tuple(each for each in self.expected if each.user_id != user_id))

    def people(self) -> set[int]:
        return {each.user_id for each in self.expected}.union(filter(None, self.order))

    def forgetting(self, user_id: int) -> "Lobby":
        return replace(self.not_expecting(user_id), order=tuple(id for id in self.order if id != user_id))

    def expecting_nobody(self) -> "Lobby":
        return replace(self, expected=())

    def after_hosts_click(self, now: float) -> "Lobby":
        return replace(self, host_seen_at=now)

    def after_call(self) -> "Lobby":
        return replace(self, call_role=None)

    def reopened(self, now: float) -> "Lobby":
        return replace(self, opened_at=now)
