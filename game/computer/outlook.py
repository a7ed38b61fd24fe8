"""The hard player's reading of one position: what is live, what the others want, how long the round lasts.

`benchmarks/training/` repeats, in C, the terms here, in `building.py` and in `shedding.py`.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from game.cards import ACE, DECK, HIGH_ACE, JOKER, Card, card_at
from game.computer.memory import known_cards, unseen_cards
from game.computer.neighbours import ADJACENT, GAPPED, NEIGHBOURS, RANK_MARKS, SAME_RANK, kin, marks
from game.computer.placing import fitting
from game.computer.rating import Decision, Scale, Weights
from game.computer.weights import TUNED
from game.melds import Meld
from game.round.state import Did
from game.view import SeatView

_NEAR = 0.055  # How often a turn brings a live card to the end of a run.
_COLLECTED = 0.35  # The chance that a card which another seat collects will fit its meld.
_BLIND_SET = 0.132  # The chance that one hidden set is of a rank with every card live.
_BLIND_RUN = 0.064  # The chance that one hidden run takes a card with every neighbour live.
_FEW_CARDS = 3
_FEWEST_TURNS, _MOST_TURNS = 0.3, 40.0


class Builds(NamedTuple):
    """A rival that is not down, and the marks of the cards that it has picked up and thrown."""

    seat: int
    picked: int
    thrown: int


def within(size: float, least: float, most: float) -> float:
    """The networks have seen no larger numbers, so those count as the limit."""
    return least if size < least else most if size > most else size


class Outlook:
    """`melds` are those on the table, and any that the seat is able to lay down."""

    def __init__(self, view: SeatView, weights: Weights = TUNED, melds: Sequence[Meld] | None = None) -> None:
        public = view.public
        self.view, self._weights, self._goal = view, weights, public.goal
        self.melds = public.melds if melds is None else melds
        self.fits_table = fitting(view, public.melds)
        self.fitting = self.fits_table if melds is None else fitting(view, melds)
        self.known = known_cards(public)
        self.unseen = unseen_cards(view, self.known)
        self.live = max(1, self.unseen.total())
        self._copies = len(public.rules.pack(len(public.counts), public.number)) // len(DECK) * 4
        self._company: dict[Card, tuple[float, float]] = {}
        self._interests: dict[Card, list[tuple[float, float]]] = {}
        self._next = (view.seat + 1) % len(public.counts)
        rivals = [seat for seat in range(len(public.counts)) if seat != view.seat]
        early = public.rules.early_lay_off and bool(public.melds)
        # The hand sizes of the rivals that only have cards left to lay off.
        self.shedders = {
            seat: max(1, public.counts[seat])
            for seat in rivals
            if seat in public.owners or (early and public.counts[seat] <= _FEW_CARDS)
        }
        thrown = [0] * len(public.counts)
        for did, seat, cards in public.events:
            if cards and did is Did.DISCARDED:
                thrown[seat] |= 1 << cards[0]
        self.builders = [
            Builds(seat, marks(self.known[seat]), thrown[seat])
            for seat in rivals
            if seat not in self.shedders
        ]
        self.outs = self.share(self.fits_table)
        self.threat = min(2.0, sum([1 / count**2 for count in self.shedders.values()]))
        table = self._table()
        [forecast] = weights[Decision.LENGTH].values(table, [[1.0]])
        self.turns = within(math.exp(min(forecast, 4.0)) - 0.8, _FEWEST_TURNS, _MOST_TURNS)  # After this one.
        self.hurry = 1 / (1 + self.turns)
        self._context = [*table, 2 * self.hurry, math.log(self.turns) / 2]

    def _table(self) -> list[float]:
        view, goal = self.view, self._goal
        public, rules = view.public, view.public.rules
        seats, dealt = len(public.counts), rules.hand_size(public.number)
        nearness = [1 / count for count in self.shedders.values()]
        picked = [len(self.known[each.seat]) for each in self.builders] or [0]
        grown = [public.counts[each.seat] - dealt for each in self.builders] or [0]
        return [
            1.0,
            goal.sets / 2,
            goal.runs / 2,
            goal.runs * (goal.run_size - 3) / 3,
            min(dealt + 1 - goal.size, 8) / 4,
            goal.whole_hand,
            1 / (seats - 1),
            seats / 4 - 1,
            rules.jokers / 2 - 1,
            min(public.turns / seats, 20) / 8,
            len(self.builders) / (seats - 1),
            self.threat,
            max(nearness, default=0.0),
            2 * self.outs,
            min(2.0, 4 * self.outs * sum(nearness)),
            min(2.0, sum(picked) / len(picked) / 4),
            min(2.0, max(picked) / 4),
            within(sum(grown) / len(grown) / 4, -1.0, 2.0),
            not self.may_steal_more,
        ]

    @property
    def may_steal_more(self) -> bool:
        limit = self.view.public.rules.steal_limit
        return limit is None or self.view.public.steals[self.view.seat] < limit

    def scale(self, decision: Decision, own: Sequence[float]) -> Scale:
        """The decision's network in this position. `own` is the context that the hand adds."""
        return Scale(self._weights[decision], [*self._context, *own])

    def share(self, cards: set[Card]) -> float:
        """The chance that a draw is one of these."""
        return sum([self.unseen[card] for card in cards]) / self.live

    def _kinship(self, card: Card, marked: int) -> float:
        """How surely, up to 1, whoever wants the marked cards for this goal also wants this one."""
        goal, found = self._goal, 0.0
        if goal.sets:
            found += (marked & RANK_MARKS[card]).bit_count()
        if goal.runs:
            found += (marked & ADJACENT[card]).bit_count() / 2 + (marked & GAPPED[card]).bit_count() / 4
        # With both kinds of meld in the goal, a card may have been wanted for either.
        return min(1.0, found / 2 if goal.sets and goal.runs else found)

    def _interest(self, card: Card) -> list[tuple[float, float]]:
        """For each of the `builders`, how surely it wants the card, and how surely it does not."""
        if (found := self._interests.get(card)) is None:
            near, kinship = kin(card, self._goal), self._kinship
            found = self._interests[card] = [
                (
                    kinship(card, picked) if picked & near else 0.0,
                    1.0 if thrown >> card & 1 else kinship(card, thrown) if thrown & near else 0.0,
                )
                for _, picked, thrown in self.builders
            ]
        return found

    def gift(self, card: Card) -> list[float]:
        """The terms for what the card is worth to the others."""
        public = self.view.public
        laying = self._next in public.owners or public.rules.early_lay_off
        # The part of its hand that the next seat would shed by taking the card and laying it off.
        feeds = 1 / max(1, public.counts[self._next]) if laying and card in self.fits_table else 0.0
        wanted_next = wanted_later = shunned_next = shunned_later = 0.0
        for rival, (wanted, shunned) in zip(self.builders, self._interest(card), strict=True):
            if rival.seat == self._next:
                wanted_next, shunned_next = wanted, shunned
            else:
                wanted_later += wanted
                shunned_later += shunned / len(self.builders)
        return [2 * feeds, 2 * feeds**2, wanted_next, min(2.0, wanted_later), shunned_next, shunned_later]

    def company(self, card: Card) -> tuple[float, float]:
        """The live share of the cards that could be with it in one of the goal's sets, and of its runs."""
        if (found := self._company.get(card)) is None:
            goal, unseen = self._goal, self.unseen.__getitem__
            rank = sum(map(unseen, SAME_RANK[card])) if goal.sets else 0
            row = sum(map(unseen, NEIGHBOURS[card])) if goal.runs else 0
            found = self._company[card] = rank / self._copies, row / self._copies
        return found

    @cached_property
    def _beyond_runs(self) -> dict[Card, float]:
        """The chance that a run will grow to take each card that it does not take yet."""
        soon: dict[Card, float] = {}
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
        goal = self._goal
        if goal.whole_hand:
            return 0.0
        if card in self.fitting:
            return 1.0
        rank, row = self.company(card)
        blind = goal.sets * _BLIND_SET * rank**2 + goal.runs * _BLIND_RUN * row**2
        never = 1 - self._beyond_runs.get(card, 0.0)
        for wanted, shunned in self._interest(card):
            never *= (1 - _COLLECTED * wanted) * (1 - blind * (1 - shunned / 2))
        return 1 - never
