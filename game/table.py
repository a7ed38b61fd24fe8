"""A table from lobby to final standings: its seats, its rounds and its scores."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from operator import attrgetter
from random import Random
from typing import NamedTuple

from game import engine
from game.actions import STEAL, Action
from game.cards import Cards, hand_points
from game.melds import Meld
from game.refusal import Refusal
from game.seats import Occupant, Seat, Setup, seat_of
from game.state import Phase, Round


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


class Sheet(NamedTuple):
    """A finished round."""

    number: int
    hands: tuple[Cards, ...]  # What each seat was left with.
    steals: tuple[int, ...]
    melds: tuple[Meld, ...] = ()
    owners: tuple[int, ...] = ()

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(hand_points, self.hands))

    @property
    def winner(self) -> int | None:
        """The seat that went out, or None if the round was blocked."""
        return self.hands.index(()) if () in self.hands else None


def totals(seats: Sequence[Occupant], sheets: Sequence[Sheet]) -> list[int]:
    points = [sheet.points for sheet in sheets]
    return [sum([each[seat] for each in points]) for seat in range(len(seats))]


def places(seats: Sequence[Occupant], sheets: Sequence[Sheet]) -> list[int]:
    """Each seat's place. A tie is shared, and people who are away come last whatever their total."""
    keys = [
        (seat.away or seat.forgotten, total) for seat, total in zip(seats, totals(seats, sheets), strict=True)
    ]
    return [1 + sum(other < key for other in keys) for key in keys]


@dataclass(slots=True)
class Table:
    """Every field holds an immutable value, so a shallow copy can be changed and thrown away.

    Times are seconds since the epoch, and are always passed in.
    """

    id: int
    guild_id: int
    channel_id: int
    setup: Setup
    seats: tuple[Seat, ...]
    host: int | None  # A user id.
    last_click: float
    status: Status = Status.LOBBY
    round: Round | None = None
    sheets: tuple[Sheet, ...] = ()
    turn_began: float = 0  # Unlike the clock's start, a restart leaves this alone.
    clock_began: float = 0
    offered_at: float = 0
    shown_at: float | None = None
    reacted: bool = False
    pinged: bool = False
    end_votes: tuple[int, ...] = ()  # Seats, the proposer first.
    handover_votes: frozenset[int] = frozenset()
    # The rest is true of this process only, and is never saved.
    disconnected_at: float | None = None
    out_of_touch: frozenset[int] = frozenset()  # User ids.
    end_shown: bool = False
    hesitating: frozenset[int] = frozenset()  # Seats that have reached for this upcard.

    def copy(self) -> "Table":
        return Table(*_FIELDS(self))  # Several times quicker than copy.copy, and this runs on every command.

    @property
    def is_open(self) -> bool:
        return self.status.is_open

    @property
    def dealt(self) -> Round:
        if self.round is None:
            raise Refusal("not-dealt")
        return self.round

    @property
    def alone(self) -> bool:
        """Whether at most one person is in the game."""
        return sum([seat.in_game for seat in self.seats]) <= 1

    @property
    def abandoned(self) -> bool:
        return not any(seat.in_game for seat in self.seats)

    @property
    def awaits_showing(self) -> bool:
        """Whether the steal window's clock waits for word that everyone can see the upcard."""
        return self.status is Status.PLAYING and self.shown_at is None

    @property
    def upcard_key(self) -> str:
        """Names the upcard on offer, so that a click meant for one never steals another."""
        return f"{len(self.sheets)}.{self.dealt.turns}"

    @property
    def step_key(self) -> str:
        """Names the position of the player on turn, so that a doubled click moves once."""
        return f"{len(self.sheets)}.{self.dealt.steps}"

    def seat_of(self, user_id: int) -> int | None:
        return seat_of(self.seats, user_id)

    def put(self, index: int, seat: Seat) -> None:
        self.seats = (*self.seats[:index], seat, *self.seats[index + 1 :])

    def totals(self) -> list[int]:
        return totals(self.seats, self.sheets)

    def places(self) -> list[int]:
        return places(self.seats, self.sheets)

    def require_playing(self) -> None:
        if self.status is not Status.PLAYING:
            codes = {Status.LOBBY: "not-dealt", Status.PAUSED: "paused"}
            raise Refusal(codes.get(self.status, "table-closed"))

    def move(self, seat: int, action: Action, now: float, rng: Random) -> None:
        self.require_playing()
        self.enter(engine.apply(self.dealt, seat, action, rng), now, rng)

    def settle(self, now: float, rng: Random) -> None:
        self.enter(engine.settle(self.dealt, rng), now, rng)

    def deal_round(self, dealer: int, now: float, rng: Random) -> None:
        number = self.setup.rules.rounds[len(self.sheets)]
        self.round = engine.deal(self.setup.rules, number, len(self.seats), dealer, rng)
        self.status, self.end_votes = Status.PLAYING, ()
        self.seats = tuple(seat.wishing(()) for seat in self.seats)
        self.begin_turn(now)

    def begin_turn(self, now: float) -> None:
        self.turn_began, self.reacted, self.pinged, self.handover_votes = now, False, False, frozenset()
        self.hesitating = frozenset()
        self.give_fresh_time(now)

    def give_fresh_time(self, now: float) -> None:
        self.clock_began, self.offered_at, self.shown_at = now, now, None

    def restart_window(self, now: float) -> None:
        self.offered_at, self.shown_at = now, self.shown_at and now

    def move_clocks(self, seconds: float) -> None:
        self.last_click += seconds
        self.turn_began += seconds
        self.clock_began += seconds
        self.offered_at += seconds
        self.shown_at = self.shown_at and self.shown_at + seconds
        self.disconnected_at = self.disconnected_at and self.disconnected_at + seconds

    def knowing(self, earlier: "Table") -> "Table":
        """This table, as it was read, with what the process knew of it besides."""
        return replace(self, disconnected_at=earlier.disconnected_at, out_of_touch=earlier.out_of_touch)

    def claim_wishes(self, rng: Random) -> None:
        """Claim the upcard for everyone who has wished for it and not answered."""
        state = self.dealt
        for index in engine.rivals(state):
            seat = self.seats[index]
            if seat.here and state.upcard in seat.wishes and index not in state.passes:
                state = engine.apply(state, index, STEAL, rng)
        self._forget_granted_wishes(state)
        self.round = state

    def _forget_granted_wishes(self, after: Round) -> None:
        for index, seat in enumerate(self.seats):
            if seat.wishes:
                held, holds = self.dealt.hands[index], after.hands[index]
                self.put(index, seat.wishing(c for c in seat.wishes if holds.count(c) <= held.count(c)))

    def enter(self, after: Round, now: float, rng: Random) -> None:
        new_turn = after.turns != self.dealt.turns
        self._forget_granted_wishes(after)
        self.round = after
        if after.phase is Phase.OVER:
            hands, steals = tuple(after.hands), tuple(after.steals)
            self.sheets += (Sheet(after.number, hands, steals, after.melds, after.owners),)
            if len(self.sheets) == len(self.setup.rules.rounds):
                self.status = Status.FINISHED
            else:
                self.deal_round((after.dealer + 1) % len(self.seats), now, rng)
        elif new_turn:
            self.begin_turn(now)
            self.claim_wishes(rng)


_FIELDS = attrgetter(*[field.name for field in fields(Table)])
