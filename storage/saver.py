"""Saves moves. Each save is fenced by revision, so two processes cannot both move one table."""

import asyncio
from dataclasses import astuple
from typing import NamedTuple

from game.table.table import Table
from storage import ledgers, records, snapshot, table_people
from storage.databases.batches import Batches
from storage.databases.database import Database, StorageError
from storage.posts import Posts

_NUMBER = "CAST(? AS BIGINT)"
_MOVES = (
    "UPDATE live_tables SET revision = revision + 1, state = moves.column3 "
    "FROM (VALUES {rows}) AS moves WHERE id = moves.column1 AND revision = moves.column2"
)
_POSTS = (
    "UPDATE live_tables SET message_id = posts.column2, ping_id = posts.column3, "
    "sheets_posted = posts.column4, notices_posted = posts.column5, ping_key = posts.column6 "
    "FROM (VALUES {rows}) AS posts WHERE id = posts.column1"
)


class Conflict(Exception):
    """Another process has saved this table since it was read."""


class _Move(NamedTuple):
    id: int
    revision: int
    state: str


class Failure(NamedTuple):
    at: float  # On the event loop's clock.
    reason: str


class Saver:
    def __init__(self, database: Database) -> None:
        self._database, turn = database, asyncio.Lock()
        self._moves = Batches(database, _MOVES, f"({_NUMBER}, {_NUMBER}, ?)", turn)
        self._posts = Batches(database, _POSTS, f"({', '.join([_NUMBER] * 5)}, CAST(? AS TEXT))", turn)
        self.failure: Failure | None = None  # The latest save's.

    async def save_posts(self, table_id: int, posts: Posts) -> None:
        await self._posts.add((table_id, *astuple(posts)))

    async def save(self, table: Table, revision: int, now: float, *, same_people: bool = False) -> None:
        """Store the table as `revision + 1`, with its result if it has closed.

        With the `same_people` as the stored one, an open table's save is one row of a shared statement.
        """
        move = _Move(table.id, revision, snapshot.encode(table, now))
        try:
            if table.is_open and same_people:
                saved = await self._moves.add(move)
            else:
                saved = await self._save_alone(move, table, now)
        except StorageError as error:
            self.failure = Failure(asyncio.get_running_loop().time(), str(error))
            # A connection that breaks during the commit leaves the outcome unknown.
            if not (saved := await self._is_stored(move)):
                raise
        self.failure = None
        if not (await self._is_stored(move) if saved is None else saved):
            raise Conflict

    async def _is_stored(self, move: _Move) -> bool:
        stored = await self._database.fetch("SELECT revision, state FROM live_tables WHERE id = ?", move.id)
        return stored == [(move.revision + 1, move.state)]

    async def _save_alone(self, move: _Move, table: Table, now: float) -> bool:
        async with self._database.transaction(table.guild_id) as session:
            saved = await session.execute(
                "UPDATE live_tables SET is_open = ?, revision = revision + 1, state = ? "
                "WHERE id = ? AND revision = ?",
                *(int(table.is_open), move.state, move.id, move.revision),
            )
            if saved:
                await table_people.write(session, table.id, table.people())
            if saved and not table.is_open:
                await records.keep(session, table, now)
                await ledgers.on_closing(table.kind, session, table, now)
        return bool(saved)
