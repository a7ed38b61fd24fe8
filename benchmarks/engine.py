"""Times the engine beside the gin rummy of rlcard and open_spiel: `python -m benchmarks.engine`.

All times are this process's CPU time. Rivals take turns in short heats and each keeps its median heat,
so a busy machine slows them alike.
"""

import argparse
import json
import platform
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from random import Random
from statistics import median
from time import process_time
from typing import Any, NamedTuple

from game import engine
from game.cards import DECK, JOKER, RANKS, SUITS, Card, card_at, format_cards
from game.laying import best_lay_down, lay_off_all
from game.melds import Meld
from game.progress import progress, wanted
from game.rules import GOALS, MAX_SEATS, STANDARD, Goal, Rules
from game.solver import find_lay_down
from game.state import Phase
from game.view import seat_view
from tests.kit.positions import ALL_GOALS

PEERS = {"rlcard": "rlcard", "open_spiel": "pyspiel"}  # Each package's module.
CAVEAT = "The peers play gin rummy, a simpler game: one deck, no jokers, two players."
HEATS = 7
HEAT_SECONDS = 0.4
SOLVER_HANDS = 3000
LARGEST_PACK = Rules(jokers=3).pack(MAX_SEATS)
LARGEST_HAND = 100
SEARCH_SECONDS = 0.1  # For each job and goal, after the crafted hands.

Game = Callable[[], int]  # Plays a whole game at random, and counts its decisions.
Job = Callable[[Sequence[Card], Goal, Sequence[Meld]], object]  # Takes a hand, a goal and a table.


def hollywood(rng: Random, seats: int) -> Game:
    def play() -> int:
        decisions = 0
        for number in GOALS:
            state = engine.deal(STANDARD, number, seats, number % seats, rng)
            while state.phase is not Phase.OVER:
                seat = state.turn
                if engine.unsettled(state):
                    if not (waiting := engine.undecided(state)):
                        state = engine.settle(state, rng)
                        continue
                    seat = waiting[0]
                seat_view(state, seat)  # rlcard's step builds an observation too.
                state = engine.apply(state, seat, rng.choice(engine.legal_actions(state, seat)), rng)
                decisions += 1
        return decisions

    return play


def rlcard_gin(rng: Random) -> Game:
    import rlcard

    env = rlcard.make("gin-rummy", config={"seed": rng.getrandbits(31)})

    def play() -> int:
        decisions = 0
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return play


def open_spiel_gin(rng: Random) -> Game:
    import pyspiel

    game = pyspiel.load_game("gin_rummy")

    def play() -> int:
        decisions = 0
        state = game.new_initial_state()
        while not state.is_terminal():
            # Dealing a card is no decision. Its outcomes are equally likely, so it is played the same way.
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return play


def rates(rivals: dict[str, Callable[[], int]]) -> dict[str, float]:
    """How much each rival gets done in a second. A call does some work and says how much."""
    heats: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(HEATS):
        for name, work in rivals.items():
            done, start = 0, process_time()
            while (spent := process_time() - start) < HEAT_SECONDS:
                done += work()
            heats[name].append(done / spent)
    return {name: median(each) for name, each in heats.items()}


def decisions_per_second(rng: Random) -> dict[str, int]:
    # Two seats make the headline: the peers have two, and more seats add cheap Steal and Pass answers.
    games = {
        "hollywood": hollywood(rng, seats=2),
        "hollywood_four_seats": hollywood(rng, seats=4),
        "rlcard": rlcard_gin(rng),
        "open_spiel": open_spiel_gin(rng),
    }
    return {name: round(rate) for name, rate in rates(games).items()}


def solver_microseconds(rng: Random) -> dict[str, float]:
    """The mean time for a random hand of 11 from each game's own pack."""
    from rlcard.games.gin_rummy.utils import melding, utils

    ours = [rng.sample(STANDARD.pack(2), 11) for _ in range(SOLVER_HANDS)]
    theirs = [rng.sample(utils.get_deck(), 11) for _ in range(SOLVER_HANDS)]

    def solve_ours() -> int:
        for number in GOALS:
            for hand in ours:
                find_lay_down(hand, number)
        return len(GOALS) * len(ours)

    def solve_theirs() -> int:
        for hand in theirs:
            melding.get_meld_clusters(hand)
        return len(theirs)

    measured = rates({"hollywood": solve_ours, "rlcard": solve_theirs})
    return {name: round(1e6 / rate, 2) for name, rate in measured.items()}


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


def measure(seed: int) -> dict[str, Any]:
    rng = Random(seed)
    decisions, solver = decisions_per_second(rng), solver_microseconds(rng)
    return {
        "versions": {"python": platform.python_version(), **{peer: version(peer) for peer in PEERS}},
        "note": CAVEAT,
        "decisions_per_second": decisions,
        "solver_microseconds": solver,
        "times_as_fast": {
            **{f"decisions_{peer}": round(decisions["hollywood"] / decisions[peer], 2) for peer in PEERS},
            "solver_rlcard": round(solver["rlcard"] / solver["hollywood"], 2),
        },
        "worst_hands": worst_hands(rng),
    }


def report(figures: dict[str, Any]) -> Iterator[str]:
    decisions, solver = figures["decisions_per_second"], figures["solver_microseconds"]
    lead = {name: f"Hollywood is {ratio} times as fast" for name, ratio in figures["times_as_fast"].items()}
    yield ", ".join(f"{name} {number}" for name, number in figures["versions"].items())
    yield figures["note"]
    yield "\nRandom legal decisions a second, whole games"
    yield f"  Hollywood, two seats  {decisions['hollywood']:>9,}"
    yield f"  Hollywood, four seats {decisions['hollywood_four_seats']:>9,}"
    for peer in PEERS:
        yield f"  {peer:<22}{decisions[peer]:>9,}   {lead[f'decisions_{peer}']}"
    yield "\nMicroseconds for a random hand of 11"
    yield f"  find_lay_down         {solver['hollywood']:>9.2f}   mean of the six rounds"
    yield f"  rlcard meld clusters  {solver['rlcard']:>9.2f}   {lead['solver_rlcard']}"
    yield f"\nMilliseconds for the slowest hand found, any goal, up to {LARGEST_HAND} cards, nine jokers"
    for name, worst in figures["worst_hands"].items():
        size = len(worst["hand"].split())
        yield f"  {name:<22}{worst['milliseconds']:>9.2f}   {size} cards, {Goal(**worst['goal'])}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.engine", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--seed", type=int, default=0, help="for the deals and hands (default: 0)")
    parser.add_argument(
        "--worst", choices=list(JOBS), help="only search this job's slowest hand; needs no peers"
    )
    options = parser.parse_args()
    if options.worst:
        print(json.dumps(worst_hands(Random(options.seed), [options.worst]), indent=2))
        return
    if missing := [peer for peer, module in PEERS.items() if find_spec(module) is None]:
        sys.exit(
            f"This benchmark needs {' and '.join(missing)}. Install the peers: pip install -e '.[peers]'"
        )
    figures = measure(options.seed)
    print(json.dumps(figures, indent=2) if options.json else "\n".join(report(figures)))


if __name__ == "__main__":
    main()
