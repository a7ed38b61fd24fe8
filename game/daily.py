"""The daily deal's table, and its par."""

from random import Random

from game import referee
from game.commands import Opening
from game.computer import Level, choose
from game.referee import flow, timers
from game.table.days import DAY
from game.table.kind import DailyDeal
from game.table.seats import Seat, Setup
from game.table.table import Table
from game.table.venue import Venue
from game.view import seat_view

SEAT = 0
_COMPUTERS = 3


def dealt(
    id: int, place_id: int, key: int, player: Seat, deal: DailyDeal, secret: bytes, now: float
) -> Table:
    opening = Opening(Setup(deal.rules, language="en"), player, _COMPUTERS, venue=Venue.PRIVATE, kind=deal)
    table = referee.new_table(id, place_id, key, opening, secret, now)
    flow.deal_first(table, deal.day, now, Random(0))
    return table


def par(day: int, secret: bytes) -> int:
    """What the hard player scores from the player's seat, against the very same computers."""
    now, rng = float(day * DAY), Random(0)
    table = dealt(0, 0, 0, Seat(1, ""), DailyDeal(day), secret, now)
    while table.is_open:
        view = seat_view(table.dealt, SEAT)
        if (view.on_turn and not view.held) or (view.may_steal and not (view.claimed or view.passed)):
            flow.move(table, SEAT, choose(view, Level.HARD, rng), now, rng)
        else:
            now = max(now, timers.due(table))
        timers.advance(table, now, rng)
    return table.totals()[SEAT]
