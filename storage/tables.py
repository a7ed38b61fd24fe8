"""Creates, loads and removes saved tables. `storage.saver` saves their moves."""

import logging
from typing import NamedTuple

from game.refusal import Refusal
from game.table.table import Table
from storage import ledgers, settings, snapshot, table_people
from storage.databases.database import Database, Duplicate, Row
from storage.posts import Posts

log = logging.getLogger(__name__)

_POSTS = "message_id, ping_id, sheets_posted, notices_posted, ping_key"
_SELECT = f"SELECT id, state, revision, {_POSTS} FROM live_tables"


class Saved(NamedTuple):
    table: Table
    revision: int
    posts: Posts
    reached: float | None = None  # The wall time that the table's time had come to, if the save says.


async def create(database: Database, table: Table, *, limit: int, now: float | None = None) -> Saved:
    try:
        async with database.transaction(table.guild_id) as session:
            await settings.note_server(session, table.guild_id)
            await ledgers.on_opening(table.kind, session, table, limit)
            await session.execute(
                "INSERT INTO live_tables (id, guild_id, channel_id, is_open, revision, state, is_daily) "
                "VALUES (?, ?, ?, 1, 0, ?, ?)",
                *(
                    table.id,
                    table.guild_id,
                    table.channel_id,
                    snapshot.encode(table, now),
                    int(not table.kind.is_listed),
                ),
            )
            await table_people.write(session, table.id, table.people())
    except Duplicate:
        raise Refusal("channel-busy") from None
    return Saved(table, 0, Posts())


async def revision_of(database: Database, table_id: int) -> int | None:
    found: int | None = await database.value("SELECT revision FROM live_tables WHERE id = ?", table_id)
    return found


async def remove(database: Database, table_id: int) -> None:
    async with database.transaction() as session:
        if await session.execute("DELETE FROM live_tables WHERE id = ? AND is_open = 0", table_id):
            await table_people.write(session, table_id, ())


async def _read(database: Database, rows: list[Row]) -> Saved | None:
    if not rows:
        return None
    table_id, state, revision, *posts = rows[0]
    try:
        table, reached = snapshot.decode_stamped(state)
    except snapshot.Newer:
        log.warning("table %s: left to the newer release that saved it", table_id)
        return None
    except snapshot.Unreadable as error:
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
    if snapshot.is_older(state):
        await table_people.repair(database, table_id, table.people())
    return Saved(table, revision, Posts(*posts), reached)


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


async def revisions(database: Database) -> dict[int, int]:
    """Every saved table's, by its id."""
    return {row[0]: row[1] for row in await database.fetch("SELECT id, revision FROM live_tables")}
