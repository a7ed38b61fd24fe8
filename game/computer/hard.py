"""The hard player: its move, and the reason for it."""

from game.actions import DRAW, PASS, STEAL, TAKE, Discard
from game.cards import JOKER, Card, without
from game.computer.advice import Advice, Reason
from game.computer.building import Builder
from game.computer.outlook import Option, Outlook
from game.computer.placing import left_after, place, shedding
from game.computer.shedding import Shedder
from game.computer.weights import TUNED, Weights
from game.laying import best_lay_down, fits, lay_off_all
from game.progress import brings_nearer
from game.state import Phase
from game.view import SeatView

_NEARLY_OUT = 2  # cards


def advise(view: SeatView, weights: Weights = TUNED) -> Advice:
    public = view.public
    card = public.upcard
    if not view.on_turn:
        if card is not None and view.may_steal and _planner(view, weights).steals(card):
            return Advice(STEAL, Reason.STEAL)
        helps = card is not None and view.helps(card)
        return Advice(PASS, Reason.PASS_COSTLY if helps else Reason.PASS_USELESS)
    if public.phase is Phase.DRAW:
        if card is not None and _planner(view, weights).takes(card):
            return Advice(TAKE, _why_take(view, card))
        return Advice(DRAW, Reason.DRAW)
    return place(view) or _discard(view, _planner(view, weights).options(view.hand))


def _planner(view: SeatView, weights: Weights) -> Builder | Shedder:
    goal, hand, melds = view.public.goal, view.hand, view.public.melds
    if shedding(view):
        return Shedder(Outlook(view, weights, melds), hand)
    if goal.whole_hand or not (laid := best_lay_down(hand, goal, melds)):
        return Builder(Outlook(view, weights, melds))
    # A steal has finished the goal, so the hand is as good as down.
    rest = without(hand, [card for meld in laid for card in meld.cards])
    table = [*melds, *laid]
    going = lay_off_all(rest, table)
    for card, index, low in going:
        table[index] = table[index].extended(card, low)
    return Shedder(Outlook(view, weights, tuple(table)), left_after(rest, going))


def _why_take(view: SeatView, card: Card) -> Reason:
    public = view.public
    if not view.down and brings_nearer(view.hand, card, public.goal):
        return Reason.TAKE_NEARER
    return Reason.TAKE_FITS if fits([card], public.melds) else Reason.TAKE_BETTER


def _discard(view: SeatView, options: list[Option]) -> Advice:
    public = view.public
    card = min(options, key=lambda option: option.cost).card
    careless = min(options, key=lambda option: option.own + option.feeds_others).card
    threat = any(public.counts[seat] <= _NEARLY_OUT for seat in public.owners if seat != view.seat)
    dearest = all(card.points >= other.points for other in view.hand if other is not JOKER)
    if careless is not card:
        reason = Reason.DISCARD_SAFE
    elif threat and dearest and any(card.points > other.points for other in view.hand):
        reason = Reason.DISCARD_DEAR
    else:
        reason = Reason.DISCARD_SPARE
    return Advice(Discard(card), reason)
