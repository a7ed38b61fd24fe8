"""Measures what the review's mistakes really cost: `python -m benchmarks.mistakes`.

Fallible players play standard four-seat rounds. Where the hard player would have done otherwise, both
moves are played out by normal players, with the hidden cards dealt anew. Only those for which the review
has a reason count. It exits with 1 if it names a kind and band whose cost is not clearly above zero.
"""

import argparse
import json
import math
from bisect import bisect
from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.arena import SEATS, Z_95, positive
from benchmarks.playouts import lead, redealt, spread
from benchmarks.rounds import Player, advance
from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard
from game.advice.judging import Doubt, Kind, doubt, named_cost
from game.advice.reasons import explain
from game.computer import easy, normal
from game.round import engine
from game.round.state import Phase, Round
from game.rules import ALL_ROUNDS, STANDARD
from game.view import SeatView, seat_view

# The lowest price of each band. A kind has wider ones where it is too rare to fill them.
BANDS: dict[Kind, tuple[float, ...]] = dict.fromkeys(Kind, (1.5, 3, 6, 12)) | {
    Kind.TAKE: (1.5, 3),
    Kind.STEAL: (1.5, 3, 12),
    Kind.LATE_DISCARD: (1.5, 3, 6),
    Kind.LATE_DRAW: (1.5, 3),
    Kind.LATE_TAKE: (1.5, 3),
    Kind.LATE_PASS: (1.5,),
    Kind.LATE_STEAL: (3,),
    Kind.NO_LAY_DOWN: (1.5, 12),
}
_SLIPS = 0.12  # How often a player moves at random.
_LEAST_POSITIONS = 30  # With fewer, the interval cannot be trusted.

Cell = tuple[Kind, int]  # With the band's index.


class Position(NamedTuple):
    state: Round
    seat: int
    did: Action
    doubt: Doubt
    seed: str
    explained: bool = True


class Row(NamedTuple):
    kind: Kind
    band: str
    positions: int
    price: float  # Hard's own, on average.
    cost: float  # In the play-outs.
    margin_95: float | None  # Each position counts once, however often it was dealt.
    shown: float | None  # What the review says on average. None if it never names these.
    explained: float = 1.0  # The share of such decisions that have a reason.

    @property
    def confirmed(self) -> bool:
        return self.margin_95 is not None and self.cost > self.margin_95

    def __str__(self) -> str:
        margin = "too few" if self.margin_95 is None else f"± {self.margin_95:.1f}"
        line = f"{self.kind:13} {self.band:9} {self.explained:9.0%} {self.positions:9}"
        line += f" {self.price:6.1f} {self.cost:6.1f} {margin:7}"
        if self.shown is None:
            return line
        return f"{line} {self.shown:8.1f}{'' if self.confirmed else '  NOT CONFIRMED'}"


def _slip(view: SeatView, rng: Random) -> Action:
    if not view.on_turn:
        return rng.choice((STEAL, PASS, PASS))
    return rng.choice((DRAW, TAKE)) if view.public.phase is Phase.DRAW else Discard(rng.choice(view.hand))


def positions(seed: int, index: int) -> dict[Cell, Position]:
    """One round's doubtful decisions. At most one of each kind and band keeps them independent."""
    name = f"mistakes/{seed}/{index}"
    rng = Random(name)
    state = engine.deal(STANDARD, ALL_ROUNDS[index % len(ALL_ROUNDS)], SEATS, rng.randrange(SEATS), rng)
    found: dict[Cell, list[Position]] = {}

    def fallible(view: SeatView, rng: Random) -> Action:
        did = (_slip if rng.random() < _SLIPS else (normal.play, easy.play)[view.seat % 2])(view, rng)
        if (doubted := doubt(view, did)) and (band := bisect(BANDS[doubted.kind], doubted.price)):
            position = Position(state, view.seat, did, doubted, f"{name}/{doubted.kind}/{band}")
            found.setdefault((doubted.kind, band - 1), []).append(position)
        return did

    while state.phase is not Phase.OVER:
        state = advance(state, [fallible] * SEATS, rng)
    return {cell: _with_reason(rng.choice(each)) for cell, each in found.items()}


def _with_reason(position: Position) -> Position:
    view, found = seat_view(position.state, position.seat), position.doubt
    return position._replace(explained=explain(view, position.did, found.better, found.price) is not None)


def real_cost(position: Position, deals: int) -> float:
    players: list[Player] = [normal.play] * len(position.state.hands)
    costs = []
    for deal in range(deals):
        seat, seed = position.seat, f"{position.seed}/{deal}"
        state = redealt(position.state, seat, Random(f"{seed}/hands"))
        better, done = (
            lead(state, seat, move, players, seed) for move in (position.doubt.better, position.did)
        )
        costs.append(better - done)
    return fmean(costs)


def summary(cell: Cell, doubts: Sequence[Doubt], costs: Sequence[float]) -> Row:
    kind, band = cell
    low, *higher = BANDS[kind][band:]
    name = f"{low} to {higher[0]}" if higher else f"{low} up"
    margin = Z_95 * stdev(costs) / math.sqrt(len(costs)) if len(costs) >= _LEAST_POSITIONS else None
    shown = [cost for cost in map(named_cost, doubts) if cost is not None]
    price = fmean(each.price for each in doubts)
    return Row(kind, name, len(costs), price, fmean(costs), margin, fmean(shown) if shown else None)


def run(rounds: int, most: int, deals: int, seed: int, jobs: int = 1) -> list[Row]:
    played = spread(partial(positions, seed), range(rounds), jobs)
    cells = [(kind, band) for kind in Kind for band in range(len(BANDS[kind]))]
    doubted = {cell: [found[cell] for found in played if cell in found] for cell in cells}
    chosen = {cell: [one for one in each if one.explained][:most] for cell, each in doubted.items()}
    measure = partial(real_cost, deals=deals)
    costs = iter(spread(measure, [position for each in chosen.values() for position in each], jobs))
    return [
        summary(cell, [position.doubt for position in each], [next(costs) for _ in each])._replace(
            explained=fmean(position.explained for position in doubted[cell])
        )
        for cell, each in chosen.items()
        if each
    ]


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.mistakes", description=__doc__)
    parser.add_argument("--rounds", type=positive, default=1200, help="to search; default: %(default)s")
    parser.add_argument("--positions", type=positive, default=400, help="most in a row; default: %(default)s")
    parser.add_argument("--deals", type=positive, default=4, help="for each position; default: %(default)s")
    parser.add_argument("--seed", type=int, default=3, help="default: %(default)s")
    parser.add_argument("--jobs", type=positive, default=1, help="processes; the figures stay the same")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    args = parser.parse_args(argv)
    rows = run(args.rounds, args.positions, args.deals, args.seed, args.jobs)
    if args.json:
        listed = [
            row._asdict() | {"named": row.shown is not None, "confirmed": row.confirmed} for row in rows
        ]
        print(json.dumps({"seed": args.seed, "rows": listed}))
    else:
        print("Kind          Band      Explained Positions  Price   Cost, 95%    Named as", *rows, sep="\n")
    return int(any(row.shown is not None and not row.confirmed for row in rows))


if __name__ == "__main__":
    raise SystemExit(main())
