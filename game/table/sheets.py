"""The score sheets of finished rounds, and the standings that they add up to."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.cards import Cards
from game.melds import Meld
from game.rules import value
from game.table.seats import Occupant


@lru_cache(maxsize=2048)
def _shared(meld: Meld) -> Meld:
    return meld


@lru_cache(maxsize=256)
def _shared_numbers(numbers: tuple[int, ...]) -> tuple[int, ...]:
    return numbers


class Sheet(NamedTuple):
    """A finished round."""

    number: int
    hands: tuple[Cards, ...]  # What each seat was left with.
    steals: tuple[int, ...]
    melds: tuple[Meld, ...] = ()
    owners: tuple[int, ...] = ()
    face_value: bool = False

    @property
    def points(self) -> tuple[int, ...]:
        return tuple([sum([value(card, self.face_value) for card in hand]) for hand in self.hands])

    @property
    def winner(self) -> int | None:
        """The seat that went out, or None if the round was blocked."""
        return self.hands.index(()) if () in self.hands else None

    def sharing_memory(self) -> "Sheet":
        """A sheet is kept for the whole game, and the same melds come up at table after table."""
        steals, owners = _shared_numbers(self.steals), _shared_numbers(self.owners)
        return self._replace(steals=steals, melds=tuple(map(_shared, self.melds)), owners=owners)


def totals(seats: Sequence[Occupant], sheets: Sequence[Sheet]) -> list[int]:
    points = [sheet.points for sheet in sheets]
    return [sum([each[seat] for each in points]) for seat in range(len(seats))]


def places(seats: Sequence[Occupant], sheets: Sequence[Sheet]) -> list[int]:
    """Each seat's place. A tie is shared, and people who are away come last whatever their total."""
    keys = [
        (seat.away or seat.forgotten, total) for seat, total in zip(seats, totals(seats, sheets), strict=True)
    ]
    return [1 + sum(other < key for other in keys) for key in keys]
