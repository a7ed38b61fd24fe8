"""Searches for the hands that take the engine longest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from random import Random
from time import process_time
from typing import Any, NamedTuple

from game.cards import DECK, JOKER, RANKS, SUITS, Card, card_at, format_cards
from game.melds import Meld
from game.rules import GOALS, MAX_SEATS, Goal, Rules
from game.search.laying import best_lay_down, lay_off_all
from game.search.progress import progress, wanted
from game.search.solver import find_lay_down
from tests.kit.positions import ALL_GOALS

LARGEST_PACK = Rules(jokers=3).pack(MAX_SEATS)
LARGEST_HAND = 100
SEARCH_SECONDS = 0.1  # For each job and goal, after the crafted hands.

Job = Callable[[Sequence[Card], Goal, Sequence[Meld]], object]  # Takes a hand, a goal and a table.

JOBS: dict[str, Job] = {
    "find_lay_down": lambda hand, goal, _: find_lay_down(hand, goal),
    "grouping": lambda hand, goal, _: (progress(hand, goal), wanted(hand, goal)),
    "best_lay_down": lambda hand, goal, table: best_lay_down(hand, goal, table),
    "lay_off_all": lambda hand, _, table: lay_off_all(hand, table),
}


class Trial(NamedTuple):
    seconds: float
    goal: Goal
    hand: list[Card]
    table: list[Meld]


def full_table(rng: Random, goal: Goal) -> list[Meld]:
    """Eight seats' lay-downs. They take no cards from the hand under test, which only makes it harder."""
    if goal.whole_hand:
        return []
    table: list[Meld] = []
    for _ in range(MAX_SEATS):
        size = 16
        while not (melds := find_lay_down(rng.sample(DECK, size), goal)):
            size += 1
        table += melds
    return table


def crafted_hands(rng: Random) -> Iterator[list[Card]]:
    """Hands with a great many melds, or with very nearly the goal."""
    suit = [card_at(0, rank) for rank in RANKS]
    families = [
        [],
        list(DECK),
        [*DECK, *DECK[:29]],
        suit,
        suit * 3,
        *([card for card in DECK if card.suit < suits] for suits in (2, 3)),
        [card for card in DECK if (card.rank + card.suit) % 3],
        [card for card in DECK if card.suit < 2] * 3,
        [card for card in DECK if card.rank % 2] * 2,
        [card for card in DECK if card.rank % 3] * 2,
        [card for card in DECK if card.rank < 7] * 3,
        [card for card in DECK if card.rank in (1, 2, 3, 11, 12, 13)],
        [*suit, suit[0], *[card_at(each, 7) for each in SUITS] * 2],
        [*suit, suit[0], *[card_at(each, rank) for each in SUITS for rank in (1, 7)][2:]],
        [*suit, suit[0], suit[4], suit[8], card_at(1, 11)],
        *(rng.sample(DECK * 3, size) for size in (6, 8, 11, 16, 22, 40, 81)),
    ]
    for naturals in families:
        for jokers in (0, 2, 3, 5, 9):
            yield naturals + [JOKER] * jokers


def mutated(rng: Random, hand: list[Card]) -> list[Card]:
    """The hand with up to two cards dropped and up to two added, within what the largest pack holds."""
    hand = rng.sample(hand, max(0, len(hand) - rng.randint(0, 2)))
    for card in rng.sample(LARGEST_PACK, rng.randint(0, 2)):
        if len(hand) < LARGEST_HAND and hand.count(card) < LARGEST_PACK.count(card):
            hand.append(card)
    return hand


def slowest(job: Job, goal: Goal, rng: Random) -> Trial:
    """Try the crafted hands, then random ones and small changes to the slowest hand and its table."""
    worst = Trial(0, goal, [], [])

    def attempt(hand: list[Card], table: list[Meld]) -> None:
        nonlocal worst
        times = []
        # A record must stand three times, or the search would collect the machine's hiccups.
        for _ in range(3):
            start = process_time()
            job(hand, goal, table)
            times.append(process_time() - start)
            if times[-1] <= worst.seconds:
                return
        worst = Trial(min(times), goal, hand, table)

    tables = [full_table(rng, goal) for _ in range(8)]
    for hand in crafted_hands(rng):
        attempt(hand, rng.choice(tables))
    deadline = process_time() + SEARCH_SECONDS
    while process_time() < deadline:
        attempt(rng.sample(LARGEST_PACK, rng.randint(1, LARGEST_HAND)), rng.choice(tables))
        for _ in range(3):
            attempt(mutated(rng, worst.hand), worst.table)
        mixed = zip(worst.table, rng.choice(tables), strict=True)
        attempt(worst.hand, [other if rng.random() < 0.2 else kept for kept, other in mixed])
    return worst


def worst_hands(rng: Random, names: Sequence[str] = tuple(JOBS)) -> dict[str, dict[str, Any]]:
    found = {}
    for name in names:
        worst = max(map(partial(slowest, JOBS[name], rng=rng), ALL_GOALS), key=lambda trial: trial.seconds)
        found[name] = {
            "milliseconds": round(worst.seconds * 1000, 2),
            "round": next((number for number, goal in GOALS.items() if goal == worst.goal), None),
            "goal": asdict(worst.goal),
            "hand": format_cards(sorted(worst.hand)),
        }
    return found
