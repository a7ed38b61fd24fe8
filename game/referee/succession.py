"""Seats that change hands in mid-game. Nobody ever gets a second one, since they would see a second hand.

Each function changes the table it is given, or raises a Refusal. Callers pass a copy.
"""

from dataclasses import replace

from game.referee import lobby, seating, voting
from game.referee.timings import turn_limit
from game.refusal import Refusal
from game.table.people import Ending, News, Notice, PendingSeat, Person, Quota, Tenure
from game.table.seats import Pace, Preferences, Presence, Seat
from game.table.table import Status, Table

_ASKS_A_ROUND = _OFFERS_A_ROUND = 2
_MOST_ASKING = 4


def _bid_of(table: Table, user_id: int) -> PendingSeat | None:
    return next((bid for bid in table.bids if bid.person.user_id == user_id), None)


def drop_bid(table: Table, user_id: int) -> PendingSeat | None:
    bid = _bid_of(table, user_id)
    table.bids = tuple(each for each in table.bids if each is not bid)
    return bid


def _add_bid(table: Table, person: Person, offered: int | None, now: float) -> None:
    life = {Pace.DAY_A_TURN: 24 * 3600, Pace.RELAXED: 12 * 3600}.get(table.setup.pace, 10 * 60)
    table.bids += (PendingSeat(person, offered, now + life),)


def _require_newcomer(table: Table, user_id: int, seat: int | None, refusal: str) -> None:
    """Someone who has given a seat away may only be given that one back."""
    earlier = table.tenure_of(user_id)
    if (user_id, Quota.BARRED) in table.spent:
        raise Refusal("removed" if refusal == "had-a-seat" else "they-were-removed")
    if earlier and (earlier.ending is not Ending.GAVE or earlier.seat != seat):
        raise Refusal(refusal)
    if table.seats_frozen:
        raise Refusal("seats-frozen")


def _best_computer(table: Table) -> int:
    computers = [index for index, seat in enumerate(table.seats) if not seat.is_person]
    if not computers:
        raise Refusal("no-free-seat")
    return min(computers, key=table.totals().__getitem__)


def _end_tenure(table: Table, index: int, ending: Ending) -> None:
    seat = table.seats[index]
    table.amend(seat.user_id, ending=ending, name=seat.name)
    table.bids = tuple(bid for bid in table.bids if bid.offered != index)
    voting.withdraw(table, index)


def _seat(table: Table, index: int, person: Person, preferences: Preferences, now: float) -> None:
    deserted, unlimited = not any(seat.here for seat in table.seats), not turn_limit(table)
    was_played = table.seats[index].here
    table.put(index, Seat(person.user_id, person.name, preferences))
    if table.tenure_of(person.user_id):
        table.amend(person.user_id, ending=None, name="")
    else:
        table.tenures += (Tenure(person.user_id, index, dealt_in=False),)
    if table.recording and (tenure := table.tenure_of(person.user_id)):
        table.recording = table.recording.changed_hands(table.dealt, index, table.holder(tenure))
    drop_bid(table, person.user_id)
    if all(seat.is_person for seat in table.seats):
        table.bids = tuple(bid._replace(until=now) if bid.offered is None else bid for bid in table.bids)
    if not was_played:  # Otherwise its clock runs on, or two friends could pass the seat to and fro for time.
        seating.welcome(table, index, now, deserted=deserted, unlimited=unlimited)


def sit_in(table: Table, person: Person, preferences: Preferences, now: float) -> None:
    """Accept the seat that has been offered, or else ask for a computer's."""
    bid = _bid_of(table, person.user_id)
    _require_newcomer(table, person.user_id, bid and bid.offered, "had-a-seat")
    if bid and bid.offered is not None:
        giver = table.seats[bid.offered].person
        _end_tenure(table, bid.offered, Ending.GAVE)
        table.host = person.user_id if table.host == giver.user_id else table.host
        _seat(table, bid.offered, person, preferences, now)
        table.tell(News.GIVEN, person, giver)
    elif table.abandoned:
        _seat(table, _best_computer(table), person, preferences, now)
    elif not bid:
        _best_computer(table)
        if sum(each.offered is None for each in table.bids) >= _MOST_ASKING:
            raise Refusal("many-asking")
        table.spend(person.user_id, Quota.ASK, _ASKS_A_ROUND)
        _add_bid(table, person, None, now)


def answer_request(table: Table, player: Person, asker: int, now: float, *, let_in: bool) -> None:
    seating.playing(table, player.user_id)
    bid = drop_bid(table, asker)
    if bid is None or bid.offered is not None:
        raise Refusal("request-over")
    if let_in:
        _require_newcomer(table, asker, None, "they-had-a-seat")
        _seat(table, _best_computer(table), bid.person, Preferences(), now)
    table.tell(News.LET_IN if let_in else News.TURNED_AWAY, player, bid.person)


def offer(table: Table, giver: Person, to: Person, now: float) -> None:
    index = seating.seated(table, giver.user_id)
    if table.round is None:
        raise Refusal("not-dealt")
    if table.venue.is_solitary:
        raise Refusal("alone-here")
    _require_newcomer(table, to.user_id, index, "they-had-a-seat")
    if (bid := drop_bid(table, to.user_id)) and bid.offered not in (None, index):
        raise Refusal("offered-another")
    table.spend(giver.user_id, Quota.OFFER, _OFFERS_A_ROUND)
    table.bids = tuple(each for each in table.bids if each.offered != index)
    _add_bid(table, to, index, now)
    table.tell(News.OFFERED, giver, to)


def decline(table: Table, person: Person) -> None:
    """An offer, or their own request."""
    if (bid := drop_bid(table, person.user_id)) is None:
        raise Refusal("no-offer")
    if bid.offered is not None:
        table.tell(News.DECLINED, person, table.seats[bid.offered].person)


def _hand_to_computer(table: Table, user_id: int, ending: Ending) -> None:
    if table.is_open and seating.plays(table, user_id):
        seating.leave(table, user_id)
    if (index := table.seat_of(user_id)) is not None:
        _end_tenure(table, index, ending)
        presence = Presence.LEFT if ending is Ending.FORGOTTEN else Presence.HERE
        table.put(index, replace(lobby.computer(table), presence=presence))
        if table.recording and table.round and ending is not Ending.FORGOTTEN:
            table.recording = table.recording.changed_hands(table.round, index, 0)
    if table.host == user_id:
        table.host = None
    if table.is_open and not (table.expected or any(seat.is_person for seat in table.seats)):
        table.status = Status.ENDED


def remove(table: Table, moderator: Person, user_id: int) -> None:
    if (index := table.seat_of(user_id)) is None:
        raise Refusal("they-have-no-seat")
    if user_id == moderator.user_id:
        raise Refusal("remove-self")  # It would be leaving at no cost.
    person = table.seats[index].person
    # It neither spares someone who had left their last place, nor clears a moderator's own way to a win.
    away = table.seats[index].away
    _hand_to_computer(table, user_id, Ending.GAVE if away else Ending.REMOVED)
    if not away:
        table.amend(moderator.user_id, removed_another=True)
    table.spent += ((user_id, Quota.BARRED),)
    table.last_act = Notice(News.REMOVED, moderator, (person,))
    table.tell(News.REMOVED, moderator, person)


def forget(table: Table, user_id: int) -> None:
    """Give a person's seat to a computer player for good, and take their name out of everything."""
    table.seats_frozen |= table.tenure_of(user_id) is not None
    _hand_to_computer(table, user_id, Ending.FORGOTTEN)
    table.amend(user_id, user_id=None, name="")
    lobby.stop_expecting(table, user_id)
    lobby.close_if_empty(table)
    drop_bid(table, user_id)
    table.spent = tuple(each for each in table.spent if each[0] != user_id)
    table.notices = tuple(notice for notice in table.notices if not notice.names(user_id))
    table.last_act = None if table.last_act and table.last_act.names(user_id) else table.last_act
