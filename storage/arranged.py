"""Where each arranged table was opened, and how it ended."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from game import arranged
from game.table.table import Table
from storage.databases.database import Database, Session


class Entry(NamedTuple):
    channel_id: int
    outcome: arranged.Outcome | None
    is_saved: bool  # Otherwise it has been removed, or set aside.


async def begin(session: Session, table: Table) -> None:
    sql = "INSERT INTO arranged_tables VALUES (?, ?, ?, NULL)"
    await session.execute(sql, table.id, table.guild_id, table.channel_id)


async def finish(session: Session, table: Table) -> None:
    outcome = msgspec.json.encode(arranged.outcome(table)).decode()
    await session.execute("UPDATE arranged_tables SET outcome = ? WHERE table_id = ?", outcome, table.id)


async def read(database: Database, table_id: int) -> Entry | None:
    for channel_id, outcome, saved in await database.fetch(
        "SELECT a.channel_id, outcome, t.id FROM arranged_tables a "
        "LEFT JOIN live_tables t ON t.id = table_id WHERE table_id = ?",
        table_id,
    ):
        return Entry(channel_id, outcome and msgspec.json.decode(outcome, type=arranged.Outcome), bool(saved))
    return None


async def drop(session: Session, table_ids: Iterable[int]) -> None:
    await session.execute_many("DELETE FROM arranged_tables WHERE table_id = ?", [(id,) for id in table_ids])
