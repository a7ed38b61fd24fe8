"""The hard player's move and its reason, except that a hint never waits to lay down or plays for a place."""

from dataclasses import replace

from game.actions import Action, LayDown, LayOff, NewMeld, Swap
from game.advice import discarding, picking_up
from game.advice.hint import Hint, Reason
from game.advice.moments import has_picked_up
from game.advice.reading import read
from game.computer.placing import cards_of
from game.view import SeatView

__all__ = ["Hint", "Reason", "hint"]


def hint(view: SeatView) -> Hint:
    """For the seat on turn, or one that may steal."""
    if not (rules := view.public.rules).hints:
        view = view._replace(public=view.public._replace(rules=replace(rules, hints=True)))
    if not has_picked_up(view):
        return picking_up.take_or_draw(view) if view.on_turn else picking_up.steal_or_pass(view)
    move = read(view).to_lay
    return _laying(view, move) if move else discarding.discard(view)


def _laying(view: SeatView, move: Action) -> Hint:
    match move:
        case Swap(card, meld):
            return Hint(move, Reason.SWAP, (card,), meld + 1)
        case LayDown(melds):
            reason, cards = Reason.LAY_DOWN, tuple(cards_of(melds))
        case NewMeld(new):
            reason, cards = Reason.NEW_MELD, new.cards
        case LayOff(going):
            reason, cards = Reason.LAY_OFF, tuple(fit.card for fit in going)
    return Hint(move, reason, cards, view.public.rules.points(cards))
