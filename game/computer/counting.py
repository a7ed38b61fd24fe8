"""Choices made by counting the cards that the goal lacks. The easy and normal players share them."""

from game.cards import JOKER, Card, Cards
from game.computer.placing import completes_a_meld, fitting, may_meld, shedding
from game.search.progress import brings_nearer, lacking, progress
from game.view import SeatView


def takes(view: SeatView, card: Card) -> bool:
    if shedding(view):
        return card in fitting(view, view.public.melds) or (
            may_meld(view) and completes_a_meld(view.hand, card)
        )
    return brings_nearer(view.hand, card, view.public.goal)


def steals(view: SeatView, card: Card) -> bool:
    goal, more = view.public.goal, (*view.hand, card)
    if shedding(view) or lacking(more, goal) == (lacks := lacking(view.hand, goal)):
        return False
    # When every card must find a meld, a steal only pays if some melds are long already.
    return not goal.whole_hand or len(progress(more, goal).spare) < lacks


def spare(view: SeatView) -> Cards:
    """The cards that the nearest way to the goal does not need. A joker is one only if nothing else is."""
    goal, rules = view.public.goal, view.public.rules
    cards = view.hand if shedding(view) else progress(view.hand, goal, rules.face_value).spare or view.hand
    return tuple(card for card in cards if card is not JOKER) or cards
