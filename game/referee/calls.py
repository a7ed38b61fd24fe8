"""When people are pinged: for their turn, as a reminder, and before the table expires."""

from math import inf

from game.referee.timings import HANDOVER_AFTER, TIMINGS, awaits_person, clock_start, expiry, turn_limit
from game.table.days import DAY
from game.table.reminders import Call, Why
from game.table.seats import Pace
from game.table.table import Status, Table

_REMIND_AFTER = 120  # With no turn limit, someone who has looked and gone is pinged again.
_PINGS_A_TURN = 3
_WARNED_BEFORE = {Status.LOBBY: DAY // 2, Status.PLAYING: 2 * DAY, Status.PAUSED: 2 * DAY}


def current(table: Table) -> Call | None:
    if table.warned and table.is_open:
        return Call("expiry", Why.EXPIRY, tuple(seat.person.user_id for seat in table.seats if seat.in_game))
    if not (table.pings and not table.reacted and awaits_person(table)):
        return None
    on_turn = table.seats[table.dealt.turn]
    others = [
        seat.person.user_id
        for seat in table.seats
        if table.round_unannounced and seat.here and seat is not on_turn
    ]
    why, key = Why.REMINDER if table.pings > 1 else Why.TURN, f"{table.upcard_key}.{table.pings}"
    return Call(key, why, (on_turn.person.user_id,), () if table.pings > 1 else tuple(others))


def _ping_due(table: Table) -> float:
    if table.alone or not awaits_person(table):
        return inf
    daily = table.setup.pace is Pace.DAY_A_TURN
    if not table.pings and (daily or not table.reacted):
        return clock_start(table) + TIMINGS[table.setup.pace].ping
    if daily:
        return table.clock_began + DAY / 2 if table.pings == 1 and table.venue.posts_freely else inf
    again = table.reacted and table.pings < _PINGS_A_TURN and not turn_limit(table)
    return table.seen_at + _REMIND_AFTER if again else inf


def _lateness_due(table: Table) -> float:
    """When a turn with no limit next becomes slow, or overdue."""
    if table.overdue or table.alone or turn_limit(table) or not awaits_person(table):
        return inf
    return table.turn_began + (HANDOVER_AFTER if table.slow else TIMINGS[table.setup.pace].ping)


def _warning_due(table: Table) -> float:
    brief = table.status is Status.LOBBY and table.setup.pace is not Pace.DAY_A_TURN
    if table.warned or brief or table.abandoned or not table.venue.posts_freely:
        return inf
    return expiry(table) - _WARNED_BEFORE[table.status]


def due(table: Table) -> float:
    return min(_ping_due(table), _lateness_due(table), _warning_due(table))


def advance(table: Table, now: float) -> None:
    table.slow |= _lateness_due(table) <= now
    overdue = _lateness_due(table) <= now
    if _ping_due(table) <= now or (overdue and table.reacted):
        table.pings, table.reacted = table.pings + 1, False
    table.overdue |= overdue
    table.warned |= _warning_due(table) <= now
