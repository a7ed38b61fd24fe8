"""Finds lay-downs, exactly. The simpler kinds of goal each have a quick search of their own."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, islice, product, zip_longest

from game.cards import JOKER, RANKS, Card, without
from game.melds import Meld
from game.rules import GOALS, SET_SIZE, Goal
from game.search.layouts import GAP, Layouts
from game.search.shapes import Run, playable_runs, run_meld, tally
from game.search.whole_hand import whole_hands, with_one_run

_WAYS_PER_LAYOUT = 64


def _sets(hand: Sequence[Card], counts: list[int], number: int) -> Iterator[list[Meld]]:
    """Each choice of ranks for this many sets of three, those without jokers first."""
    whole = [rank for rank in RANKS if counts[rank] >= SET_SIZE]
    pairs = [rank for rank in RANKS if counts[rank] == SET_SIZE - 1]
    for jokers in range(min(counts[0], number) + 1):
        for wild in combinations(pairs, jokers):
            for natural in combinations(whole, number - jokers):
                yield [
                    Meld((*sorted([card for card in hand if card.rank == rank]), JOKER)[:SET_SIZE], rank)
                    for rank in natural + wild
                ]


def _only_runs(mask: int, jokers: int, goal: Goal) -> Iterator[list[Meld]]:
    by_suit: dict[int, list[Run]] = {}
    for run in playable_runs(mask, jokers, goal.run_size):
        by_suit.setdefault(run[0], []).append(run)

    def affordable(runs: Iterable[Run]) -> bool:
        return sum([len(shape.gaps) for _, _, shape in runs]) <= jokers

    # Runs in different suits share nothing but jokers, so each suit's first run tells if there is a way.
    choices = [
        filter(affordable, product(*suits))
        for suits in combinations(by_suit.values(), goal.runs)
        if affordable([runs[0] for runs in suits])
    ]
    # The choices of suits take turns, for a caller that weighs only the first few lay-downs.
    for runs in filter(None, chain.from_iterable(zip_longest(*choices))):
        yield [run_meld(suit, low, goal.run_size, shape.gaps) for suit, low, shape in runs]


def _sets_and_run(hand: Sequence[Card], mask: int, counts: list[int], goal: Goal) -> Iterator[list[Meld]]:
    for suit, low, shape in playable_runs(mask, counts[0], goal.run_size):
        run = run_meld(suit, low, goal.run_size, shape.gaps)
        rest = without(hand, run.cards)
        for sets in _sets(rest, tally(rest)[1], goal.sets):
            yield [*sets, run]


def _sets_and_runs(hand: Sequence[Card], mask: int, counts: list[int], goal: Goal) -> Iterator[list[Meld]]:
    jokers, size = counts[0], goal.run_size
    seen = set()
    for cost, left, lanes in Layouts(mask, counts, jokers, goal).within(0):
        spare = jokers - cost // GAP
        free = spare + sum([lane.cost // GAP for lane in lanes])
        options = [playable_runs(lane.mask, lane.cost // GAP + spare, size) for lane in lanes]
        # The first way takes the fewest jokers, so it is always affordable.
        for way in islice(product(*options), _WAYS_PER_LAYOUT):
            if sum([len(shape.gaps) for _, _, shape in way]) > free or (key := (way, *left)) in seen:
                continue
            seen.add(key)
            runs = [run_meld(suit, low, size, shape.gaps) for suit, low, shape in way]
            rest = without(hand, [card for run in runs for card in run.cards])
            sets = [
                Meld((*sorted([card for card in rest if card.rank == rank]), JOKER)[:SET_SIZE], rank)
                for rank in left
            ]
            yield [*sets, *runs]


def lay_downs(hand: Sequence[Card], goal: Goal) -> Iterator[list[Meld]]:
    """Different ways to meet the goal: at least one whenever there is any."""
    mask, counts = tally(hand)
    if not goal.sets:
        return whole_hands(hand, goal) if goal.whole_hand else _only_runs(mask, counts[0], goal)
    naturals = counts[1:]
    if len(naturals) - naturals.count(0) - naturals.count(1) < goal.sets:
        return iter(())
    if goal.whole_hand:
        quick = goal.runs == 1 and goal.sets <= 2
        return with_one_run(hand, mask, counts, goal) if quick else whole_hands(hand, goal)
    if not goal.runs:
        return _sets(hand, counts, goal.sets)
    return (_sets_and_run if goal.runs == 1 else _sets_and_runs)(hand, mask, counts, goal)


def find_lay_down(
    cards: Iterable[Card], goal: Goal | int | None = None, *, round_number: int | None = None
) -> list[Meld] | None:
    """Melds from these cards that meet the goal, or None if there are none.

    A number from 1 to 6, also as `round_number`, stands for that round's goal in the standard game.

    >>> from game import Goal, parse_cards
    >>> hand = parse_cards("8S 8H 8C 6D 7D JK 9D KS")
    >>> [meld.cards for meld in find_lay_down(hand, Goal(sets=1, runs=1))]
    [(8S, 8H, 8C), (6D, 7D, JK, 9D)]
    >>> find_lay_down(hand, 2) == find_lay_down(hand, Goal(sets=1, runs=1))
    True
    """
    if round_number is not None:
        if goal is not None:
            raise TypeError("give a goal or a round_number, not both")
        goal = round_number
    if not isinstance(goal, Goal):
        if goal not in GOALS:
            raise ValueError(f"expected a Goal, or a round_number from 1 to 6, not {goal!r}")
        goal = GOALS[goal]
    return next(lay_downs(tuple(cards), goal), None)
