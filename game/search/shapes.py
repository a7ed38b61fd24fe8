"""Finds runs in all four suits at once, by shifting the hand's card mask (see `Card.bit`).

A *shape* says which places of a run hold natural cards; the others are *gaps*.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from game.cards import ACE, HIGH_ACE, JOKER, LANE, RANKS, SUITS, Card, card_at
from game.melds import RUN_JOKERS, Meld
from game.rules import RUN_SIZES

SUIT_BITS = [(1 << LANE) - 1 << suit * LANE for suit in SUITS]
RANK_BITS = {rank: sum(card_at(suit, rank).bit for suit in SUITS) for rank in RANKS}


class Shape(NamedTuple):
    naturals: tuple[int, ...]  # Offsets from the run's lowest card.
    gaps: tuple[int, ...]
    wild: tuple[int, ...]  # The most gaps that jokers may fill together.


Run = tuple[int, int, Shape]  # suit, lowest position, shape


def apart(places: Sequence[int]) -> bool:
    return all(second - first > 1 for first, second in pairwise(places))


def _shapes(size: int) -> list[Shape]:
    shapes = []
    for count in range(size + 1):
        for gaps in combinations(range(size), count):
            wild = next(c for n in range(RUN_JOKERS, -1, -1) for c in combinations(gaps, n) if apart(c))
            shapes.append(Shape(tuple(i for i in range(size) if i not in gaps), gaps, wild))
    return sorted(shapes, key=lambda shape: (len(shape.gaps), -len(shape.wild)))


SHAPES = {size: _shapes(size) for size in RUN_SIZES}  # Nearest to a whole run first.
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


def run_meld(suit: int, low: int, size: int, gaps: Sequence[int]) -> Meld:
    return Meld(tuple([JOKER if i in gaps else card_at(suit, low + i) for i in range(size)]), low, suit)


def playable_runs(mask: int, jokers: int, size: int) -> list[Run]:
    """Every run of this size, fewest jokers first."""
    return [
        (suit, low, shape)
        for shape in _PLAYABLE[size]
        if len(shape.gaps) <= jokers
        for suit, low in places(mask, shape, size)
    ]
