"""How long the daily deal takes, on the game's own clock, for a player who decides as a normal computer."""

from random import Random

from game import daily
from game.computer import Level, choose
from game.daily import SEAT
from game.referee import flow, timers
from game.table.days import DAY
from game.table.kind import DailyDeal
from game.table.seats import Seat
from game.table.table import Table
from game.view import seat_view

TAP_SECONDS = 4


def _question(table: Table) -> str | None:
    """What the table waits for the player to answer: their turn, or a steal that would help."""
    on_turn = table.dealt.turn == SEAT and not table.dealt.held
    return table.upcard_key if on_turn or timers.waits_for(table, SEAT) else None


def play(day: int) -> dict[str, float]:
    """Each move is one tap. The computers go on while the player thinks, and may take the upcard first."""
    rng, began = Random(day), float(day * DAY)
    table = daily.dealt(0, 0, 0, Seat(1, ""), DailyDeal(day), rng.randbytes(32), began)
    now, asked, asked_at, taps = began, None, began, 0
    while table.is_open:
        if (question := _question(table)) != asked:
            asked, asked_at = question, now
        if asked and asked_at + TAP_SECONDS <= timers.due(table):
            now, asked, taps = asked_at + TAP_SECONDS, None, taps + 1
            flow.move(table, SEAT, choose(seat_view(table.dealt, SEAT), Level.NORMAL, rng), now, rng)
        else:
            now = max(now, timers.due(table))
        timers.advance(table, now, rng)
    assert table.sheets, "the round was not played to its end"
    return {"turns": table.roster.seat_turns[SEAT], "taps": taps, "minutes": (now - began) / 60}
