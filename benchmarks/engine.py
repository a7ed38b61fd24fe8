"""Times the engine beside the gin rummy of rlcard and open_spiel: `python -m benchmarks.engine`.

All times are this process's CPU time. Rivals take turns in short heats and each keeps its median heat,
so a busy machine slows them alike.
"""

import argparse
import json
import platform
import sys
from collections.abc import Iterator
from importlib.metadata import version
from importlib.util import find_spec
from random import Random
from statistics import median
from typing import Any

from benchmarks.kit import meld_search, random_play
from benchmarks.kit.spread import shown, spread, spreads
from benchmarks.kit.worst_hands import JOBS, LARGEST_HAND, worst_hands
from game.rules import Goal

PEERS = {"rlcard": "rlcard", "open_spiel": "pyspiel"}  # Each package's module.
CAVEAT = "The peers play gin rummy, a simpler game: one deck, no jokers, two players."
HEATS = 7
_SEARCHES = {
    "random": "Random hands, each from its own game's pack",
    "lay_down": "Hands with a lay-down, the same one-deck cards for all",
    "lay_down_with_jokers": "Hands with a lay-down, ours from two decks and jokers",
}


def _medians(heats: list[dict[str, float]]) -> dict[str, float]:
    return {name: median(heat[name] for heat in heats) for name in heats[0]}


def _search_figures(heats: list[dict[str, float]]) -> dict[str, Any]:
    return {
        "microseconds": spreads(heats),
        "times_as_fast": {
            ours: {peer: spread(heat[peer] / heat[ours] for heat in heats) for peer in PEERS}
            for ours in meld_search.OURS
        },
    }


def measure(seed: int) -> dict[str, Any]:
    rng = Random(seed)
    played, searched = random_play.decisions_per_second(rng, HEATS), meld_search.microseconds(rng, HEATS)
    decisions = {name: round(rate) for name, rate in _medians(played).items()}
    times = _medians(searched["random"])
    solver = {"hollywood": times["find_lay_down"], **{peer: times[peer] for peer in PEERS}}
    return {
        "versions": {"python": platform.python_version(), **{peer: version(peer) for peer in PEERS}},
        "note": CAVEAT,
        "decisions_per_second": decisions,
        "solver_microseconds": {name: round(each, 2) for name, each in solver.items()},
        "times_as_fast": {
            **{f"decisions_{peer}": round(decisions["hollywood"] / decisions[peer], 2) for peer in PEERS},
            **{f"solver_{peer}": round(solver[peer] / solver["hollywood"], 2) for peer in PEERS},
        },
        "decisions_times_as_fast": {
            peer: spread(heat["hollywood"] / heat[peer] for heat in played) for peer in PEERS
        },
        "meld_search": {hands: _search_figures(heats) for hands, heats in searched.items()},
        "random_hands": meld_search.shares(rng),
        "worst_hands": worst_hands(rng),
    }


def _search_report(figures: dict[str, Any]) -> Iterator[str]:
    yield f"\nMicroseconds for a hand of {meld_search.HAND}, mean of the six rounds"
    yield meld_search.DIFFERENCE
    for hands, title in _SEARCHES.items():
        yield f"\n{title}"
        search = figures["meld_search"][hands]
        for name, took in search["microseconds"].items():
            leads = search["times_as_fast"].get(name, {})
            against = "".join(f"   {shown(lead)} times as fast as {peer}" for peer, lead in leads.items())
            yield f"  {name:<22}{took['median']:>9.2f}{against}"
    shares = figures["random_hands"]
    by_round = ", ".join(f"{share:.2%}" for share in shares["with_lay_down_by_round"].values())
    yield f"\nRandom hands with a lay-down: {shares['with_lay_down']:.1%} (by round: {by_round})"
    yield f"The peers' random hands with any meld: {shares['peers_with_meld']:.1%}"


def report(figures: dict[str, Any]) -> Iterator[str]:
    decisions = figures["decisions_per_second"]
    yield ", ".join(f"{name} {number}" for name, number in figures["versions"].items())
    yield figures["note"]
    yield "\nRandom legal decisions a second, whole games"
    yield f"  Hollywood, two seats  {decisions['hollywood']:>9,}"
    yield f"  Hollywood, four seats {decisions['hollywood_four_seats']:>9,}"
    for peer, lead in figures["decisions_times_as_fast"].items():
        yield f"  {peer:<22}{decisions[peer]:>9,}   Hollywood is {shown(lead)} times as fast"
    yield from _search_report(figures)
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
