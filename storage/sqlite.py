"""SQLite: one file, one process, one connection."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from storage.database import Database, Duplicate, Row, Session, StorageError

BUSY_SECONDS = 0.3  # Only an outside program can hold the file, and clicks queue behind this wait.


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Duplicate(str(error)) from error
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"{path}: {error}") from error


def _read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


class _Session(Session):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.connection = connection

    async def fetch(self, sql: str, *args: object) -> list[Row]:
        return [tuple(row) for row in await self.connection.execute_fetchall(sql, args)]

    async def execute(self, sql: str, *args: object) -> int:
        return (await self.connection.execute(sql, args)).rowcount

    async def execute_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        await self.connection.executemany(sql, rows)

    async def table_names(self) -> set[str]:
        return {name for (name,) in await self.fetch("SELECT name FROM sqlite_master WHERE type = 'table'")}


class SQLite(Database):
    def __init__(self, path: Path, connection: aiosqlite.Connection, owner: BaseFileLock | None) -> None:
        self.path = path
        self._session = _Session(connection)
        self._owner = owner
        self._closed = False
        # On a shared connection, one task's commit would keep another's half-finished write.
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path, *, read_only: bool = False) -> "SQLite":
        """Open the file without changing it. A writer owns it until `close`."""
        if not path.parent.is_dir():
            raise StorageError(f"the folder {path.parent} does not exist")
        with _explained(path):
            owner = None if read_only else _own(path)
            try:
                connection = await aiosqlite.connect(
                    _read_only(path) if read_only else path,
                    uri=read_only,
                    timeout=BUSY_SECONDS,
                    isolation_level=None,
                )
            except BaseException:
                if owner:
                    owner.release()
                raise
        # A damaged save must reach the codec, which sets it aside, rather than fail the whole query.
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        return cls(path, connection, owner)

    async def make_durable(self) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
            await self.fetch(f"PRAGMA {pragma}")

    async def check_integrity(self) -> None:
        if (verdict := await self.value("PRAGMA quick_check")) != "ok":
            raise StorageError(f"{self.path} is damaged: {verdict}")

    @asynccontextmanager
    async def session(self) -> AsyncIterator[Session]:
        async with self._turn:
            if self._closed:
                raise StorageError(f"{self.path} is closed")
            with _explained(self.path):
                yield self._session

    @asynccontextmanager
    async def transaction(self, lock: int | None = None) -> AsyncIterator[Session]:
        async with self.session() as session:
            try:
                await session.execute("BEGIN IMMEDIATE" if self._owner else "BEGIN")
                yield session
                await session.execute("COMMIT")
            except BaseException:
                await self._session.connection.rollback()
                raise

    async def close(self) -> None:
        async with self._turn:
            if not self._closed:
                self._closed = True
                await self._session.connection.close()
                if self._owner:
                    self._owner.release()


def _own(path: Path) -> BaseFileLock:
    # The system drops this lock when its process dies, so a crash leaves nothing to clean up.
    lock = FileLock(f"{path.resolve()}.lock", thread_local=False, is_singleton=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StorageError(f"{path} is in use by another Hollywood process; stop that one first") from None
    return lock


def backup(source: Path, target: Path) -> None:
    """Write a consistent copy, while the bot runs or not. Never overwrites."""
    if not source.is_file():
        raise StorageError(f"there is no database at {source}")
    if target.exists():
        raise StorageError(f"{target} already exists; choose a new name")
    if not target.parent.is_dir():
        raise StorageError(f"the folder {target.parent} does not exist")
    partial = target.with_name(f"{target.name}.partial")
    with _explained(source):
        try:
            with (
                closing(sqlite3.connect(_read_only(source), uri=True)) as original,
                closing(sqlite3.connect(partial)) as copy,
            ):
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
