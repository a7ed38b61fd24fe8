"""The hard player's reading of one position: what is live, what the others want, what cards cost."""

import math
from functools import cached_property

from game.cards import ACE, DECK, HIGH_ACE, JOKER, Card, card_at
from game.computer.memory import kindred, known_cards, turns_left, unseen_cards
from game.computer.neighbours import NEIGHBOURS, SAME_RANK
from game.computer.placing import fitting
from game.computer.rating import Decision, Option, Terms, Weights
from game.computer.tempo import tempo
from game.melds import Meld
from game.view import SeatView

_NEAR = 0.055  # How often a turn brings a live card to the end of a run.
_COLLECTED = 0.35  # The chance that a card which another seat collects will fit its meld.
_BLIND_SET = 0.132  # The chance that one hidden set is of a rank with every card live.
_BLIND_RUN = 0.064  # The chance that one hidden run takes a card with every neighbour live.


class Outlook:
    """`melds` are those on the table, and any that the seat is able to lay down."""

    def __init__(self, view: SeatView, weights: Weights, melds: tuple[Meld, ...]) -> None:
        public = view.public
        self.view, self._weights, self.melds = view, weights, melds
        self.fitting, self._fits_table = fitting(view, melds), fitting(view, public.melds)
        known = known_cards(public)
        self.tempo = tempo(public)
        self.unseen = unseen_cards(view, known)
        self.outs = self.share(self._fits_table)
        self.turns = turns_left(view, known, self.tempo.length, self.outs)
        self.hurry = 1 / (1 + self.turns)
        self._decks = len(public.rules.pack(len(public.counts), public.number)) // len(DECK)
        self.collected = {
            seat: kindred(public.goal, cards)
            for seat, cards in enumerate(known)
            if seat != view.seat and seat not in public.owners
        }
        self.building = len(self.collected) / (len(public.counts) - 1)  # The share of the others not down.
        # How near the others that are down are to going out. One with a last card counts as 1.
        self.threat = sum([1 / max(1, public.counts[seat]) ** 2 for seat in {*public.owners} - {view.seat}])

    def share(self, cards: set[Card]) -> float:
        """The chance that a draw is one of these."""
        return sum([self.unseen[card] for card in cards]) / max(1, self.unseen.total())

    def gain(self, decision: Decision, terms: Terms) -> float:
        weights, like = self._weights[decision], self.tempo.like
        return sum([weights[name][like] * size for name, size in terms.items()])

    def option(self, decision: Decision, card: Card, own: Terms, gift: Terms, extra: float = 0.0) -> Option:
        """The discard, from terms for the hand and for the next seat, and a cost that has no weights."""
        wanted = self.wanted(card)
        others = {"wanted": wanted, "wanted_late": wanted * self.hurry}
        after = (self.view.seat + 1) % len(self.view.public.counts)
        shared = -self.gain(decision, others)
        nearest = shared * self.collected.get(after, {}).get(card, 0.0) / wanted if wanted else 0.0
        fed = -self.gain(decision, gift)
        # A card that the next seat collects can also be a lay-off to come, but feeding it is never a gain.
        feeds_next = max(0.0, nearest) + max(0.0, fed)
        cost = extra - self.gain(decision, own)
        return Option(card, cost, feeds_next, shared + fed - feeds_next, own | gift | others)

    def feeds(self, card: Card) -> float:
        """The part of its hand that the next seat would shed by taking the card and laying it off."""
        public = self.view.public
        seat = (self.view.seat + 1) % len(public.counts)
        if card in self._fits_table and (seat in public.owners or public.rules.early_lay_off):
            return 1 / max(1, public.counts[seat])
        return 0.0

    @cached_property
    def _soon_fitting(self) -> dict[Card, float]:
        """The chance that each card will come to fit a meld that it does not fit yet."""
        soon: dict[Card, float] = {}
        for wanted in self.collected.values():
            for card, strength in wanted.items():
                soon[card] = max(soon.get(card, 0.0), strength * _COLLECTED)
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
                        chance *= 1 - math.exp(-_NEAR * outs * self.turns)
                    card = card_at(meld.suit, position)
                    soon[card] = 1 - (1 - soon.get(card, 0.0)) * (1 - chance)
        return soon

    def lay_off_chance(self, card: Card) -> float:
        """The chance that the card can be laid off on the melds, now or later."""
        if self.view.public.goal.whole_hand:
            return 0.0
        if card in self.fitting:
            return 1.0
        return 1 - (1 - self._soon_fitting.get(card, 0.0)) * math.exp(-self._hidden_melds(card))

    def _hidden_melds(self, card: Card) -> float:
        """How many melds that are still in other hands can be expected to take the card."""
        if not self.collected:
            return 0.0
        goal, unseen = self.view.public.goal, self.unseen
        rank = sum([unseen[other] for other in SAME_RANK[card]]) / (4 * self._decks)
        row = sum([unseen[other] for other in NEIGHBOURS[card]]) / (4 * self._decks)
        each = goal.sets * _BLIND_SET * rank**2 + goal.runs * _BLIND_RUN * row**2
        return len(self.collected) * each * (1 - self._refused.get(card, 0.0) / 2)

    def wanted(self, card: Card) -> float:
        """How many other seats can be expected to want the card, going by what they picked up."""
        return sum([cards.get(card, 0.0) for cards in self.collected.values()])

    @cached_property
    def _refused(self) -> dict[Card, float]:
        """How surely, up to 1, the dead discards show that nobody wants each card."""
        public = self.view.public
        dead = public.discards[-2 * len(public.counts) :]
        return kindred(public.goal, dead) | dict.fromkeys(dead, 1.0)
