"""People, apart from their seats: who has played, who is on the way in, and who is told what."""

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


@dataclass(frozen=True, slots=True)
class Tenure:
    """One person's time in a seat. Nobody has two in a game."""

    user_id: int | None  # None once they have been forgotten.
    seat: int
    dealt_in: bool = True
    turns: int = 0  # Those that they played themselves.
    turns_this_round: int = 0
    rounds: tuple[int, ...] = ()  # The numbers of the finished rounds that were mostly their own play.
    outvoted: int = 0  # Turns that the computer has played for them on the others' vote.
    removed_another: bool = False  # As moderator, from their own game.
    ending: Ending | None = None
    name: str = ""  # Set when it ends. Until then the seat has it.


class PendingSeat(NamedTuple):
    """Someone who asks for a computer's seat, or has been offered a player's."""

    person: Person
    offered: int | None  # The seat.
    until: float


class Quota(StrEnum):
    """What a person may do only so often in a round, or in a lobby."""

    PAUSE = "pause"
    PROPOSE = "propose"
    ASK = "ask"
    OFFER = "offer"
    BARRED = "barred"  # A moderator has removed them from the table.


class News(StrEnum):
    AWAY = "away"
    HANDED = "handed"
    IDLED = "idled"
    VOTE_FAILED = "vote-failed"
    VOTE_LAPSED = "vote-lapsed"
    VOTE_PASSED = "vote-passed"
    LET_IN = "let-in"
    TURNED_AWAY = "turned-away"
    OFFERED = "offered"
    LAPSED = "lapsed"
    DECLINED = "declined"
    GIVEN = "given"
    REMATCH = "rematch"
    THREAD = "thread"
    CALL = "call"
    PAUSED = "paused"
    # By moderators:
    DEALT = "dealt"
    HALTED = "halted"
    RESUMED = "resumed"
    REMOVED = "removed"
    ENDED = "ended"


class Notice(NamedTuple):
    news: News
    by: Person | None = None
    to: tuple[Person, ...] = ()  # They are pinged.
    serial: int = 0
    role: int | None = None

    def names(self, user_id: int) -> bool:
        return any(each and each.user_id == user_id for each in (self.by, *self.to))
