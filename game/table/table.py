"""A table from lobby to final standings: its seats, its rounds and its scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from itertools import takewhile
from operator import attrgetter
from random import Random
from typing import Any, NamedTuple

from game.actions import STEAL, Action
from game.cards import Cards
from game.melds import Meld
from game.refusal import Refusal
from game.round import engine
from game.round.recording import Recording, Reshuffle
from game.round.shuffle import Shuffle
from game.round.state import Did, Event, Phase, Round
from game.rules import value
from game.search.progress import lacking
from game.table.days import DAY
from game.table.kind import DailyDeal
from game.table.people import News, Notice, PendingSeat, Person, Quota, Tenure
from game.table.plan import Report, Stop
from game.table.seats import NO_WISHES, Occupant, Pace, Presence, Seat, Setup, seat_of
from game.table.venue import Venue

_TOPPED_UP_WITHIN = 2 * 3600
_NOTICES_KEPT = 8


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
    face_value: bool = False

    @property
    def points(self) -> tuple[int, ...]:
        return tuple([sum([value(card, self.face_value) for card in hand]) for hand in self.hands])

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


def _for_new_round(seat: Seat) -> Seat:
    report = (seat.report or Report())._replace(stop=Stop.NEW_ROUND) if seat.plan else None
    return replace(seat, wishes=NO_WISHES, plan=None, report=report)


def _wishes_for_upcard(seat: Seat, index: int, state: Round) -> bool:
    card, hand = state.discards[-1], state.hands[index]
    standing = state.steals[index] < seat.standing_steals and index not in state.owners
    return card in seat.wishes or (
        standing and lacking((*hand, card), state.goal) < lacking(hand, state.goal)
    )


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
    turn_began: float = (
        0  # Or the draw, or a lobby's opening. Unlike the clock's start, it outlasts a restart.
    )
    clock_began: float = 0
    offered_at: float = 0
    shown_at: float | None = None
    reacted: bool = False
    pings: int = 0  # In this turn.
    end_votes: tuple[int, ...] = ()  # Seats, the proposer first.
    handover_votes: frozenset[int] = frozenset()
    seen_at: float = 0  # The last click of the person on turn, or of a lobby's host.
    slow: bool = False  # The turn has lasted so long that the others may vote to hand it over.
    overdue: bool = False  # Or so long that any one of them may.
    paused_at: float | None = None  # Set while the turn's clock has time to give back.
    end_noes: frozenset[int] = frozenset()
    tenures: tuple[Tenure, ...] = ()
    seat_turns: tuple[int, ...] = ()  # Finished turns, by whoever played them.
    bids: tuple[PendingSeat, ...] = ()
    expected: tuple[Person, ...] = ()  # A rematch keeps their seats.
    spent: tuple[tuple[int, Quota], ...] = ()  # By user id.
    seats_frozen: bool = False  # Someone was forgotten this round, and could come back to a second hand.
    venue: Venue = Venue.SERVER
    warned: bool = False  # Of expiry, since the last click.
    round_unannounced: bool = False  # The next ping tells everyone of the new round.
    call_role: int | None = None  # The role that the lobby may still call.
    notices: tuple[Notice, ...] = ()  # The newest, for the channel.
    notice_count: int = 0
    last_act: Notice | None = None  # Who last dealt, paused or removed someone, for the table to say.
    recording: Recording | None = None  # None for a table that was opened before records were kept.
    daily: DailyDeal | None = None
    # The rest is true of this process only, and is never saved.
    disconnected_at: float | None = None
    out_of_touch: frozenset[int] = frozenset()  # User ids.
    end_shown: bool = False
    clock_restarted: bool = False  # For someone who came back in this turn.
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

    def tell(self, news: News, by: Person | None = None, *to: Person, role: int | None = None) -> None:
        self.notice_count += 1
        self.notices = (*self.notices[1 - _NOTICES_KEPT :], Notice(news, by, to, self.notice_count, role))

    def spend(self, user_id: int, what: Quota, most: int) -> None:
        if self.spent.count((user_id, what)) >= most:
            raise Refusal(f"often-{what}")
        self.spent += ((user_id, what),)

    def tenure_of(self, user_id: int | None) -> Tenure | None:
        return next((each for each in self.tenures if user_id and each.user_id == user_id), None)

    def holder(self, tenure: Tenure) -> int:
        """Which of its seat's people it is, from 1. That is all that a record knows of them."""
        return [each is tenure for each in self.tenures if each.seat == tenure.seat].index(True) + 1

    def amend(self, user_id: int | None, /, **changes: Any) -> None:
        """Change this person's tenure, if they have one."""
        own = self.tenure_of(user_id)
        self.tenures = tuple(replace(each, **changes) if each is own else each for each in self.tenures)

    def totals(self) -> list[int]:
        return totals(self.seats, self.sheets)

    def places(self) -> list[int]:
        return places(self.seats, self.sheets)

    def require_playing(self) -> None:
        if self.status is not Status.PLAYING:
            codes = {Status.LOBBY: "not-dealt", Status.PAUSED: "paused"}
            raise Refusal(codes.get(self.status, "table-closed"))

    def recorded(self, state: Round, seat: int, action: Action, rng: Random, *, own: bool = False) -> Round:
        """The round after this move, which the caller must then adopt."""
        if self.recording is None:
            return engine.apply(state, seat, action, rng)
        after = engine.apply(state, seat, action, Reshuffle(self.recording.key, state))
        self.recording = self.recording.moved(state, after, seat, action, own=own)
        return after

    def move(self, seat: int, action: Action, now: float, rng: Random, *, own: bool = False) -> None:
        """`own` says that a person chose it."""
        self.require_playing()
        self.enter(self.recorded(self.dealt, seat, action, rng, own=own), now, rng)

    def settle(self, now: float, rng: Random) -> None:
        state, recording = self.dealt, self.recording
        after = engine.settle(state, Reshuffle(recording.key, state) if recording else rng)
        self.recording = recording and recording.settled(state, after)
        self.enter(after, now, rng)

    def deal_first(self, salt: int, now: float, rng: Random) -> None:
        if self.recording is None:
            return self.deal_round(rng.randrange(len(self.seats)), now, rng)
        self.recording = Recording(self.recording.key._replace(salt=salt))
        return self.deal_round(self.recording.key.first_dealer(len(self.seats)), now, rng)

    def deal_round(self, dealer: int, now: float, rng: Random) -> None:
        number = self.setup.rules.rounds[len(self.sheets)]
        shuffler = Shuffle(self.recording.key, number) if self.recording else rng
        self.round = engine.deal(self.setup.rules, number, len(self.seats), dealer, shuffler)
        self.recording = self.recording and self.recording.dealt(self.round)
        if not self.sheets:
            people = [(index, seat.user_id) for index, seat in enumerate(self.seats) if seat.is_person]
            self.tenures = tuple(Tenure(user_id, index) for index, user_id in people)
            self.seat_turns, self.expected, self.call_role = (0,) * len(self.seats), (), None
        if self.end_votes:
            self.tell(News.VOTE_LAPSED, None, self.seats[self.end_votes[0]].person)
        self.status, self.end_votes, self.end_noes = Status.PLAYING, (), frozenset()
        self.spent = tuple(each for each in self.spent if each[1] is Quota.BARRED)
        self.seats_frozen, self.last_act = False, None
        planned = any(seat.plan for seat in self.seats)
        self.seats = tuple(_for_new_round(seat) for seat in self.seats)
        self.begin_turn(now)
        self.round_unannounced = bool(self.sheets) and (planned or self.setup.pace is Pace.DAY_A_TURN)
        self.claim_wishes(rng)

    def begin_turn(self, now: float) -> None:
        self.round_unannounced &= not self.pings
        self.turn_began, self.reacted, self.pings = now, False, 0
        self.slow = self.overdue = self.clock_restarted = False
        self.handover_votes = self.hesitating = frozenset()
        self.clock_began, self.offered_at, self.shown_at = now, now, None

    def give_fresh_time(self, now: float) -> None:
        self.restart_clock(now)
        self.offered_at, self.shown_at = now, None

    def restart_clock(self, now: float) -> None:
        """After an outage. A day's turn is only topped up, or nightly restarts would make it endless."""
        if self.setup.pace is not Pace.DAY_A_TURN:
            self.clock_began = now
        elif now - self.clock_began > DAY - _TOPPED_UP_WITHIN:
            self.clock_began = now - DAY / 2

    def restart_window(self, now: float) -> None:
        self.offered_at, self.shown_at = now, self.shown_at and now

    def move_clocks(self, seconds: float) -> None:
        self.last_click += seconds
        self.turn_began += seconds
        self.clock_began += seconds
        self.offered_at += seconds
        self.seen_at += seconds
        self.paused_at = self.paused_at and self.paused_at + seconds
        self.bids = tuple(bid._replace(until=bid.until + seconds) for bid in self.bids)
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
            if seat.here and index not in state.passes and _wishes_for_upcard(seat, index, state):
                state = self.recorded(state, index, STEAL, rng)
        self._forget_granted_wishes(state)
        self.round = state

    def _forget_granted_wishes(self, after: Round) -> None:
        for index, seat in enumerate(self.seats):
            if seat.wishes:
                held, holds = self.dealt.hands[index], after.hands[index]
                self.put(index, seat.wishing(c for c in seat.wishes if holds.count(c) <= held.count(c)))

    def _credit_turn(self) -> None:
        index, events = self.dealt.turn, self.dealt.events
        seat, own = self.seats[index], self.tenure_of(self.seats[index].user_id)
        self.seat_turns = tuple(turns + (each == index) for each, turns in enumerate(self.seat_turns))
        this_turn = takewhile(lambda event: event.did is not Did.DISCARDED, reversed(events))
        if own and seat.presence is Presence.HANDED:
            self.amend(seat.user_id, outvoted=own.outvoted + 1)
        elif own and seat.here and Event(Did.TIMED_OUT, index) not in this_turn:
            self.amend(seat.user_id, turns=own.turns + 1, turns_this_round=own.turns_this_round + 1)

    def _credit_round(self, over: Round) -> None:
        """A round is a person's if they played most of their seat's turns in it."""
        turns = Counter(event.seat for event in over.events if event.did in (Did.DREW, Did.TOOK))
        for each in self.tenures:
            margin = 2 * each.turns_this_round - turns[each.seat]
            played = margin > 0 or (margin == 0 and not each.ending and self.seats[each.seat].here)
            self.amend(each.user_id, turns_this_round=0, rounds=each.rounds + (over.number,) * played)

    def enter(self, after: Round, now: float, rng: Random) -> None:
        new_turn = after.turns != self.dealt.turns
        self._forget_granted_wishes(after)
        if new_turn or after.phase is Phase.OVER:
            self._credit_turn()
        elif after.phase is not self.dealt.phase:
            self.turn_began, self.slow, self.overdue = now, False, False
        self.round = after
        if after.phase is Phase.OVER:
            self._credit_round(after)
            hands, steals = tuple(after.hands), tuple(after.steals)
            self.sheets += (
                Sheet(after.number, hands, steals, after.melds, after.owners, after.rules.face_value),
            )
            if len(self.sheets) == len(self.setup.rules.rounds):
                self.status = Status.FINISHED
            else:
                self.deal_round((after.dealer + 1) % len(self.seats), now, rng)
        elif new_turn:
            self.begin_turn(now)
            self.claim_wishes(rng)


_FIELDS = attrgetter(*[field.name for field in fields(Table)])
