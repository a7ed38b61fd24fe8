"""When people are pinged: for their turn, as a reminder, and before the table expires."""

from dataclasses import replace
from math import inf

from game.referee import voting
from game.referee.timings import (
    HANDOVER_AFTER,
    TIMINGS,
    awaits_person,
    expiry,
    turn_limit,
    when_turn_has_used,
)
from game.table.days import DAY
from game.table.reminders import Call, Why
from game.table.seats import Pace
from game.table.table import Status, Table
from game.table.votes import MayHandOver

_REMIND_AFTER = 120  # With no turn limit, someone who has looked and gone is pinged again.
_PINGS_A_TURN = 3
_WARNED_BEFORE = {Status.LOBBY: DAY // 2, Status.PLAYING: 2 * DAY, Status.PAUSED: 2 * DAY}


def current(table: Table) -> Call | None:
    if table.idleness.warned and table.is_open:
        return Call("expiry", Why.EXPIRY, tuple(seat.person.user_id for seat in table.seats if seat.in_game))
    pings = table.reminders.pings
    if not (pings and not table.reminders.noticed and awaits_person(table)):
        return None
    on_turn, key = table.seats[table.dealt.turn], f"{table.upcard_key}.{pings}"
    if pings > 1:
        return Call(key, Why.REMINDER, (on_turn.person.user_id,))
    others = [seat for seat in table.seats if table.reminders.round_unannounced and seat is not on_turn]
    told_of_round = tuple(seat.person.user_id for seat in others if seat.here)
    return Call(key, Why.TURN, (on_turn.person.user_id,), told_of_round)


def _ping_due(table: Table) -> float:
    if table.roster.alone or not awaits_person(table):
        return inf
    by_days, pings, noticed_at = (
        table.setup.pace is Pace.DAY_A_TURN,
        table.reminders.pings,
        table.reminders.noticed_at,
    )
    if not pings and (by_days or noticed_at is None):
        return when_turn_has_used(table, TIMINGS[table.setup.pace].ping)
    if by_days:
        return table.clock.used.reaches(DAY / 2) if pings == 1 and table.venue.posts_freely else inf
    if noticed_at is None or pings >= _PINGS_A_TURN or turn_limit(table):
        return inf
    return noticed_at + _REMIND_AFTER


def _next_handover_stage(table: Table) -> tuple[float, MayHandOver]:
    stage, stalled = table.votes.may_hand_over, table.clock.stalled
    if stage is MayHandOver.BY_ANYONE or not voting.may_stall(table):
        return inf, stage
    if stage is MayHandOver.NOT_YET:
        return stalled.reaches(TIMINGS[table.setup.pace].ping), MayHandOver.BY_VOTE
    return stalled.reaches(HANDOVER_AFTER), MayHandOver.BY_ANYONE


def _warning_due(table: Table) -> float:
    brief = table.status is Status.LOBBY and table.setup.pace is not Pace.DAY_A_TURN
    if table.idleness.warned or brief or not table.venue.posts_freely or table.roster.abandoned:
        return inf
    return expiry(table) - _WARNED_BEFORE[table.status]


def due(table: Table) -> float:
    return min(_ping_due(table), _next_handover_stage(table)[0], _warning_due(table))


def advance(table: Table, now: float) -> None:
    ping = _ping_due(table) <= now
    while (next_stage := _next_handover_stage(table))[0] <= now:
        table.votes = replace(table.votes, may_hand_over=next_stage[1])
        ping |= next_stage[1] is MayHandOver.BY_ANYONE and table.reminders.noticed
    if ping:
        table.reminders = table.reminders.pinged()
    if _warning_due(table) <= now:
        table.idleness = table.idleness.with_warning()
