"""Deals a hand's cards out to the melds that a plan has in mind."""

from typing import NamedTuple

from game.cards import ACE, HIGH_ACE, JOKER, RANKS, Card, Cards, card_at
from game.melds import RUN_JOKERS
from game.rules import SET_SIZE, Goal, value
from game.search.shapes import Run

_DEAREST_FIRST = {
    face_value: [rank for _, rank in sorted((-value(card_at(0, rank), face_value), rank) for rank in RANKS)]
    for face_value in (False, True)
}


class Group(NamedTuple):
    """The part of a hand that is meant for one meld."""

    is_run: bool
    cards: Cards
    lacks: int


class Progress(NamedTuple):
    groups: tuple[Group, ...]
    spare: Cards
    lacks: int


class Plan(NamedTuple):
    lacks: int
    wild: int  # The gaps that jokers may fill.
    left: list[int]  # How many natural cards of each rank the runs leave to the sets.
    runs: list[Run]


def arrange(rest: list[Card], plan: Plan, goal: Goal, face_value: bool) -> Progress:
    """Deal these sorted cards out to the plan's melds."""
    runs: list[dict[int, Card]] = []  # Cards by position.
    for suit, low, shape in plan.runs:
        runs.append({low + offset: _take(rest, card_at(suit, low + offset)) for offset in shape.naturals})

    groups = []
    ranks = sorted(_DEAREST_FIRST[face_value], key=plan.left.__getitem__, reverse=True)[: goal.sets]
    sets = [[card for card in rest if card.rank == rank] for rank in ranks]
    for cards in sets:
        if len(cards) > SET_SIZE:
            # A card of the run's suit may yet lengthen it.
            cards.sort(key=lambda card: any(card.suit == suit for suit, _, _ in plan.runs))
            del cards[SET_SIZE:]
        for card in cards:
            rest.remove(card)
        if len(cards) < SET_SIZE and JOKER in rest:
            cards.append(_take(rest, JOKER))

    # Every gap gets its joker before any run is lengthened with one.
    for run, (_, low, shape) in zip(runs, plan.runs, strict=True):
        for offset in shape.wild[: rest.count(JOKER)]:
            run[low + offset] = _take(rest, JOKER)
    for run, (suit, low, _) in zip(runs, plan.runs, strict=True):
        lacks = goal.run_size - len(run)
        if goal.whole_hand:
            _lengthen(run, suit, range(low, low + goal.run_size), rest)
        groups.append(Group(True, tuple([run[position] for position in sorted(run)]), lacks))

    if goal.whole_hand:
        for rank, cards in zip(ranks, sets, strict=True):
            if plan.left[rank] > SET_SIZE:
                cards += [_take(rest, card) for card in rest.copy() if card.rank == rank]
            if JOKER in rest and JOKER not in cards:
                cards.append(_take(rest, JOKER))
    groups[:0] = [Group(False, tuple(sorted(cards)), max(0, SET_SIZE - len(cards))) for cards in sets]
    return Progress(tuple(groups), tuple(rest), plan.lacks)


def _take(cards: list[Card], card: Card) -> Card:
    cards.remove(card)
    return card


def _lengthen(run: dict[int, Card], suit: int, span: range, rest: list[Card]) -> None:
    """Move to the run the cards from `rest` that continue it at either end of its span."""
    ends = {1: span.stop, -1: span.start - 1}  # The next position in each direction.
    # A joker that bridges to a natural card goes before one that only ends the run.
    for bridges_only in (True, False) if JOKER in rest else (True,):
        for step, position in ends.items():
            while ACE <= position <= HIGH_ACE:
                if (card := card_at(suit, position)) not in rest:
                    card, beyond = JOKER, position + step
                    if (
                        JOKER not in rest
                        or run.get(position - step) is JOKER
                        or list(run.values()).count(JOKER) == RUN_JOKERS
                        or (
                            bridges_only and not (ACE <= beyond <= HIGH_ACE and card_at(suit, beyond) in rest)
                        )
                    ):
                        break
                run[position] = _take(rest, card)
                position += step
            ends[step] = position
