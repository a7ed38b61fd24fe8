"""How near a hand is to its goal, and which cards would bring it nearer.

A *plan* picks the goal's runs, and leaves the sets to the ranks with most cards left. It lacks its
gaps, less those that the hand's jokers may fill.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.cards import (
    ACE,
    DECK,
    HIGH_ACE,
    JOKER,
    LANE,
    RANKS,
    SUITS,
    Card,
    Cards,
    card_at,
    hand_points,
    without,
)
from game.melds import RUN_JOKERS, SET_JOKERS, Meld
from game.rules import SET_SIZE, Goal
from game.solver import SHAPES, Run, Shape, lay_downs, places, starts, tally

_PLANS_WEIGHED = 48  # Only a hand that is huge or full of jokers has more that are equally close.
_DEAREST_FIRST = sorted(RANKS, key=lambda rank: -card_at(0, rank).points)
_SUIT_BITS = [(1 << LANE) - 1 << suit * LANE for suit in SUITS]
_RANK_BITS = {rank: sum(card_at(suit, rank).bit for suit in SUITS) for rank in RANKS}
_WILD = {shape.gaps: len(shape.wild) for shapes in SHAPES.values() for shape in shapes}
# Each gap, and how many fewer jokers the run has use for once a natural card fills it.
_FILLS = {
    gaps: [(gap, wild - _WILD[tuple(other for other in gaps if other != gap)]) for gap in gaps]
    for gaps, wild in _WILD.items()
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


class _Plan(NamedTuple):
    lacks: int
    wild: int  # The gaps that jokers may fill.
    left: list[int]  # How many natural cards of each rank the runs leave to the sets.
    runs: list[Run]


def _survey(hand: Sequence[Card]) -> tuple[int, list[int], int]:
    """The card mask, the natural cards of each rank, and the jokers."""
    mask, counts = tally(hand)
    jokers, counts[0] = counts[0], 0
    return mask, counts, jokers


def _set_gaps(counts: list[int], sets: int) -> tuple[int, int]:
    """The gaps in the fullest sets, and how many of them jokers may fill."""
    gaps = wild = 0
    for count in sorted(counts)[-sets:]:
        if count < SET_SIZE:
            gaps += SET_SIZE - count
            wild += SET_JOKERS
    return gaps, wild


def _run_gaps(runs: list[Run]) -> tuple[int, int]:
    gaps = wild = 0
    for _, _, shape in runs:
        gaps += len(shape.gaps)
        wild += len(shape.wild)
    return gaps, wild


def _nearest_runs(mask: int, goal: Goal) -> list[Run]:
    """The nearest run of each suit, for as many suits as the goal needs, nearest first."""
    runs = []
    unused = sum(_SUIT_BITS)
    for shape in SHAPES[goal.run_size]:
        found = starts(mask, shape, goal.run_size)
        while found := found & unused:
            suit, low = divmod(found.bit_length() - 1, LANE)
            runs.append((suit, low, shape))
            if len(runs) == goal.runs:
                return runs
            unused ^= _SUIT_BITS[suit]
    return runs


def _closest(mask: int, counts: list[int], jokers: int, goal: Goal, ties: bool = False) -> list[_Plan]:
    """A plan that lacks as few cards as any can. With `ties`, every such run beside the sets."""
    if not goal.sets or not goal.runs:
        runs = _nearest_runs(mask, goal) if goal.runs else []
        gaps, wild = _run_gaps(runs) if runs else _set_gaps(counts, goal.sets)
        return [_Plan(gaps - min(jokers, wild), wild, counts, runs)]

    set_gaps, set_wild = _set_gaps(counts, goal.sets)
    plans: list[_Plan] = []
    limit = SET_SIZE * goal.sets + goal.run_size
    for shape in SHAPES[goal.run_size]:
        run_gaps, run_wild = len(shape.gaps), len(shape.wild)
        # A run can only take cards from the sets, so neither this shape nor a later one does better.
        floor = run_gaps + set_gaps - min(jokers, run_wild + set_wild)
        if floor > limit:
            break
        for suit, low in places(mask, shape, goal.run_size):
            left = counts.copy()
            for offset in shape.naturals:
                left[low + offset if low + offset < HIGH_ACE else ACE] -= 1
            gaps, wild = _set_gaps(left, goal.sets)
            lacks = gaps + run_gaps - min(jokers, wild + run_wild)
            if lacks <= limit:
                if plans and lacks < plans[0].lacks:
                    plans.clear()
                plans.append(_Plan(lacks, wild + run_wild, left, [(suit, low, shape)]))
                limit = lacks if ties else lacks - 1
                if floor > limit:
                    break
    return plans


def lacking(hand: Sequence[Card], goal: Goal) -> int:
    """The fewest cards to add before the hand holds the goal's melds."""
    return _closest(*_survey(hand), goal)[0].lacks


def wanted(hand: Sequence[Card], goal: Goal) -> list[Card]:
    """The natural cards that would each leave the hand lacking one card fewer."""
    # Such a card fills a gap in one of the closest plans, and does not put a joker out of work.
    mask, counts, jokers = _survey(hand)
    plans = _closest(mask, counts, jokers, goal, ties=True)
    if not plans[0].lacks:
        return []
    bits = 0
    if not goal.sets:
        bits = _wanted_for_runs(mask, jokers, plans[0], goal)
    else:
        for _, wild, left, runs in plans:
            fewest = sorted(left)[-goal.sets]
            most = SET_SIZE - 1 if jokers < wild else SET_SIZE - 2
            for rank in RANKS:
                if fewest <= left[rank] <= most:
                    bits |= _RANK_BITS[rank]
            for suit, low, shape in runs:
                bits |= _fillers(1 << suit * LANE + low, shape, wild, jokers)
    return [card for card in DECK if card.bit & bits]


def _wanted_for_runs(mask: int, jokers: int, plan: _Plan, goal: Goal) -> int:
    bits = 0
    for suit in SUITS:
        other_gaps, other_wild = _run_gaps([run for run in plan.runs if run[0] != suit][: goal.runs - 1])
        for shape in SHAPES[goal.run_size]:
            wild = other_wild + len(shape.wild)
            if other_gaps + len(shape.gaps) - min(jokers, wild) > plan.lacks:
                break
            if found := starts(mask, shape, goal.run_size) & _SUIT_BITS[suit]:
                bits |= _fillers(found, shape, wild, jokers)
    return bits


def _fillers(lows: int, shape: Shape, wild: int, jokers: int) -> int:
    """The mask of the cards that help the runs that start at these bits."""
    bits = 0
    for gap, fewer in _FILLS[shape.gaps]:
        if not fewer or jokers < wild:
            bits |= lows << gap
    return bits


def grouped(hand: Sequence[Card], melds: Sequence[Meld]) -> Progress:
    """The hand, grouped by a lay-down that it holds."""
    spare = without(sorted(hand), [card for meld in melds for card in meld.cards])
    return Progress(tuple(Group(meld.is_run, meld.cards, 0) for meld in melds), spare, 0)


def progress(hand: Sequence[Card], goal: Goal) -> Progress:
    """The hand, grouped by its closest goal. In the whole-hand round the groups grow past goal size."""
    plans = _closest(*_survey(hand), goal, ties=True)
    if not plans[0].lacks and (melds := next(lay_downs(hand, goal), None)):
        return grouped(hand, melds)
    cards = sorted(hand)
    groupings = [_arrange(cards.copy(), plan, goal) for plan in plans[:_PLANS_WEIGHED]]
    return min(groupings, key=lambda each: (len(each.spare), hand_points(each.spare)))


def _arrange(rest: list[Card], plan: _Plan, goal: Goal) -> Progress:
    """Deal these sorted cards out to the plan's melds."""
    runs: list[dict[int, Card]] = []  # Cards by position.
    for suit, low, shape in plan.runs:
        runs.append({low + offset: _take(rest, card_at(suit, low + offset)) for offset in shape.naturals})

    groups = []
    ranks = sorted(_DEAREST_FIRST, key=plan.left.__getitem__, reverse=True)[: goal.sets]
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

    for run, (suit, low, shape) in zip(runs, plan.runs, strict=True):
        for offset in shape.wild[: rest.count(JOKER)]:
            run[low + offset] = _take(rest, JOKER)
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


def brings_nearer(hand: Sequence[Card], card: Card, goal: Goal) -> bool:
    more = [*hand, card]
    if lacking(more, goal) < lacking(hand, goal):
        return True
    # When the whole hand must go down, a card that lengthens a meld can replace a stray one.
    return goal.whole_hand and len(progress(more, goal).spare) <= len(progress(hand, goal).spare)
