"""Jobs for the operator: checking a database, backing it up, and moving one from SQLite to PostgreSQL."""

import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress
from hashlib import sha256
from pathlib import Path

from storage import schema, snapshot
from storage.databases import sqlite, sqlite_files
from storage.databases.database import Row, Session, StorageError, marks
from storage.databases.sqlite import SQLite
from storage.schema import KEYS

_BATCH = 2000


async def describe(url: str) -> str:
    """One line on the state of the database, which is left unchanged."""
    path = schema.sqlite_path(url)
    if path and not sqlite.exists(path):
        sqlite.require_recent_library()
        if not os.access(path.parent, os.W_OK):
            raise StorageError(f"this user may not create {path.name} in {path.parent.resolve()}")
        return "not created yet"
    database = await schema.connect(url, read_only=True)
    try:
        if isinstance(database, SQLite):
            await database.check_integrity()
        async with database.session() as session:
            if not (version := await schema.version(session)):
                if not path:
                    await _require_room_for_tables(session)
                return "empty; the first start will set it up"
            tables, games, aside = [
                await session.value(f"SELECT COUNT(*) FROM {name}")
                for name in ("live_tables", "games", "set_aside")
            ]
        state = f"sound (schema {version}; tables: {tables}, past games: {games}, set aside: {aside})"
        if path and not sqlite_files.is_writable(path):
            return f"{state}, but to run the bot this user must be allowed to write to it and its folder"
        return state
    finally:
        await database.close()


async def unreadable_games(url: str) -> list[str]:
    """A line for each saved game that a start would not take up."""
    if (path := schema.sqlite_path(url)) and not sqlite.exists(path):
        return []
    database, found = await schema.connect(url, read_only=True), []
    try:
        async with database.session() as session:
            saved = (
                await session.fetch("SELECT id, state FROM live_tables")
                if await schema.version(session)
                else []
            )
    finally:
        await database.close()
    for table_id, state in saved:
        try:
            snapshot.decode(state)
        except snapshot.Newer:
            found.append(f"table {table_id} was saved by a newer release, and waits for it")
        except snapshot.Unreadable as error:
            found.append(f"table {table_id} will be set aside, since {error}")
    return found


async def _require_room_for_tables(session: Session) -> None:
    """Since PostgreSQL 15, only a database's owner may create tables in it by default."""
    [(name, allowed, read_only)] = await session.fetch(
        "SELECT current_schema(), has_schema_privilege(current_schema(), 'CREATE'), "
        "current_setting('transaction_read_only')"
    )
    if name is None:
        raise StorageError("search_path names no schema that this user can see; create the schema")
    if not allowed:
        raise StorageError(f"this user may not create tables; give it GRANT CREATE ON SCHEMA {name}")
    if read_only == "on":
        raise StorageError("the database is read-only; use the address of the primary server")


async def backup(source: Path, target: Path) -> None:
    """Copy a SQLite database, unless the bot could not start from the copy."""
    if not sqlite.exists(source):
        raise StorageError(f"there is no database at {source}")
    database = await SQLite.open(source, read_only=True)
    try:
        with suppress(schema.TooNew):  # After a downgrade, a backup is what a host wants first.
            async with database.session() as session:
                if not await schema.version(session):
                    raise StorageError(f"{source} is empty")
    finally:
        await database.close()
    sqlite.backup(source, target)


async def _batches(session: Session, name: str) -> AsyncIterator[list[Row]]:
    key = KEYS[name]
    width = key.count(",") + 1
    where = ""
    after: Row = ()
    while rows := await session.fetch(
        f"SELECT {key}, t.* FROM {name} t {where} ORDER BY {key} LIMIT {_BATCH}", *after
    ):
        yield [row[width:] for row in rows]
        where, after = f"WHERE ({key}) > ({marks(width)})", rows[-1][:width]


async def _fingerprint(session: Session, name: str) -> tuple[int, int]:
    """The row count, and a digest that ignores order, since the databases sort text differently."""
    count = digest = 0
    async for rows in _batches(session, name):
        count += len(rows)
        digest += sum(int.from_bytes(sha256(repr(row).encode()).digest()) for row in rows)
    return count, digest


async def copy_to_postgres(source_url: str, target_url: str) -> dict[str, int]:
    """Copy everything, verify it, and return the rows per table. Nothing is kept unless all of it matches."""
    path = schema.sqlite_path(source_url)
    if path is None or schema.sqlite_path(target_url):
        raise StorageError("the copy goes from a SQLite database to a postgresql:// address")
    if not sqlite.exists(path):
        raise StorageError(f"there is no database at {path}")
    counts = {}
    async with AsyncExitStack() as stack:
        # Owning the file keeps a running bot from making moves that the copy would miss.
        source = await schema.open_database(source_url)
        stack.push_async_callback(source.close)
        if isinstance(source, SQLite):
            await source.check_integrity()
        target = await schema.open_database(target_url)
        stack.push_async_callback(target.close)
        async with source.session() as old, target.transaction() as new:
            for name in KEYS:
                if await new.value(f"SELECT COUNT(*) FROM {name}"):
                    raise StorageError(
                        f"the PostgreSQL database is not empty ({name} has rows); use a new one"
                    )
                async for rows in _batches(old, name):
                    await new.execute_many(f"INSERT INTO {name} VALUES ({marks(len(rows[0]))})", rows)
                counts[name], _ = copied = await _fingerprint(new, name)
                if copied != await _fingerprint(old, name):
                    raise StorageError(f"the copy of {name} differs from the original; nothing was kept")
    return counts
