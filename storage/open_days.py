"""The days on which a daily deal could be had. Deals are made when asked for, so they cannot tell that."""

from storage.databases.database import Database, Session


async def note(database: Database, day: int, shard_count: int, shard: int) -> None:
    sql = "INSERT INTO open_days VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    await database.execute(sql, day, shard_count, shard)


async def any_between(database: Database | Session, place_id: int, after: int, before: int) -> bool:
    """Whether a deal could be had in this place on a day between these two."""
    if before - after < 2:
        return False
    first = await database.value("SELECT MIN(day) FROM open_days")
    if first is None or first > after + 1:
        return True  # No outage is known from before the first note.
    return bool(
        await database.fetch(
            "SELECT day FROM open_days "
            "WHERE day > ? AND day < ? AND shard = CAST(? AS BIGINT) % shard_count "
            "UNION ALL SELECT day FROM daily_deals "
            "WHERE day > ? AND day < ? AND day NOT IN (SELECT day FROM open_days) LIMIT 1",
            *(after, before, max(0, place_id) >> 22, after, before),
        )
    )


async def prune(database: Database, before: int) -> None:
    await database.execute("DELETE FROM open_days WHERE day < ?", before)
