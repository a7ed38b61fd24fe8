"""People, apart from their seats: who has played, and who is on the way in."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Person(NamedTuple):
    user_id: int
    name: str


class Ending(StrEnum):
    GAVE = "gave"
    REMOVED = "removed"
    FORGOTTEN = "forgotten"


class Moment(NamedTuple):
    """A point in a game. A later one compares as greater."""

    rounds: int = 0  # Finished ones.
    events: int = 0  # Of the round after those.


DEAL = Moment()


@dataclass(frozen=True, slots=True)
class Tenure:
    """One person's time in a seat. Nobody has two in a game."""

    user_id: int | None  # None once they have been forgotten.
    seat: int
    dealt_in: bool = True
    turns: int = 0  # Turns that they played themselves.
    turns_this_round: int = 0
    rounds: tuple[int, ...] = ()  # The numbers of the finished rounds that were mostly their own play.
    outvoted: int = 0  # Turns that the computer has played for them on the others' vote.
    removed_another: bool = False  # They have removed a rival, as moderator.
    ending: Ending | None = None
    name: str = ""  # Set when the tenure ends. Until then the seat has the name.
    since: Moment = DEAL  # When they last took the seat.


class PendingSeat(NamedTuple):
    """Someone who asks for a computer's seat, or has been offered a player's."""

    person: Person
    offered: int | None  # The seat that is offered, or None for a request.
    until: float
    call_at: float | None = None  # When the players are pinged about a request. None once they have been.
