"""The normal player. It plays its own hand sensibly, but counts no cards and does not watch the others."""

from random import Random

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard
from game.cards import Card, without
from game.computer.counting import spare, steals, takes
from game.computer.neighbours import NEIGHBOURS, thirds
from game.computer.placing import fitting, may_meld, place, shedding
from game.round.state import Phase
from game.view import SeatView

_OVERLOOKS_STEAL = 0.25
_FORGETS_POINTS = 0.15


def play(view: SeatView, rng: Random) -> Action:
    card = view.public.upcard
    if not view.on_turn:
        noticed = view.may_steal and rng.random() >= _OVERLOOKS_STEAL
        return STEAL if noticed and card is not None and steals(view, card) else PASS
    if view.public.phase is Phase.DRAW:
        return TAKE if card is not None and takes(view, card) else DRAW
    return place(view) or Discard(_discard(view, rng))


def _discard(view: SeatView, rng: Random) -> Card:
    """A lone card goes before half a meld, however dear or dead that is, and a later lay-off goes last."""
    cards, later = list(spare(view)), fitting(view, view.public.melds)
    rng.shuffle(cards)
    if rng.random() >= _FORGETS_POINTS:
        cards.sort(key=view.public.rules.value, reverse=True)
    return min(cards, key=lambda card: (card in later, _has_partner(view, card)))


def _has_partner(view: SeatView, card: Card) -> bool:
    others, goal = without(view.hand, [card]), view.public.goal
    if shedding(view):
        # After the discard, two cards must be left to wait for a third.
        return may_meld(view) and len(others) > 1 and any(thirds(card, other) for other in others)
    if goal.sets and any(other.rank == card.rank for other in others):
        return True
    return bool(goal.runs) and card not in others and any(map(NEIGHBOURS[card].__contains__, others))
