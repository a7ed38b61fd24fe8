"""How fast a round goes, and which standard round's weights suit it, for any goal and hand size."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.rules import SIX_ROUNDS, STANDARD, Contract, Goal
from game.search.progress import lacking
from game.view import PublicView

_DEALS = 24
_THREE_RUNS = SIX_ROUNDS.index(Contract(Goal(runs=3, run_size=3)))
_SHORTEST, _LONGEST = 0.5, 4.0  # Times the length of the nearest standard round.
_LENGTHS = (7.76, 9.34, 11.6, 3.17, 8.89, 4.66)
_REACHES = (1.77, 1.92, 1.69, 3.35, 1.85, 0.88)


class Tempo(NamedTuple):
    like: int  # The index of the most similar standard round.
    length: float  # Turns that a seat gets in a round.
    reach: float  # Hidden cards that come within reach in a turn at a four-seat table.
    tuned: bool  # Whether the weights were fitted on this very goal and hand size.


def tempo(public: PublicView) -> Tempo:
    """That of the most similar standard round, which is stretched if this goal is further off."""
    contract = public.rules.contracts[public.number - 1]
    index, stretch, tuned = _nearest(contract)
    length, reach = _LENGTHS[index], _REACHES[index]
    if contract.goal.whole_hand and contract.goal.runs > contract.goal.sets:
        # The standard whole hand is mostly sets, which come far sooner than runs.
        length, reach = _LENGTHS[_THREE_RUNS], (reach + _REACHES[_THREE_RUNS]) / 2
    return Tempo(index, length * stretch, reach, tuned)


@lru_cache(maxsize=1024)
def _nearest(contract: Contract) -> tuple[int, float, bool]:
    if contract in SIX_ROUNDS:
        return SIX_ROUNDS.index(contract), 1.0, True
    like = min(SIX_ROUNDS, key=lambda other: _difference(contract, other))
    stretch = (1 + _distance(contract)) / (1 + _distance(like))
    return SIX_ROUNDS.index(like), min(max(stretch, _SHORTEST), _LONGEST), False


def _difference(first: Contract, second: Contract) -> float:
    """In the share of runs, and in the cards left to shed once down."""

    def traits(contract: Contract) -> tuple[float, int]:
        goal = contract.goal
        return goal.runs / (goal.runs + goal.sets), 0 if goal.whole_hand else contract.cards - goal.size

    (runs, left), (other_runs, other_left) = traits(first), traits(second)
    # Only the whole-hand round's weights know what an extra card costs when it must join a meld.
    kind = first.goal.whole_hand != second.goal.whole_hand
    return 100 * kind + 4 * abs(runs - other_runs) + abs(left - other_left)


@lru_cache(maxsize=1024)
def _distance(contract: Contract) -> float:
    """How many cards a new hand lacks, on average over some fixed deals."""
    goal, rng, pack = contract.goal, Random(0), STANDARD.pack(2)
    lengthening = max(0, contract.cards - goal.size) if goal.whole_hand else 0
    return (
        lengthening + sum([lacking(rng.sample(pack, contract.cards), goal) for _ in range(_DEALS)]) / _DEALS
    )
