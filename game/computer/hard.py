"""The hard player."""

from collections.abc import Sequence

from game.actions import DRAW, PASS, Action, Discard, LayDown
from game.cards import JOKER, Card, without
from game.computer.building import Builder
from game.computer.neighbours import kin, marks
from game.computer.outlook import Outlook
from game.computer.placing import as_if_melded, cards_left, fitting, laying, left_after, may_meld, shedding
from game.computer.rating import Option, Rating, Weights
from game.computer.shedding import Shedder
from game.computer.standings import caution
from game.computer.weights import TUNED
from game.round.state import Did, Event, Offer, Phase
from game.search.laying import best_lay_down, lay_off_all
from game.search.progress import lacking
from game.view import SeatView

_FEW_MELDS = 2  # A goal with more can be worth a steal for the sake of the hidden card.


def play(view: SeatView, weights: Weights = TUNED, totals: Sequence[int] = ()) -> Action:
    return max(ratings(view, weights, totals, every=False), key=lambda rating: rating.gain).action


def ratings(
    view: SeatView, weights: Weights = TUNED, totals: Sequence[int] = (), *, every: bool = True
) -> list[Rating]:
    """The moves that the hard player weighs. Of equal ones it makes the first.

    Unless it is to rate `every` move, it leaves out a pick-up that cannot be the best.
    """
    card = view.public.upcard
    if not view.on_turn or view.public.phase is Phase.DRAW:
        leave = Rating(DRAW if view.on_turn else PASS, 0.0)
        if card is None or not (view.on_turn or view.may_steal):
            return [leave]
        pick_up = _pick_up(view, card, weights, totals, every)
        return [leave, pick_up] if pick_up else [leave]
    if move := laying(view).move:
        ready = (
            _planner(view, weights) if isinstance(move, LayDown) and not view.public.goal.whole_hand else None
        )
        wait = ready.wait() if isinstance(ready, Shedder) else None
        return [Rating(move, 0.0), *([wait] if wait else [])]
    options = _planner(view, weights, totals).discards()
    return [Rating(Discard(option.card), -option.cost, option.basis) for option in options]


def _pick_up(
    view: SeatView, card: Card, weights: Weights, totals: Sequence[int], every: bool
) -> Rating | None:
    wins = view.on_turn and _only_a_take_goes_out(view)
    in_vain = not wins and _in_vain(view, card)
    if in_vain and not every:
        return None
    planner = _planner(as_if_melded(view), weights, totals)
    if (
        view.on_turn
        and not (every or wins)
        and isinstance(planner, Builder)
        and planner.rules_out_taking(card)
    ):
        return None
    rating = planner.take(card) if view.on_turn else planner.steal(card)
    if wins:
        return rating._replace(gain=max(1.0, rating.gain))
    return rating._replace(gain=min(0.0, rating.gain)) if in_vain else rating


def _only_a_take_goes_out(view: SeatView) -> bool:
    """The ratings miss a card that fits only after others have been laid."""
    return not view.public.goal.whole_hand and cards_left(after_taking(view)) <= 1 <= cards_left(view)


def _in_vain(view: SeatView, card: Card) -> bool:
    """Whether picking the card up is ruled out at a glance."""
    goal, melds = view.public.goal, view.public.melds
    if shedding(view):
        return not (view.on_turn or may_meld(view) or card in fitting(view, melds))
    if goal.whole_hand and not view.on_turn:
        return not view.helps(card)
    if goal.sets + goal.runs > _FEW_MELDS and not view.on_turn:
        return False
    if card is JOKER or marks(view.hand) & kin(card, goal) or card in fitting(view, melds):
        return False
    return not view.helps(card) and lacking(view.hand, goal) > 0


def discards(view: SeatView) -> list[Option]:
    """Every discard from the hand as it is."""
    return _planner(view, TUNED).discards()


def _planner(view: SeatView, weights: Weights, totals: Sequence[int] = ()) -> Builder | Shedder:
    goal, hand, melds = view.public.goal, view.hand, view.public.melds
    face_value = view.public.rules.face_value
    if shedding(view):
        return Shedder(Outlook(view, weights), hand)
    if goal.whole_hand or not (laid := best_lay_down(hand, goal, melds, face_value)):
        return Builder(Outlook(view, weights), caution(view, totals))
    # The hand holds the goal, so it is as good as down.
    needed = tuple([card for meld in laid for card in meld.cards])
    rest = without(hand, needed)
    table = [*melds, *laid]
    going = lay_off_all(rest, table, face_value=face_value)
    for card, index, low in going:
        table[index] = table[index].extended(card, low)
    return Shedder(Outlook(view, weights, table), left_after(rest, going), needed)


def after_taking(view: SeatView) -> SeatView:
    """What the seat on turn will see once it has taken the upcard."""
    public, card = view.public, view.public.discards[-1]
    counts = tuple([count + (seat == view.seat) for seat, count in enumerate(public.counts)])
    events = (*public.events, Event(Did.TOOK, view.seat, (card,)))
    public = public._replace(
        phase=Phase.PLAY, counts=counts, discards=public.discards[:-1], offer=Offer.GONE, events=events
    )
    hand = tuple(sorted((*view.hand, card)))
    return view._replace(public=public, hand=hand, fresh=(card,), steps=view.steps + 1, outbid=None)
