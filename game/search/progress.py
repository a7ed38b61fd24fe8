"""How near a hand is to its goal, and which cards would bring it nearer.

A *plan* picks the goal's runs, and leaves the sets to the ranks with most cards left. It lacks its
gaps, less those that the hand's jokers may fill. Sets beside several runs take the slower search of
`game.search.layouts`.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, product

from game.cards import ACE, DECK, HIGH_ACE, LANE, RANKS, SUITS, Card, without
from game.melds import SET_JOKERS, Meld
from game.rules import SET_SIZE, Goal
from game.search.grouping import Group, Plan, Progress, arrange
from game.search.layouts import GAP, Lane, Layout, Layouts, lacks, shape_cost
from game.search.pricing import pricing
from game.search.shapes import RANK_BITS, SHAPES, SUIT_BITS, Run, Shape, places, starts, tally
from game.search.solver import lay_downs

__all__ = ["Group", "Progress", "brings_nearer", "grouped", "lacking", "progress", "relied_on", "wanted"]

_PLANS_WEIGHED = 48  # Only a hand that is huge or full of jokers has more that are equally close.
_LAYOUTS_WEIGHED = 12
_WILD = {shape.gaps: len(shape.wild) for shapes in SHAPES.values() for shape in shapes}
# Each gap, and how many fewer jokers the run has use for once a natural card fills it.
_FILLS = {
    gaps: [(gap, wild - _WILD[tuple(other for other in gaps if other != gap)]) for gap in gaps]
    for gaps, wild in _WILD.items()
}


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
    unused = sum(SUIT_BITS)
    for shape in SHAPES[goal.run_size]:
        found = starts(mask, shape, goal.run_size)
        while found := found & unused:
            suit, low = divmod(found.bit_length() - 1, LANE)
            runs.append((suit, low, shape))
            if len(runs) == goal.runs:
                return runs
            unused ^= SUIT_BITS[suit]
    return runs


def _closest(mask: int, counts: list[int], jokers: int, goal: Goal, ties: bool = False) -> list[Plan]:
    """A plan that lacks as few cards as any can. With `ties`, every such run beside the sets."""
    if not goal.sets or not goal.runs:
        runs = _nearest_runs(mask, goal) if goal.runs else []
        gaps, wild = _run_gaps(runs) if runs else _set_gaps(counts, goal.sets)
        return [Plan(gaps - min(jokers, wild), wild, counts, runs)]

    set_gaps, set_wild = _set_gaps(counts, goal.sets)
    plans: list[Plan] = []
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
            short = gaps + run_gaps - min(jokers, wild + run_wild)
            if short <= limit:
                if plans and short < plans[0].lacks:
                    plans.clear()
                plans.append(Plan(short, wild + run_wild, left, [(suit, low, shape)]))
                limit = short if ties else short - 1
                if floor > limit:
                    break
    return plans


def _plans_of(layout: Layout, counts: list[int], jokers: int, goal: Goal) -> Iterator[Plan]:
    """The layout with each choice of its nearest runs."""
    size = goal.run_size
    nearest = [
        [
            (suit, low, shape)
            for shape in SHAPES[size]
            if shape_cost(shape) == lane.cost
            for suit, low in places(lane.mask, shape, size)
            if suit == lane.suit
        ]
        for lane in layout.lanes
    ]
    for runs in product(*nearest):
        left = counts.copy()
        for _, low, shape in runs:
            for offset in shape.naturals:
                left[low + offset if low + offset < HIGH_ACE else ACE] -= 1
        yield Plan(lacks(layout.cost, jokers), layout.cost // GAP - layout.cost % GAP, left, list(runs))


def _plans_to_weigh(mask: int, counts: list[int], jokers: int, goal: Goal) -> list[Plan]:
    # Which of two equally near runs is taken matters if it competes with sets, or must be lengthened.
    if not ((goal.sets and goal.runs > 1) or (goal.whole_hand and not goal.sets)):
        return _closest(mask, counts, jokers, goal, ties=True)[:_PLANS_WEIGHED]
    layouts = list(islice(Layouts(mask, counts, jokers, goal).closest(), _PLANS_WEIGHED))
    fewest = min([layout.cost for layout in layouts])
    layouts = [layout for layout in layouts if layout.cost == fewest][:_LAYOUTS_WEIGHED]
    share = _PLANS_WEIGHED // len(layouts)
    return list(chain.from_iterable(islice(_plans_of(each, counts, jokers, goal), share) for each in layouts))


def lacking(hand: Sequence[Card], goal: Goal) -> int:
    """The fewest cards to add before the hand holds the goal's melds."""
    mask, counts, jokers = _survey(hand)
    if goal.sets and goal.runs > 1:
        return lacks(next(Layouts(mask, counts, jokers, goal).closest()).cost, jokers)
    return _closest(mask, counts, jokers, goal)[0].lacks


def relied_on(hand: Sequence[Card], goal: Goal) -> tuple[int, int]:
    """What the hand lacks, and a mask of cards. Natural ones outside it can all go, and it lacks no more."""
    if goal.sets and goal.runs > 1:
        return lacking(hand, goal), sum(SUIT_BITS)
    short, _, left, runs = _closest(*_survey(hand), goal)[0]
    bits = 0
    for suit, low, shape in runs:
        for offset in shape.naturals:
            bits |= 1 << suit * LANE + low + offset
    for rank in sorted(RANKS, key=left.__getitem__)[-goal.sets :] if goal.sets else ():
        bits |= RANK_BITS[rank]
    return short, bits


def wanted(hand: Sequence[Card], goal: Goal) -> list[Card]:
    """The natural cards that would each leave the hand lacking one card fewer."""
    # Such a card fills a gap in one of the closest plans, and does not put a joker out of work.
    mask, counts, jokers = _survey(hand)
    if goal.sets and goal.runs > 1:
        bits = _wanted_for_layouts(mask, counts, jokers, goal)
        return [card for card in DECK if card.bit & bits]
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
                    bits |= RANK_BITS[rank]
            for suit, low, shape in runs:
                bits |= _fillers(1 << suit * LANE + low, shape, wild, jokers)
    return [card for card in DECK if card.bit & bits]


def _wanted_for_runs(mask: int, jokers: int, plan: Plan, goal: Goal) -> int:
    bits = 0
    for suit in SUITS:
        other_gaps, other_wild = _run_gaps([run for run in plan.runs if run[0] != suit][: goal.runs - 1])
        for shape in SHAPES[goal.run_size]:
            wild = other_wild + len(shape.wild)
            if other_gaps + len(shape.gaps) - min(jokers, wild) > plan.lacks:
                break
            if found := starts(mask, shape, goal.run_size) & SUIT_BITS[suit]:
                bits |= _fillers(found, shape, wild, jokers)
    return bits


def _wanted_for_layouts(mask: int, counts: list[int], jokers: int, goal: Goal) -> int:
    absent = sum([RANK_BITS[rank] for rank in RANKS if not counts[rank]])
    bits = short = 0
    runs: set[tuple[Lane, int]] = set()  # Each with the cost of the other melds.
    for cost, left, lanes in Layouts(mask, counts, jokers, goal).closest():
        if not (short := lacks(cost, jokers)):
            return 0
        most = SET_SIZE - 1 if cost % GAP < short else SET_SIZE - 2
        for rank, cards in left.items():
            if cards <= most:
                bits |= RANK_BITS[rank] if counts[rank] else absent
        runs.update([(lane, cost - lane.cost) for lane in lanes])
    for lane, others in runs:
        for shape in SHAPES[goal.run_size]:
            if lacks(cost := others + shape_cost(shape), jokers) > short:
                break
            if found := starts(lane.mask, shape, goal.run_size) & SUIT_BITS[lane.suit]:
                bits |= _fillers(found, shape, cost // GAP - cost % GAP, jokers)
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


def progress(hand: Sequence[Card], goal: Goal, face_value: bool = False) -> Progress:
    """The hand, grouped by its closest goal. In a whole-hand round the groups grow past goal size."""
    plans = _plans_to_weigh(*_survey(hand), goal)
    if not plans[0].lacks and (melds := next(lay_downs(hand, goal), None)):
        return grouped(hand, melds)
    cards, points = sorted(hand), pricing(face_value)
    groupings = [arrange(cards.copy(), plan, goal, face_value) for plan in plans]
    return min(groupings, key=lambda each: (len(each.spare), points(each.spare)))


def brings_nearer(hand: Sequence[Card], card: Card, goal: Goal) -> bool:
    more = [*hand, card]
    if lacking(more, goal) < lacking(hand, goal):
        return True
    # When the whole hand must go down, a card that lengthens a meld can replace a stray one.
    return goal.whole_hand and len(progress(more, goal).spare) <= len(progress(hand, goal).spare)
