"""Nights at a chosen stage. Entrant n is user n."""

from random import Random

from game.arranged import Outcome, SeatOutcome, Whereabouts
from game.night import attending, organising, schedule
from game.night.night import Programme
from game.table.people import Person
from game.table.seats import Setup

START = 1_500_000_000


def person(user_id):
    return Person(user_id, f"player{user_id}")


def signed_up(people, games=3, **programme):
    """A day before the start."""
    now = START - 86400
    night = organising.drafted(1, 2, 3, Programme(Setup(), START, "UTC", games, **programme), now)
    night = organising.posted(night, now)
    for user_id in range(1, people + 1):
        night = attending.join(night, now, person(user_id))
    return night


def on_time(night, rng=None):
    return schedule.advance(night, night.deadline, rng or Random(0))


def checked_in(people, games=3):
    night = on_time(signed_up(people, games))
    for user_id in range(1, people + 1):
        night = attending.join(night, START - 60, person(user_id))
    return night


def with_tables(night):
    for match in night.unopened:
        night = schedule.opened(night, match.table_id, match.table_id)
    return night


def playing(people, games=3):
    return with_tables(on_time(checked_in(people, games)))


def seat(total, own_play=True, whereabouts=Whereabouts.THERE):
    return SeatOutcome(total, own_play, whereabouts)


def played(night, seat_of=seat, matches=None, now=START + 1800):
    """`seat_of` gives an entrant's outcome from their number, and by default the lowest wins."""
    for match in night.unfinished if matches is None else matches:
        night = schedule.finished(night, now, match.table_id, Outcome(3, tuple(map(seat_of, match.seats))))
    return night
