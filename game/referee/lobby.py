"""Everything before the deal.

Each function changes the table it is given, or raises a Refusal. Callers pass a copy.
"""

from collections.abc import Mapping
from itertools import count
from random import Random
from typing import NamedTuple

from game.refusal import Refusal
from game.rules import MAX_SEATS, MIN_SEATS, Impossible
from game.table.days import DAY
from game.table.people import News, Notice, Person, Quota
from game.table.seats import Pace, Seat
from game.table.table import Status, Table


class _Waits(NamedTuple):
    seats_kept: int
    host_away: int  # From the host's last click.
    host_deals: int
    idle: int  # From anyone's last click.
    life: int


_MINUTES, _DAYS = (
    _Waits(3 * 60, 5 * 60, 30 * 60, 30 * 60, 3 * 3600),
    _Waits(DAY, DAY, 2 * DAY, 3 * DAY, 3 * DAY),
)


def _waits(table: Table) -> _Waits:
    return _DAYS if table.setup.pace is Pace.DAY_A_TURN else _MINUTES


def seats_kept_until(table: Table) -> float:
    return table.turn_began + _waits(table).seats_kept


def expiry(table: Table) -> float:
    return min(table.last_click + _waits(table).idle, table.turn_began + _waits(table).life)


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
        if (seat.user_id, Quota.BARRED) in table.spent:
            raise Refusal("removed")
        stop_expecting(table, seat.user_id)
    if len(table.seats) + len(table.expected) >= MAX_SEATS:
        if not seat.is_person or all(other.is_person for other in table.seats):
            raise Refusal("table-full", seats=MAX_SEATS)
        _remove_computer(table)
    table.seats, table.host = (*table.seats, seat), table.host or seat.user_id


def close_if_empty(table: Table) -> None:
    if table.status is Status.LOBBY and not (table.expected or any(seat.is_person for seat in table.seats)):
        table.status = Status.ENDED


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


def set_up(table: Table, user_id: int, changes: Mapping[str, object], now: float) -> None:
    require_host(table, user_id)
    try:
        setup = table.setup.changed(changes)
    except Impossible:  # They were meant for rules that have changed since.
        raise Refusal("stale") from None
    if table.setup.pace is Pace.DAY_A_TURN and setup.pace is not Pace.DAY_A_TURN:
        table.turn_began = now  # Or a lobby that is days old would close at once.
    table.setup = setup


def call(table: Table, caller: Person) -> None:
    _require_lobby(table)
    if table.call_role is None:
        raise Refusal("stale")
    table.tell(News.CALL, caller, role=table.call_role)
    table.call_role = None


def anyone_deals_at(table: Table) -> float:
    """So that a host can hold up the others neither by staying away nor by clicking."""
    return min(table.seen_at + _waits(table).host_away, table.turn_began + _waits(table).host_deals)


def deal(table: Table, dealer: Person, salt: int, now: float, rng: Random, *, moderator: bool) -> None:
    _require_lobby(table)
    seated = table.seat_of(dealer.user_id) is not None
    may = dealer.user_id == table.host or (seated and now >= anyone_deals_at(table))
    if not (may or moderator):
        raise Refusal("host-deals", when=anyone_deals_at(table)) if seated else Refusal("host-only")
    if table.expected and (seated or not moderator):
        raise Refusal("seats-kept", when=seats_kept_until(table))
    if len(table.seats) < MIN_SEATS:
        raise Refusal("too-few")
    table.deal_first(salt, now, rng)
    table.last_click, table.last_act = now, None if may else Notice(News.DEALT, dealer)
