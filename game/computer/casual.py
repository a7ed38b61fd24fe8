"""The easy and normal players. They go by rules of thumb, and remember nothing."""

from random import Random
from typing import NamedTuple

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard
from game.cards import JOKER, Card, Cards, without
from game.computer.kin import NEIGHBOURS
from game.computer.placing import fitting, place, shedding
from game.progress import brings_nearer, lacking, progress
from game.rules import SET_SIZE, Goal
from game.solver import lay_downs
from game.state import Phase
from game.view import SeatView


class Habits(NamedTuple):
    overlooks_steal: float  # How often it lets a card go by that it should steal.
    looks_ahead: bool  # Whether it cares for spare cards that may come in useful.
    forgets_points: float  # How often it discards any spare card instead of the worst.


EASY = Habits(overlooks_steal=0.5, looks_ahead=False, forgets_points=0.5)
NORMAL = Habits(overlooks_steal=0.0, looks_ahead=True, forgets_points=0.0)

# What a spare card is worth keeping for, in points.
_FITS = 20
_PAIR = 12
_NEIGHBOUR = 8  # Halved across a gap.
_NEAR_RUN = 3
# Two sets come easily enough that only their last card is worth two more cards in the hand.
_STEALS_WHEN_LACKING = {1: 1, 2: 2}


def play(view: SeatView, habits: Habits, rng: Random) -> Action:
    card = view.public.upcard
    if not view.on_turn:
        wanted = card is not None and view.may_steal and _steals(view, card, habits)
        return STEAL if wanted and rng.random() >= habits.overlooks_steal else PASS
    if view.public.phase is Phase.DRAW:
        return TAKE if card is not None and _takes(view, card, habits) else DRAW
    if advice := place(view):
        return advice.action
    spare = _spare(view)
    if rng.random() < habits.forgets_points:
        return Discard(rng.choice(spare))
    fits = fitting(view, view.public.melds)
    worth = {card: _worth(view, card, fits) if habits.looks_ahead else 0 for card in spare}
    return Discard(max(spare, key=lambda card: (card.points - worth[card], rng.random())))


def _takes(view: SeatView, card: Card, habits: Habits) -> bool:
    fits = card in fitting(view, view.public.melds)
    if shedding(view):
        return fits
    goal = view.public.goal
    if brings_nearer(view.hand, card, goal):
        return True
    return fits and habits.looks_ahead and (view.may_lay_off or lacking(view.hand, goal) == 0)


def _steals(view: SeatView, card: Card, habits: Habits) -> bool:
    if shedding(view):
        return False
    goal, more = view.public.goal, (*view.hand, card)
    lacks = lacking(view.hand, goal)
    if lacking(more, goal) == lacks:
        return False
    if goal.whole_hand:
        # Every card must find a meld, so a steal only pays when some melds are long already.
        return len(progress(more, goal).spare) < lacks
    return not habits.looks_ahead or lacks <= _STEALS_WHEN_LACKING.get(view.public.number, lacks)


def _spare(view: SeatView) -> Cards:
    """The cards that can go without setting the hand back."""
    hand, goal = view.hand, view.public.goal
    naturals = tuple(card for card in dict.fromkeys(hand) if card is not JOKER)
    if shedding(view):
        return naturals or hand
    distance = _distance(hand, goal)
    return tuple(card for card in naturals if _distance(without(hand, [card]), goal) < distance) or hand


def _distance(hand: Cards, goal: Goal) -> tuple[int, int]:
    if goal.whole_hand:
        closest = progress(hand, goal)
        return closest.lacks, len(closest.spare)
    return lacking(hand, goal), len(hand)


def _worth(view: SeatView, card: Card, fits: set[Card]) -> float:
    if shedding(view):
        return (
            _NEAR_RUN
            * any(NEIGHBOURS[card].get(other) == 1 and NEIGHBOURS[other].keys() - fits for other in fits)
            * bool(view.public.goal.runs)
        )
    goal, hand = view.public.goal, view.hand
    worth: float = _FITS * (card in fits)
    if goal.sets:
        worth += _PAIR * (sum([other.rank == card.rank for other in hand]) > 1)
    if goal.runs and hand.count(card) == 1:
        worth += sum([_NEIGHBOUR / distance for other, distance in NEIGHBOURS[card].items() if other in hand])
    return worth
