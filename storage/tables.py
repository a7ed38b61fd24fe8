"""Creates, loads and removes saved tables. `storage.saver` saves their moves."""

import logging
from typing import NamedTuple

from game.refusal import Refusal
from game.table.table import Table
from storage import codec, daily, places, settings
from storage.databases.database import Database, Duplicate, Row, Session
from storage.posts import Posts

log = logging.getLogger(__name__)

_SELECT = "SELECT id, state, revision, message_id, ping_id, sheets_posted, notices_posted FROM live_tables"


class Saved(NamedTuple):
    table: Table
    revision: int
    posts: Posts


async def _take_room(session: Session, table: Table, limit: int) -> None:
    count = "SELECT COUNT(*) FROM live_tables WHERE guild_id = ? AND is_open = 1 AND is_daily = 0"
    if await session.value(count, table.guild_id) >= limit:
        raise Refusal("too-many-tables", limit=limit)
    if not table.venue.bot_is_member:
        await places.note_visit(session, table.guild_id, table.last_click)


async def create(database: Database, table: Table, *, limit: int) -> Saved:
    try:
        async with database.transaction(table.guild_id) as session:
            await settings.note_server(session, table.guild_id)
            if table.daily:
                await daily.begin(session, table, table.daily)
            else:
                await _take_room(session, table, limit)
            await session.execute(
                "INSERT INTO live_tables (id, guild_id, channel_id, is_open, revision, state, is_daily) "
                "VALUES (?, ?, ?, 1, 0, ?, ?)",
                *(table.id, table.guild_id, table.channel_id, codec.encode(table), int(bool(table.daily))),
            )
    except Duplicate:
        raise Refusal("channel-busy") from None
    return Saved(table, 0, Posts())


async def revision_of(database: Database, table_id: int) -> int | None:
    found: int | None = await database.value("SELECT revision FROM live_tables WHERE id = ?", table_id)
    return found


async def remove(database: Database, table_id: int) -> None:
    await database.execute("DELETE FROM live_tables WHERE id = ? AND is_open = 0", table_id)


async def _read(database: Database, rows: list[Row]) -> Saved | None:
    if not rows:
        return None
    table_id, state, revision, *posts = rows[0]
    try:
        return Saved(codec.decode(state), revision, Posts(*posts))
    except codec.Newer:
        log.warning("table %s: left to the newer release that saved it", table_id)
        return None
    except codec.Unreadable as error:
        log.error("table %s: set aside, since %s", table_id, error)
        async with database.transaction() as session:
            await session.execute(
                "INSERT INTO set_aside SELECT id, guild_id, channel_id, ?, state "
                "FROM live_tables WHERE id = ? "
                "ON CONFLICT (id) DO UPDATE SET reason = excluded.reason, state = excluded.state",
                *(str(error), table_id),
            )
            await session.execute("DELETE FROM live_tables WHERE id = ?", table_id)
        return None


async def load(database: Database, table_id: int) -> Saved | None:
    """The table, unless it is gone or unreadable. An unreadable one is set aside."""
    return await _read(database, await database.fetch(f"{_SELECT} WHERE id = ?", table_id))


async def id_in_channel(database: Database, channel_id: int) -> int | None:
    sql = "SELECT id FROM live_tables WHERE channel_id = ? AND is_open = 1"
    found: int | None = await database.value(sql, channel_id)
    return found


async def index(database: Database) -> list[tuple[int, int]]:
    """The id and server of every saved table."""
    return [(id, guild_id) for id, guild_id in await database.fetch("SELECT id, guild_id FROM live_tables")]


async def ids_naming(database: Database, user_id: int) -> list[int]:
    sql = "SELECT id FROM live_tables WHERE state LIKE ?"
    return [id for (id,) in await database.fetch(sql, f"%{codec.person_mark(user_id)}%")]
