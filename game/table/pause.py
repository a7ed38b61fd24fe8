"""Why a game stands still, and who it is waiting for."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Roll:
    """A roll call after a long break. Everyone has been pinged."""

    called_at: float
    awaited: tuple[int, ...]  # Seats.


@dataclass(frozen=True, slots=True)
class Pause:
    since: float = 0
    needs_resuming: bool = True  # Otherwise everyone is away, and it ends when a player comes back.
    held_until: float | None = None  # Before this, only a moderator may resume.
    roll: Roll | None = None

    def calling(self, awaited: tuple[int, ...], now: float) -> "Pause":
        return Pause(self.since, roll=Roll(now, awaited))

    def not_awaiting(self, *seats: int) -> "Pause":
        if self.roll is None:
            return self
        awaited = tuple(each for each in self.roll.awaited if each not in seats)
        return replace(self, roll=Roll(self.roll.called_at, awaited))

    def without_roll(self) -> "Pause":
        return replace(self, roll=None)

    def lengthened(self, seconds: float) -> "Pause":
        """By time that the players have been gone besides, as in an outage, which the table's time skips."""
        return replace(self, since=self.since - seconds)
