"""A night from draft to podium, as frozen values. The fields' names are its saved form."""

from collections.abc import Container
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from game.arranged import Outcome
from game.table.paces import Pace
from game.table.seats import Setup

FEWEST_PEOPLE, MOST_PEOPLE = 2, 64
GAME_COUNTS = range(1, 7)
TIME_LIMITS = (10, 20, 30, 45, 60, 90)  # Minutes.
PACES = tuple(pace for pace in Pace if pace.timing.watched)  # At any other, one player could hold up all.


class Stage(StrEnum):
    DRAFT = "draft"
    SIGN_UP = "sign-up"
    GATHERING = "gathering"  # The check-in, or the break between two games.
    WAITING = "waiting"  # For a second player.
    PLAYING = "playing"
    OVER = "over"


class Ending(StrEnum):
    PLAYED = "played"
    CANCELLED = "cancelled"
    TOO_FEW = "too-few"
    MISSED = "missed"  # The bot was off.
    NO_THREADS = "no-threads"
    UNSEEN = "unseen"  # It was never posted, or its channel is gone.


class Attendance(StrEnum):
    EXPECTED = "expected"  # They are seated once they say that they are here.
    HERE = "here"
    LEFT = "left"
    REMOVED = "removed"


class Why(StrEnum):
    CHECK_IN = "check-in"
    MOVED = "moved"
    REMOVED = "removed"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Programme:
    """What the organiser chooses. A weekly night passes it on."""

    setup: Setup
    starts_at: float  # As first planned, so that moving one night does not move the following.
    zone: str
    games: int = 3
    minutes: int | None = 45  # For each game, after which its current round is the last.
    weekly: bool = False


class Entrant(NamedTuple):
    number: int  # What matches know them by.
    user_id: int | None  # None once they have been forgotten.
    name: str
    attendance: Attendance = Attendance.EXPECTED
    asked_on: bool = False  # They have asked for the next game since this one was dealt.

    @property
    def is_coming(self) -> bool:
        return self.attendance in (Attendance.EXPECTED, Attendance.HERE)


class Match(NamedTuple):
    """One table of one game."""

    table_id: int  # Chosen before the table exists, so that it can be opened only once.
    seats: tuple[int, ...]  # Entrants' numbers.
    thread_id: int | None = None  # None until the table is open.
    outcome: Outcome | None = None


class Call(NamedTuple):
    """A ping that the channel is owed, or has had."""

    serial: int
    why: Why
    user_ids: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Night:
    id: int
    guild_id: int
    channel_id: int
    programme: Programme
    starts_at: float
    stage: Stage = Stage.DRAFT
    deadline: float | None = None  # When it moves on by itself.
    counted_to: float = 0  # Outages before this have been given back to the deadline.
    entrants: tuple[Entrant, ...] = ()
    games: tuple[tuple[Match, ...], ...] = ()
    cut_short: bool = False  # No game follows those that have been dealt.
    ending: Ending | None = None
    ended_at: float | None = None
    calls: tuple[Call, ...] = ()
    call_count: int = 0
    edition: int = 0  # Each one has a message of its own, at the bottom of the channel.
    idle_weeks: int = 0  # How many of the series' nights in a row nobody has played.

    @property
    def is_open(self) -> bool:
        return self.stage is not Stage.OVER

    @property
    def game_count(self) -> int:
        return len(self.games) if self.cut_short else self.programme.games

    @property
    def has_game_to_come(self) -> bool:
        return self.is_open and len(self.games) < self.game_count

    @property
    def clock_runs(self) -> bool:
        """Whether people are waiting, so that an outage matters. Before then the deadline is a date."""
        return self.stage in (Stage.GATHERING, Stage.WAITING, Stage.PLAYING)

    @property
    def unfinished(self) -> list[Match]:
        playing = self.stage is Stage.PLAYING
        return [match for match in self.games[-1] if match.outcome is None] if playing else []

    @property
    def unopened(self) -> list[Match]:
        return [match for match in self.unfinished if match.thread_id is None]

    def attending(self, attendance: Attendance) -> list[Entrant]:
        return [each for each in self.entrants if each.attendance is attendance]

    def entrant_of(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def seated_at(self, match: Match) -> list[Entrant]:
        by_number = {each.number: each for each in self.entrants}
        return [by_number[number] for number in match.seats]

    def match_of(self, user_id: int) -> Match | None:
        """The unfinished one where they have a seat."""
        entrant = self.entrant_of(user_id)
        return next((match for match in self.unfinished if entrant and entrant.number in match.seats), None)

    def seated_ever(self) -> set[int]:
        return {number for game in self.games for match in game for number in match.seats}

    def people(self) -> set[int]:
        called = {user_id for call in self.calls for user_id in call.user_ids}
        return called | {each.user_id for each in self.entrants if each.user_id}

    def with_entrant(self, entrant: Entrant) -> "Night":
        others = [each for each in self.entrants if each.number != entrant.number]
        return replace(self, entrants=tuple(sorted([*others, entrant])))

    def with_match(self, match: Match) -> "Night":
        game = tuple(match if each.table_id == match.table_id else each for each in self.games[-1])
        return replace(self, games=(*self.games[:-1], game))

    def not_calling(self, user_ids: Container[int]) -> "Night":
        calls = [
            call._replace(user_ids=tuple(id for id in call.user_ids if id not in user_ids))
            for call in self.calls
        ]
        return replace(self, calls=tuple(call for call in calls if call.user_ids))

    def calling(self, why: Why, whom: list[Entrant]) -> "Night":
        """It takes the place of any earlier call to them, so there is at most one for each person."""
        if not (user_ids := tuple(each.user_id for each in whom if each.user_id)):
            return self
        call = Call(self.call_count + 1, why, user_ids)
        return replace(self, calls=(*self.not_calling(user_ids).calls, call), call_count=call.serial)

    def _is_true_for(self, why: Why, entrant: Entrant) -> bool:
        if why is Why.CHECK_IN:
            return entrant.attendance is Attendance.EXPECTED and self.clock_runs and self.has_game_to_come
        return why is not Why.MOVED or self.stage is Stage.SIGN_UP

    def owed_call(self, after: int) -> Call | None:
        """The next ping, for those whom it still concerns."""
        for call in (each for each in self.calls if each.serial > after):
            concerned = {each.user_id for each in self.entrants if self._is_true_for(call.why, each)}
            if user_ids := tuple(id for id in call.user_ids if id in concerned):
                return call._replace(user_ids=user_ids)
        return None
