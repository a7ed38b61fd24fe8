"""Sets and runs: what makes one, and what may be added to it.

A *position* is a place in a run: 1 is the low ace and 14 the high one.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from game.cards import ACE, HIGH_ACE, JOKER, SUITS, Card, Cards, card_at
from game.refusal import Refusal
from game.rules import SET_SIZE, Goal

SET_JOKERS = 1
RUN_JOKERS = 2


class Meld(NamedTuple):
    """A set, or a run with its cards lowest first."""

    cards: Cards
    rank: int  # A set's rank, or the position of a run's lowest card.
    suit: int | None = None  # None for a set.

    @property
    def is_run(self) -> bool:
        return self.suit is not None

    def stands_for(self, index: int) -> Card | None:
        """The card that a run has at this index, whether it lies there itself or a joker does."""
        return None if self.suit is None else card_at(self.suit, self.rank + index)

    @lru_cache(maxsize=1024)  # noqa: B019 - a meld is a plain value.
    def openings(self) -> tuple[tuple[Card, bool], ...]:
        """Each card that can be added, and whether it goes at the low end."""
        cards, rank, suit = self
        jokers = cards.count(JOKER)
        if suit is None:
            found = [(card_at(each, rank), False) for each in SUITS]
            return (*found, (JOKER, False)) if jokers < SET_JOKERS else tuple(found)
        found = []
        for low, position, end in ((False, rank + len(cards), cards[-1]), (True, rank - 1, cards[0])):
            if ACE <= position <= HIGH_ACE:
                found.append((card_at(suit, position), low))
                if jokers < RUN_JOKERS and end is not JOKER:
                    found.append((JOKER, low))
        return tuple(found)

    def extended(self, card: Card, low: bool = False) -> "Meld":
        """This meld with the card added. It must be one of the openings."""
        if low:
            return Meld((card, *self.cards), self.rank - 1, self.suit)
        return Meld((*self.cards, card), self.rank, self.suit)

    def swaps(self) -> dict[Card, int]:
        """The cards that this run's jokers stand for, each with its joker's index."""
        if self.suit is None:
            return {}
        return {card_at(self.suit, self.rank + i): i for i, card in enumerate(self.cards) if card is JOKER}


def make_set(cards: Iterable[Card]) -> Meld:
    """The set that these cards form, or a Refusal that says why they form none."""
    ordered = tuple(sorted(cards))
    if ordered.count(JOKER) > SET_JOKERS:
        raise Refusal("set-jokers")
    if len(ordered) < SET_SIZE:
        raise Refusal("set-size", size=SET_SIZE)
    if len({card.rank for card in ordered if card is not JOKER}) > 1:
        raise Refusal("set-ranks")
    return Meld(ordered, ordered[0].rank)


def make_runs(cards: Iterable[Card]) -> list[Meld]:
    """Every run that these cards form, lowest first, or a Refusal that says why they form none."""
    picked = sorted(cards)
    naturals = [card for card in picked if card is not JOKER]
    jokers = len(picked) - len(naturals)
    if jokers > RUN_JOKERS:
        raise Refusal("run-jokers")
    if len(picked) < 3:
        raise Refusal("run-size", size=3)
    suit = naturals[0].suit
    if naturals[-1].suit != suit:
        raise Refusal("run-suits")
    for first, second in pairwise(naturals):
        if first is second and (first.rank != ACE or naturals.count(first) > 2):
            raise Refusal("run-twice", cards=(first,))

    others = {card.rank for card in naturals if card.rank != ACE}
    readings = [others.union(aces) for aces in combinations((ACE, HIGH_ACE), len(naturals) - len(others))]
    runs = []
    for held in readings:
        for low in range(max(ACE, max(held) - len(picked) + 1), min(held) + 1):
            span = range(low, low + len(picked))
            if span[-1] <= HIGH_ACE:
                runs.append(Meld(tuple(card_at(suit, p) if p in held else JOKER for p in span), low, suit))
    if legal := [run for run in runs if (JOKER, JOKER) not in pairwise(run.cards)]:
        return legal
    if runs:
        raise Refusal("run-jokers-adjacent")
    gaps = min(([p for p in range(min(held), max(held)) if p not in held] for held in readings), key=len)
    if len(gaps) <= jokers:
        raise Refusal("run-too-long")
    raise Refusal("run-gap", cards=tuple(card_at(suit, position) for position in gaps))


def check_meld(meld: Meld) -> None:
    if meld.is_run and meld not in make_runs(meld.cards):
        raise Refusal("run-order")
    if not meld.is_run and make_set(meld.cards).rank != meld.rank:
        raise Refusal("set-ranks")


def check_part(meld: Meld, earlier: Sequence[Meld], goal: Goal) -> None:
    """Refuse unless the meld can follow the earlier ones in a lay-down."""
    check_meld(meld)
    size = goal.run_size if meld.is_run else SET_SIZE
    if len(meld.cards) < size or (len(meld.cards) > size and not goal.whole_hand):
        raise Refusal("run-size", size=size) if meld.is_run else Refusal("set-size", size=size)
    for other in earlier:
        if meld.is_run and other.suit == meld.suit:
            raise Refusal("same-suit")
        if not meld.is_run and not other.is_run and other.rank == meld.rank:
            raise Refusal("same-rank")


def check_goal(melds: Sequence[Meld], goal: Goal) -> None:
    """Refuse unless the melds are exactly the goal."""
    for index, meld in enumerate(melds):
        check_part(meld, melds[:index], goal)
    runs = sum(meld.is_run for meld in melds)
    if (len(melds) - runs, runs) != (goal.sets, goal.runs):
        raise Refusal("goal-unmet")
