"""Groups a hand around the cards that its player would least like to lose."""

from collections.abc import Sequence
from typing import NamedTuple

from game.cards import JOKER, Card, Cards, without
from game.computer.memory import known_cards, unseen_cards
from game.rules import Goal
from game.search.progress import Group, lacking, progress, relied_on, wanted
from game.view import SeatView

_NEAR = 2  # Places in a run.
_ACE_TO_ACE = 13


class Ways(NamedTuple):
    groups: tuple[Group, ...]
    going: Cards  # The discards on offer that the groups can do without.
    backup: Cards  # What other ways that are just as near need besides.
    loose: Cards  # All the others.
    wanted: Cards  # What any of the ways lacks. What the groups lack comes first.


def ways(hand: Cards, goal: Goal, order: Sequence[Card], discards: Cards = ()) -> Ways:
    """`order` has the cheapest card first. The first of the `discards` goes, whatever that gives up."""
    rest = without(hand, discards[:1])
    core, peeled = _peel(rest, goal, order)
    going = (*discards[:1], *[card for card in discards[1:] if card in peeled])
    rest, peeled = without(hand, going), without(peeled, going[1:])
    if goal.whole_hand:
        core = (*core, *_lengthening(core, peeled, goal))
    found = progress(core, goal)
    outside = without(rest, [card for group in found.groups for card in group.cards])
    if not found.lacks:
        return Ways(found.groups, going, (), outside, ())
    # Further from the goal, a lone card is no way of its own: nearly every card in a new hand would be one.
    naturals = sorted([card for card in outside if card is not JOKER], key=order.index)
    paired = [card for card in naturals if found.lacks == 1 or has_partner(card, rest, goal)]
    useful = without(rest, without(naturals, paired))
    missing = wanted(useful, goal)
    if backup := _needed(useful, paired, goal, len(missing)):
        nearest = wanted(without(rest, naturals), goal)
        missing.sort(key=lambda card: card not in nearest)
    return Ways(found.groups, going, backup, without(outside, backup), tuple(missing))


def go_together(card: Card, other: Card, goal: Goal) -> bool:
    """Whether two natural cards could lie near each other in one of the goal's melds."""
    if JOKER in (card, other):
        return False
    if card.rank == other.rank:
        return bool(goal.sets)
    low, high = sorted((card.rank, other.rank))
    apart = min(high - low, low + _ACE_TO_ACE - high) if low == 1 else high - low
    return bool(goal.runs) and card.suit == other.suit and apart <= _NEAR


def has_partner(card: Card, hand: Cards, goal: Goal) -> bool:
    return any(go_together(card, other, goal) for other in without(hand, [card]))


def outs(view: SeatView, hand: Cards) -> int:
    """How many of the cards that the seat has not seen would bring this hand nearer the goal."""
    unseen = unseen_cards(view, known_cards(view.public))
    goal = view.public.goal
    jokers = [JOKER] if lacking((*hand, JOKER), goal) < lacking(hand, goal) else []
    return sum([max(0, unseen[card]) for card in (*wanted(hand, goal), *jokers)])


def _peel(hand: Cards, goal: Goal, order: Sequence[Card]) -> tuple[Cards, Cards]:
    """What is left, and what went, when cards go one by one while the goal comes no further off."""
    (lacks, used), peeled = relied_on(hand, goal), []
    # A joker that is not needed goes first, or it would push a natural card out of its meld.
    firsts = [JOKER] * hand.count(JOKER) + [card for card in order if card in hand and card is not JOKER]
    for card in (*firsts, *without(hand, firsts)):
        less = without(hand, [card])
        then = relied_on(less, goal) if card is JOKER or card.bit & used else (lacks, used)
        if then[0] == lacks:
            hand, used = less, then[1]
            peeled.append(card)
    return hand, tuple(peeled)


def _lengthening(core: Cards, others: Cards, goal: Goal) -> list[Card]:
    """Those that may find a place in the core's melds, when the whole hand must go down."""
    groups = [group for group in progress(core, goal).groups if group.cards]
    ranks = {card.rank for group in groups if not group.is_run for card in group.cards}
    suits = {card.suit for group in groups if group.is_run for card in group.cards if card is not JOKER}
    return [card for card in others if card is JOKER or card.rank in ranks or card.suit in suits]


def _needed(hand: Cards, candidates: Sequence[Card], goal: Goal, missing: int) -> Cards:
    """The candidates that the hand cannot lose, if all the missing cards are still to help."""
    needed = []
    for card in candidates:
        if len(wanted(less := without(hand, [card]), goal)) < missing:
            needed.append(card)
        else:
            hand = less
    return tuple(needed)
