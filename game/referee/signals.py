"""News of what the players can see and do. It stops and starts clocks, and never moves a card."""

from game import commands as do
from game.table.days import DAY, HOUR
from game.table.seats import Pace
from game.table.table import Table

_TOPPED_UP_WITHIN = 2 * HOUR


def take_in(table: Table, signal: do.Signal, wall: float) -> None:
    now = table.now(wall)
    match signal:
        case do.UpcardShown(upcard) if table.awaits_showing and upcard == table.upcard_key:
            table.clock = table.clock.upcard_shown(now)
        case do.Disconnected():
            table.link = table.link.gone_down(now)
        case do.Reconnected() if table.link.is_down:
            table.time, table.link = table.time.skipping(table.time.at(wall) - now), table.link.come_up()
            _give_fresh_time(table, now)
        case do.Interrupted():
            _give_fresh_time(table, now)
        case do.Delayed():
            _restart_clock(table, now)
            table.clock = table.clock.window_restarted(now)
        case do.OutOfTouch(user_ids):
            _note_who_is_back(table, table.link.out_of_touch - user_ids, now)
            table.link = table.link.missing(user_ids)
        case do.ClockJumped(seconds):
            table.time = table.time.skipping(seconds)


def _give_fresh_time(table: Table, now: float) -> None:
    if table.clock.pause is None:
        _restart_clock(table, now)
        table.clock = table.clock.offered_again(now)


def _restart_clock(table: Table, now: float) -> None:
    """A day's turn is only topped up, or nightly restarts would make it endless."""
    if table.setup.pace is not Pace.DAY_A_TURN:
        table.clock = table.clock.having_used(0, now)
    elif table.clock.used.read(now) > DAY - _TOPPED_UP_WITHIN:
        table.clock = table.clock.having_used(DAY / 2, now)


def _note_who_is_back(table: Table, user_ids: frozenset[int], now: float) -> None:
    if table.round is None:
        return
    back = {table.seat_of(user_id) for user_id in user_ids}
    if table.round.turn in back:
        _restart_clock(table, now)
        if not (table.venue.posts_freely or table.reminders.noticed):
            table.clock = table.clock.having_used(0, now)  # They are only now being told of their turn.
    if back - {table.round.turn, table.round.discarder}:
        table.clock = table.clock.window_restarted(now)
