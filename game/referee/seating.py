"""Coming, going, pausing and ending."""

from dataclasses import replace

from game.referee import flow, lobby, pausing, signals, voting
from game.referee.timings import nobody_waits
from game.refusal import Refusal
from game.table.notices import News
from game.table.people import Person
from game.table.quotas import Quota
from game.table.reminders import Idleness
from game.table.seats import Presence
from game.table.table import Status, Table


def seated(table: Table, user_id: int) -> int:
    index = table.seat_of(user_id)
    if index is None:
        raise Refusal("not-seated")
    return index


def playing(table: Table, user_id: int) -> int:
    """The seat of a person who is in the game."""
    index = seated(table, user_id)
    if table.seats[index].presence is Presence.LEFT:
        raise Refusal("you-left")
    return index


def notice_click(table: Table, user_id: int, name: str, now: float) -> None:
    """Any click shows that a player is there, and takes back a seat lost to timeouts."""
    index = table.seat_of(user_id)
    if index is None or table.seats[index].presence is Presence.LEFT:
        return
    seat, table.idleness = table.seats[index], Idleness(now)
    if seat.name != name or seat.timeouts:
        table.put(index, replace(seat, name=name, timeouts=0))
    come_back(table, user_id, now)
    _count_as_present(table, index)
    if table.round is None and table.roster.host == user_id:
        table.lobby = table.lobby.after_hosts_click(now)
    elif table.round and table.round.turn == index:
        table.reminders = table.reminders.after_click(now)


def _count_as_present(table: Table, index: int) -> None:
    table.votes = table.votes.hearing(index)
    pausing.mark_back(table, index)


def come_back(table: Table, user_id: int, now: float) -> None:
    index = seated(table, user_id)
    if not table.seats[index].here:
        before = table.copy()
        table.put(index, replace(table.seats[index], presence=Presence.HERE, timeouts=0))
        welcome(table, before, index, now)


def welcome(table: Table, before: Table, index: int, now: float) -> None:
    """A person now plays this seat, which the computer played `before`."""
    table.roster = table.roster.hosted_by(table.roster.host or table.seats[index].user_id)
    table.idleness = Idleness(now)
    _count_as_present(table, index)
    on_turn, company_begins = table.dealt.turn == index, nobody_waits(before) and not nobody_waits(table)
    if before.roster.deserted:
        pausing.end_desertion(table, index, now)
    elif company_begins and (table.clock.pause or not on_turn):
        pausing.start_turn_afresh(table, index, now)  # Until now they have had all the time in the world.
    # Fresh time at every return would let someone hold the turn for ever.
    elif on_turn and not (table.clock.renewed or table.clock.pause):
        table.clock = table.clock.renewed_for_return(now)
        flow.unstall(table, now)


def take_over(table: Table, before: Table, index: int, now: float) -> None:
    """From another person. The clock runs on, or two friends could pass the seat to and fro for time."""
    table.idleness = Idleness(now)
    _count_as_present(table, index)
    if table.dealt.turn == index and before.seats[index].user_id in table.link.out_of_touch:
        signals.give_back_time_cut_off(table, table.link.cut_off_at, now)


def leave(table: Table, user_id: int, now: float) -> None:
    if table.lobby.expects(user_id):
        table.lobby = table.lobby.not_expecting(user_id)
    elif table.status is Status.LOBBY:
        table.roster = table.roster.removing(seated(table, user_id))
    else:
        index = playing(table, user_id)
        table.put(index, replace(table.seats[index], presence=Presence.LEFT, plan=None))
        table.votes = table.votes.without(index)
        pausing.stop_if_deserted(table, now)
        if table.roster.abandoned and table.kind.idle_life:  # The time to return starts now.
            table.idleness = Idleness(now)
    if table.roster.host == user_id:
        table.roster = table.roster.with_next_host()
    lobby.close_if_empty(table)


def pause(table: Table, person: Person, now: float, *, moderator: bool) -> None:
    by_office = moderator and not table.roster.plays(person.user_id)
    if not by_office:
        playing(table, person.user_id)
    table.require_playing()
    if not (by_office or nobody_waits(table)):
        table.quotas = table.quotas.spending(person.user_id, Quota.PAUSE)
    pausing.pause(table, person, now, by_office=by_office)


def resume(table: Table, person: Person, now: float, *, moderator: bool) -> None:
    index = table.seat_of(person.user_id)
    by_office = moderator and not table.roster.plays(person.user_id) and not table.roster.deserted
    if moderator and index is None and table.roster.deserted:
        raise Refusal("nobody-to-resume")
    if not by_office:
        come_back(table, person.user_id, now)
    was_waiting = table.status is Status.PAUSED and not table.roll
    pausing.resume(table, None if by_office else index, now, moderator=moderator)
    if by_office and was_waiting:
        table.notices = table.notices.with_act(News.RESUMED, person)


def overrule(table: Table, moderator: Person) -> None:
    table.status, table.notices = Status.ENDED, table.notices.with_act(News.ENDED, moderator)
    if table.round:
        table.tell(News.ENDED, moderator)


def end(table: Table, person: Person, now: float, *, moderator: bool) -> None:
    """End the game, or vote for that when other people have a say."""
    hosts_lobby = table.status is Status.LOBBY and table.roster.host == person.user_id
    if hosts_lobby or (table.roster.abandoned and table.seat_of(person.user_id) is not None):
        table.status = Status.ENDED
    elif moderator and (table.status is Status.LOBBY or not table.roster.plays(person.user_id)):
        overrule(table, person)
    elif table.roster.abandoned:
        table.status = Status.ENDED
    else:
        index = playing(table, person.user_id)
        if table.status is Status.LOBBY:
            raise Refusal("host-only")
        voting.vote_to_end(table, index, now, seconding=False, at_once=False)
