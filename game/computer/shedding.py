"""The hard player's choices once only lay-offs and further melds are left to make."""

import math

from game.actions import STEAL, TAKE, Discard
from game.cards import JOKER, Card, Cards, without
from game.computer.neighbours import ADJACENT, GAPPED, marks, thirds
from game.computer.outlook import Outlook, within
from game.computer.placing import completes_a_meld, may_meld
from game.computer.rating import Basis, Decision, Factor, Option, Rating, Scale, Terms, cheapest, dearer_than
from game.search.laying import lay_off_all

_STEPS = 20  # A rough count of lay-offs is enough to weigh a steal.
_SEEN_PER_TURN = 2  # The draw and the upcard.
_CARD = 5  # What a card in the hand costs beyond its points.
_GOING_OUT = 24
_LEAST_PER_POINT = 0.005
_PATIENCE = 0.22  # How much each turn that is left eases the hurry to shed points.
_USUAL_LAY_DOWN_POINTS = 50
_LONGEST_WAIT = 15  # Laps of the table.


class Shedder:
    """`hand` is what the seat has left to get rid of, once all that it can lay has been laid.

    `needed` are the cards of a goal that it holds, but has not laid down.
    """

    def __init__(self, outlook: Outlook, hand: Cards, needed: Cards = ()) -> None:
        self._outlook, self._hand, self._needed = outlook, hand, needed
        self._rules, self._melding = outlook.view.public.rules, may_meld(outlook.view)

    def options(self, hand: Cards) -> list[Option]:
        """Every discard from this hand."""
        scale = self._scale(Decision.SHED, hand)
        naturals = [card for card in dict.fromkeys(hand) if card is not JOKER]
        terms = [self._terms(card, hand) for card in naturals]
        if_free = scale.gains(*[each | {Factor.POINTS: [0.0]} for each in terms])
        options = []
        for card, each, gain, free in zip(naturals, terms, scale.gains(*terms), if_free, strict=True):
            # Where points hardly matter, the network's error could make them seem worth keeping.
            least = free + _LEAST_PER_POINT * self._rules.value(card)
            added = {Factor.GOAL: -self._promise(card, hand), Factor.POINTS: max(0.0, least - gain)}
            options.append(Option(card, -gain - sum(added.values()), Basis(scale, each, added)))
        # A joker always finds a place, if not here then with whoever takes it.
        return options + [dearer_than(options, JOKER, Factor.LAY_OFF, _CARD)] * (JOKER in hand)

    def _terms(self, card: Card, hand: Cards) -> Terms:
        outlook, goal, held = self._outlook, self._outlook.view.public.goal, marks(hand)
        points, lay_off = self._rules.value(card) / 10, outlook.lay_off_chance(card)
        return {
            Factor.POINTS: [points],
            Factor.LAY_OFF: [
                2 * lay_off,
                card in outlook.fitting,
                bool(goal.sets) and sum([other.rank == card.rank for other in hand]) > 1,
                bool(goal.runs) * (held & ADJACENT[card]).bit_count(),
                bool(goal.runs) * (held & GAPPED[card]).bit_count(),
                hand.count(card) > 1,
                *outlook.company(card),
            ],
            Factor.FEEDING: outlook.gift(card),
        }

    def _scale(self, decision: Decision, hand: Cards) -> Scale:
        outlook = self._outlook
        own = [
            2 / max(1, len(hand)),
            min(len(hand), 12) / 4,
            min(self._rules.points(hand), 100) / 40,
            2 * outlook.share(outlook.fitting),
            len(outlook.melds) > len(outlook.view.public.melds),
        ]
        return outlook.scale(decision, own)

    def take(self, card: Card) -> Rating:
        """Against a draw, with the discard that would follow."""
        outlook, more = self._outlook, tuple(sorted((*self._hand, card)))
        options = self.options(more)
        own = next(option for option in options if option.card is card)
        discard = cheapest([option for option in options if option is not own] or options)
        fits = card in outlook.fitting or self._completes(card)
        terms: Terms = {
            Factor.POINTS: [(self._rules.value(discard.card) - self._rules.value(card)) / 10 * (not fits)],
            Factor.LAY_OFF: [fits, 2 * (fits or outlook.lay_off_chance(card))],
            Factor.FEEDING: [outlook.gift(discard.card)[1], *outlook.gift(card)[2:4]],
            None: [
                1.0,
                within((own.cost - discard.cost) / 5, -1.0, 3.0) * (not fits),
                self._rules.value(discard.card) / 10,
                2 * outlook.lay_off_chance(discard.card),
            ],
        }
        scale = self._scale(Decision.TRADE, self._hand)
        [gain] = scale.gains(terms)
        if fits:
            gain = max(1.0, gain)
        # Trading like for like would let hopeless hands pass cards around for ever.
        elif cheapest(options) is own or self._burden(card) >= self._burden(discard.card):
            gain = min(0.0, gain)
        return Rating(TAKE, gain, Basis(scale, terms))

    def steal(self, card: Card) -> Rating:
        """Against a pass. Only a card that lets two more go is worth the extra card."""
        melds, gone, factor = self._outlook.melds, 0, Factor.LAY_OFF
        if self._completes(card):
            gone, factor = 3, Factor.GOAL
        elif card in self._outlook.fitting:
            gone = len(lay_off_all((*self._hand, card), melds, _STEPS))
            gone -= len(lay_off_all(self._hand, melds, _STEPS))
        return Rating(STEAL, _CARD * (gone - 2), Basis(added={factor: _CARD * gone}))

    def wait(self) -> Rating | None:
        """A discard that keeps the goal in hand, against laying down. None if that is out of the question.

        The seat can collect for its own melds meanwhile, and nobody else can lay off on them.
        """
        outlook, rules = self._outlook, self._rules
        view, public = outlook.view, outlook.view.public
        # These house rules let others go out in ways that the networks have not seen.
        unusual = rules.early_lay_off or rules.further_melds or rules.joker_swap
        if unusual or len(self._hand) <= 1 or public.turns > _LONGEST_WAIT * len(public.counts):
            return None
        stake = min(3.0, (rules.points(view.hand) - rules.points(self._hand)) / _USUAL_LAY_DOWN_POINTS)
        opened = outlook.fitting - outlook.fits_table
        shown = [card for seat, cards in enumerate(outlook.known) if seat != view.seat for card in cards]
        last_cards = sum([count == 1 for count in outlook.shedders.values()])
        sizes = [
            1.0,
            stake,
            stake * min(2, last_cards),
            stake * 2 * outlook.outs * outlook.threat,
            stake * 2 * outlook.hurry,
            4 * outlook.share(opened),
            min(3, sum([card in opened for card in shown])),
            min(2.0, sum(map(outlook.lay_off_chance, self._hand))),
        ]
        card = cheapest(self.options(self._hand)).card
        return Rating(Discard(card), self._scale(Decision.WAIT, self._hand).gains({None: sizes})[0])

    def discards(self) -> list[Option]:
        """Every discard from the seat's whole hand. A card that it could lay costs more than any other."""
        options = self.options(self._hand)
        spare = without(self._outlook.view.hand, self._needed)
        laid = [card for card in dict.fromkeys(self._outlook.view.hand) if card not in self._hand]
        return options + [
            dearer_than(options, card, Factor.LAY_OFF, _CARD + self._rules.value(card) / 2)
            if card in spare
            else dearer_than(options, card, Factor.GOAL, _GOING_OUT + self._rules.value(card) / 2)
            for card in laid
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
