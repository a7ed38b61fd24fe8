"""Tunes the hard player's weights against the baseline: `python -m benchmarks.tune`.

Each trial plays one deal twice, with every weight nudged at random one way and then the other, and
moves the weights toward the side that scored better (SPSA). It prints the new `TUNED`.
"""

import argparse
import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from benchmarks import baseline
from benchmarks.arena import SEATS, Player, advance, positive
from game import engine
from game.cards import Card, Cards
from game.computer import hard
from game.computer.weights import Weights
from game.rules import ALL_ROUNDS, MAX_TURNS, STANDARD, Rules
from game.state import Phase

NUDGE = 0.35  # In a weight's logarithm, like the steps.
STEP = 0.0003  # For each point of difference.
# A full nudge would change these too much to learn from.
GENTLE = {"bend": 0.5, "contested_reach": 0.7}

# Estimates, corrected by a shorter run with seed 1.
START = Weights(
    length=(6.9, 9.7, 14.0, 3.5, 8.0, 4.4),
    reach=(2.0, 2.1, 2.0, 3.6, 2.6, 1.1),
    prize=(15.0, 15.0, 28.0, 86.0, 79.0, 20.0),
    steal=(7.6, 8.8, 3.5, 2.5, 3.6, 7.0),
    draw=(0.22, 0.32, 0.39, 0.13, 0.29, 0.44),
    stuck=(0.47, 0.36, 0.28, 0.63, 0.73, 0.37),
    turns_per_card=0.23,
    ripening=0.7,
    joker_reach=0.18,
    dear_reach=0.9,
    dear_laps=4.0,
    contested_reach=0.77,
    lengthening=8.3,
    bend=0.85,
    deny=1.5,
    extra_card=0.23,
    steal_stuck=1.0,
    steal_crowded=1.8,
    leftover_points=0.37,
    leftover_card=4.4,
    shed_card=4.9,
    patience=0.15,
    going_out=22.0,
    near=0.075,
    collected=0.39,
    blind_set=0.14,
    blind_run=0.06,
    feed_down=9.4,
    feed_goal=0.4,
    feed_thief=0.6,
    feed_blind=0.16,
)

Key = tuple[str, int]  # A weight's name, and its round or 0.


@lru_cache(maxsize=MAX_TURNS)
def _order(pack: Cards, seed: str) -> list[tuple[Card, int]]:
    cards = [(card, copy) for card, copies in Counter(pack).items() for copy in range(copies)]
    Random(seed).shuffle(cards)
    return cards


def lead(player: Player, number: int, seed: str, rules: Rules = STANDARD) -> float:
    """By how many points the player beats the mean of three baseline players in one round.

    The stock is shuffled anew for each turn, by the seed and the turn alone. That is as fair as one
    shuffle, but two players given one seed then draw mostly the same cards even after they part ways.
    """
    players = [player, *[baseline.choose] * (SEATS - 1)]
    rng = Random(seed)
    state = engine.deal(rules, number, SEATS, rng.randrange(SEATS), rng)
    while state.phase is not Phase.OVER:
        if state.phase is Phase.DRAW:
            left = Counter(state.stock)
            order = _order(rules.pack(SEATS), f"{seed}/{state.turns}")
            state.stock = tuple([card for card, copy in order if copy < left.get(card, 0)])
            rng.seed(f"{seed}/{state.turns}/ties")
        state = advance(state, players, rng)
    own, *others = state.points()
    return sum(others) / len(others) - own


def scaled(weights: Weights, logs: dict[Key, float]) -> Weights:
    return Weights._make(
        tuple(each * math.exp(logs[name, number]) for number, each in zip(ALL_ROUNDS, value, strict=True))
        if isinstance(value, tuple)
        else value * math.exp(logs[name, 0])
        for name, value in weights._asdict().items()
    )


def tune(start: Weights, trials: int, seed: int) -> Weights:
    rng = Random(seed)
    logs = {
        (name, number): 0.0
        for name, value in start._asdict().items()
        for number in (ALL_ROUNDS if isinstance(value, tuple) else (0,))
    }
    mean = logs.copy()
    for trial in range(trials):
        number = ALL_ROUNDS[trial % len(ALL_ROUNDS)]
        ways = {key: rng.choice((-1, 1)) * GENTLE.get(key[0], 1) for key in logs if key[1] in (0, number)}
        difference = 0.0
        for side in (1, -1):
            nudged = scaled(start, logs | {key: logs[key] + side * NUDGE * way for key, way in ways.items()})
            difference += side * lead(hard_with(nudged), number, f"tune/{seed}/{trial}")
        for key, way in ways.items():
            # A weight that all rounds share is tried six times as often, so it takes shorter steps.
            logs[key] += STEP * (1 if key[1] else 0.6) * way * difference
        # The steps are noisy, so the answer is the mean of the second half.
        if (counted := trial - trials // 2 + 1) > 0:
            mean = {key: value + (logs[key] - value) / counted for key, value in mean.items()}
    # Weights that matter little wander far by chance alone, so all go only half the way.
    return scaled(start, {key: value / 2 for key, value in mean.items()})


def hard_with(weights: Weights) -> Player:
    return lambda view, _: hard.play(view, weights)


def source(weights: Weights) -> str:
    lines = []
    for name, value in weights._asdict().items():
        rounded = tuple(round(each, 2) for each in value) if isinstance(value, tuple) else round(value, 3)
        lines.append(f"    {name}={rounded},")
    return "\n".join(["TUNED = Weights(", *lines, ")"])


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tune", description=__doc__)
    parser.add_argument("--trials", type=positive, default=30000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=2, help="default: %(default)s")
    args = parser.parse_args(argv)
    print(source(tune(START, args.trials, args.seed)))


if __name__ == "__main__":
    main()
