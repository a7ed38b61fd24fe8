"""The hard player."""

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard
from game.cards import without
from game.computer.building import Builder
from game.computer.outlook import Option, Outlook
from game.computer.placing import left_after, place, shedding
from game.computer.shedding import Shedder
from game.computer.weights import TUNED, Weights
from game.laying import best_lay_down, lay_off_all
from game.state import Phase
from game.view import SeatView


def play(view: SeatView, weights: Weights = TUNED) -> Action:
    if not view.on_turn:
        return STEAL if view.may_steal and upcard_gain(view, weights) > 0 else PASS
    if view.public.phase is Phase.DRAW:
        return TAKE if upcard_gain(view, weights) > 0 else DRAW
    return place(view) or Discard(min(discards(view, weights), key=lambda option: option.cost).card)


def upcard_gain(view: SeatView, weights: Weights = TUNED) -> float:
    """The points gained by taking the upcard and not drawing or, off turn, by stealing it."""
    if (card := view.public.upcard) is None:
        return 0.0
    planner = _planner(view, weights)
    return planner.take_gain(card) if view.on_turn else planner.steal_gain(card)


def discards(view: SeatView, weights: Weights = TUNED) -> list[Option]:
    return _planner(view, weights).options(view.hand)


def _planner(view: SeatView, weights: Weights) -> Builder | Shedder:
    goal, hand, melds = view.public.goal, view.hand, view.public.melds
    face_value = view.public.rules.face_value
    if shedding(view):
        return Shedder(Outlook(view, weights, melds), hand)
    if goal.whole_hand or not (laid := best_lay_down(hand, goal, melds, face_value)):
        return Builder(Outlook(view, weights, melds))
    # A steal has finished the goal, so the hand is as good as down.
    rest = without(hand, [card for meld in laid for card in meld.cards])
    table = [*melds, *laid]
    going = lay_off_all(rest, table, face_value=face_value)
    for card, index, low in going:
        table[index] = table[index].extended(card, low)
    return Shedder(Outlook(view, weights, tuple(table)), left_after(rest, going))
