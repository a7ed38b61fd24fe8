"""Updates that arrive while a commit runs share the next one, so a slow disk does not cap their rate."""

import asyncio
from collections.abc import Sequence

from storage.databases.database import Database

# SQLite keeps each statement with its last values, so batches are filled up to one of a few sizes.
_SIZES = 1, 4, 16, 64
_LARGEST = _SIZES[-1]
Outcome = asyncio.Future[bool | None]


class Batches:
    """`statement` has `{rows}` for a list of values, each of which is written as `row`. A row of nulls
    must change nothing.

    Batches that change the same rows share a `turn`: side by side, they could deadlock on PostgreSQL.
    """

    def __init__(self, database: Database, statement: str, row: str, turn: asyncio.Lock) -> None:
        self._database, self._statement, self._row, self._turn = database, statement, row, turn
        self._waiting: list[tuple[Sequence[object], Outcome]] = []
        self._writer: asyncio.Task[None] | None = None

    def add(self, values: Sequence[object]) -> Outcome:
        """Whether the row was changed, or None if only some of its batch were."""
        outcome: Outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((values, outcome))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return outcome

    async def _write(self) -> None:
        while self._waiting:
            async with self._turn:
                batch, self._waiting = self._waiting[:_LARGEST], self._waiting[_LARGEST:]
                await self._commit(batch)

    async def _commit(self, batch: list[tuple[Sequence[object], Outcome]]) -> None:
        size = next(size for size in _SIZES if size >= len(batch))
        sql = self._statement.format(rows=", ".join([self._row] * size))
        values = [value for row, _ in batch for value in row]
        try:
            changed = await self._database.execute(sql, *values, *[None] * (sql.count("?") - len(values)))
        except Exception as error:
            for _, outcome in batch:
                if not outcome.cancelled():
                    outcome.set_exception(error)
        else:
            for _, outcome in batch:
                if not outcome.cancelled():
                    outcome.set_result({0: False, len(batch): True}.get(changed))
