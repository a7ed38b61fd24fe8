"""Coming, going, pausing and ending.

Each function changes the table it is given, or raises a Refusal. Callers pass a copy.
"""

from dataclasses import replace

from game.referee import lobby, voting
from game.referee.timings import HANDOVER_AFTER, awaits_person, turn_limit
from game.refusal import Refusal
from game.table.people import News, Notice, Person, Quota
from game.table.seats import Presence
from game.table.table import Status, Table

_PAUSES_A_ROUND = 2
_HALT_HOLDS_FOR = 5 * 60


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


def plays(table: Table, user_id: int) -> bool:
    return any(seat.user_id == user_id and seat.in_game for seat in table.seats)


def notice_click(table: Table, user_id: int, name: str, now: float) -> None:
    """Any click shows that a player is there, and takes back a seat lost to timeouts."""
    index = table.seat_of(user_id)
    if index is None or table.seats[index].presence is Presence.LEFT:
        return
    seat = table.seats[index]
    table.last_click, table.warned = now, False
    if seat.name != name or seat.timeouts:
        table.put(index, replace(seat, name=name, timeouts=0))
    come_back(table, user_id, now)
    if table.round.turn == index if table.round else table.host == user_id:
        table.reacted, table.seen_at = True, now


def come_back(table: Table, user_id: int, now: float) -> None:
    index = seated(table, user_id)
    if not table.seats[index].here:
        deserted, unlimited = not any(seat.here for seat in table.seats), not turn_limit(table)
        table.put(index, replace(table.seats[index], presence=Presence.HERE, timeouts=0))
        welcome(table, index, now, deserted=deserted, unlimited=unlimited)


def welcome(table: Table, index: int, now: float, *, deserted: bool, unlimited: bool) -> None:
    """A person now plays this seat. The table may have been `deserted`, or `unlimited` in time."""
    table.host, table.last_click = table.host or table.seats[index].user_id, now
    table.warned = False
    if deserted:
        table.status, table.paused_at, table.last_act = Status.PLAYING, None, None
        table.begin_turn(now)
    elif table.clock_restarted:
        pass  # Or leaving and coming back would hold the turn for ever.
    elif table.paused_at is None and (table.dealt.turn == index or unlimited):
        table.clock_began, table.clock_restarted = now, True
        if table.dealt.turn == index:
            table.turn_began, table.slow, table.overdue = now, False, False
    elif table.paused_at is not None and unlimited and table.dealt.turn != index:
        table.clock_began = table.paused_at


def leave(table: Table, user_id: int) -> None:
    if lobby.stop_expecting(table, user_id):
        lobby.close_if_empty(table)
        return
    index = playing(table, user_id)
    if table.status is Status.LOBBY:
        table.seats = (*table.seats[:index], *table.seats[index + 1 :])
    else:
        table.put(index, replace(table.seats[index], presence=Presence.LEFT, plan=None))
        voting.withdraw(table, index)
    if table.host == user_id:
        heirs = [seat for seat in table.seats if seat.in_game]
        table.host = max(heirs, key=lambda seat: seat.here).user_id if heirs else None
    if not (table.expected or any(seat.here for seat in table.seats)):
        table.status = Status.ENDED if table.status is Status.LOBBY else Status.PAUSED


def pause(table: Table, person: Person, now: float, *, moderator: bool) -> None:
    by_office = moderator and not plays(table, person.user_id)
    if not by_office:
        playing(table, person.user_id)
    table.require_playing()
    if not (by_office or table.alone):
        table.spend(person.user_id, Quota.PAUSE, _PAUSES_A_ROUND)
    table.status, table.paused_at = Status.PAUSED, now
    table.last_act = Notice(News.HALTED if by_office else News.PAUSED, person)


def resumable_at(table: Table) -> float:
    """From when a player may undo a moderator's pause. 0 for any other."""
    halted = table.last_act and table.last_act.news is News.HALTED
    return table.paused_at + _HALT_HOLDS_FOR if halted and table.paused_at else 0


def resume(table: Table, person: Person, now: float, *, moderator: bool) -> None:
    by_office = moderator and table.seat_of(person.user_id) is None and any(seat.here for seat in table.seats)
    if not by_office:
        come_back(table, person.user_id, now)
    if table.status is not Status.PAUSED:
        return
    if not moderator and now < resumable_at(table):
        raise Refusal("halted", when=resumable_at(table))
    # Time that was given during the pause, as after an outage, starts now.
    paused_for = now - (table.paused_at or 0)
    table.clock_began = min(now, table.clock_began + paused_for)
    table.turn_began, table.seen_at = min(now, table.turn_began + paused_for), now
    table.offered_at, table.shown_at = now, None  # The others may have looked away from the upcard.
    table.status, table.paused_at = Status.PLAYING, None
    table.last_act = Notice(News.RESUMED, person) if by_office else None


def overrule(table: Table, moderator: Person) -> None:
    table.status, table.last_act = Status.ENDED, Notice(News.ENDED, moderator)
    if table.round:
        table.tell(News.ENDED, moderator)


def end(table: Table, person: Person, *, moderator: bool) -> None:
    """End the game, or vote for that when other people have a say."""
    if table.status is Status.LOBBY and table.host == person.user_id:
        table.status = Status.ENDED
    elif moderator and (table.status is Status.LOBBY or not plays(table, person.user_id)):
        overrule(table, person)
    elif table.abandoned:
        table.status = Status.ENDED
    else:
        index = playing(table, person.user_id)
        if table.status is Status.LOBBY:
            raise Refusal("host-only")
        voting.vote_to_end(table, index, seconding=False, at_once=False)


def may_hand_over(table: Table) -> bool:
    """Whether others may give the seat on turn to the computer, since no clock will."""
    return awaits_person(table) and not (table.alone or turn_limit(table))


def hand_over(table: Table, person: Person, turn_key: str) -> None:
    if turn_key != table.upcard_key:
        raise Refusal("stale")
    index = playing(table, person.user_id)
    if not may_hand_over(table) or index == table.dealt.turn:
        raise Refusal("no-handover")
    if voting.handover_votes_missing(table) is None:
        raise Refusal("handover-alone", when=table.turn_began + HANDOVER_AFTER)
    if table.overdue:
        voting.hand_over(table, person)
    else:
        table.handover_votes |= {index}
