"""Shares a hand out between sets and any number of runs, which may want the same cards.

A *layout* picks the sets' ranks, the runs' suits, and which cards of those ranks each run may take.
A *cost* packs two counts into one int, so that costs add up and sort: a meld's gaps, and those of
them that no joker may fill.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, product
from typing import NamedTuple

from game.cards import ACE, HIGH_ACE, LANE, RANKS, SUITS
from game.melds import SET_JOKERS
from game.rules import SET_SIZE, Goal
from game.search.shapes import RANK_BITS, SHAPES, SUIT_BITS, Shape

GAP = 256


def shape_cost(shape: Shape) -> int:
    return len(shape.gaps) * (GAP + 1) - len(shape.wild)


def _set_cost(cards: int) -> int:
    return (SET_SIZE - cards) * (GAP + 1) - SET_JOKERS if cards < SET_SIZE else 0


def lacks(cost: int, jokers: int) -> int:
    return max(cost // GAP - jokers, cost % GAP)


_RUN_COSTS = {
    size: {sum(1 << offset for offset in shape.naturals): shape_cost(shape) for shape in shapes}
    for size, shapes in SHAPES.items()
}


class Lane(NamedTuple):
    """What one run has to choose from."""

    cost: int  # Of the nearest run.
    suit: int
    mask: int
    taken: tuple[int, ...]  # The ranks that it may take although a set needs them.


class Layout(NamedTuple):
    cost: int
    left: dict[int, int]  # The cards that each set's rank is sure to keep.
    lanes: tuple[Lane, ...]


class Layouts:
    """The layouts of one hand. `counts` has its natural cards by rank."""

    def __init__(
        self,
        mask: int,
        counts: Sequence[int],
        jokers: int,
        goal: Goal,
        ranks: Sequence[int] = RANKS,
        suits: Sequence[int] = SUITS,
    ) -> None:
        self._mask, self._counts, self._jokers, self._goal, self._suits = mask, counts, jokers, goal, suits
        self._known: dict[tuple[int, ...], list[Lane]] = {}
        # Ranks that the hand has none of are all alike, so a few stand for the rest.
        held = sorted([rank for rank in ranks if counts[rank]], key=lambda rank: -counts[rank])
        self._ranks = held + [rank for rank in ranks if not counts[rank]][: goal.sets]
        self._set_costs = {rank: _set_cost(counts[rank]) for rank in self._ranks}
        self._nearest = {suit: self._lanes(suit, (), ())[0].cost for suit in suits}
        self._run_floor = sum(sorted(self._nearest.values())[: goal.runs])

    def closest(self) -> Iterator[Layout]:
        """Every layout that lacks as few cards as any."""
        floor = self._run_floor + sum([self._set_costs[rank] for rank in self._ranks[: self._goal.sets]])
        for limit in count(lacks(floor, self._jokers)):
            found = self.within(limit)
            if first := next(found, None):
                yield first
                yield from found
                return

    def within(self, limit: int) -> Iterator[Layout]:
        """Every layout that lacks at most this many cards."""
        goal, counts, costs = self._goal, self._counts, self._set_costs
        too_many = (limit + self._jokers + 1) * GAP

        def near(cost: int) -> bool:
            return cost < too_many and cost % GAP <= limit

        others = self._run_floor + sum([costs[rank] for rank in self._ranks[: goal.sets - 1]])
        choices = [
            (suits, sum([self._nearest[suit] for suit in suits]))
            for suits in combinations(self._suits, goal.runs)
        ]
        for ranks in combinations([rank for rank in self._ranks if near(others + costs[rank])], goal.sets):
            sets = sum([costs[rank] for rank in ranks])
            if not near(sets + self._run_floor):
                continue
            scarce = [rank for rank in ranks if counts[rank] < SET_SIZE + goal.runs]
            # Leaving out what no set can afford to give up saves most of the work on a dense hand.
            base = sets + self._run_floor
            lent = [rank for rank in scarce if near(base - costs[rank] + _set_cost(counts[rank] - 1))]
            options = {suit: self._lanes(suit, scarce, lent) for suit in self._suits}
            for suits, floor in choices:
                if not near(sets + floor):
                    continue
                for lanes in product(*[options[suit] for suit in suits]):
                    if not near(sets + (cost := sum([lane.cost for lane in lanes]))):
                        continue
                    left = {rank: counts[rank] for rank in ranks}
                    for lane in lanes:
                        for rank in lane.taken:
                            left[rank] -= 1
                    if near(cost := cost + sum(map(_set_cost, left.values()))):
                        yield Layout(cost, left, lanes)

    def _lanes(self, suit: int, scarce: Sequence[int], lent: Sequence[int]) -> list[Lane]:
        """The suit's cards without the scarce ranks, and then with each choice of those that are lent."""
        held = self._mask & SUIT_BITS[suit]
        free = held & ~sum([RANK_BITS[rank] for rank in scarce])
        ranks = [rank for rank in lent if held & RANK_BITS[rank]]
        key = suit, free, *ranks
        if key not in self._known:
            size, found = self._goal.run_size, []
            costs, window = _RUN_COSTS[size], (1 << size) - 1
            lows = range(suit * LANE + ACE, suit * LANE + HIGH_ACE - size + 2)
            for number in range(len(ranks) + 1):
                for taken in combinations(ranks, number):
                    mask = free | held & sum([RANK_BITS[rank] for rank in taken])
                    found.append(Lane(min([costs[mask >> low & window] for low in lows]), suit, mask, taken))
            self._known[key] = found
        return self._known[key]
