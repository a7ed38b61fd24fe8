"""How near a hand is to its goal, and which cards would bring it nearer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.cards import DECK, JOKER, RANKS, SUITS, Card, Cards, card_at, hand_points, without
from game.melds import SET_JOKERS, Meld
from game.rules import SET_SIZE, Goal
from game.solver import SHAPES, Shape, lay_downs, places, tally

_Run = tuple[int, int, Shape]  # suit, lowest position, shape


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
    ranks: list[int]
    runs: list[_Run]


def _plan(counts: list[int], runs: list[_Run], sets: int) -> _Plan:
    """The best sets to go with these runs."""
    gaps = wild = 0
    left = counts.copy()
    for suit, low, shape in runs:
        gaps += len(shape.gaps)
        wild += len(shape.wild)
        for offset in shape.naturals:
            left[card_at(suit, low + offset).rank] -= 1
    ranks = sorted(RANKS, key=left.__getitem__, reverse=True)[:sets] if sets else []
    for rank in ranks:
        if left[rank] < SET_SIZE:
            gaps += SET_SIZE - left[rank]
            wild += SET_JOKERS
    return _Plan(gaps - min(counts[0], wild), ranks, runs)


def _plans(hand: Sequence[Card], goal: Goal) -> Iterator[_Plan]:
    """Plans that never get worse. The last lacks as few cards as any can."""
    mask, counts = tally(hand)
    size = goal.run_size
    if not goal.runs:
        yield _plan(counts, [], goal.sets)
    elif not goal.sets:
        nearest: dict[int, _Run] = {}
        for shape in SHAPES[size]:
            for suit, low in places(mask, shape, size):
                nearest.setdefault(suit, (suit, low, shape))
            if len(nearest) >= goal.runs:
                break
        yield _plan(counts, list(nearest.values())[: goal.runs], 0)
    else:
        # A run can only take cards from the sets, which bounds what any shape can reach.
        set_gaps = sum([max(0, SET_SIZE - count) for count in sorted(counts[1:])[-goal.sets :]])
        best = SET_SIZE * goal.sets + size
        for shape in SHAPES[size]:
            if len(shape.gaps) + set_gaps - counts[0] > best:
                return
            for suit, low in places(mask, shape, size):
                plan = _plan(counts, [(suit, low, shape)], goal.sets)
                if plan.lacks <= best:
                    best = plan.lacks
                    yield plan


def lacking(hand: Sequence[Card], goal: Goal) -> int:
    """The fewest cards to add before the hand holds the goal's melds."""
    best = SET_SIZE * goal.sets + goal.run_size * goal.runs
    for plan in _plans(hand, goal):
        best = plan.lacks
        if not best:
            break
    return best


def _arrange(hand: Sequence[Card], plan: _Plan, goal: Goal) -> Progress:
    rest = sorted(hand)

    def take(card: Card) -> bool:
        if found := card in rest:
            rest.remove(card)
        return found

    for suit, low, shape in plan.runs:
        for offset in shape.naturals:
            take(card_at(suit, low + offset))
    sets = [[card for card in rest if card.rank == rank] for rank in plan.ranks]
    sets = [[card for card in cards[: None if goal.whole_hand else SET_SIZE] if take(card)] for cards in sets]

    groups = []
    for cards in sets:
        if len(cards) < SET_SIZE and take(JOKER):
            cards.append(JOKER)
    for suit, low, shape in plan.runs:
        filled = [offset for offset in shape.wild if take(JOKER)]
        cards = [
            JOKER if offset in filled else card_at(suit, low + offset)
            for offset in sorted([*shape.naturals, *filled])
        ]
        lacks = goal.run_size - len(cards)
        if goal.whole_hand:
            cards = _lengthen(cards, suit, low, rest, goal.run_size)
        groups.append(Group(True, tuple(cards), lacks))
    for cards in sets:
        if goal.whole_hand and JOKER not in cards and take(JOKER):
            cards.append(JOKER)
    groups[:0] = [Group(False, tuple(cards), max(0, SET_SIZE - len(cards))) for cards in sets]
    return Progress(tuple(groups), tuple(rest), plan.lacks)


def _lengthen(cards: list[Card], suit: int, low: int, rest: list[Card], size: int) -> list[Card]:
    """The run with the cards from `rest` that continue it at either end."""
    for positions, at_end in ((range(low + size, 15), True), (range(low - 1, 0, -1), False)):
        for position in positions:
            if (card := card_at(suit, position)) not in rest:
                break
            rest.remove(card)
            cards.insert(len(cards) if at_end else 0, card)
    return cards


def grouped(hand: Sequence[Card], melds: Sequence[Meld]) -> Progress:
    """The hand, grouped by a lay-down that it holds."""
    spare = without(sorted(hand), [card for meld in melds for card in meld.cards])
    return Progress(tuple(Group(meld.is_run, meld.cards, 0) for meld in melds), spare, 0)


def progress(hand: Sequence[Card], goal: Goal) -> Progress:
    """The hand, grouped by its closest goal. In the whole-hand round the groups grow past goal size."""
    if melds := next(lay_downs(hand, goal), None):
        return grouped(hand, melds)
    plans = list(_plans(hand, goal))
    closest = [_arrange(hand, plan, goal) for plan in plans if plan.lacks == plans[-1].lacks]
    return min(closest, key=lambda each: (len(each.spare), hand_points(each.spare)))


def wanted(hand: Sequence[Card], goal: Goal) -> list[Card]:
    """The natural cards that would each leave the hand lacking one card fewer."""
    lacks = lacking(hand, goal)
    if not lacks:
        return []
    if not goal.runs:
        ranks = [rank for rank in RANKS if lacking([*hand, card_at(0, rank)], goal) < lacks]
        return [card_at(suit, rank) for suit in SUITS for rank in ranks]
    return [card for card in DECK if lacking([*hand, card], goal) < lacks]


def brings_nearer(hand: Sequence[Card], card: Card, goal: Goal) -> bool:
    more = [*hand, card]
    if lacking(more, goal) < lacking(hand, goal):
        return True
    # When the whole hand must go down, a card that lengthens a meld can replace a stray one.
    return goal.whole_hand and len(progress(more, goal).spare) <= len(progress(hand, goal).spare)
