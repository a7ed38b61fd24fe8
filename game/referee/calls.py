"""When people are pinged: for a turn, a roll call or a request, before expiry, and at the end."""

from dataclasses import replace
from math import inf

from game.referee import handing_over
from game.referee.timings import (
    awaits_person,
    expiry,
    nobody_waits,
    notice_of_expiry,
    turn_limit,
    when_turn_has_used,
)
from game.table.days import DAY
from game.table.notices import News, Notices
from game.table.reminders import Call, Why
from game.table.table import Status, Table
from game.table.votes import MayHandOver

_REMIND_AFTER = 120  # With no turn limit, someone who has looked and gone is pinged again.
_PINGS_A_TURN = 3
_STILL_LOOKING = 60  # Seconds after a click.
_WARNED_BEFORE = {Status.LOBBY: DAY // 2, Status.PLAYING: 2 * DAY, Status.PAUSED: 2 * DAY}


def current(table: Table) -> Call | None:
    if table.idleness.warned and table.is_open:
        return Call("expiry", Why.EXPIRY, tuple(seat.person.user_id for seat in table.seats if seat.in_game))
    if roll := table.roll:
        not_back = [
            index for index in table.roster.in_game if index in roll.awaited or not table.seats[index].here
        ]
        user_ids = tuple(person.user_id for person in table.roster.persons(not_back))
        return Call(f"roll {roll.called_at}", Why.ROLL, user_ids)
    pings = table.reminders.pings
    if not (pings and not table.reminders.noticed and awaits_person(table)):
        return None
    on_turn, key = table.seats[table.dealt.turn], f"{table.upcard_key}.{pings}.{table.reminders.recalls}"
    if pings > 1:
        return Call(key, Why.REMINDER, (on_turn.person.user_id,))
    others = [seat for seat in table.seats if table.reminders.round_unannounced and seat is not on_turn]
    told_of_round = tuple(seat.person.user_id for seat in others if seat.here)
    return Call(key, Why.TURN, (on_turn.person.user_id,), told_of_round)


def _ping_due(table: Table) -> float:
    if nobody_waits(table) or not awaits_person(table):
        return inf
    by_days, pings, noticed_at = (
        table.timing.by_days,
        table.reminders.pings,
        table.reminders.noticed_at,
    )
    if not pings and (by_days or noticed_at is None):
        return when_turn_has_used(table, table.timing.ping)
    if by_days:
        return table.clock.used.reaches(DAY / 2) if pings == 1 and table.venue.posts_freely else inf
    if noticed_at is None or pings >= _PINGS_A_TURN or turn_limit(table):
        return inf
    return noticed_at + _REMIND_AFTER


def _warning_due(table: Table) -> float:
    brief = table.status is Status.LOBBY and not table.timing.by_days
    if table.idleness.warned or brief or not table.venue.posts_freely or table.roster.abandoned:
        return inf
    life = table.kind.idle_life
    return expiry(table) - (notice_of_expiry(life) if life else _WARNED_BEFORE[table.status])


def due(table: Table) -> float:
    requests = [each.call_at for each in table.roster.pending if each.call_at is not None]
    return min(_ping_due(table), handing_over.next_stage(table)[0], _warning_due(table), *requests)


def advance(table: Table, now: float) -> None:
    ping = _ping_due(table) <= now
    while (next_stage := handing_over.next_stage(table))[0] <= now:
        table.votes = replace(table.votes, may_hand_over=next_stage[1])
        ping |= next_stage[1] is MayHandOver.BY_ANYONE and table.reminders.noticed
    if ping:
        table.reminders = table.reminders.pinged()
    if _warning_due(table) <= now:
        table.idleness = table.idleness.with_warning()
    for request in table.roster.pending:
        if request.call_at is not None and request.call_at <= now:
            table.roster = table.roster.having_called_for(request)
            if players := table.roster.persons(table.roster.here or table.roster.in_game):
                table.tell(News.ASKED, request.person, *players)


def tell_of_end(table: Table, was: Status, earlier: Notices, now: float, by: int | None = None) -> None:
    """Ping those who were not looking when the game closed, and have not been pinged since `earlier`."""
    if table.notices.last_act and table.notices.last_act.news is not News.ENDED:
        table.notices = table.notices.without_act()
    if table.round is None or not table.venue.has_public_messages:
        return
    finished, noticed_at = table.status is Status.FINISHED, table.reminders.noticed_at
    just_clicked = noticed_at is not None and now - noticed_at < _STILL_LOOKING
    looking = {by, table.round.turn} if just_clicked and table.seats[table.round.turn].here else {by}
    if was is Status.PLAYING and (table.timing.watched or (finished and table.roster.alone)):
        gone = table.status is Status.EXPIRED
        looking.update(index for index in table.roster.here if not (gone or table.seats[index].timeouts))
    pinged, rest = table.notices.pinged_since(earlier), [i for i in table.roster.in_game if i not in looking]
    if people := [each for each in table.roster.persons(rest) if each.user_id not in pinged]:
        table.tell(News.OVER, None, *people)
