"""Closed games' records, and who may read them. A running game's is only in its snapshot."""

import zlib
from base64 import b64decode, b64encode
from typing import NamedTuple

from game.records import record
from game.table.table import Status, Table
from storage.databases.database import Database, Row, Session, marks

_PRUNED_AT_ONCE = 200
_SELECT = (
    "SELECT r.game_id, guild_id, ended_at, shown_from, day, seat, holder, record "
    "FROM readers r JOIN records k ON k.game_id = r.game_id WHERE user_id = ?"
)


class StoredRecord(NamedTuple):
    """A record, and one reader's part in it."""

    game_id: int
    guild_id: int
    ended_at: float  # For a game that was not finished, its last click.
    shown_from: float
    day: int | None  # For a daily deal.
    seat: int
    holder: int
    packed: str | None  # None for a game that began before records were kept.

    def text(self) -> str:
        """Empty if there is none, or if it has been damaged."""
        try:
            return zlib.decompress(b64decode(self.packed or "")).decode()
        except (zlib.error, ValueError):
            return ""


async def keep(session: Session, table: Table, now: float) -> None:
    """Part of the transaction that closes the table."""
    # A game that was left to lapse must not pass for newer than those that were played meanwhile.
    ended_at = now if table.status is Status.FINISHED else min(now, table.time.on_wall(table.idleness.since))
    readers = [
        (table.id, each.user_id, ended_at, each.seat, table.roster.holder(each))
        for each in table.roster.tenures
        if each.user_id
    ]
    if not readers:
        return
    text = record.write(table)
    if await session.execute(
        f"INSERT INTO records VALUES ({marks(5)}) ON CONFLICT DO NOTHING",
        *(table.id, table.guild_id, table.kind.record_shown_from(now), table.kind.shared_on),
        text and b64encode(zlib.compress(text.encode())).decode(),
    ):
        await session.execute_many(f"INSERT INTO readers VALUES ({marks(5)})", readers)


def _records(rows: list[Row]) -> list[StoredRecord]:
    return [StoredRecord(*row) for row in rows]


async def read(database: Database, user_id: int, game_id: int) -> StoredRecord | None:
    return next(iter(_records(await database.fetch(f"{_SELECT} AND r.game_id = ?", user_id, game_id))), None)


async def latest(database: Database, user_id: int, count: int, skip: int = 0) -> list[StoredRecord]:
    """The person's last games anywhere, newest first."""
    sql = f"{_SELECT} ORDER BY ended_at DESC, r.game_id DESC LIMIT ? OFFSET ?"
    return _records(await database.fetch(sql, user_id, count, skip))


async def readable(database: Database, user_id: int, game_ids: list[int]) -> set[int]:
    sql = f"SELECT game_id FROM readers WHERE user_id = ? AND game_id IN ({marks(len(game_ids))})"
    return {id for (id,) in await database.fetch(sql, user_id, *game_ids)} if game_ids else set()


async def played_at(database: Database, user_id: int, game_id: int) -> float | None:
    """When the game ended, if its score sheet has this person."""
    sql = "SELECT ended_at FROM results JOIN games ON id = game_id WHERE game_id = ? AND user_id = ?"
    found: float | None = await database.value(sql, game_id, user_id)
    return found


async def prune(database: Database, before: float) -> None:
    """Delete old records, a few at a time, so that moves are saved in between."""
    sql = "SELECT game_id FROM records WHERE shown_from < ? LIMIT ?"
    while ids := [id for (id,) in await database.fetch(sql, before, _PRUNED_AT_ONCE)]:
        async with database.transaction() as session:
            for name in ("readers", "records"):
                await session.execute(f"DELETE FROM {name} WHERE game_id IN ({marks(len(ids))})", *ids)
