"""About how long a game takes."""

from collections.abc import Sequence

from game.clock import COMPUTER_PAUSE
from game.seats import Occupant, Pace, Setup

# The mean turns of each round between computer players, at four seats. Each further seat adds about 7%.
_TURNS = {1: 26, 2: 37, 3: 43, 4: 21, 5: 27, 6: 26}
_PER_SEAT = 0.07
# A guess, for people who stay at the table.
_SECONDS_A_TURN = {Pace.FAST: 10, Pace.NORMAL: 15, Pace.RELAXED: 20, Pace.DAILY: 20}


def days(setup: Setup, seats: Sequence[Occupant]) -> int:
    """At daily pace, for people who plan ahead: a third of a day each in a round, by `benchmarks.days`."""
    return max(1, round(len(setup.rules.rounds) * sum(seat.is_person for seat in seats) / 3))


def minutes(setup: Setup, seats: Sequence[Occupant]) -> int:
    """To the nearest five."""
    turns = sum(_TURNS[number] for number in setup.rules.rounds) * (1 + _PER_SEAT * (len(seats) - 4))
    lap = sum(_SECONDS_A_TURN[setup.pace] if seat.is_person else COMPUTER_PAUSE for seat in seats)
    return max(5, 5 * round(turns * lap / len(seats) / 300))
