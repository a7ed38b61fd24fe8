"""The hard player's choices once only lay-offs and further melds are left to make."""

import math

from game.actions import STEAL, TAKE, Discard
from game.cards import JOKER, Card, Cards, without
from game.computer.neighbours import NEIGHBOURS, thirds
from game.computer.outlook import Outlook
from game.computer.placing import completes_a_meld, may_meld
from game.computer.rating import Option, Rating
from game.search.laying import lay_off_all

_STEPS = 20  # A rough count of lay-offs is enough to weigh a steal.
_SEEN_PER_TURN = 2  # The draw and the upcard.
_CARD = 5  # What a card in the hand costs beyond its points.
_GOING_OUT = 24
_PATIENCE = 0.22  # How much each turn that is left eases the hurry to shed points.
_USUAL_LAY_DOWN_POINTS = 50
_LONGEST_WAIT = 2  # In usual lengths of the round.


class Shedder:
    """`hand` is what the seat has left to get rid of, once all that it can lay has been laid."""

    def __init__(self, outlook: Outlook, hand: Cards) -> None:
        self._outlook, self._hand = outlook, hand
        self._rules, self._melding = outlook.view.public.rules, may_meld(outlook.view)

    def options(self, hand: Cards) -> list[Option]:
        """Every discard from this hand."""
        outlook, goal = self._outlook, self._outlook.view.public.goal
        options = []
        for card in dict.fromkeys(hand):
            points, lay_off = self._rules.value(card) / 10, outlook.lay_off_chance(card)
            paired = bool(goal.sets) and sum([other.rank == card.rank for other in hand]) > 1
            adjacent = [other for other, apart in NEIGHBOURS[card].items() if apart == 1 and other in hand]
            own = {
                # Others discard high cards first, so they make more of the melds to come.
                "high": card.points / 10,
                "points_late": points * outlook.hurry,
                "points_threatened": points * min(1.0, outlook.threat),
                "points_in_danger": points * min(1.0, 2 * outlook.threat * outlook.outs),
                "lay_off": lay_off,
                "lay_off_points": lay_off * points,
                "lay_off_late": lay_off * outlook.hurry,
                "pair": paired * outlook.building,
                "adjacent": len(adjacent) if goal.runs else 0,
                "twin": float(hand.count(card) > 1),
            }
            # A joker always finds a place, if not here then with whoever takes it.
            extra = self._rules.value(card) if card is JOKER else self._promise(card, hand)
            options.append(outlook.option("shed", card, own, {"feeds": outlook.feeds(card) ** 2}, extra))
        return options

    def take(self, card: Card) -> Rating:
        """Against a draw."""
        outlook, size = self._outlook, max(1, len(self._hand))
        outs = outlook.share(outlook.fitting)
        if card in outlook.fitting or self._completes(card):
            return Rating(TAKE, max(1.0, (1 - outs) * (_CARD + _GOING_OUT / size) / 2), None, {})
        options = {option.card: option for option in self.options((*self._hand, card))}
        discard = min(options.values(), key=lambda option: option.cost)
        terms = {
            "swap": options[card].cost - discard.cost,
            "outs": outs / size,
            "points": self._rules.value(discard.card) / 10,
        }
        gain = outlook.gain("trade", terms)
        # Trading like for like would let hopeless hands pass cards around for ever.
        lighter = self._burden(card) < self._burden(discard.card)
        return Rating(TAKE, gain if lighter else min(gain, 0.0), "trade", terms)

    def steal(self, card: Card) -> Rating:
        """Against a pass. Only a card that lets two more go is worth the extra card."""
        melds, gone = self._outlook.melds, 0
        if self._completes(card):
            gone = 3
        elif card in self._outlook.fitting:
            gone = len(lay_off_all((*self._hand, card), melds, _STEPS))
            gone -= len(lay_off_all(self._hand, melds, _STEPS))
        return Rating(STEAL, _CARD * (gone - 2), None, {})

    def wait(self) -> Rating | None:
        """A discard that keeps the goal in hand, against laying down. None if that is out of the question.

        The seat can collect for its own melds meanwhile, and nobody else can lay off on them.
        """
        outlook, rules = self._outlook, self._rules
        view, public = outlook.view, outlook.view.public
        laps = public.turns / len(public.counts) / outlook.tempo.length
        # These house rules let others go out in ways that the weights have not seen.
        unusual = rules.early_lay_off or rules.further_melds or rules.joker_swap
        if unusual or len(self._hand) <= 1 or laps > _LONGEST_WAIT:
            return None
        stake = (rules.points(view.hand) - rules.points(self._hand)) / _USUAL_LAY_DOWN_POINTS
        terms = {
            "base": 1.0,
            "laps": laps,
            "late": outlook.hurry,
            "building": outlook.building,
            "nearly_out": 1 / len(self._hand),
            "last_cards": stake * sum([public.counts[seat] == 1 for seat in set(public.owners)]),
            "threat": stake * outlook.outs * outlook.threat,
            "surprise": stake * outlook.outs * len(outlook.collected),
        }
        card = min(self.options(self._hand), key=lambda option: option.cost).card
        return Rating(Discard(card), outlook.gain("wait", terms), "wait", terms)

    def discards(self) -> list[Option]:
        """Every discard from the seat's whole hand. A card that it could lay costs more than any other."""
        options = self.options(self._hand)
        worst = max([option.cost for option in options], default=0.0)
        laid = [card for card in dict.fromkeys(self._outlook.view.hand) if card not in self._hand]
        return options + [
            Option(card, worst + _CARD + self._rules.value(card) / 2, 0, 0, {}) for card in laid
        ]

    def _burden(self, card: Card) -> float:
        return (self._rules.value(card) + _CARD) * (1 - self._outlook.lay_off_chance(card))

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
        chance = 1 - math.exp(
            -_SEEN_PER_TURN * outlook.turns * outlook.share({JOKER}.union(*partners.values()))
        )
        shed = self._burden(card) + max(map(self._burden, partners)) + _GOING_OUT / (len(hand) - 2)
        return chance * shed / (1 + _PATIENCE * outlook.turns)
