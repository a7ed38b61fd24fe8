"""Stopping a game and starting it again, so that no clock runs on someone who does not know."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf

from game.referee import flow
from game.referee.timings import awaits_person, expiry, nobody_waits, notice_of_expiry
from game.refusal import Refusal
from game.table.notices import News
from game.table.pause import Pause
from game.table.people import Person
from game.table.quotas import Quotas
from game.table.reminders import Idleness
from game.table.seats import Presence
from game.table.table import Status, Table
from game.table.votes import Motion

_MODERATORS_PAUSE_HOLDS_FOR = 5 * 60


def _stop(table: Table, pause: Pause, now: float) -> None:
    table.status, table.clock = Status.PAUSED, table.clock.paused(now, pause)


def _pause_of(table: Table) -> Pause:
    assert table.clock.pause is not None
    return table.clock.pause


def pause(table: Table, person: Person, now: float, *, by_office: bool) -> None:
    _stop(table, Pause(now, held_until=now + _MODERATORS_PAUSE_HOLDS_FOR if by_office else None), now)
    table.idleness = Idleness(now)
    table.notices = table.notices.with_act(News.HALTED if by_office else News.PAUSED, person)


def _leave_time_for_a_warning(table: Table, now: float) -> None:
    """A short life gets shorter as the game stops. A warning that has been given keeps its time."""
    if life := table.kind.idle_life:
        closes_at = min(expiry(table), now + notice_of_expiry(life))
        table.idleness = replace(table.idleness, since=max(table.idleness.since, closes_at - life))


def stop_if_deserted(table: Table, now: float) -> None:
    """A pause that someone has chosen stays as it is."""
    if table.roster.deserted and table.status is Status.PLAYING:
        _leave_time_for_a_warning(table, now)
        _stop(table, Pause(now, needs_resuming=False), now)
        table.notices = table.notices.without_act()


def held_until(table: Table) -> float | None:
    """From when a player may undo a moderator's pause."""
    return table.clock.pause.held_until if table.clock.pause else None


def call_again(table: Table) -> None:
    if awaits_person(table) and not nobody_waits(table):
        table.reminders = table.reminders.called_again()


def start_turn_afresh(table: Table, by: int | None, now: float) -> None:
    """`by` is the seat whose click does it, and who needs no ping."""
    table.clock, table.votes = table.clock.put_back(0, 0, now), table.votes.for_new_turn()
    table.reminders = table.reminders.afresh()
    if by != table.dealt.turn:
        call_again(table)


def _run(table: Table, now: float) -> None:
    table.status, table.clock = Status.PLAYING, table.clock.resumed(now)
    table.votes = table.votes.closing(Motion.GO_ON)
    if table.kind.idle_life:  # A vote can start it with no click, and a warning is then out of date.
        table.idleness = Idleness(now)


def call_roll(table: Table, seats: Iterable[int], by: int | None, now: float) -> bool:
    """Wait for these seats, unless there is nobody to wait for."""
    if not (awaited := tuple(each for each in seats if each != by)):
        return False
    since = table.clock.pause.since if table.clock.pause else now - table.timing.long_break
    _stop(table, Pause(since).calling(awaited, now), now)
    table.votes, table.notices = table.votes.closing(Motion.GO_ON), table.notices.without_act()
    table.quotas, table.idleness = Quotas(), Idleness(now)  # It is another evening.
    return True


def call_roll_on_resuming(table: Table) -> None:
    _set_pause(table, _pause_of(table).lengthened(table.timing.long_break))


def has_been_long(table: Table, now: float) -> bool:
    return table.clock.pause is not None and now - table.clock.pause.since >= table.timing.long_break


def resume(table: Table, by: int | None, now: float, *, moderator: bool) -> None:
    if table.status is not Status.PAUSED or table.roll:
        return
    if not moderator and (until := held_until(table)) and now < until:
        raise Refusal("halted", when=table.time.on_wall(until))
    long = has_been_long(table, now)
    if long and call_roll(table, table.roster.here, by, now):
        return
    table.idleness, table.notices = Idleness(now), table.notices.without_act()
    _run(table, now)
    if long:
        start_turn_afresh(table, by, now)
    elif by != table.dealt.turn:
        table.clock = table.clock.put_back((table.timing.turn or inf) - table.timing.warning, 0, now)
        table.votes = table.votes.unstalled()
        call_again(table)


def end_desertion(table: Table, by: int, now: float) -> None:
    """A player is back at a table that the computer had all to itself."""
    if table.clock.pause and table.clock.pause.needs_resuming:
        return
    if not (has_been_long(table, now) and call_roll(table, table.roster.in_game, by, now)):
        table.status, table.notices = Status.PLAYING, table.notices.without_act()
        flow.begin_turn(table, now)


def _set_pause(table: Table, pause: Pause) -> None:
    table.clock = replace(table.clock, pause=pause)


def mark_back(table: Table, index: int) -> None:
    if table.roll:
        _set_pause(table, _pause_of(table).not_awaiting(index))


def _drop_roll(table: Table) -> None:
    _set_pause(table, _pause_of(table).without_roll())
    table.votes = table.votes.closing(Motion.GO_ON)


def check_roll(table: Table, by: int | None, now: float) -> None:
    """Call this whenever the people may have changed."""
    if not table.roll:
        return
    gone = [index for index in table.roll.awaited if not table.seats[index].in_game]
    _set_pause(table, _pause_of(table).not_awaiting(*gone))
    if table.roster.deserted:
        _drop_roll(table)
    elif not table.roll.awaited:
        _run(table, now)
        start_turn_afresh(table, by, now)


def may_go_on_from(table: Table) -> float:
    """Someone whose seat the computer had already is not worth a wait."""
    assert table.roll is not None
    worth_it = any(table.seats[index].here for index in table.roll.awaited)
    return table.roll.called_at + (table.timing.roll_wait if worth_it else 0)


def go_on_without_absent(table: Table, by: int | None, now: float) -> None:
    assert table.roll is not None
    absent = [index for index in table.roll.awaited if table.seats[index].here]
    for index in absent:
        table.put(index, replace(table.seats[index], presence=Presence.HANDED, plan=None, report=None))
    if absent:
        table.tell(News.WENT_ON, None, *table.roster.persons(absent))
    _run(table, now)
    start_turn_afresh(table, by, now)


def _roll_lapses_at(table: Table) -> float:
    """Those who answered first may have gone again by then."""
    if not table.roll or table.votes.on(Motion.GO_ON):
        return inf
    return table.roll.called_at + table.timing.long_break


def due(table: Table) -> float:
    return 0 if table.link.absence >= table.timing.long_outage else _roll_lapses_at(table)


def advance(table: Table, now: float) -> None:
    if seconds := table.link.absence:
        table.link, table.votes = table.link.caught_up(), table.votes.aged(seconds)
        if table.status is Status.PAUSED:
            _set_pause(table, _pause_of(table).lengthened(seconds))
        if seconds >= table.timing.long_outage and table.is_open:
            _after_long_outage(table, seconds, now)
    if _roll_lapses_at(table) <= now:
        _drop_roll(table)


def _after_long_outage(table: Table, seconds: float, now: float) -> None:
    table.idleness = table.idleness.unwarned()  # The warning has named the wrong time.
    all_gone = seconds >= table.timing.long_break
    if table.status is Status.PAUSED and all_gone:
        _drop_roll(table)
    elif table.status is Status.PLAYING:
        if all_gone and table.timing.watched and not nobody_waits(table):
            call_roll(table, table.roster.here, None, now)
        call_again(table)
