"""The easy player. It always works toward the goal, but makes a beginner's mistakes."""

from random import Random

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard
from game.cards import JOKER, Card
from game.computer.placing import completes_a_meld, fitting, may_meld, place, shedding
from game.progress import brings_nearer, lacking, progress
from game.state import Phase
from game.view import SeatView

_OVERLOOKS_STEAL = 0.75
_FORGETS_POINTS = 0.8


def play(view: SeatView, rng: Random) -> Action:
    card = view.public.upcard
    if not view.on_turn:
        noticed = view.may_steal and rng.random() >= _OVERLOOKS_STEAL
        return STEAL if noticed and card is not None and _steals(view, card) else PASS
    if view.public.phase is Phase.DRAW:
        return TAKE if card is not None and _takes(view, card) else DRAW
    if move := place(view):
        return move
    goal, rules = view.public.goal, view.public.rules
    spare = view.hand if shedding(view) else progress(view.hand, goal, rules.face_value).spare or view.hand
    spare = tuple(card for card in spare if card is not JOKER) or spare
    if rng.random() < _FORGETS_POINTS:
        return Discard(rng.choice(spare))
    return Discard(max(spare, key=rules.value))


def _takes(view: SeatView, card: Card) -> bool:
    if shedding(view):
        return card in fitting(view, view.public.melds) or (
            may_meld(view) and completes_a_meld(view.hand, card)
        )
    return brings_nearer(view.hand, card, view.public.goal)


def _steals(view: SeatView, card: Card) -> bool:
    goal, more = view.public.goal, (*view.hand, card)
    if shedding(view) or lacking(more, goal) == (lacks := lacking(view.hand, goal)):
        return False
    # When every card must find a meld, a steal only pays if some melds are long already.
    return not goal.whole_hand or len(progress(more, goal).spare) < lacks
