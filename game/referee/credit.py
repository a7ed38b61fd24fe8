"""What each person has earned by a game."""

from typing import NamedTuple

from game.table.people import Ending
from game.table.seats import Presence
from game.table.table import Status, Table

_OUTVOTED_SHARE = 0.1


class Credit(NamedTuple):
    """What a game counts as for one person."""

    user_id: int | None  # None for a person who has been forgotten.
    name: str
    seat: int
    rounds: tuple[int, ...]  # The numbers of those that they played.
    place: int | None  # None unless the game was finished, and counts for them.
    won: bool
    away: bool  # They left, gave the seat away or stayed away, and so are placed last.
    stood_in_for: bool  # Others, or the computer, played most of the seat's turns.
    rated: bool
    may_rise: bool
    may_fall: bool


def credits_of(table: Table) -> list[Credit]:
    places, found = table.places(), []
    for tenure in table.roster.tenures:
        seat, removed = table.seats[tenure.seat], tenure.ending is Ending.REMOVED
        away = seat.away if tenure.ending is None else not removed
        stood_in_for = 2 * tenure.turns < table.roster.seat_turns[tenure.seat]
        # A latecomer's game counts from a whole round on. Being removed is not the person's own doing.
        counts = table.status is Status.FINISHED and not removed and (tenure.dealt_in or bool(tenure.rounds))
        place = (len(table.seats) if tenure.ending else places[tenure.seat]) if counts else None
        earns = not (away or stood_in_for or tenure.removed_another)
        # A single turn must not shield a whole game, or it would pay to stall until the others vote.
        much = tenure.outvoted >= _OUTVOTED_SHARE * table.roster.seat_turns[tenure.seat]
        shielded = tenure.outvoted > 0 and (much or seat.presence is Presence.HANDED)
        found.append(
            Credit(
                tenure.user_id,
                tenure.name if tenure.ending else seat.name,
                tenure.seat,
                tenure.rounds,
                place,
                won=place == 1 and earns,
                away=away,
                stood_in_for=stood_in_for,
                rated=counts and tenure.dealt_in,
                may_rise=earns,
                may_fall=away or not shielded,
            )
        )
    return found
