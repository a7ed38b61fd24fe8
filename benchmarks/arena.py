"""Plays a computer level, or a follower of the advice, against others: `python -m benchmarks.arena`."""

import argparse
import json
import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.players import CANDIDATES, OPPONENTS, Candidate, move
from benchmarks.rounds import Player, play_out, play_round, win_fraction
from game.actions import Action
from game.computer import Level
from game.round import engine
from game.rules import MAX_SEATS, MIN_SEATS, PRESETS, STANDARD, Rules
from game.view import SeatView

SEATS = 4
Z_95 = 1.96
_HOW_MANY = ("one", "two", "three", "four", "five", "six", "seven")


class Outcome(NamedTuple):
    """One game, as the candidate saw it."""

    win: float  # A shared win counts as its fraction.
    points: int
    baseline_points: float
    moves: int
    thinking: float  # Seconds of processor time, which a busy machine does not inflate.
    longest_think: float


def play_game(
    level: Candidate,
    seed: int,
    game: int,
    rules: Rules = STANDARD,
    seats: int = SEATS,
    against: str = "baseline",
    paired: bool = False,
) -> Outcome:
    """A `paired` game has much the same luck for any candidate, also after their moves have differed."""
    thinks = []
    totals = [0] * seats

    def candidate(view: SeatView, rng: Random) -> Action:
        start = time.process_time()
        action = move(level, view, rng, totals)
        thinks.append(time.process_time() - start)
        return action

    seat = game % seats
    players: list[Player] = [candidate if each == seat else OPPONENTS[against] for each in range(seats)]
    for number in rules.rounds:
        luck = f"arena/{seed}/{game}/{number}"
        if paired:
            end = play_out(engine.deal(rules, number, seats, number % seats, Random(luck)), players, luck)
        else:
            end = play_round(players, number, Random(luck), rules)
        totals = [total + more for total, more in zip(totals, end.points(), strict=True)]
    others = (sum(totals) - totals[seat]) / (seats - 1)
    return Outcome(win_fraction(totals, seat), totals[seat], others, len(thinks), sum(thinks), max(thinks))


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    pull = Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    half = Z_95 * math.sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull)
    return max(0.0, middle - half), min(1.0, middle + half)


class Comparison(NamedTuple):
    """With the hard player, in the same seat and on the same deals."""

    points_lost: float  # In a game.
    points_lost_95: tuple[float, float] | None  # One game gives no interval.
    hard_mean_points: float
    hard_win_share: float

    def __str__(self) -> str:
        ends = self.points_lost_95
        interval = f" (95% interval {ends[0]:.1f} to {ends[1]:.1f})" if ends else ""
        return (
            f"Hard instead   {self.hard_mean_points:.1f} points, and {self.hard_win_share:.1%} of the wins\n"
            f"Points lost    {self.points_lost:.1f} a game{interval}"
        )


def compare(outcomes: Sequence[Outcome], hards: Sequence[Outcome]) -> Comparison:
    lost = [own.points - hard.points for own, hard in zip(outcomes, hards, strict=True)]
    mean, interval = fmean(lost), None
    if len(lost) > 1:
        half = Z_95 * stdev(lost) / math.sqrt(len(lost))
        interval = mean - half, mean + half
    return Comparison(mean, interval, fmean(each.points for each in hards), fmean(each.win for each in hards))


class Report(NamedTuple):
    level: Candidate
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
    against: str
    paired: Comparison | None

    def figures(self) -> dict[str, object]:
        return self._asdict() | {"paired": self.paired and self.paired._asdict()}

    def __str__(self) -> str:
        low, high = self.interval_95
        opponents = f"{_HOW_MANY[self.seats - 2]} {self.against} player{'s' * (self.seats > 2)}"
        return (
            f"{self.level} against {opponents}: {self.games} games, seed {self.seed}, rules {self.rules}\n"
            f"Share of wins  {self.win_share:.1%} (95% interval {low:.1%} to {high:.1%})\n"
            f"Equal share    {self.equal_share:.1%}\n"
            f"Mean points    {self.mean_points:.1f} ({self.against} {self.baseline_mean_points:.1f})\n"
            f"Think time     {self.mean_think_ms:.2f} ms a move, {self.max_think_ms:.1f} ms at most"
        ) + (f"\n{self.paired}" if self.paired else "")


def _play_all(play: Callable[[int], Outcome], games: int, jobs: int) -> list[Outcome]:
    if jobs == 1:
        return list(map(play, range(games)))
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        return list(pool.map(play, range(games), chunksize=SEATS))


def run(
    level: Candidate,
    games: int,
    seed: int,
    jobs: int = 1,
    rules: str = "standard",
    seats: int = SEATS,
    against: str = "baseline",
    paired: bool = False,
) -> Report:
    def games_of(candidate: Candidate) -> list[Outcome]:
        play = partial(play_game, candidate, seed, rules=PRESETS[rules], seats=seats, against=against)
        return _play_all(partial(play, paired=paired), games, jobs)

    outcomes = games_of(level)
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
        against,
        compare(outcomes, games_of(Level.HARD)) if paired else None,
    )


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arena", description=__doc__)
    parser.add_argument("--games", type=positive, default=2000, help="default: %(default)s")
    parser.add_argument("--level", choices=list(CANDIDATES), default=Level.HARD.value)
    parser.add_argument("--against", choices=list(OPPONENTS), default="baseline", help="default: %(default)s")
    parser.add_argument("--paired", action="store_true", help="compare with hard on the same deals")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--rules", choices=list(PRESETS), default="standard", help="default: %(default)s")
    seats = range(MIN_SEATS, MAX_SEATS + 1)
    parser.add_argument("--seats", type=int, choices=seats, default=SEATS, help="default: %(default)s")
    parser.add_argument("--jobs", type=positive, default=1, help="processes; the games stay the same")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    args = parser.parse_args(argv)
    report = run(
        CANDIDATES[args.level],
        args.games,
        args.seed,
        args.jobs,
        args.rules,
        args.seats,
        args.against,
        args.paired,
    )
    print(json.dumps(report.figures()) if args.json else report)


if __name__ == "__main__":
    main()
