"""Makes the hard player's weights from nothing: `python -m benchmarks.tune`.

The learner begins as the baseline player. In each generation it plays rounds, tries a rival move at some of
its decisions, and is fitted to foresee how much better its own move did. The next generation plays by that.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.arena import positive
from benchmarks.training import fitting, selfplay
from benchmarks.training.native import DECISIONS, Floats, Learner
from game.computer.rating import Decision
from game.rules import PRESETS

import numpy as np  # isort: skip  After benchmarks.training, which sets its threads.

# More generations gain little. Nor did these pay, in the C copy: waiting more readily to lay down, expecting
# more or fewer cards to come within reach, and minding the standings in round 5. Steals that raise no chance
# gain a trifle, but a hint could not explain them.
ROUNDS, SEED, STEP = 1_500_000, 2, 1.0
# Each generation's part of the rounds. Early ones are short, since the learner still changes fast.
_GENERATIONS = (0.005, 0.008, 0.015, 0.027, 0.045, 0.07, 0.12, 0.19, 0.24, 0.28)
_REMEMBERED = 4  # Generations.
_LENGTH_ROUNDS = 0.025  # Besides the others.
_PASSES = 6
_GAMES_PER_ROUND = 0.002  # Games that show how far it has come.


def tune(
    rounds: int, seed: int, step: float, jobs: int = 1, report: Callable[[Learner], None] | None = None
) -> Floats:
    rng = np.random.default_rng(abs(seed))
    networks = np.stack([fitting.blank(decision, rng) for decision in DECISIONS])
    lengths = selfplay.trials(
        Learner(networks, ()), int(rounds * _LENGTH_ROUNDS) + 1, f"{seed}/lengths", jobs, lengths=True
    )
    networks[0] = fitting.fitted(Decision.LENGTH, networks[0], lengths, 2 * _PASSES, rng)
    learnt: Sequence[Decision] = [Decision.LENGTH]
    remembered: dict[Decision, list[selfplay.Trials]] = {decision: [] for decision in DECISIONS}

    def refit(decision: Decision, rng: np.random.Generator) -> None:
        network, trials = networks[DECISIONS.index(decision)], np.concatenate(remembered[decision])
        network += step * (fitting.fitted(decision, network, trials, _PASSES, rng) - network)

    for generation, part in enumerate(_GENERATIONS):
        trials = selfplay.trials(
            Learner(networks, learnt), int(rounds * part) + 1, f"{seed}/{generation}", jobs
        )
        # The other decisions' terms depend on the discard that would follow.
        learnt = DECISIONS if generation else [Decision.LENGTH, *fitting.DISCARDS]
        for decision in learnt[1:]:
            kept = remembered[decision]
            # The first generations play too unlike the last to teach it.
            del kept[: max(0, len(kept) + 1 - min(_REMEMBERED, 1 + generation // 2))]
            kept.append(trials[trials["decision"] == DECISIONS.index(decision)])
        del trials
        with ThreadPoolExecutor(jobs) as pool:
            list(pool.map(refit, learnt[1:], rng.spawn(len(learnt) - 1)))
        if report:
            report(Learner(networks, learnt))
    return networks


def text(networks: Floats) -> str:
    """As JSON, with a line for each row."""
    stored = {
        decision: fitting.layers(decision, network)
        for decision, network in zip(DECISIONS, networks, strict=True)
    }
    return json.dumps(stored, separators=(",", ":")).replace("],", "],\n").replace("},", "},\n") + "\n"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tune", description=__doc__)
    parser.add_argument("--rounds", type=positive, default=ROUNDS, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=SEED, help="default: %(default)s")
    parser.add_argument(
        "--step", type=float, default=STEP, help="how far to follow each fit; default: %(default)s"
    )
    parser.add_argument("--jobs", type=positive, default=1, help="threads; the weights stay the same")
    parser.add_argument("--output", type=Path, help="the file to write; default: print it")
    args = parser.parse_args(argv)
    if args.output and not args.output.parent.is_dir():
        parser.error(f"there is no folder {args.output.parent}")
    began = time.monotonic()

    def report(learner: Learner) -> None:
        wins, lead = selfplay.strength(learner, PRESETS["standard"], int(args.rounds * _GAMES_PER_ROUND) + 1)
        print(f"{time.monotonic() - began:5.0f} s: wins {wins:.1%}, by {lead:.1f} points", file=sys.stderr)

    written = text(tune(args.rounds, args.seed, args.step, args.jobs, report))
    if args.output:
        args.output.write_text(written)
    else:
        print(written, end="")


if __name__ == "__main__":
    main()
