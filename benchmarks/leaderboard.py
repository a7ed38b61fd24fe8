"""Times a leaderboard page on one server with 100,000 results, and with a million.

`python -m benchmarks.leaderboard`
"""

import argparse
import asyncio
import json
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.kit.spread import shown, spreads
from cogs.screens.formatter import Formatter
from cogs.screens.results import boards
from storage.boards.leaderboard import PAGE_SIZE, Query, Sort, read_page
from storage.boards.results import ALL_TIME, Board
from storage.databases.database import Database
from storage.schema import open_database

SIZES = {"100k": 100_000, "1m": 1_000_000}
RESULTS_PER_PLAYER = 20  # So ten times the history also has ten times the players, the harder case.


async def _fill(database: Database, results: int) -> int:
    """Write the history in bulk, add it up as recording does, and return the number of players."""
    players = results // RESULTS_PER_PLAYER
    async with database.transaction() as session:
        await session.execute(
            "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?) "
            "INSERT INTO results (game_id, seat, guild_id, user_id, place, away, points, steals) "
            "SELECT i / 4, i % 4, 1, 1 + i % ?, 1 + abs(random() % 4), 0, 5 * abs(random() % 80), 0 "
            "FROM n",
            *(results, players),
        )
        await session.execute(
            "INSERT INTO games (id, guild_id, season, ended_at, status, setup) "
            "SELECT DISTINCT game_id, 1, 1, game_id, 'finished', '' FROM results"
        )
        await session.execute(
            "INSERT INTO players SELECT DISTINCT user_id, 1, 'player' || user_id FROM results"
        )
        await session.execute(
            "INSERT INTO standings SELECT user_id, 1, ?, ?, COUNT(*), SUM(place = 1), SUM(points), "
            "6 * COUNT(*), COUNT(*), SUM(points), 25, 8, 1000 + abs(random() % 600), "
            "AVG(points) / 6 FROM results GROUP BY user_id",
            *(Board.PEOPLE, ALL_TIME),
        )
    return players


async def _page_ms(database: Database, query: Query, reader: int) -> float:
    times = []
    for _ in range(15):
        began = time.perf_counter()
        boards.leaderboard(Formatter("en"), query, await read_page(database, 1, query, reader), "", 1)
        times.append(1000 * (time.perf_counter() - began))
    return median(times)


async def _slowest_sort(database: Database, players: int) -> dict[str, float]:
    """The slowest of the three sorts, read by the player in last place."""
    first, last = [], []
    for sort in Sort:
        query = Query(Board.PEOPLE, ALL_TIME, sort, (players - 1) // PAGE_SIZE)
        reader = (await read_page(database, 1, query, 0)).entries[-1].user_id
        first.append(await _page_ms(database, query._replace(page=0), reader))
        last.append(await _page_ms(database, query, reader))
    return {"first_page_ms": max(first), "last_page_ms": max(last)}


async def measure(runs: int) -> dict[str, dict[str, Any]]:
    """The two sizes take turns. Each figure is the median of the runs, and `spread` adds their range."""
    async with AsyncExitStack() as stack:
        folder, filled = stack.enter_context(TemporaryDirectory()), {}
        for size, results in SIZES.items():
            database = await open_database(f"sqlite:///{Path(folder, f'{size}.db')}")
            stack.push_async_callback(database.close)
            filled[size] = database, await _fill(database, results)
        timed = [{size: await _slowest_sort(*each) for size, each in filled.items()} for _ in range(runs)]
    figures = {}
    for page in timed[0]["1m"]:
        times = [{size: run[size][page] for size in SIZES} for run in timed]
        found = spreads([each | {"ratio": each["1m"] / each["100k"]} for each in times])
        figures[page] = {**{name: each["median"] for name, each in found.items()}, "spread": found}
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be 1 or more")
    results = asyncio.run(measure(args.runs))
    if args.json:
        print(json.dumps(results, indent=2))
        return
    for name, each in results.items():
        small, large, ratio = map(shown, each["spread"].values())
        print(f"{name}: {small} at 100k results, {large} at 1M, ratio {ratio}")


if __name__ == "__main__":
    main()
