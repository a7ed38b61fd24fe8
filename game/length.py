"""About how long a game takes."""

from collections.abc import Sequence

from game.referee.timers import COMPUTER_PAUSE
from game.rules import GOALS, Goal
from game.table.paces import Pace
from game.table.seats import Occupant, Setup

# The mean turns of each round between computer players, at four seats. Each further seat adds about 7%.
_TURNS = dict(zip(GOALS.values(), (26, 37, 43, 21, 27, 26), strict=True))
_PER_SEAT = 0.07
# A guess, for people who stay at the table.
_SECONDS_A_TURN = {Pace.FAST: 10, Pace.NORMAL: 15, Pace.RELAXED: 20, Pace.DAY_A_TURN: 20}


def _turns(goal: Goal) -> float:
    """Any other goal is taken to last as long as the standard ones do on average."""
    return _TURNS.get(goal, sum(_TURNS.values()) / len(_TURNS))


def days(setup: Setup, seats: Sequence[Occupant]) -> int:
    """At daily pace, for people who plan ahead: 0.4 days each in a round, by `benchmarks.days`."""
    return max(1, round(0.4 * len(setup.rules.rounds) * sum(seat.is_person for seat in seats)))


def minutes(setup: Setup, seats: Sequence[Occupant]) -> int:
    """To the nearest five."""
    turns = sum(_turns(setup.rules.goal(number)) for number in setup.rules.rounds) * (
        1 + _PER_SEAT * (len(seats) - 4)
    )
    lap = sum(_SECONDS_A_TURN[setup.pace] if seat.is_person else COMPUTER_PAUSE for seat in seats)
    return max(5, 5 * round(turns * lap / len(seats) / 300))
