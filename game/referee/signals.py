"""News of what the players can see and do. It stops and starts clocks, and never moves a card."""

from game import commands as do
from game.referee import pausing
from game.referee.timings import is_overdue
from game.table.days import DAY, HOUR
from game.table.link import Reading
from game.table.table import Table

_TOPPED_UP_WITHIN = 2 * HOUR


def take_in(table: Table, signal: do.Signal, wall: float) -> None:
    now = table.now(wall)
    match signal:
        case do.UpcardShown(upcard) if table.awaits_showing and upcard == table.upcard_key:
            table.clock = table.clock.upcard_shown(now)
        case do.Disconnected(for_seconds):
            since = min(now, max(now - for_seconds, table.clock.last_set_at, table.idleness.since))
            table.link = table.link.gone_down(since, disconnected=True)
        case do.Delayed():
            table.link = table.link.gone_down(now, disconnected=False)
        case do.Reconnected() if table.link.is_down:
            come_up(table, wall)
        case do.Interrupted(None):
            _give_fresh_time(table, now)
        case do.Interrupted(seconds) if seconds:
            _skip(table, seconds, wall)
            if is_overdue(table, table.now(wall)):  # The last process held the limit, for someone cut off.
                pausing.start_turn_afresh(table, None, table.now(wall))
        case do.OutOfTouch(user_ids, for_seconds):
            _note_who_is_in_touch(table, user_ids, for_seconds, now)
        case do.ClockJumped(seconds):
            table.time = table.time.skipping(seconds)


def come_up(table: Table, wall: float) -> None:
    _skip(table, table.time.at(wall) - table.now(wall), wall)


def _skip(table: Table, seconds: float, wall: float) -> None:
    """The steal window starts again, since the others may have looked away from the upcard."""
    table.time, table.link = table.time.skipping(seconds), table.link.come_up(seconds)
    if table.clock.pause is None:
        table.clock = table.clock.offered_again(table.now(wall))


def _give_fresh_time(table: Table, now: float) -> None:
    """A day's turn is only topped up, or nightly restarts would make it endless."""
    if table.clock.pause:
        return
    table.clock = table.clock.offered_again(now)
    if not table.timing.by_days:
        table.clock = table.clock.having_used(0, now)
    elif table.clock.used.read(now) > DAY - _TOPPED_UP_WITHIN:
        table.clock = table.clock.having_used(DAY / 2, now)


def _reading(table: Table, at: float) -> Reading:
    """All zeros for someone who has yet to hear of their turn."""
    if not (table.reminders.noticed or table.reminders.pings > 1 or table.reminders.recalls):
        return Reading(table.upcard_key, 0, 0)
    return Reading(table.upcard_key, max(0, table.clock.used.read(at)), max(0, table.clock.stalled.read(at)))


def give_back_time_cut_off(table: Table, reading: Reading | None, now: float) -> None:
    _, used, stalled = reading if reading and reading.turn == table.upcard_key else ("", 0, 0)
    table.clock = table.clock.put_back(used, stalled, now)


def follow_clock_back(table: Table, now: float) -> None:
    """After any change, since time that is granted to someone out of touch must keep until they are back."""
    if reading := table.link.cut_off_at:
        used, stalled = table.clock.used.read(now), table.clock.stalled.read(now)
        lower = Reading(reading.turn, min(reading.used, max(0, used)), min(reading.stalled, max(0, stalled)))
        table.link = table.link.missing(table.link.out_of_touch, lower)


def _note_who_is_in_touch(table: Table, missing: frozenset[int], for_seconds: float, now: float) -> None:
    before = table.link
    table.link = before.missing(missing)
    if table.round is None:
        return
    on_turn, reading = table.seats[table.round.turn].user_id, before.cut_off_at
    if on_turn in missing:
        newly = on_turn not in before.out_of_touch
        table.link = before.missing(missing, _reading(table, now - for_seconds) if newly else reading)
    elif on_turn in before.out_of_touch:
        give_back_time_cut_off(table, reading, now)
    back = {table.seat_of(user_id) for user_id in before.out_of_touch - missing}
    if back - {table.round.turn, table.round.discarder}:
        table.clock = table.clock.window_restarted(now)
