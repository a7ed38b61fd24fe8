"""A table from lobby to final standings. It joins frozen values, and `game.referee` replaces them."""

# ruff: noqa: RUF009 - the defaults are frozen, so tables can share them.

from dataclasses import dataclass, fields
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from game.refusal import Refusal
from game.round.recording import Recording
from game.round.state import Round
from game.table.kind import ORDINARY, AnyKind
from game.table.link import Link
from game.table.lobby import Lobby
from game.table.notices import News, Notices
from game.table.paces import Pace, Timing
from game.table.pause import Roll
from game.table.people import Person
from game.table.quotas import Quotas
from game.table.reminders import Idleness, Reminders
from game.table.roster import Roster
from game.table.seats import Seat, Setup
from game.table.sheets import Sheet, places, totals
from game.table.table_time import TableTime
from game.table.turn_clock import TurnClock
from game.table.venue import Venue
from game.table.votes import Votes


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    ENDED = "ended"
    EXPIRED = "expired"

    @property
    def is_open(self) -> bool:
        return self in ("lobby", "playing", "paused")


class Location(NamedTuple):
    guild_id: int = 0
    channel_id: int = 0
    venue: Venue = Venue.SERVER


@dataclass(slots=True)
class Table:
    """Every field holds an immutable value, so a shallow copy can be changed and thrown away."""

    id: int
    location: Location
    setup: Setup
    roster: Roster
    kind: AnyKind = ORDINARY
    status: Status = Status.LOBBY
    lobby: Lobby = Lobby()
    round: Round | None = None
    sheets: tuple[Sheet, ...] = ()
    recording: Recording | None = None  # None for a table that was opened before records were kept.
    time: TableTime = TableTime()
    clock: TurnClock = TurnClock()
    reminders: Reminders = Reminders()
    idleness: Idleness = Idleness()
    votes: Votes = Votes()
    quotas: Quotas = Quotas()
    notices: Notices = Notices()
    link: Link = Link()

    def copy(self) -> "Table":
        return Table(*_FIELDS(self))  # Several times quicker than copy.copy, and this runs on every command.

    @property
    def guild_id(self) -> int:
        return self.location.guild_id

    @property
    def channel_id(self) -> int:
        return self.location.channel_id

    @property
    def venue(self) -> Venue:
        return self.location.venue

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.roster.seats

    @property
    def is_open(self) -> bool:
        return self.status.is_open

    @property
    def timing(self) -> Timing:
        return self.setup.pace.timing

    @property
    def roll(self) -> Roll | None:
        """The roll call that the game is waiting for."""
        return self.clock.pause.roll if self.clock.pause and self.status is Status.PAUSED else None

    @property
    def dealt(self) -> Round:
        if self.round is None:
            raise Refusal("not-dealt")
        return self.round

    @property
    def awaits_showing(self) -> bool:
        """Whether the steal window's clock waits for word that everyone can see the upcard."""
        return self.status is Status.PLAYING and self.clock.window.shown_at is None

    @property
    def upcard_key(self) -> str:
        """Names the upcard on offer, so that a click meant for one never steals another."""
        return f"{len(self.sheets)}.{self.dealt.turns}"

    @property
    def step_key(self) -> str:
        """Names the position of the player on turn, so that a doubled click moves once."""
        return f"{len(self.sheets)}.{self.dealt.steps}"

    def now(self, wall: float) -> float:
        """The table's own time."""
        return self.time.at(wall) if self.link.down_since is None else self.link.down_since

    def seat_of(self, user_id: int) -> int | None:
        return self.roster.seat_of(user_id)

    def people(self) -> set[int]:
        """The user id of everyone whom it names in any way."""
        return self.roster.people() | self.notices.people() | self.quotas.people() | self.lobby.people()

    def totals(self) -> list[int]:
        return totals(self.seats, self.sheets)

    def places(self) -> list[int]:
        return places(self.seats, self.sheets)

    def require_playing(self) -> None:
        if self.status is not Status.PLAYING:
            codes = {Status.LOBBY: "not-dealt", Status.PAUSED: "paused"}
            raise Refusal(codes.get(self.status, "table-closed"))

    def put(self, index: int, seat: Seat) -> None:
        self.roster = self.roster.with_seat(index, seat)

    def tell(
        self,
        news: News,
        by: Person | None = None,
        *to: Person,
        role: int | None = None,
        pace: Pace | None = None,
    ) -> None:
        self.notices = self.notices.adding(news, by, *to, role=role, pace=pace)


_FIELDS = attrgetter(*[field.name for field in fields(Table)])
