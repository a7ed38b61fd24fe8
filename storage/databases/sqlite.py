"""SQLite: one file, one process, one connection."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakKeyDictionary

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from storage.databases import sqlite_files as files
from storage.databases.database import Database, Duplicate, Row, Session, StorageError
from storage.databases.ownership import require_ours_or_empty

log = logging.getLogger(__name__)

BUSY_SECONDS = 0.3  # Only an outside program can hold the file, and clicks queue behind this wait.
_SMALLEST_DATABASE = 512
_OLDEST_SQLITE = (3, 33)
_PAGES_AT_ONCE = 250
_QUICKLY_REWRITTEN = 4_000_000  # Bytes.
_TABLE_NAMES = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'"
_in_use: WeakKeyDictionary[Database, Path] = WeakKeyDictionary()


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Duplicate(str(error)) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes.
        raise _damaged(path, "its schema is unreadable") from error
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT:
            raise _damaged(path, error) from error
        raise StorageError(f"{path}: {error}{_why_not_opened(path, error)}") from error
    except OSError as error:
        raise StorageError(f"{error.filename or path}: {error.strerror or error}") from error


def _why_not_opened(path: Path, error: sqlite3.Error) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code not in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR):
        return ""
    if path.resolve().drive.startswith("\\\\"):
        return "; it is on a network drive, so move it to this computer's own disk"
    if os.path.lexists(path) and not os.access(path, os.R_OK):
        return "; this user may not read it"
    if not files.is_writable(path):
        return "; it or its folder is read-only, so allow writing, or copy it elsewhere with any -wal file"
    return ""


def require_recent_library() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StorageError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and 3.33 is needed; install a newer Python"
        )


def _damaged(path: Path, finding: object) -> StorageError:
    # An integrity check puts a heading before its first finding.
    return StorageError(f"{path} is damaged: {str(finding).splitlines()[-1]}")


def exists(path: Path) -> bool:
    """Whether the file is there. Raises StorageError if no database can be in its place."""
    with explained(path):
        if not path.parent.is_dir():
            raise StorageError(f"the folder {path.parent} does not exist")
        try:
            size = path.stat().st_size
        except FileNotFoundError:
            return False
        if not path.is_file():
            raise StorageError(f"{path} is not a file")
    if 0 < size < _SMALLEST_DATABASE:  # SQLite takes a file of one byte for empty, and overwrites it.
        raise StorageError(f"{path}: file is not a database")
    return True


def _has_stale_log(path: Path) -> bool:
    # Finding out opens the file, and closing that would drop this process's SQLite locks on it.
    return path.resolve() not in _in_use.values() and files.has_stale_log(path)


def _for_reading(path: Path) -> str:
    """Read-only, SQLite leaves a new log behind. Read-write, it merges the one it finds into the file."""
    path = path.resolve()
    has_log, has_journal = (files.beside(path, suffix).exists() for suffix in files.LOGS)
    if _has_stale_log(path) or not (has_log or has_journal or files.is_writable(path)):
        return f"{files.uri(path)}?mode=ro&immutable=1"  # The file alone, with nothing made beside it.
    return f"{files.uri(path)}?mode={'ro' if has_log else 'rw'}"


@contextmanager
def _reading_ours(path: Path) -> Iterator[sqlite3.Connection]:
    """One snapshot of the file, unless it is another program's."""
    _refuse_others_journal(path)
    with explained(path), closing(sqlite3.connect(_for_reading(path), uri=True)) as connection:
        connection.execute("BEGIN")
        require_ours_or_empty(_table_names(connection), path)
        yield connection


def _refuse_others_journal(path: Path) -> None:
    if os.path.lexists(f"{path.resolve()}-journal"):
        # An ordinary read would undo the unfinished write of a program that crashed.
        uri = f"{files.uri(path.resolve())}?immutable=1"
        with explained(path), closing(sqlite3.connect(uri, uri=True)) as connection:
            require_ours_or_empty(_table_names(connection), path)


def _table_names(connection: sqlite3.Connection) -> set[str]:
    connection.text_factory = _lenient
    return {name for (name,) in connection.execute(_TABLE_NAMES)}


def _lenient(raw: bytes) -> str:
    return raw.decode(errors="replace")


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
        return {name for (name,) in await self.fetch(_TABLE_NAMES)}


class SQLite(Database):
    def __init__(self, path: Path, connection: aiosqlite.Connection, owner: BaseFileLock | None) -> None:
        self.path = path
        self._session = _Session(connection)
        self._owner = owner
        self._closed = False
        _in_use[self] = path.resolve()
        # On a shared connection, one task's commit would keep another's half-finished write.
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path, *, read_only: bool = False) -> "SQLite":
        """Open the file without changing it. A writer owns it until `close`."""
        require_recent_library()
        if exists(path):
            with _reading_ours(path):
                pass  # Before the lock, which puts a file beside it.
        with explained(path):
            owner = None if read_only else own(path)
            try:
                if owner:
                    _put_stale_log_away(path)
                connection = await aiosqlite.connect(
                    _for_reading(path) if read_only else path,
                    uri=read_only,
                    timeout=BUSY_SECONDS,
                    isolation_level=None,
                )
            except BaseException:
                if owner:
                    owner.release()
                raise
        # A damaged save must reach `tables`, which sets it aside, rather than fail the whole query.
        connection.text_factory = _lenient
        return cls(path, connection, owner)

    async def make_durable(self) -> None:
        # Only macOS heeds fullfsync. Its plain fsync leaves a commit in the drive's cache.
        for pragma in ("fullfsync = ON", "journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
            await self.fetch(f"PRAGMA {pragma}")
        await self.fetch("PRAGMA foreign_keys = ON")  # Or else no deletion cascades.

    async def check_integrity(self) -> None:
        if (verdict := await self.value("PRAGMA integrity_check(1)")) != "ok":
            raise _damaged(self.path, verdict)

    @property
    def scrub_holds_up_moves(self) -> bool:
        with explained(self.path):
            return self.path.stat().st_size > _QUICKLY_REWRITTEN

    async def scrub(self) -> None:
        # secure_delete misses the copies that rows leave when they move between pages. A rewrite does not.
        await self.empty_log()  # First, so that nothing is rewritten in vain while a reader holds the log.
        await self.execute("VACUUM")
        await self.empty_log()

    async def empty_log(self) -> None:
        async with self.session() as session:
            await session.fetch("PRAGMA busy_timeout = 0")  # Or moves would wait for a backup's reader.
            try:
                is_read = await session.value("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await session.fetch(f"PRAGMA busy_timeout = {round(1000 * BUSY_SECONDS)}")
        if is_read:
            raise StorageError(f"{self.path} is being read, so deleted data stays in its log for now")

    async def _between_sessions(self) -> None:
        """The connection's thread keeps their order, so a lone statement need not hold the lock."""
        async with self._turn:
            if self._closed:
                raise StorageError(f"{self.path} is closed")

    async def fetch(self, sql: str, *args: object) -> list[Row]:
        await self._between_sessions()
        with explained(self.path):
            return await self._session.fetch(sql, *args)

    async def execute(self, sql: str, *args: object) -> int:
        await self._between_sessions()
        with explained(self.path):
            return await self._session.execute(sql, *args)

    @asynccontextmanager
    async def session(self) -> AsyncIterator[Session]:
        async with self._turn:
            if self._closed:
                raise StorageError(f"{self.path} is closed")
            with explained(self.path):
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
                del _in_use[self]
                if self._owner:
                    self._owner.release()


def _put_stale_log_away(path: Path) -> None:
    if _has_stale_log(path):
        files.beside(path, "-shm").unlink(missing_ok=True)
        kept = files.beside(path, "-wal").replace(files.beside(path, files.STALE_LOG))
        log.warning("a backup was copied over %s, so the old log is not used; it is now %s", path, kept.name)


def lock_file(path: Path) -> Path:
    file = files.beside(path, ".lock")
    # Ours is always empty. Locking would empty another program's, or delete it.
    if file.is_symlink() or (file.exists() and (file.stat().st_size or not file.is_file())):
        raise StorageError(f"{file} is not Hollywood's lock file; move it, or give the database another name")
    return file


def own(path: Path) -> BaseFileLock:
    # The system drops this lock when its process dies, so a crash leaves nothing to clean up.
    lock = FileLock(lock_file(path), thread_local=False, is_singleton=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StorageError(f"{path} is in use by another Hollywood process; stop that one first") from None
    return lock


def backup(source: Path, target: Path) -> None:
    """Write a consistent copy and check it, while the bot runs or not. Never overwrites."""
    if not exists(source):
        raise StorageError(f"there is no database at {source}")
    if os.path.lexists(target):
        raise StorageError(f"{target} already exists; choose a new name")
    if files.is_reserved(target, source):
        raise StorageError(f"{target} is a name that the database works with; choose another")
    try:
        if not target.parent.is_dir():
            raise StorageError(f"the folder {target.parent} does not exist")
        with TemporaryDirectory(prefix=".hollywood-backup-", dir=target.parent) as folder:
            copy_and_check(source, partial := Path(folder, "copy.db"))
            target.touch(exist_ok=False)  # The name may have been taken meanwhile.
            files.put_in_place(partial, target)
    except OSError as error:
        raise StorageError(f"{target} cannot be written: {error.strerror}") from error


def copy_and_check(source: Path, partial: Path, given_up: Callable[[], bool] = lambda: False) -> None:
    """The copy is of one moment, and for its owner's eyes alone. Writers do not wait for it."""

    def go_on(*_: int) -> None:
        if given_up():
            raise StorageError(f"copying {source} was interrupted")
        # Bit by bit, since a save's own flush waits for whatever is ahead of it.
        files.flush(written.fileno())

    partial.touch(0o600, exist_ok=False)
    with (
        _reading_ours(source) as original,
        partial.open("r+b") as written,
        closing(sqlite3.connect(partial)) as copy,
    ):
        try:
            original.backup(copy, pages=_PAGES_AT_ONCE, progress=go_on)
            copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:  # Such as a full disk, which need not be the source's.
            raise StorageError(f"copying {source} to {partial.parent} failed: {error}") from error
    # A new connection reads the file, rather than what the first one remembers of it.
    with explained(source), closing(sqlite3.connect(partial)) as copy:
        copy.text_factory = _lenient
        copy.set_progress_handler(given_up, 100_000)
        if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise _damaged(source, verdict)


def merge_log(path: Path) -> None:
    """Make the file whole without its log. Its owner calls this. A damaged one is left as it is."""
    with explained(path), closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
        try:
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise StorageError(f"another program has {path} open; close that first") from error
            if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:  # Which a garbled header gives.
                raise
        except (sqlite3.DatabaseError, UnicodeDecodeError):
            pass
