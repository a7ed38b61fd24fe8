"""The hard player's choices while it builds toward the goal.

Each is a change in the chance of laying down in time, against the cost of the cards that it leaves in the
hand. The terms overlap, so a weight says little by itself.
"""

import math
from collections import Counter

from game.actions import STEAL, TAKE
from game.cards import FACES, JOKER, Card, Cards, without
from game.computer.chances import Chances
from game.computer.neighbours import NEIGHBOURS, stretch
from game.computer.outlook import Outlook
from game.computer.rating import Option, Rating, Terms
from game.computer.sampling import Odds
from game.rules import SET_SIZE
from game.search.progress import brings_nearer, lacking, progress
from game.search.solver import lay_downs

_CHEAP_POINTS = 5
_USUAL_HAND_POINTS = 80
_LEAST_HOPE = 0.1
_LEAST_RISE = 0.01  # In the chance, for a steal that brings the goal no nearer.
_MOST_STRAYS = 2
_HORIZONS = (2, 4, 8, 16)
# The weights were fitted on ordinary hands, so larger numbers count as these.
_MOST_STAKE, _MOST_JOKERS, _MOST_LACKS = 2.5, 3, 5
_STEAL_CAUTION = 2.8
_MELD_CARD = 15  # Points, beyond its own.

_JOKER_REACH = 0.324  # Nobody discards a joker, so jokers come less often.
_DEAR_REACH = 0.527  # Everybody discards dear cards first, so this many more of them come at first.
_DEAR_LAPS = 2.361  # The laps of the table over which that fades.
_CONTESTED_REACH = 0.704  # Cards that another seat wants come less often.
_LENGTHENING = 13.9  # Cards in the pack that would lengthen a whole-hand meld.


class Builder:
    """`caution` is how much extra each point that may be left in the hand counts."""

    def __init__(self, outlook: Outlook, caution: float) -> None:
        public = outlook.view.public
        self._outlook, self._caution = outlook, caution
        self._hand, self._goal, self._rules = outlook.view.hand, public.goal, public.rules
        self._dealt = public.rules.hand_size(public.number)
        self._chances, self._excused = _chances(outlook), 0
        if not outlook.tempo.tuned:
            self._keep_hoping()
        # The weights have seen no round whose melds must be longer than the goal's from the start.
        self._long_melds = self._goal.whole_hand and self._dealt > self._goal.size

    def _keep_hoping(self) -> None:
        """Look further ahead for a goal so far off that every choice would seem equally hopeless."""
        size = len(self._hand)
        self._excused = max(0, self._strays(self._hand, size)[0] - _MOST_STRAYS)
        strays = self._strays(self._hand, size - 1)[0]
        for horizon in _HORIZONS:
            if self._chances.of(self._hand, strays).chance >= _LEAST_HOPE:
                break
            self._chances = _chances(self._outlook, horizon)

    def discards(self) -> list[Option]:
        return self.options(self._hand)

    def options(self, hand: Cards) -> list[Option]:
        """Every discard from this hand."""
        outlook, goal = self._outlook, self._goal
        strays, lengthened = self._strays(hand, len(hand) - 1)
        rests = {card: without(hand, [card]) for card in dict.fromkeys(hand)}
        after = {card: self._chances.of(rest, strays + (card in lengthened)) for card, rest in rests.items()}
        best, lacks, stake = max(after.values()), lacking(hand, goal), self._stake(hand)
        hope = best.chance
        spare = progress(hand, goal, self._rules.face_value).spare if goal.whole_hand else ()
        options = []
        for card, odds in after.items():
            points, feeds = self._rules.value(card) / 10, outlook.feeds(card)
            needed, lengthens = lacking(rests[card], goal) > lacks, self._lengthens(card, hand)
            left_over = 0.0 if needed or lengthens or card is JOKER else hope
            lay_off, kept = left_over * outlook.lay_off_chance(card), odds.chance / hope if hope else 1.0
            own = self._rise(best, odds, stake) | {
                "soon": (math.sqrt(odds.soon) - math.sqrt(best.soon)) * outlook.building,
                "late": odds.late - best.late,
                "share_kept": kept,
                "last_gap": float(needed and lacks == 1),
                "joker": float(card is JOKER),
                "lengthens": lengthens * hope,
                "stray": (card in spare) * hope,
                "pair": hope * (bool(goal.sets) and _of_rank(card, hand) == 2),
                "adjacent": hope * self._neighbours(card, hand, 1),
                "gapped": hope * self._neighbours(card, hand, 2),
                "points": points,
                "points_spared": points * kept,
                "points_stuck": points * (1 - hope) * outlook.hurry,
                "points_threatened": points * min(1.0, outlook.threat),
                "left_over": left_over,
                "points_left_over": points * left_over,
                "lay_off": lay_off,
                "last_lay_off": lay_off / max(1, len(hand) - goal.size),
            }
            gift = {"feeds": feeds**2, "feeds_rival": feeds * left_over}
            extra = -self._caution * self._rules.value(card) * (1 - hope)
            if self._long_melds and (card is JOKER or card not in spare):
                extra += _MELD_CARD + self._rules.value(card)
            options.append(outlook.option("discard", card, own, gift, extra))
        return options

    def take(self, card: Card) -> Rating:
        """Against a draw."""
        more, size, goal = (*self._hand, card), len(self._hand), self._goal
        options = {option.card: option for option in self.options(more)}
        discard = min(options.values(), key=lambda option: option.cost)
        rest = without(more, [discard.card])
        now, then = self._odds(self._hand, size), self._odds(rest, size)
        rise = self._rise(now, then, 0.0)
        terms = self._pick_up(card, now, then) | {
            "swap": options[card].cost - discard.cost,
            "safety": rise["safety"],
            "race": rise["race"],
        }
        gain = self._outlook.gain("take", terms)
        if next(lay_downs(more, goal), None) or (self._long_melds and brings_nearer(self._hand, card, goal)):
            return Rating(TAKE, max(1.0, gain), None, {})
        # Trading like for like would let hopeless hands pass cards around for ever.
        better = (
            then.chance > now.chance
            or self._rules.value(discard.card) > self._rules.value(card)
            or lacking(rest, goal) < lacking(self._hand, goal)
        )
        return Rating(TAKE, gain if better else min(gain, 0.0), "take", terms)

    def steal(self, card: Card) -> Rating:
        """Against a pass."""
        outlook, more, size = self._outlook, (*self._hand, card), len(self._hand)
        now, then = self._odds(self._hand, size), self._odds(more, size + 2)
        lacks, then_lacks = lacking(self._hand, self._goal), lacking(more, self._goal)
        stuck = (1 - then.chance) * outlook.hurry
        terms = self._pick_up(card, now, then) | self._rise(now, then, self._stake(self._hand))
        terms |= {
            "race": (_safety(then) - _safety(now)) * outlook.building,
            "stuck": stuck,
            "lacks": min(lacks, _MOST_LACKS),
            "completes": float(not then_lacks),
            "completes_late": (not then_lacks) * outlook.hurry,
            "adjacent": then.chance * self._neighbours(card, more, 1),
        }
        gain = outlook.gain("steal", terms) - _STEAL_CAUTION * self._caution * self._rules.value(card) * stuck
        useful = then_lacks < lacks or then.chance >= now.chance + _LEAST_RISE
        return Rating(STEAL, gain if useful else min(gain, 0.0), "steal", terms)

    def _rise(self, before: Odds, after: Odds, stake: float) -> Terms:
        chance, safety = after.chance - before.chance, _safety(after) - _safety(before)
        return {
            "chance": chance,
            "race": chance * self._outlook.building,
            "safety": safety * self._dealt / max(self._dealt, len(self._hand)),
            "stake": safety * stake,
        }

    def _pick_up(self, card: Card, now: Odds, then: Odds) -> Terms:
        return {
            "base": 1.0,
            # A hidden card does most for a hand in the balance, late in the round.
            "draw": now.chance * (1 - now.chance) * self._outlook.hurry,
            "jokers": min(self._hand.count(JOKER), _MOST_JOKERS),
            "points_stuck": self._rules.value(card) / 10 * (1 - then.chance),
        }

    def _stake(self, hand: Cards) -> float:
        return min(self._rules.points(hand) / _USUAL_HAND_POINTS, _MOST_STAKE)

    def _odds(self, hand: Cards, kept: int) -> Odds:
        return self._chances.of(hand, self._strays(hand, kept)[0])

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

    def _lengthens(self, card: Card, hand: Cards) -> bool:
        """Whether the card is in a meld that is longer than the goal asks."""
        goal = self._goal
        in_run = bool(goal.runs) and card is not JOKER and stretch(card, hand) > goal.run_size
        return in_run or (bool(goal.sets) and _of_rank(card, hand) > SET_SIZE)

    def _neighbours(self, card: Card, hand: Cards, distance: int) -> int:
        """How many cards of the hand would lose their only neighbour at this place in a run."""
        if not self._goal.runs or hand.count(card) > 1:
            return 0
        return sum([other in hand for other, apart in NEIGHBOURS[card].items() if apart == distance])


def _of_rank(card: Card, hand: Cards) -> int:
    return 0 if card is JOKER else sum([other.rank == card.rank for other in hand])


def _safety(odds: Odds) -> float:
    """The chance, bent so that a rise counts most for a poor hand."""
    return 1 - (1 - odds.chance) ** 2


def _chances(outlook: Outlook, horizon: int = 1) -> Chances:
    view = outlook.view
    public = view.public
    seats, limit = len(public.counts), public.rules.steal_limit
    # A seat gets its own draw and upcard, and the other upcards only while it may steal.
    sight = (seats + 2 if limit is None or public.steals[view.seat] < limit else 4) / 6
    reach = horizon * outlook.tempo.reach * sight * outlook.turns / max(1, outlook.unseen.total())
    # Dead cards come back if the stock runs out in time.
    revived = math.exp(-public.stock / (outlook.turns * seats))
    dead = Counter(public.discards[:-1])
    contested = outlook.fitting.union(*outlook.collected.values())
    flood = _DEAR_REACH * math.exp(-public.turns / seats / _DEAR_LAPS)
    expected = {}
    for card in FACES:
        expected[card] = reach * (outlook.unseen[card] + revived * dead.get(card, 0))
        if card is JOKER:
            expected[card] *= _JOKER_REACH
            continue
        expected[card] *= 1 + flood * (public.rules.value(card) / _CHEAP_POINTS - 1)
        if card in contested:
            expected[card] *= _CONTESTED_REACH
    return Chances(public.goal, expected, reach * _LENGTHENING)
