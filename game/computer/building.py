"""The hard player's choices while it builds toward the goal.

Each is a change in the chance of laying down in time, against the cost of the cards left in the hand.
"""

import math
from functools import cache
from typing import NamedTuple

from game.actions import STEAL, TAKE
from game.cards import DECK, JOKER, Card, Cards, without
from game.computer.chances import Chances
from game.computer.neighbours import ADJACENT, GAPPED, NEIGHBOURS, SAME_RANK, marks, stretch
from game.computer.outlook import Outlook, within
from game.computer.rating import Basis, Decision, Factor, Option, Rating, Scale, Terms, cheapest, dearer_than
from game.computer.sampling import Odds
from game.rules import SET_SIZE, value
from game.search.progress import lacking, progress, relied_on
from game.search.shapes import tally
from game.search.solver import lay_downs

_CHEAP_POINTS = 5
_USUAL_HAND_POINTS = 80
_LEAST_RISE = 0.01  # In the chance, for picking up a card that brings the goal no nearer.
_LIKELY = 0.5
_NEAR_THREAT = 0.25
_MOST_STRAYS = 3
_STEAL_CAUTION = 2.8
_STRAY = 20  # Points.

# How many cards come within a seat's reach in a turn: its draw and upcard, and each other upcard.
_OWN_REACH, _STEAL_REACH, _WHOLE_STEAL_REACH = 1.5, 0.4, 0.1
_JOKER_REACH = 0.324  # Nobody discards a joker, so jokers come less often.
_DEAR_REACH = 0.527  # Everybody discards dear cards first, so this many more of them come at first.
_DEAR_LAPS = 2.361  # The laps of the table over which that fades.
_CONTESTED_REACH = 0.704  # Cards that another seat wants come less often.
_LENGTHENING = 10  # Cards in the pack that would lengthen a whole-hand meld.
_WHOLE = {
    Decision.DISCARD: Decision.WHOLE_DISCARD,
    Decision.TAKE: Decision.WHOLE_TAKE,
    Decision.STEAL: Decision.WHOLE_STEAL,
}


class Prospect(NamedTuple):
    """Where a hand stands."""

    odds: Odds
    lacks: int
    strays: int  # The cards that must lengthen a meld before a whole hand can go down.


class _Held(NamedTuple):
    """A hand, and what is asked of it for each of its cards."""

    cards: Cards
    marks: int
    ranks: list[int]  # How many natural cards it has of each.


def _held(hand: Cards) -> _Held:
    return _Held(hand, marks(hand), [0, *tally(hand)[1][1:]])


class Builder:
    """`caution` is how much extra each point that may be left in the hand counts."""

    def __init__(self, outlook: Outlook, caution: float) -> None:
        public = outlook.view.public
        self._outlook, self._caution = outlook, caution
        self._hand, self._goal, self._rules = outlook.view.hand, public.goal, public.rules
        self._dealt = public.rules.hand_size(public.number)
        self._chances = _chances(outlook)
        self._known_lacks: dict[Cards, int] = {}
        # The networks have seen no round whose melds must be longer than the goal's from the start.
        self._long_melds = self._goal.whole_hand and self._dealt > self._goal.size

    def discards(self) -> list[Option]:
        return self._options(self._hand, self._prospects(self._hand))

    def _prospects(self, hand: Cards) -> dict[Card, Prospect]:
        """After each discard but a joker."""
        rests = {card: without(hand, [card]) for card in dict.fromkeys(hand) if card is not JOKER}
        lacks, used = relied_on(hand, self._goal)
        self._known_lacks |= {rest: lacks for card, rest in rests.items() if not card.bit & used}
        return dict(zip(rests, self._compared([(rest, 0) for rest in rests.values()]), strict=True))

    def _compared(self, hands: list[tuple[Cards, int]]) -> list[Prospect]:
        """Each hand comes with the number of hidden cards that it is about to get."""
        strays = [self._strays(hand, hidden) for hand, hidden in hands]
        # With many strays every choice would seem equally hopeless.
        excused = max(0, min(strays, default=0) - _MOST_STRAYS)
        return [
            Prospect(self._chances.of(hand, count - excused), self._lacks(hand), count)
            for (hand, _), count in zip(hands, strays, strict=True)
        ]

    def _lacks(self, hand: Cards) -> int:
        if (lacks := self._known_lacks.get(hand)) is None:
            lacks = self._known_lacks[hand] = lacking(hand, self._goal)
        return lacks

    def _strays(self, hand: Cards, hidden: int) -> int:
        if not self._goal.whole_hand or len(hand) + hidden <= self._goal.size:
            return 0
        closest = progress(hand, self._goal, self._rules.face_value)
        return max(0, len(closest.spare) + hidden - closest.lacks)

    def _options(self, hand: Cards, after: dict[Card, Prospect]) -> list[Option]:
        options = self._natural_options(hand, after) if after else []
        if JOKER in hand:
            options.append(dearer_than(options, JOKER, Factor.GOAL, self._rules.value(JOKER)))
        return options

    def _natural_options(self, hand: Cards, after: dict[Card, Prospect]) -> list[Option]:
        outlook = self._outlook
        odds, lacks, strays = zip(*after.values(), strict=True)
        best = Prospect(max(odds), min(lacks), min(strays))
        hope, scale = best.odds.chance, self._scale(Decision.DISCARD, hand, best)
        bases, held = [], _held(hand)
        for card, left in after.items():
            points, lay_off = self._rules.value(card) / 10, outlook.lay_off_chance(card)
            lengthens = self._lengthens(card, held)
            left_over = 0.0 if left.lacks > best.lacks or lengthens else hope
            kept = left.odds.chance / hope if hope else 1.0
            terms: Terms = {
                Factor.GOAL: [*_change(best, left), 2 * (kept - 1), *self._partners(card, held), left_over],
                Factor.POINTS: [points, points * (1 - hope)],
                Factor.LAY_OFF: [lay_off, lay_off * left_over, card in outlook.fitting, lengthens],
                Factor.FEEDING: outlook.gift(card),
            }
            added = {Factor.POINTS: self._caution * 10 * points * (1 - hope)} if self._caution else {}
            if self._long_melds:
                added[Factor.GOAL] = -_STRAY * (left.strays + left.lacks - best.strays - best.lacks)
            bases.append(Basis(scale, terms, added))
        gains = scale.gains(*[basis.terms for basis in bases])
        return [
            Option(card, -gain - sum(basis.added.values()), basis)
            for card, gain, basis in zip(after, gains, bases, strict=True)
        ]

    def rules_out_taking(self, card: Card) -> bool:
        """Whether `take` can give no gain, whichever card would go. This is far quicker to tell."""
        outlook, more = self._outlook, (*self._hand, card)
        # Where a card more can lower the odds, those of the larger hand are no bound.
        unbounded = self._goal.whole_hand or (self._goal.sets and self._goal.runs > 1)
        if unbounded or card is JOKER or outlook.threat >= _NEAR_THREAT:
            return False
        if outlook.lay_off_chance(card) >= _LIKELY or self._lengthens(card, _held(more)):
            return False
        now, at_best = self._compared([(self._hand, 0), (more, 0)])
        return at_best.lacks == now.lacks and not _rises(now, at_best)

    def take(self, card: Card) -> Rating:
        """Against a draw, with the discard that would follow."""
        outlook, more = self._outlook, tuple(sorted((*self._hand, card)))
        options = self._options(more, self._prospects(more))
        own = next(option for option in options if option.card is card)
        discard = cheapest([option for option in options if option is not own] or options)
        now, then = self._compared([(self._hand, 0), (without(more, [discard.card]), 0)])
        terms = self._pick_up(card, more, now, then)
        thrown = self._rules.value(discard.card)
        terms[None] = [
            1.0,
            within((own.cost - discard.cost) / 10, -1.0, 3.0),
            thrown / 10,
            outlook.lay_off_chance(discard.card),
            outlook.gift(discard.card)[1],
        ]
        scale = self._scale(Decision.TAKE, self._hand, now)
        [gain] = scale.gains(terms)
        nearer = then.lacks + then.strays < now.lacks + now.strays
        if next(lay_downs(more, self._goal), None):
            gain = max(1.0, gain)
        elif cheapest(options) is own:
            gain = min(0.0, gain)
        elif card is JOKER or (self._long_melds and nearer):
            gain = max(1.0, gain)
        else:
            # Trading like for like would let hopeless hands pass cards around for ever.
            lighter = outlook.threat >= _NEAR_THREAT and self._rules.value(card) < thrown
            lays_off = outlook.lay_off_chance(card) >= _LIKELY > outlook.lay_off_chance(discard.card)
            lengthens = not self._goal.whole_hand and self._lengthens(card, _held(more))
            if not (nearer or _rises(now, then) or lighter or lays_off or lengthens):
                gain = min(0.0, gain)
        return Rating(TAKE, gain, Basis(scale, terms))

    def steal(self, card: Card) -> Rating:
        """Against a pass."""
        outlook, more = self._outlook, (*self._hand, card)
        public = outlook.view.public
        now, then = self._compared([(self._hand, 0), (more, 1)])
        terms = self._pick_up(card, more, now, then)
        terms[None] = [1.0, 1 / ((outlook.view.seat - public.turn) % len(public.counts))]
        scale = self._scale(Decision.STEAL, self._hand, now)
        stuck = (1 - then.odds.chance) * outlook.hurry
        added = {Factor.POINTS: -_STEAL_CAUTION * self._caution * self._rules.value(card) * stuck}
        gain = scale.gains(terms)[0] + added[Factor.POINTS]
        useful = then.lacks < now.lacks or _rises(now, then)
        return Rating(STEAL, gain if useful else min(gain, 0.0), Basis(scale, terms, added))

    def _pick_up(self, card: Card, more: Cards, now: Prospect, then: Prospect) -> Terms:
        outlook, points = self._outlook, self._rules.value(card) / 10
        completes, held = not (then.lacks or then.strays), _held(more)
        return {
            Factor.GOAL: [*_change(now, then), completes, card is JOKER, *self._partners(card, held)],
            Factor.POINTS: [points, points * (1 - then.odds.chance)],
            Factor.LAY_OFF: [outlook.lay_off_chance(card), self._lengthens(card, held)],
            Factor.FEEDING: outlook.gift(card)[2:4],
        }

    def _scale(self, decision: Decision, hand: Cards, stands: Prospect) -> Scale:
        outlook, odds = self._outlook, stands.odds
        own = [
            2 * odds.chance - 1,
            2 * math.sqrt(odds.soon) - 1,
            4 * odds.chance * (1 - odds.chance),
            min(stands.lacks, 6) / 3,
            stands.lacks <= 1,
            min(stands.strays, 4) / 2,
            min(hand.count(JOKER), 3) / 2,
            within((len(hand) - self._dealt) / 4, -1.0, 3.0),
            min(self._rules.points(hand) / _USUAL_HAND_POINTS, 2.5) - 1,
            min(sum([card in outlook.fitting for card in hand if card is not JOKER]), 6) / 3,
        ]
        return outlook.scale(_WHOLE[decision] if self._goal.whole_hand else decision, own)

    def _partners(self, card: Card, held: _Held) -> list[float]:
        """The terms for the cards that could share a meld with it, in the hand and live."""
        goal = self._goal
        of_rank = held.ranks[card.rank] if goal.sets else 0
        twin = card is not JOKER and held.cards.count(card) > 1
        alone_in_row = bool(goal.runs) and not twin
        return [
            of_rank == 2,
            of_rank == SET_SIZE,
            alone_in_row * (held.marks & ADJACENT[card]).bit_count(),
            alone_in_row * (held.marks & GAPPED[card]).bit_count(),
            twin,
            sum(self._outlook.company(card)),
        ]

    def _lengthens(self, card: Card, held: _Held) -> bool:
        """Whether the card is in a meld that is longer than the goal asks."""
        goal = self._goal
        if goal.sets and held.ranks[card.rank] > SET_SIZE:
            return True
        in_row = bool(goal.runs and held.marks & ADJACENT[card]) and held.cards.count(card) == 1
        return in_row and stretch(card, held.cards) > goal.run_size


def _change(before: Prospect, after: Prospect) -> list[float]:
    return [
        5 * (after.odds.chance - before.odds.chance),
        5 * (math.sqrt(after.odds.soon) - math.sqrt(before.odds.soon)),
        5 * (after.odds.late - before.odds.late),
        before.lacks - after.lacks,
        within(before.strays - after.strays, -3, 3),
    ]


def _rises(before: Prospect, after: Prospect) -> bool:
    return after.odds.chance >= before.odds.chance + _LEAST_RISE


@cache
def _dearness(face_value: bool) -> list[float]:
    return [value(card, face_value) / _CHEAP_POINTS - 1 for card in DECK]


def _chances(outlook: Outlook) -> Chances:
    public = outlook.view.public
    goal, seats = public.goal, len(public.counts)
    stealing = (seats - 2) * (_WHOLE_STEAL_REACH if goal.whole_hand else _STEAL_REACH)
    reach = (_OWN_REACH + stealing * outlook.may_steal_more) * outlook.turns / outlook.live
    # Dead cards come back if the stock runs out in time.
    revived = math.exp(-public.stock / (outlook.turns * seats))
    dead = [0] * (JOKER + 1)
    for card in public.discards if public.upcard is None else public.discards[:-1]:
        dead[card] += 1
    contested = set(outlook.fitting)
    for card in [card for rival in outlook.builders for card in outlook.known[rival.seat]]:
        contested.update(SAME_RANK[card] if goal.sets else (), NEIGHBOURS[card] if goal.runs else ())
    flood = _DEAR_REACH * math.exp(-public.turns / seats / _DEAR_LAPS)
    unseen = outlook.unseen
    expected = {
        card: reach * (unseen[card] + revived * dead[card]) * (1 + flood * dearness)
        for card, dearness in zip(DECK, _dearness(public.rules.face_value), strict=True)
    }
    for card in contested - {JOKER}:
        expected[card] *= _CONTESTED_REACH
    expected[JOKER] = _JOKER_REACH * reach * (unseen[JOKER] + revived * dead[JOKER])
    return Chances(goal, expected, reach * _LENGTHENING)
