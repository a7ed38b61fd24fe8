"""What people do at a table besides playing cards: come, go, pause and vote.

Each function changes the table it is given, or raises a Refusal. Callers pass a copy.
"""

from dataclasses import replace
from itertools import count
from random import Random

from game.clock import HANDOVER_AFTER, turn_limit
from game.refusal import Refusal
from game.rules import MAX_SEATS, MIN_SEATS
from game.seats import Presence, Seat, Setup
from game.table import Status, Table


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


def require_host(table: Table, user_id: int) -> None:
    if user_id != table.host:
        raise Refusal("host-only")


def require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal("already-dealt")


def sit(table: Table, seat: Seat) -> None:
    require_lobby(table)
    if seat.user_id is not None and table.seat_of(seat.user_id) is not None:
        raise Refusal("already-seated")
    if len(table.seats) == MAX_SEATS:
        if not seat.is_person or all(other.is_person for other in table.seats):
            raise Refusal("table-full", seats=MAX_SEATS)
        remove_computer(table)
    table.seats += (seat,)


def join(table: Table, seat: Seat, now: float) -> None:
    if table.round and seat.user_id and table.seat_of(seat.user_id) is not None:
        come_back(table, seat.user_id, now)
    else:
        sit(table, seat)
        table.last_click = now


def _computer(table: Table) -> Seat:
    taken = {seat.name for seat in table.seats if not seat.is_person}
    return Seat(None, next(str(number) for number in count(1) if str(number) not in taken))


def add_computer(table: Table) -> None:
    sit(table, _computer(table))


def remove_computer(table: Table) -> None:
    require_lobby(table)
    computers = [seat for seat in table.seats if not seat.is_person]
    if not computers:
        raise Refusal("no-computers")
    table.seats = tuple(seat for seat in table.seats if seat is not computers[-1])


def change_computers(table: Table, user_id: int, seen: int, *, add: bool) -> None:
    require_lobby(table)
    require_host(table, user_id)
    if seen != sum(not seat.is_person for seat in table.seats):
        raise Refusal("stale")
    (add_computer if add else remove_computer)(table)


def set_up(table: Table, user_id: int, setup: Setup) -> None:
    require_lobby(table)
    require_host(table, user_id)
    table.setup = setup


def deal(table: Table, user_id: int, now: float, rng: Random) -> None:
    require_lobby(table)
    require_host(table, user_id)
    if len(table.seats) < MIN_SEATS:
        raise Refusal("too-few")
    table.deal_round(rng.randrange(len(table.seats)), now, rng)


def notice_click(table: Table, user_id: int, name: str, now: float) -> None:
    """Any click shows that a player is there, and takes back a seat lost to timeouts."""
    index = table.seat_of(user_id)
    if index is None or table.seats[index].presence is Presence.LEFT:
        return
    seat = table.seats[index]
    table.last_click = now
    if seat.name != name or seat.timeouts:
        table.put(index, replace(seat, name=name, timeouts=0))
    come_back(table, user_id, now)
    if table.round and table.round.turn == index:
        table.reacted, table.turn_began, table.handover_votes = True, now, frozenset()


def come_back(table: Table, user_id: int, now: float) -> None:
    index = seated(table, user_id)
    if table.seats[index].here:
        return
    deserted, unlimited = not any(seat.here for seat in table.seats), not turn_limit(table)
    table.put(index, replace(table.seats[index], presence=Presence.HERE, timeouts=0))
    table.host, table.last_click = table.host or user_id, now
    if deserted:
        resume(table, user_id, now)
    elif table.dealt.turn == index or unlimited:
        # Someone who was alone has had no clock until now.
        table.clock_began = now


def leave(table: Table, user_id: int) -> None:
    index = playing(table, user_id)
    if table.status is Status.LOBBY:
        table.seats = (*table.seats[:index], *table.seats[index + 1 :])
    else:
        table.put(index, replace(table.seats[index], presence=Presence.LEFT))
        table.end_votes = tuple(seat for seat in table.end_votes if seat != index)
    if table.host == user_id:
        heirs = [seat for seat in table.seats if seat.in_game]
        table.host = max(heirs, key=lambda seat: seat.here).user_id if heirs else None
    if not any(seat.here for seat in table.seats):
        table.status = Status.ENDED if table.status is Status.LOBBY else Status.PAUSED


def forget(table: Table, user_id: int) -> None:
    """Give a person's seat to a computer player for good."""
    index = table.seat_of(user_id)
    if index is not None and table.is_open and table.seats[index].in_game:
        leave(table, user_id)
    if (index := table.seat_of(user_id)) is not None:
        table.put(index, replace(_computer(table), presence=Presence.LEFT))
    if table.host == user_id:
        table.host = None
    if table.is_open and not any(seat.is_person for seat in table.seats):
        table.status = Status.ENDED


def pause(table: Table, user_id: int) -> None:
    table.require_playing()
    require_host(table, user_id)
    table.status = Status.PAUSED


def resume(table: Table, user_id: int, now: float) -> None:
    playing(table, user_id)
    if table.status is Status.PAUSED:
        table.status = Status.PLAYING
        table.begin_turn(now)


def _majority(people: int) -> int:
    return people // 2 + 1 if people else 0


def end_votes_missing(table: Table) -> int:
    proposer = table.end_votes[0]
    others = [seat for index, seat in enumerate(table.seats) if seat.is_person and index != proposer]
    return _majority(sum(not seat.away for seat in others)) - (len(table.end_votes) - 1)


def end(table: Table, user_id: int, *, moderator: bool) -> None:
    """End the game, or vote for that when other people have a say."""
    if not (moderator or table.abandoned):
        index = playing(table, user_id)
        if table.status is Status.LOBBY:
            require_host(table, user_id)
        else:
            if index not in table.end_votes:
                table.end_votes += (index,)
            if end_votes_missing(table) > 0:
                return
    table.status = Status.ENDED


def vote_to_end(table: Table, user_id: int, *, seconding: bool) -> None:
    if seconding and not table.end_votes:
        raise Refusal("stale")
    playing(table, user_id)
    end(table, user_id, moderator=False)


def withdraw_end_vote(table: Table, user_id: int) -> None:
    index = playing(table, user_id)
    proposer = table.end_votes[:1] == (index,)
    table.end_votes = () if proposer else tuple(seat for seat in table.end_votes if seat != index)


def may_hand_over(table: Table) -> bool:
    """Whether others may give the seat on turn to the computer, since no clock will."""
    if table.status is not Status.PLAYING or table.alone or turn_limit(table):
        return False
    return table.seats[table.dealt.turn].here and not table.dealt.held


def handover_votes_missing(table: Table) -> int:
    return _majority(sum(seat.here for seat in table.seats) - 1) - len(table.handover_votes)


def hand_over(table: Table, user_id: int, turn_key: str, now: float) -> None:
    if turn_key != table.upcard_key:
        raise Refusal("stale")
    index, turn = playing(table, user_id), table.dealt.turn
    if not may_hand_over(table) or index == turn:
        raise Refusal("no-handover")
    table.handover_votes |= {index}
    idle = now - table.turn_began >= HANDOVER_AFTER
    if idle or handover_votes_missing(table) <= 0:
        table.put(turn, replace(table.seats[turn], presence=Presence.IDLE if idle else Presence.HANDED))
        table.handover_votes = frozenset()
