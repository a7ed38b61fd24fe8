"""Time that is not the table's costs nobody anything."""

from dataclasses import replace
from random import Random

import pytest

from game import commands as do
from game import referee
from game.referee import timers
from game.table.paces import Pace
from game.table.people import Person
from game.table.seats import Preferences, Seat, Setup
from game.table_view import table_view


def tables():
    rng, opening = (
        Random(0),
        do.Opening(Setup(pace=Pace.DAY_A_TURN), Seat(1, "north"), 1, expected=(Person(2, "east"),)),
    )
    yield (table := referee.new_table(1, 1, 1, opening, b"secret", 1000))
    for user_id, intent in ((2, do.Join(Preferences())), (1, do.Deal()), (3, do.Join(Preferences()))):
        table = referee.apply(table, do.ByPerson(user_id, "name", intent), 1000, rng)
    timers.advance(table, 1000, rng)
    yield table
    yield referee.apply(table, do.ByPerson(9, "moderator", do.Pause(), moderator=True), 1000, rng)


def times(table):
    view = table_view(table)
    shown = view.deadline, view.expiry, view.expected_until, view.resumable_at
    return [*filter(None, shown), *(each.until for each in view.pending_seats), timers.due(table)]


@pytest.mark.parametrize("table", list(tables()), ids=["lobby", "request", "halted"])
@pytest.mark.parametrize(
    "signals",
    [[(1000, do.Disconnected()), (6000, do.Reconnected())], [(6000, do.ClockJumped(5000))]],
    ids=["outage", "jump"],
)
def test_every_time_at_a_table_moves_with_an_outage_or_a_clock_that_is_set(table, signals):
    before = times(table)
    for wall, signal in signals:
        table = referee.apply(table, signal, wall, Random(0))
    timers.advance(table, 6000, Random(0))
    assert times(table) == [each + 5000 for each in before]
    timers.advance(later := replace(table), 6001, Random(0))
    assert (later.roster.pending, later.lobby) == (table.roster.pending, table.lobby)
