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
from game.computer.hard import advise
from game.computer.weights import TUNED, Weights
from game.rules import ALL_ROUNDS, MAX_TURNS, STANDARD, Rules
from game.state import Phase

NUDGE = 0.35  # In a weight's logarithm, like the steps.
STEP = 0.0003  # For each point of difference.
# These compare one kind of card with the rest, and a full nudge would swamp the comparison.
GENTLE = {"dear_reach": 0.5, "contested_reach": 0.7}

# Estimates from the rules and from watching the baseline play.
GUESS = TUNED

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
    return scaled(start, mean)


def hard_with(weights: Weights) -> Player:
    return lambda view, _: advise(view, weights).action


def source(weights: Weights) -> str:
    lines = []
    for name, value in weights._asdict().items():
        rounded = tuple(round(each, 2) for each in value) if isinstance(value, tuple) else round(value, 3)
        lines.append(f"    {name}={rounded},")
    return "\n".join(["TUNED = Weights(", *lines, ")"])


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tune", description=__doc__)
    parser.add_argument("--trials", type=positive, default=30000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args(argv)
    print(source(tune(GUESS, args.trials, args.seed)))


if __name__ == "__main__":
    main()
