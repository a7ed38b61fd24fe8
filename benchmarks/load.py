"""Drives the real handlers, storage and rendering, with only Discord's transport replaced. Linux only.

`python -m benchmarks.load`
"""

import argparse
import asyncio
import json
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from benchmarks import scenarios


def _apart(scenario: Callable[..., Awaitable[scenarios.Figures]], *args: float) -> scenarios.Figures:
    """Run a scenario in a fresh process, so that its memory is its own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(scenarios.run, scenario, *args).result()


def measure(*, quick: bool) -> dict[str, Any]:
    # Imported late, so that the scenarios' processes do not count SimCord as the bot's memory.
    from benchmarks import clicks

    few = _apart(scenarios.busy, 100, 3 if quick else 60)
    many = _apart(scenarios.busy, 1000, 4 if quick else 60)
    played = asyncio.run(clicks.measure(people=4, games=1 if quick else 5))
    results: dict[str, Any] = {
        "latency_over_floor": max(each["median_ms"] / each["floor_median_ms"] for each in (few, many)),
        "p99_ms": many["p99_ms"],
        "kb_per_table": many["kb_per_table"],
        "idle_mb": many["idle_mb"],
        "cpu_per_move_1000_over_100": many["cpu_ms_per_move"] / few["cpu_ms_per_move"],
        "global_requests_per_turn": played["global_requests_per_turn"],
        "table_lag_s": many["table_lag_s"],
        "tables_100": few,
        "tables_1000": many,
    }
    if not quick:
        results["finished_games"] = _apart(scenarios.finished_games, 1000)
        results["resume_10000"] = _apart(scenarios.resume, 10_000, 120)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--quick", action="store_true", help="short runs, without the memory and resume parts"
    )
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    results = measure(quick=args.quick)
    if args.json:
        print(json.dumps(results, indent=2))
        return
    for name, value in results.items():
        if isinstance(value, dict):
            print(name, *(f"  {key:30}{each:10.2f}" for key, each in value.items()), sep="\n")
        else:
            print(f"{name:32}{value:10.2f}")


if __name__ == "__main__":
    main()
