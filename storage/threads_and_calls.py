"""Where a server's tables open, how often people are called to them, and each game's rematch."""

from typing import NamedTuple

from storage.databases.database import Database

CALL_EVERY = 30 * 60


class ThreadsAndCalls(NamedTuple):
    threads: bool = False
    call_role: int | None = None


async def read(database: Database, guild_id: int) -> ThreadsAndCalls:
    rows = await database.fetch("SELECT threads, call_role FROM servers WHERE guild_id = ?", guild_id)
    return ThreadsAndCalls(bool(rows[0][0]), rows[0][1]) if rows else ThreadsAndCalls()


async def save(database: Database, guild_id: int, calls: ThreadsAndCalls) -> None:
    await database.execute(
        "INSERT INTO servers (guild_id, threads, call_role) VALUES (?, ?, ?) "
        "ON CONFLICT (guild_id) DO UPDATE SET threads = excluded.threads, call_role = excluded.call_role",
        *(guild_id, int(calls.threads), calls.call_role),
    )


async def take_call(database: Database, guild_id: int, now: float) -> float | None:
    """Use up the server's call. If that is too soon, this gives the time from which it may be used."""
    sql = "UPDATE servers SET called_at = ? WHERE guild_id = ? AND called_at NOT BETWEEN ? AND ?"
    if await database.execute(sql, now, guild_id, now - CALL_EVERY, now + CALL_EVERY):
        return None
    return (
        float(await database.value("SELECT called_at FROM servers WHERE guild_id = ?", guild_id)) + CALL_EVERY
    )


async def read_rematch(database: Database, game_id: int) -> int:
    """The table id of the game's latest rematch, or 0. An older release wrote 1, which is no table's."""
    return int(await database.value("SELECT rematch_called FROM games WHERE id = ?", game_id) or 0)


async def save_rematch(database: Database, game_id: int, table_id: int) -> None:
    await database.execute("UPDATE games SET rematch_called = ? WHERE id = ?", table_id, game_id)
