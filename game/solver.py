"""Finds lay-downs, exactly.

Runs are found in all four suits at once, by shifting the hand's card mask (see `Card.bit`).
A *shape* says which places of a run hold natural cards; the others are *gaps*.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, pairwise, product, zip_longest
from typing import NamedTuple

from game.cards import ACE, HIGH_ACE, JOKER, LANE, RANKS, SUITS, Card, card_at, without
from game.melds import RUN_JOKERS, SET_JOKERS, Meld
from game.rules import GOALS, SET_SIZE, Goal


class Shape(NamedTuple):
    naturals: tuple[int, ...]  # Offsets from the run's lowest card.
    gaps: tuple[int, ...]
    wild: tuple[int, ...]  # The most gaps that jokers may fill together.


Run = tuple[int, int, Shape]  # suit, lowest position, shape


def _apart(places: Sequence[int]) -> bool:
    return all(second - first > 1 for first, second in pairwise(places))


def _shapes(size: int) -> list[Shape]:
    shapes = []
    for count in range(size + 1):
        for gaps in combinations(range(size), count):
            wild = next(c for n in range(RUN_JOKERS, -1, -1) for c in combinations(gaps, n) if _apart(c))
            shapes.append(Shape(tuple(i for i in range(size) if i not in gaps), gaps, wild))
    return sorted(shapes, key=lambda shape: (len(shape.gaps), -len(shape.wild)))


SHAPES = {size: _shapes(size) for size in (3, 4)}  # Nearest to a whole run first.
_PLAYABLE = {size: [s for s in shapes if s.gaps == s.wild] for size, shapes in SHAPES.items()}
_STARTS = {
    size: sum(1 << suit * LANE + low for suit in SUITS for low in range(ACE, HIGH_ACE - size + 2))
    for size in SHAPES
}


def tally(cards: Iterable[Card]) -> tuple[int, list[int]]:
    """The card mask, and how many cards there are of each rank. Jokers count as rank 0."""
    mask, counts = 0, [0] * 14
    for card in cards:
        mask |= card.bit
        counts[card.rank] += 1
    return mask, counts


def starts(mask: int, shape: Shape, size: int) -> int:
    """A bit at the low end of each run whose natural cards, in this shape, are in the mask."""
    lows = _STARTS[size]
    for offset in shape.naturals:
        lows &= mask >> offset
    return lows


def places(mask: int, shape: Shape, size: int) -> list[tuple[int, int]]:
    """The suit and lowest position of each of those runs."""
    lows = starts(mask, shape, size)
    found = []
    while lows:
        bit = lows.bit_length() - 1
        lows ^= 1 << bit
        found.append(divmod(bit, LANE))
    return found


def _run(suit: int, low: int, size: int, gaps: Sequence[int]) -> Meld:
    return Meld(tuple([JOKER if i in gaps else card_at(suit, low + i) for i in range(size)]), low, suit)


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


def _runs(mask: int, jokers: int, size: int) -> list[Run]:
    """Every run of this size, fewest jokers first."""
    return [
        (suit, low, shape)
        for shape in _PLAYABLE[size]
        if len(shape.gaps) <= jokers
        for suit, low in places(mask, shape, size)
    ]


def _only_runs(mask: int, jokers: int, goal: Goal) -> Iterator[list[Meld]]:
    by_suit: dict[int, list[Run]] = {}
    for run in _runs(mask, jokers, goal.run_size):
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
        yield [_run(suit, low, goal.run_size, shape.gaps) for suit, low, shape in runs]


def _sets_and_run(hand: Sequence[Card], mask: int, counts: list[int], goal: Goal) -> Iterator[list[Meld]]:
    for suit, low, shape in _runs(mask, counts[0], goal.run_size):
        run = _run(suit, low, goal.run_size, shape.gaps)
        rest = without(hand, run.cards)
        for sets in _sets(rest, tally(rest)[1], goal.sets):
            yield [*sets, run]


def _strays(counts: list[int], sets: int) -> int:
    """How many natural cards lie outside the largest ranks."""
    return sum(sorted(counts[1:])[:-sets])


def _whole_sets(rest: Sequence[Card], number: int) -> list[Meld] | None:
    """Sets that take all of these cards but at most one."""
    counts = tally(rest)[1]
    spare = counts[0]
    sets = []
    # The smallest set is served first, since it may need the joker.
    for rank in sorted(RANKS, key=counts.__getitem__)[-number:]:
        jokers = min(spare, SET_JOKERS)
        spare -= jokers
        sets.append(Meld((*sorted([card for card in rest if card.rank == rank]), *[JOKER] * jokers), rank))
    sizes = [len(meld.cards) for meld in sets]
    return sets if min(sizes) >= SET_SIZE and len(rest) - sum(sizes) <= 1 else None


def _whole_hand(hand: Sequence[Card], mask: int, counts: list[int], goal: Goal) -> Iterator[list[Meld]]:
    jokers = min(counts[0], RUN_JOKERS)
    if counts[0] > RUN_JOKERS + goal.sets * SET_JOKERS + 1:
        return
    for suit in sorted({suit for suit, _, _ in _runs(mask, jokers, goal.run_size)}):
        if _strays(tally([card for card in hand if card.suit != suit])[1], goal.sets) > 1:
            continue
        for low in range(ACE, HIGH_ACE):
            # Grow the run upward, with a natural card wherever the hand has one.
            rest, gaps = list(hand), []
            for offset in range(HIGH_ACE - low + 1):
                if (card := card_at(suit, low + offset)) in rest:
                    rest.remove(card)
                else:
                    gaps.append(offset)
                if len(gaps) > jokers:
                    break
                size = offset + 1
                if size < goal.run_size or _strays(tally(rest)[1], goal.sets) > 1:
                    continue
                for wild in _joker_places(size, low, gaps, jokers):
                    run = _run(suit, low, size, wild)
                    if sets := _whole_sets(without(hand, run.cards), goal.sets):
                        yield [*sets, run]


def _joker_places(size: int, low: int, gaps: list[int], jokers: int) -> Iterator[tuple[int, ...]]:
    """Each way to fill the gaps, and to free natural cards for the sets with the other jokers."""
    # A run from ace to ace may hold its one natural ace at either end.
    needs = [set(gaps)]
    if low == ACE and HIGH_ACE - 1 in gaps:
        needs.append({0, *gaps[:-1]})
    for count in range(jokers + 1):
        for wild in combinations(range(size), count):
            if any(need.issubset(wild) and len(need) == len(gaps) for need in needs) and _apart(wild):
                yield wild


def lay_downs(hand: Sequence[Card], goal: Goal) -> Iterator[list[Meld]]:
    """Different ways to meet the goal: at least one whenever there is any."""
    mask, counts = tally(hand)
    if not goal.sets:
        return _only_runs(mask, counts[0], goal)
    naturals = counts[1:]
    if len(naturals) - naturals.count(0) - naturals.count(1) < goal.sets:
        return iter(())
    if not goal.runs:
        return _sets(hand, counts, goal.sets)
    return (_whole_hand if goal.whole_hand else _sets_and_run)(hand, mask, counts, goal)


def find_lay_down(cards: Iterable[Card], round_number: int) -> list[Meld] | None:
    """Melds from these cards that meet the round's goal, or None if there are none.

    >>> from game import parse_cards
    >>> [meld.cards for meld in find_lay_down(parse_cards("8S 8H 8C 6D 7D JK 9D KS"), 2)]
    [(8S, 8H, 8C), (6D, 7D, JK, 9D)]
    """
    if round_number not in GOALS:
        raise ValueError(f"round_number must be 1 to 6, not {round_number!r}")
    return next(lay_downs(tuple(cards), GOALS[round_number]), None)
