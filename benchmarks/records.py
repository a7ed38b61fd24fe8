"""Times the export of one server's results, with its peak memory, and the migration from schema 1.

`python -m benchmarks.records export --rows 1000000`, or `python -m benchmarks.records migration`
"""

import argparse
import asyncio
import json
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.kit.spread import shown, spreads
from game.table.seats import Setup
from storage import schema, snapshot
from storage.boards import export

UPLOAD_LIMIT = 10 * 2**20
_ID = 10**18


async def _fill(url: str, rows: int) -> None:
    """A schema-1 database of four-person games, with names that compress badly."""
    with patch.object(schema, "MIGRATIONS", schema.MIGRATIONS[:1]):
        database = await schema.open_database(url)
    async with database.transaction() as session:
        await session.execute(
            "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?) "
            "INSERT INTO results SELECT ? + i / 4 * 987654321, i % 4, 1, ? + i % ? * 987654321, NULL, "
            f"1 + abs(random() % 4), 0, 5 * abs(random() % 80), 0, 1000"
            f"{', 5 * abs(random() % 20)' * 6} FROM n",
            *(rows, _ID, _ID, max(4, rows // 20)),
        )
        await session.execute(
            "INSERT INTO games SELECT game_id, 1, 1, 1790000000 + rowid, 'finished', ? "
            "FROM results WHERE seat = 0",
            snapshot.encode_setup(Setup()),
        )
        await session.execute(
            "INSERT INTO players SELECT user_id, 1, hex(randomblob(16)) FROM results GROUP BY user_id"
        )
        for period in ("all", "s1", "2026-09"):
            await session.execute(
                "INSERT INTO standings SELECT user_id, 1, 'people', ?, 20, 5, 4000, 120, 20, 4000, "
                "25, 8, 1000, 33 FROM players",
                period,
            )
    await database.close()


def _peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


async def _migration(url: str) -> dict[str, float]:
    began, cpu = time.perf_counter(), time.process_time()
    await (await schema.open_database(url)).close()
    return {"seconds": time.perf_counter() - began, "cpu_seconds": time.process_time() - cpu}


async def _export(url: str) -> dict[str, float]:
    with patch.dict(schema._PYTHON_STEPS, clear=True):  # The export reads no ratings.
        database = await schema.open_database(url)
    found = {"memory_before_mb": _peak_mb(), "longest_stall_ms": 0.0}

    async def watch() -> None:
        while True:
            began = time.perf_counter()
            await asyncio.sleep(0.005)
            found["longest_stall_ms"] = max(
                found["longest_stall_ms"], 1000 * (time.perf_counter() - began) - 5
            )

    watching = asyncio.create_task(watch())
    for kind, files in (("csv", export.csv_files), ("xlsx", export.workbooks)):
        began, cpu = time.perf_counter(), time.process_time()
        sizes = [len(data) async for data in files(database, 1, UPLOAD_LIMIT)]
        found[f"{kind}_seconds"] = time.perf_counter() - began
        found[f"{kind}_cpu_seconds"] = time.process_time() - cpu
        found |= {f"{kind}_files": len(sizes), f"{kind}_largest_mb": max(sizes) / 2**20}
    watching.cancel()
    await database.close()
    return found


def measure(job: str, rows: int) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{Path(folder, 'records.db')}"
        asyncio.run(_fill(url, rows))
        found = asyncio.run((_export if job == "export" else _migration)(url))
    return found | {"peak_memory_mb": _peak_mb()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["export", "migration"])
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be 1 or more")
    # A fresh process for each run, so that its peak memory is its own.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        found = spreads([pool.submit(measure, args.job, args.rows).result() for _ in range(args.runs)])
    medians = {name: each["median"] for name, each in found.items()}
    lines = [f"{name}: {shown(each, 1)}" for name, each in found.items()]
    print(json.dumps({**medians, "spread": found}, indent=2) if args.json else "\n".join(lines))


if __name__ == "__main__":
    main()
