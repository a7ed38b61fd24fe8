"""The hard player's reading of one position: what is live, what the others want, what cards cost."""

import math
from functools import cached_property
from typing import NamedTuple

from game.cards import ACE, DECK, HIGH_ACE, JOKER, Card, card_at
from game.computer.memory import kindred, known_cards, turns_left, unseen_cards
from game.computer.neighbours import NEIGHBOURS, SAME_RANK
from game.computer.pace import pace
from game.computer.placing import fitting
from game.computer.weights import Weights
from game.melds import Meld
from game.view import SeatView


class Option(NamedTuple):
    """A discard, and what it costs in points."""

    card: Card
    own: float  # What the hand loses by it. Below zero when the card is only a burden.
    feeds_next: float
    feeds_others: float

    @property
    def cost(self) -> float:
        return self.own + self.feeds_next + self.feeds_others


class Outlook:
    """`melds` are those on the table, and any that the seat is about to lay down."""

    def __init__(self, view: SeatView, weights: Weights, melds: tuple[Meld, ...]) -> None:
        public = view.public
        self.view, self.weights, self.melds = view, weights, melds
        self.fitting = fitting(view, melds)
        known = known_cards(public)
        self.pace = pace(public, weights)
        self.turns = turns_left(view, known, weights, self.pace.length)
        self.unseen = unseen_cards(view, known)
        self._decks = len(public.rules.pack(len(public.counts), public.number)) // len(DECK)
        self.collected = {
            seat: kindred(public.goal, cards)
            for seat, cards in enumerate(known)
            if seat != view.seat and seat not in public.owners
        }

    @cached_property
    def _soon_fitting(self) -> dict[Card, float]:
        """The chance that each card will come to fit a meld that it does not fit yet."""
        soon: dict[Card, float] = {}
        for wanted in self.collected.values():
            for card, strength in wanted.items():
                soon[card] = max(soon.get(card, 0.0), strength * self.weights.collected)
        for meld in self.melds:
            if meld.suit is None:
                continue
            for end, step in ((meld.rank, -1), (meld.rank + len(meld.cards) - 1, 1)):
                chance = 1.0
                for position in range(end + 2 * step, end + 5 * step, step):
                    if not ACE <= position <= HIGH_ACE:
                        break
                    between = card_at(meld.suit, position - step)
                    if between not in self.view.hand:
                        outs = self.unseen[between] + self.unseen[JOKER] / 4
                        chance *= 1 - math.exp(-self.weights.near * outs * self.turns)
                    card = card_at(meld.suit, position)
                    soon[card] = 1 - (1 - soon.get(card, 0.0)) * (1 - chance)
        return soon

    def lay_off_chance(self, card: Card) -> float:
        """The chance that the card can be laid off on the melds, now or later."""
        if card in self.fitting:
            return 1.0
        return 1 - (1 - self._soon_fitting.get(card, 0.0)) * math.exp(-self._hidden_melds(card))

    def _hidden_melds(self, card: Card) -> float:
        """How many melds that are still in other hands can be expected to take the card."""
        if not self.collected:
            return 0.0
        goal, unseen, weights = self.view.public.goal, self.unseen, self.weights
        rank = sum([unseen[other] for other in SAME_RANK[card]]) / (4 * self._decks)
        row = sum([unseen[other] for other in NEIGHBOURS[card]]) / (4 * self._decks)
        each = goal.sets * weights.blind_set * rank**2 + goal.runs * weights.blind_run * row**2
        return len(self.collected) * each * (1 - self._refused.get(card, 0.0) / 2)

    def wanted(self, card: Card) -> float:
        """How many other seats can be expected to want the card, going by what they picked up."""
        return sum([cards.get(card, 0.0) for cards in self.collected.values()])

    def option(self, card: Card, own: float) -> Option:
        return Option(card, own, self._feeds_next(card), self._feeds_others(card))

    def _feeds_next(self, card: Card) -> float:
        """The cost of discarding a card that the next seat is known to want."""
        public, weights = self.view.public, self.weights
        seat = (self.view.seat + 1) % len(public.counts)
        if card is JOKER:
            return weights.feed_down
        cost = weights.feed_goal * self.collected.get(seat, {}).get(card, 0.0)
        if card in self._fits_table and (seat in public.owners or public.rules.early_lay_off):
            cost += weights.feed_down / public.counts[seat]
        return cost

    def _feeds_others(self, card: Card) -> float:
        """The cost of the risk that a thief wants the card, or somebody who has not shown it."""
        untried = len(self.collected) * (1 - self._refused.get(card, 0.0))
        return self.weights.feed_thief * self.wanted(card) + self.weights.feed_blind * untried

    @cached_property
    def _fits_table(self) -> set[Card]:
        return fitting(self.view, self.view.public.melds)

    @cached_property
    def _refused(self) -> dict[Card, float]:
        """How surely, up to 1, the dead discards show that nobody wants each card."""
        public = self.view.public
        dead = public.discards[-2 * len(public.counts) :]
        return kindred(public.goal, dead) | dict.fromkeys(dead, 1.0)
