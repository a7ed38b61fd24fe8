"""Judges one decision against the hard player's, from nothing but what the seat could see."""

from enum import StrEnum
from typing import NamedTuple

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard, LayDown, LayOff
from game.cards import JOKER, Card, without
from game.computer import hard
from game.computer.memory import kindred, known_cards
from game.computer.outlook import Outlook
from game.computer.placing import shedding
from game.computer.weights import TUNED
from game.round.state import Phase
from game.search.laying import fits, lay_off_all
from game.search.progress import lacking
from game.view import SeatView

# In points.
_GOING_OUT = 20
_BROKEN_GOAL = 20


class Why(StrEnum):
    """Each comment is true whenever its reason is given. `seat` is None and `number` 0 unless it names them.

    A card *helps* when `SeatView.helps` says so: it brings the goal nearer, or can be laid at once.
    """

    # `did` is a Discard, and `better` a LayDown that the hand held. `number` is its cards' points.
    NO_LAY_DOWN = "no-lay-down"
    # `did` is a Discard, and `better` a LayOff that was open. `number` is its cards' points.
    NO_LAY_OFF = "no-lay-off"

    # For the next seven, `did` and `better` are both Discards.
    # The card was a joker, and the better one is not.
    GAVE_JOKER = "gave-joker"
    # The goal then lacked `number` cards, which is one more than after the better discard.
    GAVE_NEEDED = "gave-needed"
    # The next player, `seat`, was allowed to lay off and the card fitted a meld. The better one did not.
    FED_LAY_OFF = "fed-lay-off"
    # The seat was not down, and the card fitted meld `number` (from 1). The better one fitted none.
    GAVE_LAY_OFF = "gave-lay-off"
    # `seat` was not down, and had picked up and still held a card that could share a meld with it.
    FED_COLLECTOR = "fed-collector"
    # The better card costs `number` points more, fitted no meld, and the goal was as near without it.
    KEPT_DEAR = "kept-dear"
    # Only that the hard player rates the other discard higher.
    WEAKER_DISCARD = "weaker-discard"

    LEFT_HELPFUL = "left-helpful"  # Drew, though the upcard helped.
    TOOK_UNHELPFUL = "took-unhelpful"  # Took an upcard that did not help.
    PASSED_HELPFUL = "passed-helpful"  # Did not steal an upcard that helped.
    STOLE_UNHELPFUL = "stole-unhelpful"  # Claimed one that did not. A steal makes the hand `number` cards.
    STOLE_COSTLY = "stole-costly"  # Claimed one that helped, but too little. `number` is the same.
    # Only that the hard player rates the other of draw and take, or of steal and pass, higher.
    WEAKER_CHOICE = "weaker-choice"


class Lesson(StrEnum):
    """What a mistake was about, as a player's statistics count it. The values are stored."""

    GOAL = "goal"  # Threw a card that the hand needed.
    POINTS = "points"  # Kept a dear card.
    FEEDING = "feeding"  # Threw what another seat wanted.
    LAYING = "laying"  # Did not lay cards, or threw one that could have been laid off.
    UPCARD = "upcard"  # Took it or left it wrongly.
    STEALING = "stealing"


_LESSONS = {
    Why.NO_LAY_DOWN: Lesson.LAYING,
    Why.NO_LAY_OFF: Lesson.LAYING,
    Why.GAVE_LAY_OFF: Lesson.LAYING,
    Why.FED_LAY_OFF: Lesson.FEEDING,
    Why.FED_COLLECTOR: Lesson.FEEDING,
    Why.KEPT_DEAR: Lesson.POINTS,
}


class Mistake(NamedTuple):
    did: Action
    better: Action
    why: Why
    cost: float  # In points against the other seats' mean, as play-outs of such mistakes measure it.
    seat: int | None = None
    number: int = 0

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


# From `python -m benchmarks.mistakes`. A kind that is not here is never named.
NAMED = {
    Kind.DISCARD: Scale(3, 1.0),
    Kind.DRAW: Scale(3, 1.0),
    Kind.TAKE: Scale(3, 0.8),
    Kind.PASS: Scale(3, 1.1),
    Kind.STEAL: Scale(3, 1.0),
    Kind.LATE_DISCARD: Scale(3, 0.9),
    Kind.LATE_DRAW: Scale(3, 1.0),
    Kind.LATE_TAKE: Scale(3, 1.0),
    Kind.LATE_STEAL: Scale(3, 1.0),
    Kind.NO_LAY_DOWN: Scale(1.5, 1.0, 12.0),
    Kind.NO_LAY_OFF: Scale(3, 1.1),
}


def judge(view: SeatView, did: Action) -> Mistake | None:
    """The mistake in this draw, take, discard, steal or pass, if it is of a kind and size known to be one."""
    found = doubt(view, did)
    if not found or (cost := named_cost(found)) is None:
        return None
    why, seat, number = _explain(view, did, found.better)
    return Mistake(did, found.better, why, cost, seat, number)


def named_cost(found: Doubt) -> float | None:
    scale = NAMED.get(found.kind)
    return max(scale.floor, scale.rate * found.price) if scale and found.price >= scale.least else None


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
            return Doubt(kind, better, extra - ratings[1].gain)
        # The cards are lost if the round ends before the seat's next turn, and so is a win that was at hand.
        stake = _points(view, better) + _GOING_OUT * _goes_out(view, better)
        return Doubt(kind, better, extra + stake * Outlook(view, TUNED, view.public.melds).hurry)
    if not isinstance(better, Discard):
        return None
    costs = {option.card: option.cost for option in hard.discards(view)}
    price = costs[card] - costs[better.card]
    return Doubt(Kind.LATE_DISCARD if _late(view) else Kind.DISCARD, better, price) if price > 0 else None


def _goes_out(view: SeatView, move: LayDown | LayOff) -> bool:
    if isinstance(move, LayOff):
        return len(view.hand) - len(move.fits) <= 1
    rest = without(view.hand, [card for meld in move.melds for card in meld.cards])
    return len(rest) - len(lay_off_all(rest, [*view.public.melds, *move.melds])) <= 1


def _points(view: SeatView, move: LayDown | LayOff) -> int:
    if isinstance(move, LayOff):
        return view.public.rules.points([fit.card for fit in move.fits])
    return view.public.rules.points([card for meld in move.melds for card in meld.cards])


def _explain(view: SeatView, did: Action, better: Action) -> tuple[Why, int | None, int]:
    if isinstance(better, LayDown | LayOff):
        return Why.NO_LAY_DOWN if isinstance(better, LayDown) else Why.NO_LAY_OFF, None, _points(view, better)
    if isinstance(did, Discard) and isinstance(better, Discard):
        return _explain_discard(view, did.card, better.card)
    helps = view.helps(view.public.discards[-1])
    if did == STEAL:
        return Why.STOLE_COSTLY if helps else Why.STOLE_UNHELPFUL, None, len(view.hand) + 2
    if did == TAKE:
        return Why.WEAKER_CHOICE if helps else Why.TOOK_UNHELPFUL, None, 0
    missed = Why.LEFT_HELPFUL if did == DRAW else Why.PASSED_HELPFUL
    return missed if helps else Why.WEAKER_CHOICE, None, 0


def _explain_discard(view: SeatView, card: Card, better: Card) -> tuple[Why, int | None, int]:
    public, rules = view.public, view.public.rules
    if card is JOKER:
        return Why.GAVE_JOKER, None, 0
    lacks, better_lacks, least = (
        0 if shedding(view) else lacking(without(view.hand, gone), public.goal)
        for gone in ([card], [better], [])
    )
    if lacks > better_lacks:
        return Why.GAVE_NEEDED, None, lacks
    better_fits = fits([better], public.melds)
    if not better_fits and (places := fits([card], public.melds)):
        after = (view.seat + 1) % len(public.counts)
        if after in public.owners or rules.early_lay_off:
            return Why.FED_LAY_OFF, after, 0
        if not view.down:
            return Why.GAVE_LAY_OFF, None, places[0].meld + 1
    if (dearer := rules.value(better) - rules.value(card)) > 0 and not better_fits and better_lacks == least:
        return Why.KEPT_DEAR, None, dearer
    for seat, cards in enumerate(known_cards(public)):
        wanted = kindred(public.goal, cards)
        if seat != view.seat and seat not in public.owners and card in wanted and better not in wanted:
            return Why.FED_COLLECTOR, seat, 0
    return Why.WEAKER_DISCARD, None, 0
