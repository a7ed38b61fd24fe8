"""The hard player's choices once only lay-offs are left to make."""

from game.cards import Card, Cards
from game.computer.outlook import Option, Outlook
from game.laying import lay_off_all

_STEPS = 20  # A rough count of lay-offs is enough to weigh a steal.


class Shedder:
    """`hand` is what the seat has left to get rid of."""

    def __init__(self, outlook: Outlook, hand: Cards) -> None:
        self._outlook, self._hand = outlook, hand
        self._hurry = 1 / (1 + outlook.weights.patience * outlook.turns)

    def options(self, hand: Cards) -> list[Option]:
        """Every discard from this hand."""
        return [self._outlook.option(card, -self._hurry * self._burden(card)) for card in dict.fromkeys(hand)]

    def takes(self, card: Card) -> bool:
        outlook = self._outlook
        if card in outlook.fitting:
            return True
        worst = max(map(self._burden, self._hand), default=0.0)
        if (gain := worst - self._burden(card)) <= 0:
            return False
        lay_off = worst + outlook.weights.going_out / len(self._hand)
        draws = sum(
            copies * (lay_off if drawn in outlook.fitting else max(0.0, worst - self._burden(drawn)))
            for drawn, copies in outlook.unseen.items()
        )
        if self._hurry * gain * outlook.unseen.total() <= draws:
            return False
        return min(self.options((*self._hand, card)), key=lambda option: option.cost).card is not card

    def steals(self, card: Card) -> bool:
        """Only a card that opens a run for two more is worth the extra card."""
        melds = self._outlook.melds
        if card not in self._outlook.fitting:
            return False
        before = lay_off_all(self._hand, melds, _STEPS)
        return len(lay_off_all((*self._hand, card), melds, _STEPS)) - len(before) > 2

    def _burden(self, card: Card) -> float:
        return (card.points + self._outlook.weights.shed_card) * (1 - self._outlook.lay_off_chance(card))
