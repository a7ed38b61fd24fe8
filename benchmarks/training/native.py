"""Compiles the C copy of the game, and calls it. It needs GCC or Clang as `cc`."""

import ctypes
import subprocess
from collections.abc import Collection
from ctypes import POINTER, Structure, byref, c_int, c_uint64, c_void_p
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.computer import sampling
from game.computer.rating import Decision
from game.rules import Rules

HIDDEN = WIDTH = 32  # A network's hidden units, and the most numbers in a context or in terms.
MOST_TRIALS = 24  # Of a round.
DECISIONS = list(Decision)
Floats = NDArray[np.float32]
TRIAL = np.dtype(
    [("decision", "f4"), ("gain", "f4"), *((name, "f4", WIDTH) for name in ("context", "terms", "rival"))]
)
# A network is the rows of `a`, `c` and `b` in `game.computer.network`, and last its output.
NETWORK = (3 * WIDTH + 1, HIDDEN)
_STEPS = range(-28, 21)


class Table(Structure):
    _fields_ = tuple(
        (name, c_int)
        for name in "sets runs run_size whole_hand dealt seats decks jokers steal_limit face_value".split()  # noqa: SIM905
    )


def table_of(rules: Rules, number: int, seats: int) -> Table:
    goal, decks = rules.goal(number), len(rules.pack(seats, number)) // (52 + rules.jokers)
    limit = -1 if rules.steal_limit is None else rules.steal_limit
    contract = goal.sets, goal.runs, goal.run_size, goal.whole_hand, rules.hand_size(number)
    return Table(*contract, seats, decks, rules.jokers, limit, rules.face_value)


class _Players(Structure):
    _fields_ = (("networks", c_void_p), ("learnt", c_int), ("hard_seats", c_int))


class Learner(NamedTuple):
    """A network for each decision. The baseline player makes those that are not `learnt` yet."""

    networks: Floats
    learnt: Collection[Decision] = DECISIONS

    def seated(self, seats: Collection[int]) -> _Players:
        learnt = sum([1 << DECISIONS.index(decision) for decision in self.learnt])
        return _Players(self.networks.ctypes.data, learnt, sum([1 << seat for seat in seats]))


@cache
def library(samples: int) -> ctypes.CDLL:
    """It weighs hands on this many of the hard player's samples."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built, source = Path(folder, "trials.so"), Path(__file__).with_name("trials.c")
        options = ["-O3", "-march=native", "-fno-math-errno", "-Wno-psabi", f"-DSAMPLES={samples}"]
        subprocess.run(["cc", *options, "-shared", "-fPIC", source, "-o", built, "-lm"], check=True)
        found = ctypes.CDLL(str(built))
    found.try_moves.argtypes = found.try_lengths.argtypes = (
        POINTER(Table),
        POINTER(_Players),
        c_uint64,
        c_void_p,
    )
    found.score.argtypes = (POINTER(Table), POINTER(_Players), c_int, c_uint64, c_void_p)
    expected = [0.0, *(2 ** (step / 4) for step in _STEPS)]
    arrivals = [
        (sampling.arrivals(source, each)[count] & (1 << samples) - 1).to_bytes(samples // 8, "little")
        for count in range(sampling.MOST_ARRIVALS)
        for source in range(sampling.SOURCES)
        for each in expected
    ]
    found.prepare(b"".join(arrivals))
    return found


def score(game: ctypes.CDLL, table: Table, learner: Learner, first: int, luck: int) -> list[int]:
    """Each seat's points in a round where the learner, in seat 0, meets baseline players."""
    points = (c_int * table.seats)()
    game.score(byref(table), byref(learner.seated([0])), first, luck, points)
    return list(points)
