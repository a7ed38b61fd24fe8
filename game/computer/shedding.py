"""The hard player's choices once only lay-offs and further melds are left to make."""

import math

from game.cards import JOKER, Card, Cards, without
from game.computer.neighbours import thirds
from game.computer.outlook import Option, Outlook
from game.computer.placing import completes_a_meld, may_meld
from game.laying import lay_off_all

_STEPS = 20  # A rough count of lay-offs is enough to weigh a steal.
_SEEN_PER_TURN = 2  # The draw and the upcard.


class Shedder:
    """`hand` is what the seat has left to get rid of."""

    def __init__(self, outlook: Outlook, hand: Cards) -> None:
        self._outlook, self._hand = outlook, hand
        self._hurry = 1 / (1 + outlook.weights.patience * outlook.turns)
        self._rules, self._melding = outlook.view.public.rules, may_meld(outlook.view)

    def options(self, hand: Cards) -> list[Option]:
        """Every discard from this hand."""
        return [
            self._outlook.option(card, -self._hurry * (self._burden(card) - self._promise(card, hand)))
            for card in dict.fromkeys(hand)
        ]

    def take_gain(self, card: Card) -> float:
        outlook = self._outlook
        worst = max(map(self._burden, self._hand), default=0.0)
        lay_off = worst + outlook.weights.going_out / max(1, len(self._hand))
        draw = sum(
            copies * (lay_off if drawn in outlook.fitting else max(0.0, worst - self._burden(drawn)))
            for drawn, copies in outlook.unseen.items()
        ) / max(1, outlook.unseen.total())
        if card in outlook.fitting or self._completes(card):
            return max(1.0, lay_off - draw)
        gain = self._hurry * max(0.0, worst - self._burden(card)) - draw
        if gain > 0 and min(self.options((*self._hand, card)), key=lambda option: option.cost).card is card:
            return 0.0
        return gain

    def steal_gain(self, card: Card) -> float:
        """Only a card that lets two more go is worth the extra card."""
        each, melds = self._outlook.weights.shed_card, self._outlook.melds
        if self._completes(card):
            return each
        if card not in self._outlook.fitting:
            return -2 * each
        before = lay_off_all(self._hand, melds, _STEPS)
        return each * (len(lay_off_all((*self._hand, card), melds, _STEPS)) - len(before) - 2)

    def _burden(self, card: Card) -> float:
        cost = self._rules.value(card) + self._outlook.weights.shed_card
        return cost * (1 - self._outlook.lay_off_chance(card))

    def _completes(self, card: Card) -> bool:
        return self._melding and completes_a_meld(self._hand, card)

    def _promise(self, card: Card, hand: Cards) -> float:
        """What the card is worth as half of a further meld."""
        # After the discard, two cards must be left to wait for a third.
        if not self._melding or len(hand) < 3:
            return 0.0
        outlook = self._outlook
        partners = {other: outs for other in without(hand, [card]) if (outs := thirds(card, other))}
        if not partners:
            return 0.0
        live = sum([outlook.unseen[out] for out in {JOKER}.union(*partners.values())])
        chance = 1 - math.exp(-_SEEN_PER_TURN * outlook.turns * live / max(1, outlook.unseen.total()))
        shed = self._burden(card) + max(map(self._burden, partners))
        return chance * (shed + outlook.weights.going_out / (len(hand) - 2))
