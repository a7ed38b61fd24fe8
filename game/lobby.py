"""Everything before the deal.

Each function changes the table it is given, or raises a Refusal. Callers pass a copy.
"""

from itertools import count
from random import Random

from game.people import Limited, News, Notice, Person
from game.refusal import Refusal
from game.rules import MAX_SEATS, MIN_SEATS
from game.seats import Seat, Setup
from game.table import Status, Table

SEATS_KEPT_FOR = 3 * 60
HOST_AWAY_AFTER = 5 * 60
HOST_DEALS_WITHIN = 30 * 60


def _require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal("already-dealt")


def require_host(table: Table, user_id: int) -> None:
    _require_lobby(table)
    if user_id != table.host:
        raise Refusal("host-only")


def stop_expecting(table: Table, user_id: int) -> bool:
    """Whether a seat was kept for them."""
    before, table.expected = table.expected, tuple(each for each in table.expected if each.user_id != user_id)
    return before != table.expected


def sit(table: Table, seat: Seat) -> None:
    _require_lobby(table)
    if seat.user_id is not None:
        if table.seat_of(seat.user_id) is not None:
            raise Refusal("already-seated")
        if (seat.user_id, Limited.BARRED) in table.spent:
            raise Refusal("removed")
        stop_expecting(table, seat.user_id)
    if len(table.seats) + len(table.expected) >= MAX_SEATS:
        if not seat.is_person or all(other.is_person for other in table.seats):
            raise Refusal("table-full", seats=MAX_SEATS)
        _remove_computer(table)
    table.seats += (seat,)


def computer(table: Table) -> Seat:
    taken = {seat.name for seat in table.seats if not seat.is_person}
    return Seat(None, next(str(number) for number in count(1) if str(number) not in taken))


def _remove_computer(table: Table) -> None:
    computers = [seat for seat in table.seats if not seat.is_person]
    if not computers:
        raise Refusal("no-computers")
    table.seats = tuple(seat for seat in table.seats if seat is not computers[-1])


def change_computers(table: Table, user_id: int, seen: int, *, add: bool) -> None:
    require_host(table, user_id)
    if seen != sum(not seat.is_person for seat in table.seats):
        raise Refusal("stale")
    if add:
        sit(table, computer(table))
    else:
        _remove_computer(table)


def set_up(table: Table, user_id: int, setup: Setup) -> None:
    require_host(table, user_id)
    table.setup = setup


def call(table: Table, caller: Person) -> None:
    _require_lobby(table)
    if table.call_role is None:
        raise Refusal("stale")
    table.tell(News.CALL, caller, role=table.call_role)
    table.call_role = None


def anyone_deals_at(table: Table) -> float:
    """So that a host can hold up the others neither by staying away nor by clicking."""
    return min(table.seen_at + HOST_AWAY_AFTER, table.turn_began + HOST_DEALS_WITHIN)


def deal(table: Table, dealer: Person, now: float, rng: Random, *, moderator: bool) -> None:
    _require_lobby(table)
    seated = table.seat_of(dealer.user_id) is not None
    may = dealer.user_id == table.host or (seated and now >= anyone_deals_at(table))
    if not (may or moderator):
        raise Refusal("host-deals", when=anyone_deals_at(table)) if seated else Refusal("host-only")
    if table.expected and (seated or not moderator):
        raise Refusal("seats-kept", when=table.turn_began + SEATS_KEPT_FOR)
    if len(table.seats) < MIN_SEATS:
        raise Refusal("too-few")
    table.deal_round(rng.randrange(len(table.seats)), now, rng)
    table.last_click, table.last_act = now, None if may else Notice(News.DEALT, dealer)
