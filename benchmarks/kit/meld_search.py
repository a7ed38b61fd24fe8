"""The solver beside the peers' meld searches, on random hands and on hands that have a lay-down."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from statistics import mean
from time import process_time
from typing import Any

from game.cards import DECK, SUIT_LETTERS, Card, without
from game.rules import GOALS, STANDARD, Goal
from game.search.laying import best_lay_down
from game.search.solver import find_lay_down

HAND = 11
PACK = STANDARD.pack(2)
RANDOM_HANDS, LAY_DOWN_HANDS = 1500, 200  # For each round, in each heat.
HANDS_FOR_SHARES = 50_000
OURS: dict[str, Callable[[Sequence[Card], Goal], object]] = {
    "find_lay_down": find_lay_down,
    "best_lay_down": best_lay_down,
}
DIFFERENCE = (
    "The work differs: we look for one round's goal, while the peers go through every grouping of melds."
)

Case = tuple[list[Card], Goal]
Peer = tuple[Callable[[Any], object], dict[Card, Any]]  # Its search, and its own form of each card.


def peers() -> dict[str, Peer]:
    import pyspiel
    from rlcard.games.gin_rummy.utils import melding, utils

    spiel = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    names = {card: ("A23456789TJQK"[card.rank - 1], SUIT_LETTERS[card.suit]) for card in DECK}
    return {
        "rlcard": (
            melding.get_meld_clusters,
            {card: utils.card_from_text(rank + suit) for card, (rank, suit) in names.items()},
        ),
        # all_meld_groups is the same search, but pays for turning every grouping into Python lists.
        "open_spiel": (
            spiel.best_meld_group,
            {card: spiel.card_int(rank + suit.lower()) for card, (rank, suit) in names.items()},
        ),
    }


def random_hand(rng: Random, pack: Sequence[Card], goal: Goal) -> list[Card]:
    return rng.sample(pack, HAND)


def hand_with_lay_down(rng: Random, pack: Sequence[Card], goal: Goal) -> list[Card]:
    """Draw until the goal is there, keep its melds, and fill up at random. Chance alone is too slow."""
    drawn, size, melds_only = rng.sample(pack, len(pack)), HAND, replace(goal, whole_hand=False)
    while not (melds := find_lay_down(drawn[:size], melds_only)):
        size += 2
    kept = [card for meld in melds for card in meld.cards]
    hand = rng.sample(kept + rng.sample(without(pack, kept), HAND - len(kept)), HAND)
    return hand if find_lay_down(hand, goal) else hand_with_lay_down(rng, pack, goal)


def _time_ours(cases: Sequence[Case]) -> dict[str, float]:
    took = {}
    for name, search in OURS.items():
        start = process_time()
        for hand, goal in cases:
            search(hand, goal)
        took[name] = 1e6 * (process_time() - start) / len(cases)
    return took


def _time_peers(rivals: dict[str, Peer], cases: Sequence[Case]) -> dict[str, float]:
    took = {}
    for name, (search, own) in rivals.items():
        hands = [[own[card] for card in hand] for hand, _ in cases]
        start = process_time()
        for hand in hands:
            search(hand)
        took[name] = 1e6 * (process_time() - start) / len(cases)
    return took


def microseconds(rng: Random, heats: int) -> dict[str, list[dict[str, float]]]:
    """For each kind of hand, each search's mean time in each heat. No search is timed twice on a hand."""

    def cases(deal: Callable[..., list[Card]], pack: Sequence[Card], count: int) -> list[Case]:
        return [(deal(rng, pack, goal), goal) for goal in GOALS.values() for _ in range(count)]

    rivals = peers()
    found: dict[str, list[dict[str, float]]] = {"random": [], "lay_down": [], "lay_down_with_jokers": []}
    for _ in range(heats):
        ours, theirs = (cases(random_hand, pack, RANDOM_HANDS) for pack in (PACK, DECK))
        found["random"].append(_time_ours(ours) | _time_peers(rivals, theirs))
        ours, shared = (cases(hand_with_lay_down, pack, LAY_DOWN_HANDS) for pack in (PACK, DECK))
        their_times = _time_peers(rivals, shared)
        found["lay_down"].append(_time_ours(shared) | their_times)
        found["lay_down_with_jokers"].append(_time_ours(ours) | their_times)
    return found


def shares(rng: Random) -> dict[str, Any]:
    """How often each side's search finds anything in a random hand."""
    hands = [rng.sample(PACK, HAND) for _ in range(HANDS_FOR_SHARES)]
    by_round = {number: mean(bool(find_lay_down(hand, number)) for hand in hands) for number in GOALS}
    search, own = peers()["open_spiel"]
    deck = list(own.values())
    return {
        "with_lay_down": mean(by_round.values()),
        "with_lay_down_by_round": by_round,
        "peers_with_meld": mean(bool(search(rng.sample(deck, HAND))) for _ in hands),
    }
