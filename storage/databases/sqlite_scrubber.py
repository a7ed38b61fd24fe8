"""Clears deleted data out of a SQLite file and its log, while moves go on being saved."""

import asyncio
from pathlib import Path

from storage.databases import sqlite_pages as pages
from storage.databases.database import Database, Session, StorageError
from storage.databases.sqlite_wiper import Wiper

_FEW_PAGES, _MOST_PASSES = 32, 10


async def _can_be_wiped(database: Database) -> bool:
    """True unless another program has changed the file's layout, or it is over 130 GB."""
    names = "journal_mode", "auto_vacuum", "page_size", "page_count"
    *layout, count = [await database.value(f"PRAGMA {name}") for name in names]
    return layout == ["wal", 0, pages.SIZE] and count < pages.MOST


class Scrubber:
    def __init__(self, path: Path) -> None:
        self._path, self._one_at_a_time = path, asyncio.Lock()
        self._wiper: Wiper | None = None

    async def scrub(self, database: Database) -> None:
        async with self._one_at_a_time:
            if not await _can_be_wiped(database):
                await self._rewrite(database)
                return
            self._wiper = self._wiper or Wiper(self._path.resolve())
            try:
                await self._wipe(database, self._wiper)
            finally:
                await self._wiper.let_go()

    async def close(self) -> None:
        """After the database's own connection."""
        if self._wiper:
            await self._wiper.close()

    async def _wipe(self, database: Database, wiper: Wiper) -> None:
        """A save can copy a page to the log before it is wiped, so each later pass does the saved pages."""
        async with database.session() as session:
            count = await self._hold(session, wiper)
        await wiper.require_sound()
        await wiper.wipe(range(1, count + 1))
        for passes_left in reversed(range(_MOST_PASSES)):
            async with database.session() as session:
                await session.fetch("SELECT 1")  # Behind any lone statement, so that the log is complete.
                logged = await wiper.logged_pages()
                await wiper.let_go()
                count = await self._hold(session, wiper)
                saved = sorted(number for number in logged if 0 < number <= count)
                if len(saved) <= _FEW_PAGES or not passes_left:
                    await wiper.wipe(saved)  # Saves wait for the last pass.
                    return
            await wiper.wipe(saved)

    async def _hold(self, session: Session, wiper: Wiper) -> int:
        await self._empty_log(session)
        await session.fetch("PRAGMA shrink_memory")  # A cached page would be written back as it was.
        return await wiper.hold()

    async def _rewrite(self, database: Database) -> None:
        async with database.session() as session:
            await self._empty_log(session)  # First, so that nothing is rewritten in vain while it is read.
            await session.execute("VACUUM")
            await self._empty_log(session)

    async def _empty_log(self, session: Session) -> None:
        patience = await session.value("PRAGMA busy_timeout")
        try:
            await session.fetch("PRAGMA busy_timeout = 0")  # Or else every save waits for a backup's reader.
            if await session.value("PRAGMA wal_checkpoint(TRUNCATE)"):
                raise StorageError(f"{self._path} is being read, so deleted data stays in its log for now")
        finally:
            await session.fetch(f"PRAGMA busy_timeout = {patience}")
