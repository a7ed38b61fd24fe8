"""The rounds that the learner plays, and their trials."""

from concurrent.futures import ThreadPoolExecutor
from ctypes import byref
from functools import cache
from random import Random
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from benchmarks.arena import SEATS
from benchmarks.rounds import win_fraction
from benchmarks.training import native
from benchmarks.training.native import MOST_TRIALS, TRIAL, Learner, Table
from game.rules import (
    HAND_SIZES,
    JOKER_CHOICES,
    MAX_SEATS,
    MIN_SEATS,
    RUN_COUNTS,
    SET_COUNTS,
    SEVEN_ROUNDS,
    SIX_ROUNDS,
    STEAL_LIMITS,
    Contract,
    Goal,
    Impossible,
    Rules,
)

Trials = NDArray[np.void]
SAMPLES = 1024  # Half of the hard player's, for speed.
_BATCH = 500  # Rounds.
_TABLES = 5000
# The standard rounds come most often. They are also the quickest to play out.
_KNOWN_CONTRACTS = (*SIX_ROUNDS * 5, SIX_ROUNDS[3], SIX_ROUNDS[-1], *SEVEN_ROUNDS[4:], SEVEN_ROUNDS[4])
_OWN_CONTRACTS, _HOUSE_RULE, _USUAL_SEATS = 0.07, 0.07, 0.6
_MIXED_TABLES = 0.15  # At these, each other seat is as likely to be the learner itself as the baseline.


def _own_contract(rng: Random) -> Contract:
    while True:
        try:
            size = rng.choice((3, 3, 4, 4, 4, 5, 5, 6, 7))
            goal = Goal(rng.choice(SET_COUNTS), rng.choice(RUN_COUNTS), size, rng.random() < 0.25)
            contract = Contract(goal, rng.choice(HAND_SIZES))
        except Impossible:
            continue
        if not goal.whole_hand or contract.cards <= goal.size:
            return contract


@cache
def _tables() -> list[Table]:
    rng, tables = Random("tables"), []
    for _ in range(_TABLES):
        rules = Rules(
            (1,),
            jokers=rng.choice(JOKER_CHOICES) if rng.random() < 2 * _HOUSE_RULE else 2,
            steal_limit=rng.choice(STEAL_LIMITS) if rng.random() < _HOUSE_RULE else None,
            face_value=rng.random() < _HOUSE_RULE,
            contracts=(
                _own_contract(rng) if rng.random() < _OWN_CONTRACTS else rng.choice(_KNOWN_CONTRACTS),
            ),
        )
        seats = SEATS if rng.random() < _USUAL_SEATS else rng.randint(MIN_SEATS, MAX_SEATS)
        tables.append(native.table_of(rules, 1, seats))
    return tables


def trials(learner: Learner, rounds: int, seed: str, jobs: int = 1, lengths: bool = False) -> Trials:
    """Of moves, or of the rounds' `lengths`. The number of jobs changes nothing in them."""
    game, tables = native.library(SAMPLES), _tables()
    play = game.try_lengths if lengths else game.try_moves

    def batch(first: int) -> Trials:
        rng, found, count = Random(f"{seed}/{first}"), np.empty(_BATCH * MOST_TRIALS, TRIAL), 0
        start = found.ctypes.data
        for _ in range(min(_BATCH, rounds - first)):
            table, mixed = rng.choice(tables), rng.random() < _MIXED_TABLES
            seats = [seat for seat in range(table.seats) if not seat or (mixed and rng.random() < 0.5)]
            count += play(
                byref(table),
                byref(learner.seated(seats)),
                rng.getrandbits(64),
                start + count * TRIAL.itemsize,
            )
        return found[:count].copy()

    with ThreadPoolExecutor(jobs) as pool:
        return np.concatenate(list(pool.map(batch, range(0, rounds, _BATCH))))


def strength(learner: Learner, rules: Rules, games: int, seats: int = SEATS) -> tuple[float, float]:
    """Its share of wins against baseline players, and its mean lead over them in points a game."""
    game, rng = native.library(SAMPLES), Random("strength")
    tables = [native.table_of(rules, number, seats) for number in rules.rounds]
    wins, leads = [], []
    for index in range(games):
        rounds = [
            native.score(game, table, learner, (index + number) % seats, rng.getrandbits(64))
            for number, table in enumerate(tables)
        ]
        totals = [sum(points) for points in zip(*rounds, strict=True)]
        wins.append(win_fraction(totals, 0))
        leads.append(fmean(totals[1:]) - totals[0])
    return fmean(wins), fmean(leads)
