"""Places that the bot is no member of. It is never told that they are gone, so their data lapses."""

from game.table.days import DAY
from storage.databases.database import Database, Session

KEPT_FOR = 365 * DAY  # After a table was last opened there.


async def note_visit(session: Database | Session, place_id: int, now: float | None) -> None:
    """With None, the bot has become a member."""
    await session.execute(
        "UPDATE servers SET visited_at = ?, removed_at = NULL WHERE guild_id = ?", now, place_id
    )


async def visited(database: Database) -> dict[int, float | None]:
    """Each such place, and its last visit if that is known."""
    sql = "SELECT guild_id, visited_at FROM servers WHERE guild_id < 0 OR visited_at IS NOT NULL"
    return {row[0]: row[1] for row in await database.fetch(sql)}
