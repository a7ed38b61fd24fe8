"""Who has been told of this turn, and of the table's coming expiry."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple


class Why(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    EXPIRY = "expiry"
    ROLL = "roll"


class Call(NamedTuple):
    """A ping that should stand in the channel."""

    key: str  # Another key takes another message.
    why: Why
    user_ids: tuple[int, ...]
    told_of_round: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Reminders:
    pings: int = 0  # In this turn.
    noticed_at: float | None = None  # When the person on turn last clicked, if that was after the last ping.
    round_unannounced: bool = False  # The next ping tells everyone of the new round.
    recalls: int = 0  # How often a break has made this turn's ping necessary again.

    @property
    def noticed(self) -> bool:
        return self.noticed_at is not None

    def for_new_turn(self) -> "Reminders":
        return Reminders(round_unannounced=self.round_unannounced and not self.pings)

    def pinged(self) -> "Reminders":
        return replace(self, pings=self.pings + 1, noticed_at=None)

    def after_click(self, now: float) -> "Reminders":
        return Reminders(self.pings, now, self.round_unannounced, self.recalls)

    def called_again(self) -> "Reminders":
        """At once, whatever they have been told before. It takes no reminder's place."""
        unannounced = self.round_unannounced and not self.pings
        return Reminders(self.pings or 1, None, unannounced, self.recalls + 1)

    def afresh(self) -> "Reminders":
        """For a turn that starts over."""
        return Reminders(0, self.noticed_at, self.round_unannounced and not self.pings, self.recalls + 1)


@dataclass(frozen=True, slots=True)
class Idleness:
    since: float = 0  # A player's last click.
    warned: bool = False  # The players have been told that the table will expire.

    def with_warning(self) -> "Idleness":
        return Idleness(self.since, warned=True)

    def unwarned(self) -> "Idleness":
        return Idleness(self.since)
