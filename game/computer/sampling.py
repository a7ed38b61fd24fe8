"""Samples of which hidden cards reach a hand before the round ends.

A *samples* value is an int with one bit per sample, so `a & b` asks "both?" of every sample at once.
The samples are drawn once, from a fixed seed. They know nothing of any real stock.
"""

import math
from bisect import bisect
from collections.abc import Iterable
from functools import cache, partial
from itertools import accumulate
from random import Random
from typing import NamedTuple

SAMPLES = 2048
ALWAYS = (1 << SAMPLES) - 1
MOST_ARRIVALS = 6
_BANDS = 16  # Sample i has the i % _BANDS-th length of round.
_STEPS = 4  # Expected numbers of arrivals are rounded to this many steps per doubling.
_RAREST, _COMMONEST = -7 * _STEPS, 5 * _STEPS
# The step that an expected number is rounded to, from 1 for the rarest. With 0, nothing arrives.
_step = partial(
    bisect, [2 ** (_RAREST / _STEPS), *[2 ** ((step + 0.5) / _STEPS) for step in range(_RAREST, _COMMONEST)]]
)


def _sample() -> list[list[float]]:
    """For each sample, how common a card must be for its first, second... copy to arrive in time."""
    rng = Random(0)
    lengths = [-math.log(1 - (band + 0.5) / _BANDS) for band in range(_BANDS)]
    return [
        list(accumulate(rng.expovariate(lengths[index % _BANDS]) for _ in range(MOST_ARRIVALS)))
        for index in range(SAMPLES)
    ]


_THRESHOLDS = _sample()
# Each source sees the samples turned by whole bands. That keeps a sample's length of round, makes
# the sources independent, and gives equally common cards exactly the same odds.
_TURNS = Random(0).sample(range(0, SAMPLES, _BANDS), SAMPLES // _BANDS)
SOURCES = len(_TURNS)
_SHORT_ROUNDS = int(("1" * (_BANDS // 4)).ljust(_BANDS, "0") * (SAMPLES // _BANDS), 2)
_LONG_ROUNDS = _SHORT_ROUNDS >> _BANDS * 3 // 4


class Odds(NamedTuple):
    """A chance over all lengths of round, and over the shortest and the longest quarter of them."""

    chance: float
    soon: float
    late: float


@cache
def _in_time(step: int) -> list[int]:
    expected = 2 ** ((_RAREST + step - 1) / _STEPS) if step else 0
    return [
        int("".join(["1" if threshold < expected else "0" for threshold in column]), 2)
        for column in zip(*_THRESHOLDS, strict=True)
    ]


@cache
def _turned(source: int, step: int, copy: int = 0) -> int:
    turn, samples = _TURNS[source], _in_time(step)[copy]
    return (samples >> turn | samples << SAMPLES - turn) & ALWAYS


def first_arrivals(sources: Iterable[int], expected: Iterable[float]) -> list[int]:
    """For each source, numbered below SOURCES, the samples in which at least one card arrives."""
    return list(map(_turned, sources, map(_step, expected)))


def arrivals(source: int, expected: float) -> tuple[int, ...]:
    """The samples in which at least one, two... do."""
    return _all_turned(source, _step(expected))


@cache
def _all_turned(source: int, step: int) -> tuple[int, ...]:
    return tuple([_turned(source, step, copy) for copy in range(MOST_ARRIVALS)])


def at_least(wanted: int, arriving: tuple[int, ...]) -> int:
    """The samples in which this many cards arrive."""
    if wanted <= 0:
        return ALWAYS
    return arriving[wanted - 1] if wanted <= len(arriving) else 0


def odds(samples: int) -> Odds:
    soon, late = (samples & _SHORT_ROUNDS).bit_count(), (samples & _LONG_ROUNDS).bit_count()
    return Odds(samples.bit_count() / SAMPLES, 4 * soon / SAMPLES, 4 * late / SAMPLES)
