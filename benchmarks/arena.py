"""Plays one computer level against baseline players: `python -m benchmarks.arena`."""

import argparse
import json
import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks import baseline
from game.actions import Action
from game.computer import Level, choose
from game.round import engine
from game.round.state import Phase, Round
from game.rules import MAX_SEATS, MIN_SEATS, PRESETS, STANDARD, Rules
from game.view import SeatView, seat_view

SEATS = 4
Z_95 = 1.96
_OPPONENTS = ("one", "two", "three", "four", "five", "six", "seven")

Player = Callable[[SeatView, Random], Action]


class Outcome(NamedTuple):
    """One game, as the candidate saw it."""

    win: float  # A shared win counts as its fraction.
    points: int
    baseline_points: float
    moves: int
    thinking: float  # Seconds of processor time, which a busy machine does not inflate.
    longest_think: float


def advance(state: Round, players: Sequence[Player], rng: Random) -> Round:
    """The round one step on: a move, an answer in the steal window, or its settlement."""
    seat = state.turn
    if engine.unsettled(state):
        if not (waiting := engine.undecided(state)):
            return engine.settle(state, rng)
        seat = waiting[0]
    return engine.apply(state, seat, players[seat](seat_view(state, seat), rng), rng)


def play_round(players: Sequence[Player], number: int, rng: Random, rules: Rules = STANDARD) -> Round:
    state = engine.deal(rules, number, len(players), number % len(players), rng)
    while state.phase is not Phase.OVER:
        state = advance(state, players, rng)
    return state


def win_fraction(totals: Sequence[int], seat: int) -> float:
    return 1 / totals.count(totals[seat]) if totals[seat] == min(totals) else 0.0


def play_game(level: Level, seed: int, game: int, rules: Rules = STANDARD, seats: int = SEATS) -> Outcome:
    thinks = []
    totals = [0] * seats

    def candidate(view: SeatView, rng: Random) -> Action:
        start = time.process_time()
        action = choose(view, level, rng, totals)
        thinks.append(time.process_time() - start)
        return action

    seat = game % seats
    players: list[Player] = [candidate if each == seat else baseline.choose for each in range(seats)]
    for number in rules.rounds:
        points = play_round(players, number, Random(f"arena/{seed}/{game}/{number}"), rules).points()
        totals = [total + more for total, more in zip(totals, points, strict=True)]
    others = (sum(totals) - totals[seat]) / (seats - 1)
    return Outcome(win_fraction(totals, seat), totals[seat], others, len(thinks), sum(thinks), max(thinks))


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    pull = Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    half = Z_95 * math.sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull)
    return max(0.0, middle - half), min(1.0, middle + half)


class Report(NamedTuple):
    level: Level
    games: int
    seed: int
    win_share: float
    interval_95: tuple[float, float]
    mean_points: float
    baseline_mean_points: float
    mean_think_ms: float
    max_think_ms: float
    rules: str
    seats: int
    equal_share: float

    def __str__(self) -> str:
        low, high = self.interval_95
        opponents = f"{_OPPONENTS[self.seats - 2]} baseline player{'s' * (self.seats > 2)}"
        return (
            f"{self.level} against {opponents}: {self.games} games, seed {self.seed}, rules {self.rules}\n"
            f"Share of wins  {self.win_share:.1%} (95% interval {low:.1%} to {high:.1%})\n"
            f"Equal share    {self.equal_share:.1%}\n"
            f"Mean points    {self.mean_points:.1f} (baseline {self.baseline_mean_points:.1f})\n"
            f"Think time     {self.mean_think_ms:.2f} ms a move, {self.max_think_ms:.1f} ms at most"
        )


def run(
    level: Level, games: int, seed: int, jobs: int = 1, rules: str = "standard", seats: int = SEATS
) -> Report:
    play = partial(play_game, level, seed, rules=PRESETS[rules], seats=seats)
    if jobs == 1:
        outcomes = list(map(play, range(games)))
    else:
        with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
            outcomes = list(pool.map(play, range(games), chunksize=SEATS))
    share = fmean(each.win for each in outcomes)
    return Report(
        level,
        games,
        seed,
        share,
        wilson_interval(share, games),
        fmean(each.points for each in outcomes),
        fmean(each.baseline_points for each in outcomes),
        1000 * sum(each.thinking for each in outcomes) / sum(each.moves for each in outcomes),
        1000 * max(each.longest_think for each in outcomes),
        rules,
        seats,
        1 / seats,
    )


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arena", description=__doc__)
    parser.add_argument("--games", type=positive, default=2000, help="default: %(default)s")
    parser.add_argument("--level", choices=[level.value for level in Level], default=Level.HARD.value)
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--rules", choices=list(PRESETS), default="standard", help="default: %(default)s")
    seats = range(MIN_SEATS, MAX_SEATS + 1)
    parser.add_argument("--seats", type=int, choices=seats, default=SEATS, help="default: %(default)s")
    parser.add_argument("--jobs", type=positive, default=1, help="processes; the games stay the same")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    args = parser.parse_args(argv)
    report = run(Level(args.level), args.games, args.seed, args.jobs, args.rules, args.seats)
    print(json.dumps(report._asdict()) if args.json else report)


if __name__ == "__main__":
    main()
