"""Seats that change hands in mid-game. Nobody ever gets a second one, since they would see a second hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.referee import lobby, seating
from game.referee.timings import time_to_notice
from game.refusal import Refusal
from game.table.notices import News
from game.table.people import Ending, Moment, PendingSeat, Person
from game.table.quotas import Quota
from game.table.seats import Preferences, Presence, Seat
from game.table.table import Status, Table

_MOST_ASKING = 4


def _take_pending(table: Table, user_id: int) -> PendingSeat | None:
    pending = table.roster.pending_for(user_id)
    table.roster = table.roster.dropping_pending(lambda each: each is pending)
    return pending


def _add_pending(table: Table, person: Person, offered: int | None, now: float) -> None:
    call_at = now + time_to_notice(table) if offered is None else None
    table.roster = table.roster.with_pending(PendingSeat(person, offered, now + table.timing.answer, call_at))


def lapse(table: Table, which: Callable[[PendingSeat], bool]) -> None:
    """Drop these requests and offers, and tell those who made them."""
    for each in filter(which, table.roster.pending if table.is_open else ()):
        table.tell(
            News.LAPSED, None, each.person if each.offered is None else table.seats[each.offered].person
        )
    table.roster = table.roster.dropping_pending(which)


def _require_newcomer(table: Table, user_id: int, seat: int | None, refusal: str) -> None:
    """Someone who has given a seat away may only be given that one back."""
    earlier = table.roster.tenure_of(user_id)
    if user_id in table.roster.barred:
        raise Refusal("removed" if refusal == "had-a-seat" else "they-were-removed")
    if earlier and (earlier.ending is not Ending.GAVE or earlier.seat != seat):
        raise Refusal(refusal)
    if table.roster.frozen:
        raise Refusal("seats-frozen")


def _best_computer(table: Table) -> int:
    computers = [index for index, seat in enumerate(table.seats) if not seat.is_person]
    if not computers:
        raise Refusal("no-free-seat")
    return min(computers, key=table.totals().__getitem__)


def _end_tenure(table: Table, index: int, ending: Ending) -> None:
    table.roster, table.votes = table.roster.ending_tenure(index, ending), table.votes.without(index)


def _seat(table: Table, index: int, person: Person, preferences: Preferences, now: float) -> None:
    before = table.copy()
    since = Moment(len(table.sheets), len(table.dealt.events))
    table.roster = table.roster.taken_over(index, Seat(*person, preferences), since)
    if table.recording and (tenure := table.roster.tenure_of(person.user_id)):
        table.recording = table.recording.changed_hands(table.dealt, index, table.roster.holder(tenure))
    if before.seats[index].here:
        seating.take_over(table, before, index, now)
    else:
        seating.welcome(table, before, index, now)


def unanswerable(table: Table, pending: PendingSeat) -> bool:
    """Whether it asks for a computer's seat, and there is none."""
    return pending.offered is None and all(seat.is_person for seat in table.seats)


def sit_in(table: Table, person: Person, preferences: Preferences, now: float) -> None:
    """Accept the seat that has been offered, or else ask for a computer's."""
    pending = table.roster.pending_for(person.user_id)
    _require_newcomer(table, person.user_id, pending and pending.offered, "had-a-seat")
    if pending and pending.offered is not None:
        giver = table.seats[pending.offered].person
        _end_tenure(table, pending.offered, Ending.GAVE)
        if table.roster.host == giver.user_id:
            table.roster = table.roster.hosted_by(person.user_id)
        _seat(table, pending.offered, person, preferences, now)
        table.tell(News.GIVEN, person, giver)
    elif table.roster.abandoned:
        _seat(table, _best_computer(table), person, preferences, now)
    elif not pending:
        _best_computer(table)
        if sum(each.offered is None for each in table.roster.pending) >= _MOST_ASKING:
            raise Refusal("many-asking")
        table.quotas = table.quotas.spending(person.user_id, Quota.ASK)
        _add_pending(table, person, None, now)
    lapse(table, partial(unanswerable, table))


def answer_request(table: Table, player: Person, asker: int, now: float, *, let_in: bool) -> None:
    seating.playing(table, player.user_id)
    request = _take_pending(table, asker)
    if request is None or request.offered is not None:
        raise Refusal("request-over")
    if let_in:
        _require_newcomer(table, asker, None, "they-had-a-seat")
        _seat(table, _best_computer(table), request.person, Preferences(), now)
    table.tell(News.LET_IN if let_in else News.TURNED_AWAY, player, request.person)
    lapse(table, partial(unanswerable, table))


def offer(table: Table, giver: Person, to: Person, now: float) -> None:
    index = seating.seated(table, giver.user_id)
    if table.round is None:
        raise Refusal("not-dealt")
    if table.venue.is_solitary:
        raise Refusal("alone-here")
    _require_newcomer(table, to.user_id, index, "they-had-a-seat")
    if (earlier := _take_pending(table, to.user_id)) and earlier.offered not in (None, index):
        raise Refusal("offered-another")
    table.quotas = table.quotas.spending(giver.user_id, Quota.OFFER)
    table.roster = table.roster.dropping_pending(lambda each: each.offered == index)
    _add_pending(table, to, index, now)
    table.tell(News.OFFERED, giver, to)


def withdraw(table: Table, giver: int, to: int) -> None:
    index, pending = seating.seated(table, giver), _take_pending(table, to)
    if pending is None or pending.offered != index:
        raise Refusal("offer-over")


def decline(table: Table, person: Person) -> None:
    """An offer, or their own request."""
    if (pending := _take_pending(table, person.user_id)) is None:
        raise Refusal("no-offer")
    if pending.offered is not None:
        table.tell(News.DECLINED, person, table.seats[pending.offered].person)


def _hand_to_computer(table: Table, user_id: int, ending: Ending, now: float) -> None:
    if table.is_open and table.roster.plays(user_id):
        seating.leave(table, user_id, now)
    if (index := table.seat_of(user_id)) is not None:
        _end_tenure(table, index, ending)
        presence = Presence.LEFT if ending is Ending.FORGOTTEN else Presence.HERE
        table.put(index, replace(lobby.computer(table), presence=presence))
        if table.recording and table.round and ending is not Ending.FORGOTTEN:
            table.recording = table.recording.changed_hands(table.round, index, 0)
    if table.roster.host == user_id:
        table.roster = table.roster.hosted_by(None)
    if table.is_open and not (table.lobby.expected or table.roster.has_people):
        table.status = Status.ENDED


def remove(table: Table, moderator: Person, user_id: int, now: float) -> None:
    if (index := table.seat_of(user_id)) is None:
        raise Refusal("they-have-no-seat")
    if user_id == moderator.user_id:
        raise Refusal("remove-self")  # It would be leaving at no cost.
    # Removal neither spares someone who had left their last place, nor clears a moderator's way to a win.
    person, in_game = table.seats[index].person, table.seats[index].in_game
    _hand_to_computer(table, user_id, Ending.REMOVED if in_game else Ending.GAVE, now)
    table.roster = table.roster.amending(moderator.user_id, removed_another=True).barring(user_id)
    table.notices = table.notices.with_act(News.REMOVED, moderator, person)
    table.tell(News.REMOVED, moderator, person)


def forget(table: Table, user_id: int, now: float) -> None:
    """Give a person's seat to a computer player for good, and take their name out of everything."""
    _hand_to_computer(table, user_id, Ending.FORGOTTEN, now)
    table.roster, table.lobby = table.roster.forgetting(user_id), table.lobby.forgetting(user_id)
    table.quotas, table.notices = table.quotas.forgetting(user_id), table.notices.forgetting(user_id)
    lobby.close_if_empty(table)
