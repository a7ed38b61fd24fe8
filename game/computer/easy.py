"""The easy player. It always works toward the goal, but makes a beginner's mistakes."""

from random import Random

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard
from game.computer.counting import spare, steals, takes
from game.computer.placing import place
from game.round.state import Phase
from game.view import SeatView

_OVERLOOKS_STEAL = 0.75
_FORGETS_POINTS = 0.8


def play(view: SeatView, rng: Random) -> Action:
    card = view.public.upcard
    if not view.on_turn:
        noticed = view.may_steal and rng.random() >= _OVERLOOKS_STEAL
        return STEAL if noticed and card is not None and steals(view, card) else PASS
    if view.public.phase is Phase.DRAW:
        return TAKE if card is not None and takes(view, card) else DRAW
    if move := place(view):
        return move
    if rng.random() < _FORGETS_POINTS:
        return Discard(rng.choice(spare(view)))
    return Discard(max(spare(view), key=view.public.rules.value))
