"""A table that is dealt for given people, and how it ended for each of them."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from game import referee
from game.commands import Opening
from game.referee import flow, lobby, pausing
from game.table.kind import Arranged
from game.table.notices import News
from game.table.seats import Seat, Setup
from game.table.table import Location, Status, Table


class Whereabouts(StrEnum):
    THERE = "there"
    UNKNOWN = "unknown"
    LEFT = "left"


class SeatOutcome(NamedTuple):
    total: int = 0
    own_play: bool = True  # They stayed, played at least half of their turns, and removed no rival.
    whereabouts: Whereabouts = Whereabouts.UNKNOWN


class Outcome(NamedTuple):
    rounds: int  # Finished ones. They count even if the game was ended early.
    seats: tuple[SeatOutcome, ...]


def unplayed(seats: int) -> Outcome:
    return Outcome(0, (SeatOutcome(),) * seats)


def dealt(
    id: int,
    location: Location,
    setup: Setup,
    kind: Arranged,
    seats: Sequence[Seat],
    secret: bytes,
    now: float,
) -> Table:
    """The salt is the channel's id, which Discord makes."""
    table = referee.new_table(id, *location[:2], Opening(setup, seats[0], kind=kind), secret, now)
    for seat in seats[1:]:
        lobby.sit(table, seat)
    table.roster = table.roster.with_next_host()
    flow.deal_first(table, location.channel_id, now, Random(0))
    if called := table.roster.persons(table.roster.here):
        table.tell(News.SEATED, None, *called)
    pausing.stop_if_deserted(table, now)
    return table


def _whereabouts(table: Table, seat: Seat) -> Whereabouts:
    if not seat.in_game:
        return Whereabouts.LEFT
    watched = table.clock.pause is None and table.status is not Status.EXPIRED
    there = watched and seat.here and not seat.timeouts
    return Whereabouts.THERE if there else Whereabouts.UNKNOWN


def outcome(table: Table) -> Outcome:
    found = []
    for index, (seat, total) in enumerate(zip(table.seats, table.totals(), strict=True)):
        tenure = table.roster.tenure_of(seat.user_id)
        own_play = tenure is not None and not seat.away and 2 * tenure.turns >= table.roster.seat_turns[index]
        earns = own_play and table.status is not Status.EXPIRED and not (tenure and tenure.removed_another)
        found.append(SeatOutcome(total, earns, _whereabouts(table, seat)))
    return Outcome(len(table.sheets), tuple(found))
