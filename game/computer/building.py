"""The hard player's choices while it builds toward the goal.

Each is a change in the chance of laying down in time, times what is at stake, against the cost of the
cards that it leaves in the hand.
"""

import math
from collections import Counter

from game.cards import FACES, JOKER, Card, Cards, without
from game.computer.chances import Chances
from game.computer.neighbours import stretch
from game.computer.outlook import Option, Outlook
from game.progress import lacking, progress
from game.rules import SET_SIZE
from game.solver import lay_downs

_CHEAP_POINTS = 5
_MEAN_POINTS = 7  # Of a card that a hand keeps.
_USUAL_LAY_OFF_CHANCE = 0.2
_LEAST_HOPE = 0.1
_MOST_STRAYS = 2
_HORIZONS = (2, 4, 8, 16)


class Builder:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._weights = outlook, outlook.weights
        self._hand, self._goal = outlook.view.hand, outlook.view.public.goal
        self._pace, self._rules = outlook.pace, outlook.view.public.rules
        self._chances, self._excused = _chances(outlook), 0
        if not self._pace.tuned:
            self._keep_hoping()
        laid = min(1, self._goal.size / len(self._hand))
        self._stake = self._pace.prize + laid * self._rules.points(self._hand)

    def _keep_hoping(self) -> None:
        """Look further ahead for a goal so far off that every choice would seem equally hopeless."""
        size = len(self._hand)
        self._excused = max(0, self._strays(self._hand, size)[0] - _MOST_STRAYS)
        strays = self._strays(self._hand, size - 1)[0]
        for horizon in _HORIZONS:
            if self._chances.of(self._hand, strays) >= _LEAST_HOPE:
                break
            self._chances = _chances(self._outlook, horizon)

    def options(self, hand: Cards) -> list[Option]:
        """Every discard from this hand."""
        strays, lengthened = self._strays(hand, len(hand) - 1)
        after = {
            card: self._chances.of(without(hand, [card]), strays + (card in lengthened)) ** self._weights.bend
            for card in dict.fromkeys(hand)
        }
        best = max(after.values())
        return [
            self._outlook.option(card, (best - chance) * self._stake - self._burden(card, hand, best))
            for card, chance in after.items()
        ]

    def take_gain(self, card: Card) -> float:
        more = (*self._hand, card)
        now = self._chance(self._hand, len(self._hand))
        if next(lay_downs(more, self._goal), None):
            return max(1.0, (1 - now) * self._stake)
        lighter = self._cost(_MEAN_POINTS, _USUAL_LAY_OFF_CHANCE, now) - self._burden(card, more, now)
        enough = now + (self._draw_gain(now) - lighter) / self._stake
        # Keeping every card flatters the take and is quick to weigh, so it rules most cards out.
        if (most := self._chance(more, len(self._hand))) <= enough:
            return (most - enough) * self._stake
        discard = min(self.options(more), key=lambda option: option.cost).card
        then = self._chance(without(more, [discard]), len(self._hand))
        # Trading like for like would let hopeless hands pass cards around for ever.
        better = then > now or self._burden(discard, more, now) > self._burden(card, more, now)
        gain = (then - enough) * self._stake
        return gain if better else min(gain, 0.0)

    def steal_gain(self, card: Card) -> float:
        weights, size = self._weights, len(self._hand)
        now, then = self._chance(self._hand, size), self._chance((*self._hand, card), size + 2)
        gain = (then - now) * self._stake + weights.extra_card * self._draw_gain(then)
        gain += weights.deny * self._outlook.wanted(card)
        stuck = weights.steal_stuck * (self._rules.value(card) + _MEAN_POINTS) / (2 * _MEAN_POINTS)
        cost = self._pace.steal * (then + (1 - then) * stuck)
        crowded = size > self._rules.hand_size(self._outlook.view.public.number)
        gain -= cost * (weights.steal_crowded if crowded else 1)
        return gain if then > now else min(gain, 0.0)

    def _draw_gain(self, chance: float) -> float:
        # A turn's cards must, on average, make up for the chance that the turn uses up.
        return self._pace.draw * min(chance / self._outlook.turns, 1 - chance) * self._stake

    def _chance(self, hand: Cards, kept: int) -> float:
        return math.pow(self._chances.of(hand, self._strays(hand, kept)[0]), self._weights.bend)

    def _strays(self, hand: Cards, kept: int) -> tuple[int, set[Card]]:
        """How many lengthening cards a whole hand of `kept` cards lacks, and its lengthened melds' cards."""
        goal = self._goal
        if not goal.whole_hand or kept <= goal.size:
            return 0, set()
        closest = progress(hand, goal, self._rules.face_value)
        strays = kept - goal.size - self._excused
        lengthened: set[Card] = set()
        for group in closest.groups:
            if surplus := len(group.cards) + group.lacks - (goal.run_size if group.is_run else SET_SIZE):
                strays -= surplus
                lengthened.update(group.cards)
        return strays, lengthened.difference(closest.spare)

    def _burden(self, card: Card, hand: Cards, chance: float) -> float:
        """What it costs to hold the card, in a hand with this chance of laying down."""
        goal = self._goal
        melded = (
            card is JOKER
            or (goal.sets and sum([other.rank == card.rank for other in hand]) > SET_SIZE)
            or (goal.runs and stretch(card, hand) > goal.run_size)
            or (not goal.whole_hand and lacking(without(hand, [card]), goal) > lacking(hand, goal))
        )
        return self._cost(
            self._rules.value(card), 1.0 if melded else self._outlook.lay_off_chance(card), chance
        )

    def _cost(self, points: int, lay_off_chance: float, chance: float) -> float:
        weights = self._weights
        stuck = (1 - chance) * self._pace.stuck * points
        if self._goal.whole_hand:
            return stuck
        return stuck + chance * (1 - lay_off_chance) * (
            weights.leftover_card + weights.leftover_points * points
        )


def _chances(outlook: Outlook, horizon: int = 1) -> Chances:
    view, weights = outlook.view, outlook.weights
    public = view.public
    seats, limit = len(public.counts), public.rules.steal_limit
    # A seat gets its own draw and upcard, and the other upcards only while it may steal.
    sight = (seats + 2 if limit is None or public.steals[view.seat] < limit else 4) / 6
    reach = horizon * outlook.pace.reach * sight * outlook.turns / max(1, outlook.unseen.total())
    # Dead cards come back if the stock runs out in time.
    revived = math.exp(-public.stock / (outlook.turns * seats))
    dead = Counter(public.discards[:-1])
    contested = outlook.fitting.union(*outlook.collected.values())
    flood = weights.dear_reach * math.exp(-public.turns / seats / weights.dear_laps)
    expected = {}
    for card in FACES:
        expected[card] = reach * (outlook.unseen[card] + revived * dead.get(card, 0))
        if card is JOKER:
            expected[card] *= weights.joker_reach
            continue
        expected[card] *= 1 + flood * (public.rules.value(card) / _CHEAP_POINTS - 1)
        if card in contested:
            expected[card] *= weights.contested_reach
    return Chances(public.goal, expected, reach * weights.lengthening)
