"""Everything before the deal."""

from collections.abc import Mapping
from itertools import count
from random import Random
from typing import NamedTuple

from game import reach
from game.referee import flow
from game.refusal import Refusal
from game.rules import MAX_SEATS, MIN_SEATS, Impossible
from game.table.days import DAY
from game.table.notices import News
from game.table.people import Person
from game.table.reminders import Idleness
from game.table.seats import Seat
from game.table.table import Status, Table


class _Waits(NamedTuple):
    seats_kept: int
    host_away: int  # Anyone may deal this long after the host's last click.
    host_deals: int  # Anyone may deal this long after the lobby opened.
    idle: int  # The lobby expires this long after anyone's last click.
    life: int


_MINUTES, _DAYS = (
    _Waits(3 * 60, 5 * 60, 30 * 60, 30 * 60, 3 * 3600),
    _Waits(DAY, DAY, 2 * DAY, 3 * DAY, 3 * DAY),
)


def _waits(table: Table) -> _Waits:
    return _DAYS if table.timing.by_days else _MINUTES


def seats_kept_until(table: Table) -> float:
    return table.lobby.opened_at + _waits(table).seats_kept


def expiry(table: Table) -> float:
    return min(table.idleness.since + _waits(table).idle, table.lobby.opened_at + _waits(table).life)


def _require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal("already-dealt")


def require_host(table: Table, user_id: int) -> None:
    _require_lobby(table)
    if user_id != table.roster.host:
        raise Refusal("host-only")


def sit(table: Table, seat: Seat) -> None:
    _require_lobby(table)
    if seat.user_id is not None:
        if table.seat_of(seat.user_id) is not None:
            raise Refusal("already-seated")
        if seat.user_id in table.roster.barred:
            raise Refusal("removed")
        table.lobby = table.lobby.not_expecting(seat.user_id)
    if len(table.seats) + len(table.lobby.expected) >= MAX_SEATS:
        if not seat.is_person or all(other.is_person for other in table.seats):
            raise Refusal("table-full", seats=MAX_SEATS)
        _remove_computer(table)
    table.roster = table.roster.adding(seat).in_order(table.lobby.order)


def close_if_empty(table: Table) -> None:
    if table.status is Status.LOBBY and not (table.lobby.expected or table.roster.has_people):
        table.status = Status.ENDED


def computer(table: Table) -> Seat:
    taken = {seat.name for seat in table.seats if not seat.is_person}
    return Seat(None, next(str(number) for number in count(1) if str(number) not in taken))


def _remove_computer(table: Table) -> None:
    computers = [index for index, seat in enumerate(table.seats) if not seat.is_person]
    if not computers:
        raise Refusal("no-computers")
    table.roster = table.roster.removing(computers[-1])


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
    except Impossible:  # The changes were meant for rules that have changed since.
        raise Refusal("stale") from None
    reach.check_change(table.setup.rules, setup.rules)
    if table.timing.by_days and not setup.pace.timing.by_days:
        table.lobby = table.lobby.reopened(now)  # A lobby that is days old would otherwise close at once.
    table.setup = setup


def call(table: Table, caller: Person) -> None:
    _require_lobby(table)
    if table.lobby.call_role is None:
        raise Refusal("stale")
    table.tell(News.CALL, caller, role=table.lobby.call_role)
    table.lobby = table.lobby.after_call()


def anyone_deals_at(table: Table) -> float:
    """So that a host can hold up the others neither by staying away nor by clicking."""
    return min(
        table.lobby.host_seen_at + _waits(table).host_away, table.lobby.opened_at + _waits(table).host_deals
    )


def deal(table: Table, dealer: Person, salt: int, now: float, rng: Random, *, moderator: bool) -> None:
    _require_lobby(table)
    seated = table.seat_of(dealer.user_id) is not None
    may = dealer.user_id == table.roster.host or (seated and now >= anyone_deals_at(table))
    if not (may or moderator):
        when = table.time.on_wall(anyone_deals_at(table))
        raise Refusal("host-deals", when=when) if seated else Refusal("host-only")
    if table.lobby.expected and (seated or not moderator):
        raise Refusal("seats-kept", when=table.time.on_wall(seats_kept_until(table)))
    if len(table.seats) < MIN_SEATS:
        raise Refusal("too-few-alone") if table.venue.is_solitary else Refusal("too-few")
    if shortfalls := reach.beyond_reach(table.setup.rules, len(table.seats)):
        raise shortfalls[0].refusal("deal-beyond-reach")
    flow.deal_first(table, salt, now, rng)
    table.idleness = Idleness(now)
    if not may:
        table.notices = table.notices.with_act(News.DEALT, dealer)
