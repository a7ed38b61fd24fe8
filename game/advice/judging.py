"""Judges one decision against the hard player's, from nothing but what the seat could see."""

from enum import StrEnum
from math import inf
from typing import NamedTuple

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard, LayDown, LayOff
from game.advice.reasons import explain, goes_out, laid_by
from game.advice.reasons.facts import NO_FACTS, Facts, Why
from game.cards import Card, without
from game.computer import hard
from game.computer.outlook import Outlook
from game.computer.placing import shedding
from game.round.state import Phase
from game.search.progress import lacking
from game.view import SeatView

# In points.
_GOING_OUT = 20
_BROKEN_GOAL = 20


class Lesson(StrEnum):
    """What a mistake was about, as a player's statistics count it. The values are stored."""

    GOAL = "goal"  # Threw a card that the hand needed.
    POINTS = "points"  # Kept a dear card.
    FEEDING = "feeding"  # Threw what another seat wanted.
    LAYING = "laying"  # Did not lay cards, or threw one that could have been laid off.
    UPCARD = "upcard"  # Took it or left it wrongly.
    STEALING = "stealing"


# The reasons for a discard that are not about the goal.
_LESSONS = {
    **dict.fromkeys((Why.DEAR_IN_DANGER, Why.DEAR_SLIM, Why.DEAR_SPARE), Lesson.POINTS),
    **dict.fromkeys((Why.DEAR_STUCK, Why.DEAR_FAR), Lesson.POINTS),
    **dict.fromkeys((Why.FED_LAY_OFF, Why.FED_COLLECTOR), Lesson.FEEDING),
    **dict.fromkeys((Why.GOES_OUT, Why.NO_LAY_DOWN, Why.NO_LAY_OFF, Why.FREES_JOKER), Lesson.LAYING),
    **dict.fromkeys((Why.FITS, Why.FITS_AFTER, Why.NEARLY_FITS, Why.MAY_FIT), Lesson.LAYING),
}


class Mistake(NamedTuple):
    did: Action
    better: Action
    why: Why
    cost: float  # In points against the other seats' mean, as play-outs of such mistakes measure it.
    facts: Facts = NO_FACTS

    @property
    def lesson(self) -> Lesson:
        if isinstance(self.did, Discard):
            return _LESSONS.get(self.why, Lesson.GOAL)
        return Lesson.UPCARD if self.did in (DRAW, TAKE) else Lesson.STEALING


class Kind(StrEnum):
    """What was done. The late kinds are those of a seat that is down, or has its goal in hand."""

    DISCARD = "discard"
    DRAW = "draw"
    TAKE = "take"
    PASS = "pass"
    STEAL = "steal"
    LATE_DISCARD = "late-discard"
    LATE_DRAW = "late-draw"
    LATE_TAKE = "late-take"
    LATE_PASS = "late-pass"
    LATE_STEAL = "late-steal"
    NO_LAY_DOWN = "no-lay-down"  # A discard in its place.
    NO_LAY_OFF = "no-lay-off"


_EARLY_AND_LATE: dict[Action, tuple[Kind, Kind]] = {
    DRAW: (Kind.DRAW, Kind.LATE_DRAW),
    TAKE: (Kind.TAKE, Kind.LATE_TAKE),
    PASS: (Kind.PASS, Kind.LATE_PASS),
    STEAL: (Kind.STEAL, Kind.LATE_STEAL),
}


class Doubt(NamedTuple):
    """A decision that the hard player would have made otherwise, and its own price for the difference."""

    kind: Kind
    better: Action
    price: float


class Scale(NamedTuple):
    least: float  # The lowest price that is named.
    rate: float  # Real points for each point of price.
    floor: float = 0.0  # The least that such a mistake costs, where low prices understate it.
    ceiling: float = inf  # The most, where high prices overstate it.


# From `python -m benchmarks.mistakes`. A kind that is not here is never named.
NAMED = {
    Kind.DISCARD: Scale(3, 1.0),
    Kind.DRAW: Scale(3, 1.0),
    Kind.TAKE: Scale(3, 0.8),
    Kind.PASS: Scale(3, 1.1),
    Kind.STEAL: Scale(3, 1.0),
    Kind.LATE_DISCARD: Scale(3, 0.9, ceiling=10.0),
    Kind.LATE_DRAW: Scale(3, 1.0),
    Kind.LATE_TAKE: Scale(3, 1.0),
    Kind.LATE_STEAL: Scale(3, 1.0),
    Kind.NO_LAY_DOWN: Scale(1.5, 1.0, 12.0),
    Kind.NO_LAY_OFF: Scale(3, 1.1),
}


def judge(view: SeatView, did: Action) -> Mistake | None:
    """The mistake in this draw, take, discard, steal or pass.

    It must be of a kind and size known to be one, and have a reason that can be shown in the cards.
    """
    found = doubt(view, did)
    if not found or (cost := named_cost(found)) is None:
        return None
    reason = explain(view, did, found.better, found.price)
    return Mistake(did, found.better, reason.why, cost, reason.facts) if reason else None


def named_cost(found: Doubt) -> float | None:
    scale = NAMED.get(found.kind)
    if scale is None or found.price < scale.least:
        return None
    return min(scale.ceiling, max(scale.floor, scale.rate * found.price))


def doubt(view: SeatView, did: Action) -> Doubt | None:
    """None if the hard player rates the move as high as any, or if it is not a decision that was open."""
    if view.public.phase is Phase.OVER:
        return None
    if view.on_turn and view.public.phase is Phase.PLAY:
        return _doubt_discard(view, did.card) if isinstance(did, Discard) and did.card in view.hand else None
    gains = {rating.action: rating.gain for rating in hard.ratings(view)}
    better = max(gains, key=gains.__getitem__)
    if did not in gains or gains[did] >= gains[better]:
        return None
    return Doubt(_EARLY_AND_LATE[did][_late(view)], better, gains[better] - gains[did])


def _late(view: SeatView) -> bool:
    goal = view.public.goal
    return shedding(view) or not (goal.whole_hand or lacking(view.hand, goal))


def _doubt_discard(view: SeatView, card: Card) -> Doubt | None:
    if len(view.hand) == 1:
        return None
    ratings = hard.ratings(view)
    better = max(ratings, key=lambda rating: rating.gain).action
    if isinstance(better, LayDown | LayOff):
        kind = Kind.NO_LAY_DOWN if isinstance(better, LayDown) else Kind.NO_LAY_OFF
        # Hard's price for waiting supposes a discard that keeps the goal.
        broke = isinstance(better, LayDown) and lacking(without(view.hand, [card]), view.public.goal) > 0
        extra = _BROKEN_GOAL * broke
        if len(ratings) > 1:
            return Doubt(kind, better, extra + ratings[0].gain - ratings[1].gain)
        # The cards are lost if the round ends before the seat's next turn, and so is a win that was at hand.
        stake = view.public.rules.points(laid_by(better)) + _GOING_OUT * goes_out(view, better)
        return Doubt(kind, better, extra + stake * Outlook(view).hurry)
    if not isinstance(better, Discard):
        return None
    costs = {option.card: option.cost for option in hard.discards(view)}
    price = costs[card] - costs[better.card]
    return Doubt(Kind.LATE_DISCARD if _late(view) else Kind.DISCARD, better, price) if price > 0 else None
