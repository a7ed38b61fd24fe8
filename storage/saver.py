"""Saves moves. Each save is fenced by revision, so two processes cannot both move one table."""

import asyncio
from typing import NamedTuple

from game.table import Table
from storage import codec, daily, records, results
from storage.database import Database, StorageError

_BATCH = 64


class Conflict(Exception):
    """Another process has saved this table since it was read."""


class _Move(NamedTuple):
    id: int
    revision: int
    state: str


class Failure(NamedTuple):
    at: float  # On the event loop's clock.
    reason: str


_Batch = list[tuple[_Move, asyncio.Future[bool | None]]]


def _awaited(batch: _Batch) -> list[asyncio.Future[bool | None]]:
    return [outcome for _, outcome in batch if not outcome.cancelled()]


class Saver:
    """Moves that arrive while a commit runs share the next one, so a slow disk does not cap their rate."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: _Batch = []
        self.newest: asyncio.Future[bool | None] | None = None  # Done when no move waits to be saved.
        self.failure: Failure | None = None  # The latest save's.
        self._writer: asyncio.Task[None] | None = None

    async def save(self, table: Table, revision: int, now: float) -> None:
        """Store the table as `revision + 1`, and its result with it if it has just closed."""
        move = _Move(table.id, revision, codec.encode(table))
        try:
            saved = await (self._join_batch(move) if table.is_open else self._close(move, table, now))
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

    async def _close(self, move: _Move, table: Table, now: float) -> bool:
        async with self._database.transaction(table.guild_id) as session:
            saved = await session.execute(
                "UPDATE live_tables SET is_open = 0, revision = revision + 1, state = ? "
                "WHERE id = ? AND revision = ?",
                *(move.state, move.id, move.revision),
            )
            if saved:
                await records.keep(session, table, now)
                await (
                    daily.finish(session, table, table.daily)
                    if table.daily
                    else results.record(session, table, now)
                )
        return bool(saved)

    async def _join_batch(self, move: _Move) -> bool | None:
        """Whether the move was saved, or None if only some of its batch were."""
        outcome: asyncio.Future[bool | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((move, outcome))
        self.newest = outcome
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return await outcome

    async def _write(self) -> None:
        while batch := self._waiting[:_BATCH]:
            del self._waiting[:_BATCH]
            rows = ", ".join(["(CAST(? AS BIGINT), CAST(? AS BIGINT), ?)"] * len(batch))
            try:
                saved = await self._database.execute(
                    f"UPDATE live_tables SET revision = revision + 1, state = moves.column3 "
                    f"FROM (VALUES {rows}) AS moves WHERE id = moves.column1 AND revision = moves.column2",
                    *(value for move, _ in batch for value in move),
                )
            except Exception as error:
                for outcome in _awaited(batch):
                    outcome.set_exception(error)
            else:
                for outcome in _awaited(batch):
                    outcome.set_result({0: False, len(batch): True}.get(saved))
