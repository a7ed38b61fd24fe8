"""Good ways to put cards on the table."""

from collections.abc import Sequence
from itertools import islice

from game.actions import Fit, Swap
from game.cards import JOKER, Card, Cards, hand_points, without
from game.melds import Meld
from game.rules import Goal
from game.solver import lay_downs

# Ordinary hands are searched in full well within these. They keep huge ones quick.
_SEARCH_STEPS = 150
_LAY_DOWNS_TRIED = 12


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


def lay_off_all(hand: Sequence[Card], melds: Sequence[Meld], steps: int = _SEARCH_STEPS) -> tuple[Fit, ...]:
    """Lay-offs, in order, after which nothing more fits: going out if possible, else shedding most."""
    best: tuple[Fit, ...] = ()
    best_cost = (True, hand_points(hand) + 1)
    seen: set[tuple[Meld, ...]] = set()

    def search(rest: Cards, table: tuple[Meld, ...], done: tuple[Fit, ...]) -> None:
        nonlocal best, best_cost
        options = fits(rest, table)
        # A card on a run can open the way for another; a card on a set never does.
        on_runs = sorted((fit for fit in options if table[fit.meld].is_run), key=lambda f: f.card is JOKER)
        finished = done + _on_sets(rest, table)
        left = without(hand, [fit.card for fit in finished])
        cost = (len(left) > 1, hand_points(left))
        if cost < best_cost and not any(fit.card in left for fit in on_runs):
            best, best_cost = finished, cost
        for tried, fit in enumerate(on_runs):
            if best_cost[1] == 0 or (tried and len(seen) >= steps):
                return
            grown = (*table[: fit.meld], table[fit.meld].extended(fit.card, fit.low), *table[fit.meld + 1 :])
            if grown not in seen:
                seen.add(grown)
                search(without(rest, [fit.card]), grown, (*done, fit))

    search(tuple(hand), tuple(melds), ())
    return best


def _on_sets(hand: Cards, melds: Sequence[Meld]) -> tuple[Fit, ...]:
    rest = list(hand)
    found = []
    for index, meld in enumerate(melds):
        if not meld.is_run:
            going = [card for card in rest if card.rank == meld.rank]
            if JOKER in rest and JOKER not in meld.cards:
                going.append(JOKER)
            for card in going:
                rest.remove(card)
                found.append(Fit(card, index))
    return tuple(found)


def best_lay_down(hand: Sequence[Card], goal: Goal, table: Sequence[Meld] = ()) -> tuple[Meld, ...] | None:
    """The lay-down that leaves least in the hand once everything that fits has been laid off."""

    def cost(melds: list[Meld]) -> tuple[bool, int]:
        rest = without(hand, [card for meld in melds for card in meld.cards])
        if not goal.whole_hand:
            rest = without(rest, [fit.card for fit in lay_off_all(rest, [*table, *melds], steps=8)])
        return len(rest) > 1, hand_points(rest)

    # Any whole-hand lay-down wins the round, and a huge hand is slow to weigh.
    tried = 1 if goal.whole_hand or len(hand) > 25 else _LAY_DOWNS_TRIED
    options = list(islice(lay_downs(hand, goal), tried))
    if not options:
        return None
    return tuple(min(options, key=cost) if len(options) > 1 else options[0])
