"""Fits the hard player's weights: `python -m benchmarks.tune --output game/computer/weights.py`.

Hard plays baseline players with the weights in `benchmarks.estimates`. At some of its decisions, its move
and a near rival are both played out. Least squares then finds the weights under which the differences in
terms best predict the differences in points, and the estimates move part of the way there.
"""

import argparse
import hashlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks import baseline
from benchmarks.arena import SEATS, Player, advance, positive
from benchmarks.estimates import START
from benchmarks.playouts import lead, spread
from game.actions import Action
from game.computer import hard
from game.computer.rating import Decision, Terms, Weights
from game.round import engine
from game.round.state import Phase
from game.rules import ALL_ROUNDS, STANDARD
from game.view import SeatView

ROUNDS, SEED = 1200, 2
# A run of the default size is far noisier than the estimates, so it gets this much of the say.
STEP = 0.1
_SAMPLED = 0.2  # Of the close decisions.
_CLOSE = 6  # Points.
_RIVALS = 3
_RIDGE = 0.05  # The terms overlap, so this part of each one's own variance holds its weight in place.
_PRIOR_TRIALS = 200  # A term that few trials showed moves less.
_FINGERPRINT_ROUNDS = 12


class Trial(NamedTuple):
    """Hard's move less its rival."""

    decision: Decision
    number: int
    terms: Terms
    surprise: float  # The points gained in the play-outs, beyond those that the estimates foresaw.


def _hard(view: SeatView, _: Random) -> Action:
    return hard.play(view, START)


def trials(seed: int, index: int) -> list[Trial]:
    """Those of one round."""
    rng, number = Random(f"tune/{seed}/{index}"), ALL_ROUNDS[index % len(ALL_ROUNDS)]
    others: list[Player] = [baseline.choose] * (SEATS - 1)
    state = engine.deal(STANDARD, number, SEATS, rng.randrange(SEATS), rng)
    found: list[Trial] = []

    def trying(view: SeatView, rng: Random) -> Action:
        best, *rest = sorted(hard.ratings(view, START), key=lambda rating: -rating.gain)
        close = [each for each in rest[:_RIVALS] if best.gain - each.gain < _CLOSE]
        if close and rng.random() < _SAMPLED and (decision := best.decision or close[0].decision):
            rival, luck = rng.choice(close), f"tune/{seed}/{index}/{len(found)}"
            mine, its = (lead(state, 0, each.action, [_hard, *others], luck) for each in (best, rival))
            weights = START[decision]
            terms = {name: best.terms.get(name, 0.0) - rival.terms.get(name, 0.0) for name in weights}
            foreseen = sum([weights[name][number - 1] * size for name, size in terms.items()])
            found.append(Trial(decision, number, terms, mine - its - foreseen))
        return best.action

    while state.phase is not Phase.OVER:
        state = advance(state, [trying, *others], rng)
    return found


def corrections(found: Sequence[Trial], names: Sequence[str]) -> dict[str, float]:
    """The change in each weight that best explains the surprises (ridge regression)."""
    rows = []
    for index, name in enumerate(names):
        shown = [trial for trial in found if trial.terms[name]]
        row = [sum([trial.terms[name] * trial.terms[other] for trial in shown], 0.0) for other in names]
        row[index] = row[index] * (1 + _RIDGE + _PRIOR_TRIALS / len(shown)) if shown else 1.0
        rows.append([*row, sum([trial.terms[name] * trial.surprise for trial in shown], 0.0)])
    # The matrix is positive definite, so elimination needs no pivoting.
    for index in range(len(rows)):
        pivot = [each / rows[index][index] for each in rows[index]]
        rows = [[each - row[index] * unit for each, unit in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return {name: row[-1] for name, row in zip(names, rows, strict=True)}


def tune(rounds: int, seed: int, step: float, jobs: int = 1) -> Weights:
    found = [trial for each in spread(partial(trials, seed), range(rounds), jobs) for trial in each]
    tuned = {}
    for decision, weights in START.items():
        changes = [
            corrections([each for each in found if each[:2] == (decision, number)], list(weights))
            for number in ALL_ROUNDS
        ]
        tuned[decision] = {
            # Adding zero turns -0.0 into 0.0.
            name: tuple(round(old + step * new[name], 2) + 0.0 for old, new in zip(row, changes, strict=True))
            for name, row in weights.items()
        }
    return tuned


def fingerprint(tuned: Weights, rounds: int = ROUNDS, seed: int = SEED, step: float = STEP) -> str:
    """Of a run's result, settings, estimates and first rounds, so it changes with the player too."""
    found = [trial for index in range(min(rounds, _FINGERPRINT_ROUNDS)) for trial in trials(seed, index)]
    fitted = corrections([each for each in found if each.decision == "discard"], list(START["discard"]))
    numbers = [number for trial in found for number in (*trial.terms.values(), trial.surprise)]
    rounded = [round(number, 4) + 0.0 for number in (*numbers, *fitted.values())]
    return hashlib.sha256(repr((tuned, rounds, seed, step, START, rounded)).encode()).hexdigest()[:16]


def source(weights: Weights, mark: str) -> str:
    lines = [
        '"""The hard player\'s weights, in points. `python -m benchmarks.tune` writes this file."""',
        "",
        "from game.computer.rating import Weights",
        "",
        f'FINGERPRINT = "{mark}"  # Of the run that made them.',
        "",
        "TUNED: Weights = {",
    ]
    for decision, rows in weights.items():
        lines += [
            f'    "{decision}": {{',
            *[f'        "{name}": {row},' for name, row in rows.items()],
            "    },",
        ]
    return "\n".join([*lines, "}", ""])


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tune", description=__doc__)
    parser.add_argument("--rounds", type=positive, default=ROUNDS, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=SEED, help="default: %(default)s")
    parser.add_argument("--step", type=float, default=STEP, help="1 is the whole way; default: %(default)s")
    parser.add_argument("--jobs", type=positive, default=1, help="processes; the weights stay the same")
    parser.add_argument("--output", type=Path, help="the file to write; default: print it")
    args = parser.parse_args(argv)
    settings = args.rounds, args.seed, args.step
    tuned = tune(*settings, args.jobs)
    text = source(tuned, fingerprint(tuned, *settings))
    if args.output:
        args.output.write_text(text)
    else:
        print(text, end="")


if __name__ == "__main__":
    main()
