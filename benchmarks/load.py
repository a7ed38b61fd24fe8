"""Drives the real handlers, storage and rendering, with only Discord's transport replaced. Linux only.

`python -m benchmarks.load`
"""

import argparse
import asyncio
import json
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.arena import positive
from benchmarks.kit import saved_games, scenarios
from benchmarks.kit.crowd import Figures

_SECONDS = {100: 30, 1000: 40, 2000: 15}  # Of a run, by its tables.
_QUICK_SECONDS = {100: 3, 1000: 4}


def _apart(scenario: Callable[..., Awaitable[Figures]], postgres: str | None, *args: object) -> Figures:
    """Run a scenario in a fresh process, so that its memory is its own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        found = pool.submit(scenarios.run, scenario, postgres, *args).result()
    print(
        scenario.__name__, json.dumps({key: round(each, 2) for key, each in found.items()}), file=sys.stderr
    )
    return found


def _summary(runs: list[Figures]) -> dict[str, Any]:
    """The medians, and under `range` the least and the most."""
    each = {name: [run[name] for run in runs] for name in runs[0]}
    medians: dict[str, Any] = {name: median(values) for name, values in each.items()}
    return medians | {"range": {name: (min(values), max(values)) for name, values in each.items()}}


def measure(*, quick: bool, runs: int = 5, postgres: str | None = None) -> dict[str, Any]:
    # Imported late, so that the scenarios' processes do not count SimCord as the bot's memory.
    from benchmarks import clicks

    sizes = _QUICK_SECONDS if quick else _SECONDS
    with TemporaryDirectory() as folder:
        saved_games.write(games := Path(folder, "games"), max(sizes))
        found: dict[int, list[Figures]] = {tables: [] for tables in sizes}
        for _ in range(1 if quick else runs):
            for tables, seconds in sizes.items():
                found[tables].append(_apart(scenarios.busy, postgres, games, tables, seconds))
        by_size = {f"tables_{tables}": _summary(each) for tables, each in found.items()}
        few, many = by_size["tables_100"], by_size["tables_1000"]
        played = asyncio.run(clicks.measure(people=4, games=1 if quick else 5))
        results: dict[str, Any] = {
            "latency_over_floor": max(each["latency_over_floor"] for each in (few, many)),
            **{name: many[name] for name in ("cpu_over_floor", "p99_ms", "longest_stall_ms")},
            **{name: many[name] for name in ("kb_per_table", "idle_mb", "panel_lag_s")},
            "cpu_per_move_1000_over_100": many["cpu_ms_per_move"] / few["cpu_ms_per_move"],
            "global_requests_per_turn": played["global_requests_per_turn"],
            "table_lag_s": many["table_lag_s"],
            **by_size,
        }
        if not quick:
            results["finished_games"] = _apart(scenarios.finished_games, postgres, 1000)
            results["resume_10000"] = _apart(scenarios.resume, postgres, games, 10_000, 120)
    return results


def _line(name: str, value: float, span: tuple[float, float] | None = None) -> str:
    return f"{name:32}{value:10.2f}" + (f"  ({span[0]:.2f} to {span[1]:.2f})" if span else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--quick", action="store_true", help="one short run, without the memory and resume parts"
    )
    parser.add_argument("--runs", type=positive, default=5, help="of each size; default: %(default)s")
    parser.add_argument("--postgres", metavar="URL", help="a server on which a database may be created")
    parser.add_argument(
        "--finished", type=positive, metavar="THOUSANDS", help="only the memory over so many finished games"
    )
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.finished:
        results = {"finished_games": _apart(scenarios.finished_games, args.postgres, 1000 * args.finished)}
    else:
        results = measure(quick=args.quick, runs=args.runs, postgres=args.postgres)
    if args.json:
        print(json.dumps(results, indent=2))
        return
    for name, value in results.items():
        if isinstance(value, dict):
            spans: Any = value.pop("range", {})
            print(name, *(_line(f"  {key}", each, spans.get(key)) for key, each in value.items()), sep="\n")
        else:
            print(_line(name, value))


if __name__ == "__main__":
    main()
