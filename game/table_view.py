"""What may be seen of a table: by anyone, and by one of its players. Screens get these, never the Table."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from game import namesakes
from game.cards import Card
from game.referee import (
    calls,
    credit,
    handing_over,
    last_round,
    lobby,
    pausing,
    planning,
    timers,
    timings,
    voting,
)
from game.referee.credit import Credit
from game.refusal import Refusal
from game.round.state import Did, Event, Offer, Phase
from game.table.kind import Kind
from game.table.notices import Notice
from game.table.paces import Pace
from game.table.people import DEAL, Moment, PendingSeat, Person
from game.table.plan import Plan, Report
from game.table.reminders import Call
from game.table.seats import Occupant, Preferences, Presence, Setup, seat_of
from game.table.sheets import Sheet, places
from game.table.table import Status, Table
from game.table.venue import Venue
from game.table.votes import MayHandOver, Motion, Proposal
from game.view import PublicView, SeatView, public_view, seat_view

# The words that views are written in come from here too, so that no screen imports the state's modules.
__all__ = [
    "Did",
    "Event",
    "Offer",
    "OpenVote",
    "Phase",
    "PlayerView",
    "PublicSeat",
    "Sheet",
    "Status",
    "TableView",
    "Vote",
    "player_view",
    "table_view",
]


@dataclass(frozen=True, slots=True)
class PublicSeat(Occupant):
    user_id: int | None
    name: str
    presence: Presence
    since: Moment = DEAL  # What the seat did before this was someone else's doing.


class Vote(NamedTuple):
    seats: tuple[int, ...]  # Those in favour, any proposer first.
    missing: int


class OpenVote(NamedTuple):
    motion: Motion
    pace: Pace | None
    ayes: tuple[int, ...]  # The proposer first.
    noes: tuple[int, ...]
    missing: int
    needs_everyone: bool
    closes_at: float | None  # None until the voters have been called.


class TableView(NamedTuple):
    id: int
    status: Status
    setup: Setup
    seats: tuple[PublicSeat, ...]
    host: int | None
    round: PublicView | None
    sheets: tuple[Sheet, ...]
    scores: tuple[int, ...]  # Each seat's total.
    upcard_key: str
    step_key: str
    deadline: float | None
    expiry: float
    last_round_from: float | None
    window_seconds: int
    alone: bool
    nobody_waits: bool
    abandoned: bool
    awaits_showing: bool
    pings: int
    call: Call | None
    venue: Venue
    has_plans: bool
    turn_noticed: bool
    resumable_at: float
    needs_resuming: bool  # Of a pause. Otherwise it ends when a player comes back.
    awaited: tuple[int, ...]  # The seats that a roll call is waiting for.
    votes: tuple[OpenVote, ...]
    handover: Vote | None  # None when the seat on turn cannot be handed to the computer.
    pending_seats: tuple[PendingSeat, ...]
    expected: tuple[Person, ...]
    expected_until: float
    call_role: int | None
    notices: tuple[Notice, ...]
    last_act: Notice | None
    credits: tuple[Credit, ...]  # Once the game is finished.
    commitment: str  # Empty unless the game is recorded.
    kind: Kind
    aliases: Mapping[int, str]  # By user id. Every name in this view has been replaced by its alias, if any.

    @property
    def is_open(self) -> bool:
        return self.status.is_open

    @property
    def turn_key(self) -> tuple[Status, str]:
        """Changes with each turn, and when play stops or goes on."""
        return self.status, self.upcard_key

    @property
    def dealt(self) -> PublicView:
        if self.round is None:
            raise Refusal("not-dealt")
        return self.round

    def seat_of(self, user_id: int) -> int | None:
        return seat_of(self.seats, user_id)

    def offer_by(self, seat: int | None) -> PendingSeat | None:
        return next((each for each in self.pending_seats if seat is not None and each.offered == seat), None)

    def inherited(self, seat: int, event: int) -> bool:
        """Whether this round's event with that index came before the seat's holder did."""
        return (len(self.sheets), event) < self.seats[seat].since

    def vote_on(self, motion: Motion) -> OpenVote | None:
        return next((each for each in self.votes if each.motion is motion), None)

    def totals(self) -> list[int]:
        return list(self.scores)

    def places(self) -> list[int]:
        return places(self.seats, self.sheets)


class PlayerView(NamedTuple):
    table: TableView
    seat: int | None  # None for someone who has no seat.
    round: SeatView | None = None
    preferences: Preferences = Preferences()
    wishes: frozenset[Card] = frozenset()
    missed_turns: int = 0
    awaited: bool = False  # Whether the steal window gives them its full time to answer.
    standing_steals: int = 0
    plan: Plan | None = None
    report: Report | None = None
    why_no_seat: str = "not-seated"  # A refusal's code.

    @property
    def dealt(self) -> SeatView:
        if self.round is None:
            raise Refusal(self.why_no_seat if self.seat is None else "not-dealt")
        return self.round


def _open_vote(table: Table, proposal: Proposal) -> OpenVote:
    closes_at = voting.closes_at(table, proposal)
    return OpenVote(
        proposal.motion,
        proposal.pace,
        proposal.ballot.ayes,
        proposal.ballot.noes,
        voting.votes_missing(table, proposal),
        voting.needs_everyone(table, proposal),
        table.time.on_wall(closes_at) if closes_at < inf and not table.link.is_down else None,
    )


def _names(table: Table) -> dict[int, str]:
    """Of everyone whom a screen may name, in the order that they came."""
    names = {each.user_id: each.name for each in table.roster.tenures if each.user_id}
    names |= {seat.user_id: seat.name for seat in table.seats if seat.user_id}
    others = [*table.lobby.expected, *[each.person for each in table.roster.pending]]
    for notice in filter(None, (table.notices.last_act, *table.notices.newest)):
        others += [notice.by, *notice.to] if notice.by else notice.to
    for user_id, name in others:
        names.setdefault(user_id, name)
    return names


def _public_seats(table: Table, aliases: Mapping[int, str]) -> tuple[PublicSeat, ...]:
    since = {each.user_id: each.since for each in table.roster.tenures if each.user_id}
    return tuple(
        [
            PublicSeat(
                seat.user_id,
                aliases.get(seat.user_id or 0, seat.name),
                seat.presence,
                since.get(seat.user_id or 0, DEAL),
            )
            for seat in table.seats
        ]
    )


def _with_aliases(view: TableView) -> TableView:
    def person(each: Person) -> Person:
        return Person(each.user_id, view.aliases.get(*each))

    def notice(each: Notice) -> Notice:
        return each._replace(by=each.by and person(each.by), to=tuple(map(person, each.to)))

    return view._replace(
        pending_seats=tuple(each._replace(person=person(each.person)) for each in view.pending_seats),
        expected=tuple(map(person, view.expected)),
        notices=tuple(map(notice, view.notices)),
        last_act=view.last_act and notice(view.last_act),
        credits=tuple(
            each._replace(name=view.aliases.get(each.user_id or 0, each.name)) for each in view.credits
        ),
    )


def table_view(table: Table, earlier: TableView | None = None) -> TableView:
    """An `earlier` view of the same seats saves work."""
    aliases = namesakes.aliases(_names(table))
    seats = earlier.seats if earlier and earlier.aliases == aliases else _public_seats(table, aliases)
    handover = None
    if handing_over.may_stall(table) and (missing := handing_over.votes_missing(table)) is not None:
        by_vote = table.votes.may_hand_over is MayHandOver.BY_VOTE
        handover = Vote(tuple(sorted(table.votes.to_hand_over.ayes)) if by_vote else (), missing)
    on_wall, held_until = table.time.on_wall, pausing.held_until(table)
    view = TableView(
        id=table.id,
        status=table.status,
        setup=table.setup,
        seats=seats,
        host=table.roster.host,
        round=public_view(table.round) if table.round else None,
        sheets=table.sheets,
        scores=earlier.scores if earlier and earlier.sheets is table.sheets else tuple(table.totals()),
        upcard_key=table.upcard_key if table.round else "",
        step_key=table.step_key if table.round else "",
        deadline=timers.deadline(table),
        expiry=on_wall(timings.expiry(table)),
        last_round_from=on_wall(limit) if (limit := last_round.due(table)) < inf else None,
        window_seconds=table.timing.window,
        alone=table.roster.alone,
        nobody_waits=timings.nobody_waits(table),
        abandoned=table.roster.abandoned,
        awaits_showing=table.awaits_showing,
        pings=table.reminders.pings,
        call=calls.current(table),
        venue=table.venue,
        has_plans=planning.allowed(table),
        resumable_at=on_wall(held_until) if held_until else 0,
        turn_noticed=table.reminders.noticed,
        needs_resuming=bool(table.clock.pause and table.clock.pause.needs_resuming),
        awaited=table.roll.awaited if table.roll else (),
        votes=tuple([_open_vote(table, each) for each in table.votes.proposals if table.is_open]),
        handover=handover,
        pending_seats=tuple([each._replace(until=on_wall(each.until)) for each in table.roster.pending]),
        expected=table.lobby.expected,
        expected_until=on_wall(lobby.seats_kept_until(table)) if table.lobby.expected else 0,
        call_role=table.lobby.call_role,
        notices=table.notices.newest,
        last_act=table.notices.last_act,
        credits=tuple(credit.credits_of(table)) if table.status is Status.FINISHED else (),
        commitment=table.recording.key.commitment if table.recording else "",
        kind=table.kind,
        aliases=aliases,
    )
    return _with_aliases(view) if aliases else view


def _why_no_seat(table: Table, user_id: int) -> str:
    if user_id in table.roster.barred:
        return "removed"
    if table.kind.home_channel:
        return "not-your-table"
    return "gave-seat" if table.roster.tenure_of(user_id) else "not-seated"


def player_view(table: Table, user_id: int, public: TableView | None = None) -> PlayerView:
    """`public` is the table's view, if it has been made already."""
    public, index = public or table_view(table), table.seat_of(user_id)
    if index is None:
        return PlayerView(public, None, why_no_seat=_why_no_seat(table, user_id))
    seat = table.seats[index]
    if table.round is None:
        return PlayerView(public, index, None, seat.preferences)
    own = seat_view(table.round, index, public.round)
    awaited, ahead = timers.waits_for(table, index, own), (seat.standing_steals, seat.plan, seat.report)
    return PlayerView(public, index, own, seat.preferences, seat.wishes, seat.timeouts, awaited, *ahead)
