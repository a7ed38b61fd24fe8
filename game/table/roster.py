"""Who has which seat, who has had one, and who is on the way to one."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from game.table.people import DEAL, Ending, Moment, PendingSeat, Person, Tenure
from game.table.seats import Presence, Seat, seat_of
from game.table.votes import Electorate

_IN_GAME = attrgetter("in_game")


@dataclass(frozen=True, slots=True)
class Roster:
    seats: tuple[Seat, ...]
    host: int | None = None  # A user id.
    tenures: tuple[Tenure, ...] = ()
    seat_turns: tuple[int, ...] = ()  # Finished turns, by whoever played them.
    pending: tuple[PendingSeat, ...] = ()
    barred: tuple[int, ...] = ()  # User ids of those whom a moderator has removed.
    frozen: bool = False  # Someone was forgotten this round, and could come back to a second hand.

    @property
    def alone(self) -> bool:
        """Whether at most one person is in the game."""
        in_game = filter(_IN_GAME, self.seats)
        return not (next(in_game, None) and next(in_game, None))

    @property
    def abandoned(self) -> bool:
        """Whether every person has left."""
        return not any(map(_IN_GAME, self.seats))

    @property
    def deserted(self) -> bool:
        """Whether the computer plays every seat."""
        return not any(seat.here for seat in self.seats)

    @property
    def has_people(self) -> bool:
        return any(seat.is_person for seat in self.seats)

    @property
    def here(self) -> list[int]:
        """The seats that people play now."""
        return [index for index, seat in enumerate(self.seats) if seat.here]

    @property
    def in_game(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.in_game]

    def electorate(self, other_than: Iterable[int], also: Iterable[int] = ()) -> Electorate:
        """Those who play their own seats have a vote, and `also` these if they have been handed over."""
        handed = [index for index in also if self.seats[index].presence is Presence.HANDED]
        seats = frozenset(self.here).union(handed).difference(other_than)
        return Electorate(seats, seats & {tenure.seat for tenure in self.tenures if tenure.dealt_in})

    def persons(self, seats: Iterable[int]) -> list[Person]:
        return [self.seats[index].person for index in sorted(seats)]

    def seat_of(self, user_id: int) -> int | None:
        return seat_of(self.seats, user_id)

    def plays(self, user_id: int) -> bool:
        return any(seat.user_id == user_id and seat.in_game for seat in self.seats)

    def tenure_of(self, user_id: int | None) -> Tenure | None:
        return next((each for each in self.tenures if user_id and each.user_id == user_id), None)

    def holder(self, tenure: Tenure) -> int:
        """Which of its seat's people it is, from 1. That is all that a record knows of them."""
        return [each is tenure for each in self.tenures if each.seat == tenure.seat].index(True) + 1

    def pending_for(self, user_id: int) -> PendingSeat | None:
        return next((each for each in self.pending if each.person.user_id == user_id), None)

    def people(self) -> set[int]:
        ids = [self.host, *self.barred, *[seat.user_id for seat in self.seats]]
        ids += [each.user_id for each in self.tenures] + [each.person.user_id for each in self.pending]
        return set(filter(None, ids))

    def with_seat(self, index: int, seat: Seat) -> "Roster":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def adding(self, seat: Seat) -> "Roster":
        return replace(self, seats=(*self.seats, seat), host=self.host or seat.user_id)

    def in_order(self, user_ids: Iterable[int | None]) -> "Roster":
        """For a lobby. None stands for the next computer, and those who are not named come last."""
        rest, placed = list(self.seats), []
        for user_id in user_ids:
            if seat := next((each for each in rest if each.user_id == user_id), None):
                placed.append(seat)
                rest.remove(seat)
        return replace(self, seats=(*placed, *rest))

    def removing(self, index: int) -> "Roster":
        return replace(self, seats=(*self.seats[:index], *self.seats[index + 1 :]))

    def hosted_by(self, user_id: int | None) -> "Roster":
        return replace(self, host=user_id)

    def with_next_host(self) -> "Roster":
        """The first who plays their own seat, or else the first who has not left."""
        heirs = [seat for seat in self.seats if seat.in_game]
        return self.hosted_by(max(heirs, key=lambda seat: seat.here).user_id if heirs else None)

    def with_pending(self, pending: PendingSeat) -> "Roster":
        return replace(self, pending=(*self.pending, pending))

    def dropping_pending(self, which: Callable[[PendingSeat], bool]) -> "Roster":
        return replace(self, pending=tuple(each for each in self.pending if not which(each)))

    def having_called_for(self, request: PendingSeat) -> "Roster":
        called = request._replace(call_at=None)
        return replace(self, pending=tuple(called if each is request else each for each in self.pending))

    def barring(self, user_id: int) -> "Roster":
        return replace(self, barred=(*self.barred, user_id))

    def amending(self, user_id: int | None, /, **changes: Any) -> "Roster":
        """With this person's tenure changed, if they have one."""
        own = self.tenure_of(user_id)
        return replace(self, tenures=tuple(replace(own, **changes) if t is own else t for t in self.tenures))

    def dealt_in(self) -> "Roster":
        tenures = [Tenure(seat.user_id, index) for index, seat in enumerate(self.seats) if seat.is_person]
        return replace(self, tenures=tuple(tenures), seat_turns=(0,) * len(self.seats))

    def for_new_round(self) -> "Roster":
        return replace(self, seats=tuple(seat.for_new_round() for seat in self.seats), frozen=False)

    def ending_tenure(self, index: int, ending: Ending) -> "Roster":
        """Any offer of the seat ends with it."""
        seat = self.seats[index]
        ended = self.amending(seat.user_id, ending=ending, name=seat.name)
        return ended.dropping_pending(lambda each: each.offered == index)

    def taken_over(self, index: int, seat: Seat, since: Moment = DEAL) -> "Roster":
        """A person takes this seat in mid-game."""
        seated = self.with_seat(index, seat).dropping_pending(
            lambda each: each.person.user_id == seat.user_id
        )
        if self.tenure_of(seat.user_id):
            return seated.amending(seat.user_id, ending=None, name="", since=since)
        return replace(
            seated, tenures=(*self.tenures, Tenure(seat.user_id, index, dealt_in=False, since=since))
        )

    def after_turn(self, index: int, *, timed_out: bool) -> "Roster":
        seat, own = self.seats[index], self.tenure_of(self.seats[index].user_id)
        turns = (*self.seat_turns[:index], self.seat_turns[index] + 1, *self.seat_turns[index + 1 :])
        counted = replace(self, seat_turns=turns)
        if own and seat.presence is Presence.HANDED:
            return counted.amending(seat.user_id, outvoted=own.outvoted + 1)
        if own and seat.here and not timed_out:
            return counted.amending(
                seat.user_id, turns=own.turns + 1, turns_this_round=own.turns_this_round + 1
            )
        return counted

    def after_round(self, number: int, turns: Counter[int]) -> "Roster":
        """A round is a person's if they played most of their seat's `turns` in it."""

        def credited(each: Tenure) -> Tenure:
            margin = 2 * each.turns_this_round - turns[each.seat]
            played = margin > 0 or (margin == 0 and not each.ending and self.seats[each.seat].here)
            return replace(each, turns_this_round=0, rounds=each.rounds + (number,) * played)

        return replace(self, tenures=tuple(credited(each) if each.user_id else each for each in self.tenures))

    def forgetting(self, user_id: int) -> "Roster":
        """For someone who no longer has a seat."""
        nameless = self.amending(user_id, user_id=None, name="")
        return replace(
            nameless.dropping_pending(lambda each: each.person.user_id == user_id),
            barred=tuple(each for each in self.barred if each != user_id),
            frozen=self.frozen or self.tenure_of(user_id) is not None,
        )
