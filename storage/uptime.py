"""The spans of wall time in which each shard could be reached. Those of two processes may overlap."""

from collections.abc import Collection
from typing import NamedTuple

from game.table.days import DAY
from storage.databases.database import Database

SPANS_A_SHARD = 2000  # Months of routine reconnects, and no table goes unsaved for that long.
_KEPT_FOR = 365 * DAY


class Span(NamedTuple):
    id: int
    shard_count: int
    shard: int
    began: float
    ended: float


async def write(database: Database, spans: Collection[Span]) -> None:
    async with database.session() as session:
        await session.execute_many(
            "INSERT INTO uptime VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET ended = excluded.ended",
            list(spans),
        )


async def prune(database: Database, now: float) -> None:
    await database.execute(
        "DELETE FROM uptime WHERE ended < ? OR id IN (SELECT id FROM ("
        "SELECT id, ROW_NUMBER() OVER (PARTITION BY shard_count, shard ORDER BY ended DESC) AS age "
        f"FROM uptime) AS spans WHERE age > {SPANS_A_SHARD})",
        now - _KEPT_FOR,
    )


async def since(database: Database, guild_id: int, wall: float) -> list[Span]:
    """Those of the shards that this server has been on, whatever their count was."""
    rows = await database.fetch(
        "SELECT id, shard_count, shard, began, ended FROM uptime "
        "WHERE ended > ? AND shard = CAST(? AS BIGINT) % shard_count",
        *(wall, max(0, guild_id) >> 22),
    )
    return [Span(*row) for row in rows]
