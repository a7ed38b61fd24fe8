"""Overwrites the unused bytes of a SQLite file with zeros, while it is in use.

`secure_delete` misses the copies that rows leave when they move between pages. `VACUUM` does not, but no move
can be saved until it ends. So the wiper writes to the file itself, which is safe for two reasons:

- Only a checkpoint writes to the file, and none can while a read lasts that began on an empty log.
- No byte that holds data is written, so a kill at any point loses nothing.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from storage.databases import sqlite_files as files
from storage.databases import sqlite_pages as pages
from storage.databases.database import StorageError, damaged
from storage.pace import Pace

T = TypeVar("T")

_LONG_PASS = 1000  # Pages. Saves may be waiting for a shorter one, so it takes no rest.
_WRITES_PER_FLUSH = 100  # A save's own flush waits for whatever the disk has been given.


class Wiper:
    def __init__(self, path: Path) -> None:
        self._path, self._log = path, files.beside(path, "-wal")
        # It stays open as long as the database, since closing it drops this process's SQLite locks.
        self._file = path.open("r+b", buffering=0)
        # One thread keeps the order, so the file is not let go under a wipe whose caller was cancelled.
        self._thread = ThreadPoolExecutor(1, "wiping")
        self._reader: sqlite3.Connection | None = None
        self._stopping = False

    async def _run(self, work: Callable[[], T]) -> T:
        if self._file.closed:
            raise StorageError(f"{self._path} is closed")
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def _held(self) -> sqlite3.Connection:
        if self._stopping or self._reader is None:
            raise StorageError(f"wiping {self._path} was interrupted")
        return self._reader

    async def logged_pages(self) -> set[int]:
        return await self._run(lambda: pages.logged(self._log))

    async def hold(self) -> int:
        """Keep the file as it is, and return how many pages it has. Its log must have just been emptied."""

        def begin_reading() -> int:
            self._reader = sqlite3.connect(f"{files.uri(self._path)}?mode=rw", uri=True, timeout=0)
            self._reader.execute("BEGIN")
            self._reader.execute("SELECT COUNT(*) FROM sqlite_master").fetchall()
            if self._log.stat().st_size:
                raise StorageError(f"another program is writing to {self._path}, so it is not wiped for now")
            return int(self._reader.execute("PRAGMA page_count").fetchone()[0])

        self._stopping = False
        return await self._run(begin_reading)

    async def require_sound(self) -> None:
        """In a damaged file, a page can pass for unused while it has data."""

        pace = Pace()

        def given_up() -> bool:
            pace.rest_if_due()
            return self._stopping

        def check() -> None:
            reader = self._held()
            reader.set_progress_handler(given_up, 100_000)
            if (verdict := reader.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise damaged(self._path, verdict)

        await self._run(check)

    async def wipe(self, numbers: Collection[int]) -> None:
        await self._run(lambda: self._wipe(numbers))

    def _wipe(self, numbers: Collection[int]) -> None:
        writes, pace = 0, Pace()
        for offset, content in pages.unused(self._file, numbers):
            self._held()
            if len(numbers) > _LONG_PASS:
                pace.rest_if_due()
            if content != (zeros := bytes(len(content))):
                self._file.seek(offset)
                self._file.write(zeros)
                writes += 1
                if writes % _WRITES_PER_FLUSH == 0:
                    files.flush(self._file.fileno())
        files.flush(self._file.fileno())

    async def let_go(self) -> None:
        def end_reading() -> None:
            if self._reader:
                self._reader.close()
            self._reader = None

        self._stopping = True
        if not self._file.closed:
            await asyncio.shield(asyncio.get_running_loop().run_in_executor(self._thread, end_reading))

    async def close(self) -> None:
        await self.let_go()
        self._file.close()
        self._thread.shutdown(wait=False)
