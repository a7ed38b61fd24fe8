"""Good ways to put cards on the table."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from game.actions import Fit, Swap
from game.cards import JOKER, Card, Cards, without
from game.melds import Meld
from game.rules import SET_SIZE, Goal
from game.search.pricing import pricing
from game.search.solver import lay_downs

# Ordinary hands are searched in full within these. They keep huge hands and crowded tables quick.
_SEARCH_STEPS = 2400
_WEIGHING_STEPS = 200
_ORDINARY_HAND = 8  # Cards left after a lay-down.
_HUGE_HAND = 25
_RUNS_WEIGHED = 200  # Lay-downs times the cost of each, where two cards in hand count as a run.
ONE_MELD = Goal(sets=1), Goal(runs=1, run_size=3)


def fits(hand: Sequence[Card], melds: Sequence[Meld]) -> list[Fit]:
    """Every single lay-off."""
    return [
        Fit(card, index, low)
        for index, meld in enumerate(melds)
        for card, low in meld.openings()
        if card in hand
    ]


def swaps(hand: Sequence[Card], melds: Sequence[Meld]) -> list[Swap]:
    return [Swap(card, index) for index, meld in enumerate(melds) for card in meld.swaps() if card in hand]


def new_melds(hand: Sequence[Card]) -> list[Meld]:
    """The melds of three that these cards hold, fewest jokers first. Longer ones are these and lay-offs."""
    found = [melds[0] for goal in ONE_MELD for melds in lay_downs(hand, goal)]
    return sorted(found, key=lambda meld: meld.cards.count(JOKER))


def every_new_meld(hand: Sequence[Card]) -> list[Meld]:
    """As `new_melds`, with each choice of a set's cards, since the one that stays may be needed in a run."""
    found = []
    for meld in new_melds(hand):
        found.append(meld)
        if not meld.is_run:
            jokers = (JOKER,) * meld.cards.count(JOKER)
            same = sorted(card for card in hand if card is not JOKER and card.rank == meld.rank)
            found += [
                Meld((*cards, *jokers), meld.rank) for cards in combinations(same, SET_SIZE - len(jokers))
            ]
    return list(dict.fromkeys(found))


def makes_a_meld(hand: Sequence[Card], card: Card) -> bool:
    """Whether the card would be in a new meld, and not just in place of its twin in a run."""
    melds = every_new_meld((*hand, card))
    return any(
        card in meld.cards and (card is JOKER or not meld.is_run or card not in hand) for meld in melds
    )


def lay_off_all(
    hand: Sequence[Card], melds: Sequence[Meld], steps: int = _SEARCH_STEPS, face_value: bool = False
) -> tuple[Fit, ...]:
    """Lay-offs, in order, after which nothing more fits: going out if possible, else shedding most.

    The runs are grown one after another, trying at most `steps` lay-offs in all and fewer from a large
    hand, where the best order can therefore be missed.
    """
    points = pricing(face_value)
    open_runs = sorted({fit.meld for fit in fits(hand, melds) if melds[fit.meld].is_run})
    share = steps * _ORDINARY_HAND // max(_ORDINARY_HAND, len(hand)) // max(1, len(open_runs))
    kept = share // 4 + 1
    set_ranks = {meld.rank for meld in melds if not meld.is_run}
    joker_sets = sum(not meld.is_run and JOKER not in meld.cards for meld in melds)

    def stuck(rest: Cards) -> list[Card]:
        """The natural cards that no set takes."""
        return [card for card in rest if card.rank not in set_ranks and card is not JOKER]

    def cost(rest: Cards) -> tuple[bool, int]:
        left = stuck(rest) + [JOKER] * (rest.count(JOKER) - joker_sets)
        return len(left) > 1, points(left)

    # Ways that leave the same cards are equally good for the runs still to come.
    ways: dict[Cards, tuple[Fit, ...]] = {tuple(sorted(hand)): ()}
    for index in open_runs:
        if len(ways) > kept:
            promising = sorted(ways, key=lambda rest: (points(stuck(rest)), -len(rest)))
            ways = {rest: ways[rest] for rest in promising[:kept]}
        grown = (way for rest, done in ways.items() for way in _growths(rest, done, melds[index], index))
        ways = dict(islice(grown, share)) | ways
    best = min(ways, key=cost)
    return _finish(list(best), ways[best], list(melds))


def _growths(
    rest: Cards, done: tuple[Fit, ...], run: Meld, index: int, low_only: bool = False
) -> Iterator[tuple[Cards, tuple[Fit, ...]]]:
    """What is left and what is done, for each way to grow the run: its high end first, then its low."""
    for card, low in run.openings():
        if (low or not low_only) and card in rest:
            way = without(rest, (card,)), (*done, Fit(card, index, low))
            yield way
            yield from _growths(*way, run.extended(card, low), index, low)


def _finish(rest: list[Card], done: tuple[Fit, ...], melds: list[Meld]) -> tuple[Fit, ...]:
    """The lay-offs done so far, and then whatever still fits, such as every card for a set."""
    for card, index, low in done:
        melds[index] = melds[index].extended(card, low)
    going = list(done)
    for index, meld in enumerate(melds):
        while opening := next((each for each in meld.openings() if each[0] in rest), None):
            card, low = opening
            rest.remove(card)
            meld = meld.extended(card, low)
            going.append(Fit(card, index, low))
    return tuple(going)


def best_lay_down(
    hand: Sequence[Card], goal: Goal, table: Sequence[Meld] = (), face_value: bool = False
) -> tuple[Meld, ...] | None:
    """The lay-down that leaves least in the hand once everything that fits has been laid off.

    Only the first few are weighed when a hand has very many.
    """
    options = _options(hand, goal)
    # Any whole-hand lay-down wins the round, and a huge hand is slow to weigh.
    if goal.whole_hand or len(hand) > _HUGE_HAND:
        return next(options, None)
    runs = goal.runs + sum(meld.is_run for meld in table)
    tried = max(1, _RUNS_WEIGHED // (runs + len(hand) // 2 + 1))
    points = pricing(face_value)
    best, least = None, points(hand)
    for melds in islice(options, tried):
        rest = without(hand, [card for meld in melds for card in meld.cards])
        going = lay_off_all(rest, [*table, *melds], _WEIGHING_STEPS, face_value)
        rest = without(rest, [fit.card for fit in going])
        if len(rest) <= 1:
            return melds
        if (cost := points(rest)) < least:
            best, least = melds, cost
    return best


def _options(hand: Sequence[Card], goal: Goal) -> Iterator[tuple[Meld, ...]]:
    for first, *others in lay_downs(hand, goal):
        yield (first, *others)
        if goal.runs and not first.is_run:
            # It matters which of the set's cards stay in the hand, since one may open a run for more.
            rest = without(sorted(hand), [card for meld in others for card in meld.cards])
            same = [card for card in rest if card.rank == first.rank]
            for cards in dict.fromkeys(combinations(same, len(first.cards))):
                if cards != first.cards:
                    yield (Meld(cards, first.rank), *others)
