"""The names that a server's records show, and whom its moderators have hidden."""

from collections.abc import Mapping

from game.table.people import Person
from storage import settings
from storage.databases.database import Database, Session


async def note_names(session: Session, guild_id: int, names: Mapping[int, str]) -> None:
    await session.execute_many(
        "INSERT INTO players VALUES (?, ?, ?) "
        "ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name",
        [(user_id, guild_id, name) for user_id, name in names.items()],
    )


async def rename(database: Database, guild_id: int, user_id: int, name: str) -> bool:
    """True if a stored name changed. It stores nothing new, so it cannot bring back someone forgotten."""
    sql = "UPDATE players SET name = ? WHERE user_id = ? AND guild_id = ? AND name <> ?"
    return bool(await database.execute(sql, name, user_id, guild_id, name))


async def is_hidden(database: Database | Session, guild_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM hidden WHERE guild_id = ? AND user_id = ?"
    return bool(await database.value(sql, guild_id, user_id))


async def hidden_ids(database: Database, guild_id: int) -> set[int]:
    return {id for (id,) in await database.fetch("SELECT user_id FROM hidden WHERE guild_id = ?", guild_id)}


async def hide(database: Database, guild_id: int, user_id: int, name: str | None = None) -> bool:
    """False for someone with no stored name, unless `name` gives one: their first game may be in play."""
    async with database.transaction(guild_id) as session:
        if name is not None:
            await settings.note_server(session, guild_id)
            sql = "INSERT INTO players VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
            await session.execute(sql, user_id, guild_id, name)
        await session.execute(
            "INSERT INTO hidden SELECT guild_id, user_id FROM players WHERE user_id = ? AND guild_id = ? "
            "ON CONFLICT DO NOTHING",
            *(user_id, guild_id),
        )
        return await is_hidden(session, guild_id, user_id)


async def unhide(database: Database, guild_id: int, user_id: int) -> None:
    await database.execute("DELETE FROM hidden WHERE guild_id = ? AND user_id = ?", guild_id, user_id)


async def read_hidden(database: Database, guild_id: int, skip: int, count: int) -> list[Person]:
    rows = await database.fetch(
        "SELECT h.user_id, name FROM hidden h "
        "JOIN players p ON p.user_id = h.user_id AND p.guild_id = h.guild_id "
        "WHERE h.guild_id = ? ORDER BY name, h.user_id LIMIT ? OFFSET ?",
        *(guild_id, count, skip),
    )
    return [Person(*row) for row in rows]
