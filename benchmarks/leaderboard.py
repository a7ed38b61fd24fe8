"""Times a leaderboard page on one server with 100,000 results, and with a million.

`python -m benchmarks.leaderboard`
"""

import argparse
import asyncio
import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cogs.screens import records
from cogs.screens.formatter import Formatter
from storage.database import Database
from storage.leaderboard import PAGE_SIZE, Query, Sort, read_page
from storage.results import ALL_TIME, Board
from storage.schema import open_database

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
        records.leaderboard(Formatter("en"), query, await read_page(database, 1, query, reader), "", 1)
        times.append(1000 * (time.perf_counter() - began))
    return median(times)


async def measure(results: int) -> dict[str, float]:
    """The slowest of the three sorts, read by the player in last place."""
    with TemporaryDirectory() as folder:
        database = await open_database(f"sqlite:///{Path(folder, 'board.db')}")
        try:
            last_page = (await _fill(database, results) - 1) // PAGE_SIZE
            first, last = [], []
            for sort in Sort:
                query = Query(Board.PEOPLE, ALL_TIME, sort, last_page)
                reader = (await read_page(database, 1, query, 0)).entries[-1].user_id
                first.append(await _page_ms(database, query._replace(page=0), reader))
                last.append(await _page_ms(database, query, reader))
        finally:
            await database.close()
    return {"first_page_ms": max(first), "last_page_ms": max(last)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    small, large = asyncio.run(measure(100_000)), asyncio.run(measure(1_000_000))
    results = {
        name: {"100k": small[name], "1m": large[name], "ratio": large[name] / small[name]} for name in large
    }
    if args.json:
        print(json.dumps(results, indent=2))
        return
    for name, each in results.items():
        print(f"{name}: {each['100k']:.2f} at 100k results, {each['1m']:.2f} at 1M ({each['ratio']:.1f}x)")


if __name__ == "__main__":
    main()
