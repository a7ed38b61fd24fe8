"""Game nights for the stored databases."""

from random import Random

from game import arranged
from game.night import attending, organising, schedule
from game.night.night import Programme
from game.rules import Rules
from game.table.kind import Arranged
from game.table.people import Person
from game.table.seats import Seat, Setup
from game.table.table import Location
from storage import nights, tables

SETUP = Setup(Rules((1,)), language="en")
THREAD = 9000  # Added to the channel's id.


def _in_second_game(id, number, now):
    """Its people are those of the server `number`. The first has won the first game."""
    rng, programme = Random(id), Programme(SETUP, now, "Europe/Stockholm", games=2, weekly=bool(id % 2))
    night = organising.posted(organising.drafted(id, number << 22, number, programme, now), now)
    for seat in range(2):
        night = attending.join(night, now, Person(number * 10 + seat, f"player{seat}"))
    night = schedule.dealt(night, now, rng)
    [[match]] = night.games
    seats = [arranged.SeatOutcome(5 * each - 5, True, arranged.Whereabouts.THERE) for each in match.seats]
    night = schedule.finished(night, now, match.table_id, arranged.Outcome(1, tuple(seats)))
    return night, schedule.dealt(night, now, rng)


async def save_nights(database, number, now):
    """One that has been played, and a weekly one whose last game is running."""
    played = organising.cut_short(_in_second_game(2 * number, number, now - 9000)[0], now - 9000, 1)
    await nights.create(database, played)
    await nights.retire(database, played, 0)
    night = _in_second_game(2 * number + 1, number, now)[1]
    match, place = night.games[-1][0], Location(number << 22, number + THREAD)
    seats = [Seat(each.user_id, each.name) for each in night.seated_at(match)]
    table = arranged.dealt(match.table_id, place, SETUP, Arranged(number, now + 2700), seats, bytes(32), now)
    await tables.create(database, table, limit=1, now=now)
    await nights.create(database, night)
    await nights.save(database, schedule.opened(night, match.table_id, place.channel_id), 0)
