"""Opens a database by its address, and brings its schema up to date."""

import os
import re
from collections.abc import Awaitable, Callable
from importlib.resources import files
from pathlib import Path

from storage import table_people
from storage.boards.rerating import rerate
from storage.databases.database import Database, Session, StorageError
from storage.databases.ownership import require_ours_or_empty
from storage.databases.sql_text import statements
from storage.databases.sqlite import SQLite

MIGRATIONS = sorted(
    (file for file in files("storage").joinpath("migrations").iterdir() if file.name.endswith(".sql")),
    key=lambda file: file.name,
)
POSTGRES_SCHEMES = ("postgresql://", "postgres://")
# Each runs after its migration's SQL, in the same transaction.
_PYTHON_STEPS = {2: rerate, 5: table_people.fill}
_MIGRATION_LOCK = -1  # Other locks are server ids, which are positive.
# Each table's primary key.
KEYS = {
    "meta": "name",
    "servers": "guild_id",
    "preferences": "user_id",
    "live_tables": "id",
    "set_aside": "id",
    "table_people": "table_id, user_id",
    "uptime": "id",
    "players": "user_id, guild_id",
    "games": "id",
    "results": "game_id, seat",
    "scores": "game_id, seat, round",
    "parts": "user_id, guild_id, game_id",
    "hidden": "guild_id, user_id",
    "standings": "user_id, guild_id, board, period",
    "nights": "id",
    "night_people": "night_id, user_id",
    "arranged_tables": "table_id",
    "records": "game_id",
    "readers": "game_id, user_id",
    "tallies": "user_id, game_id",
    "daily_deals": "day",
    "daily_tries": "user_id, day",
    "daily_entries": "guild_id, day, user_id",
    "open_days": "day, shard_count, shard",
    "daily_posts": "guild_id",
}


def sqlite_path(url: str) -> Path | None:
    """The file that a SQLite address names, or None for PostgreSQL. Raises ValueError for anything else."""
    if url.startswith(POSTGRES_SCHEMES):
        return None
    name = url.removeprefix("sqlite:///")
    if name in (url, "", ":memory:"):
        raise ValueError("must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE")
    if re.search(r"[\x00-\x1f]", name):
        raise ValueError("has a control character in it; write a path with / rather than \\")
    try:
        os.fsencode(name)
        return Path(name).expanduser()
    except UnicodeEncodeError:
        raise ValueError("has a letter that this system's locale lacks; set PYTHONUTF8=1") from None
    except RuntimeError:
        raise ValueError("starts with ~, but there is no such home folder; write the whole path") from None


async def connect(url: str, *, read_only: bool = False) -> Database:
    """Connect without changing anything."""
    if path := sqlite_path(url):
        return await SQLite.open(path, read_only=read_only)
    try:
        from storage.databases.postgres import Postgres
    except ModuleNotFoundError:
        raise StorageError("PostgreSQL needs the postgres extra: pip install '.[postgres]'") from None
    return await Postgres.open(url)


class TooNew(StorageError):
    """A later release has written the database."""


async def version(session: Session) -> int:
    """The schema's version: 0 for an empty database. Another program's, or a newer one, is refused."""
    tables = await session.table_names()
    require_ours_or_empty(tables, "the database")
    if not tables:
        return 0
    found = await session.value("SELECT MAX(version) FROM schema_version")
    if not isinstance(found, int) or found < 1:
        raise StorageError("the database is damaged: it has lost its schema version; restore a backup")
    if found > len(MIGRATIONS):
        raise TooNew(
            f"the database was written by a newer version of Hollywood (schema {found}, and this one "
            f"knows {len(MIGRATIONS)}); upgrade the bot"
        )
    if missing := _tables_at(found) - tables:
        raise StorageError(f"the database is damaged: the table {min(missing)} is gone; restore a backup")
    return found


def _tables_at(version: int) -> set[str]:
    tables: set[str] = set()
    for file in MIGRATIONS[:version]:
        for statement in statements(file.read_text(encoding="utf-8")):
            if change := re.match(r"(CREATE|DROP|ALTER) TABLE (\w+)(?: RENAME TO (\w+))?", statement):
                verb, name, new_name = change.groups()
                tables.discard(name)
                if verb != "DROP":
                    tables.add(new_name or name)
    return tables


async def _migrate(database: Database) -> None:
    async with database.transaction(_MIGRATION_LOCK) as session:
        session.be_patient()
        done = await version(session)
        if not done:
            await session.execute("CREATE TABLE IF NOT EXISTS schema_version (version BIGINT PRIMARY KEY)")
        for number, file in enumerate(MIGRATIONS[done:], done + 1):
            for statement in statements(file.read_text(encoding="utf-8")):
                await session.execute(statement)
            if step := _PYTHON_STEPS.get(number):
                await step(session)
            await session.execute("INSERT INTO schema_version VALUES (?)", number)


async def open_database(url: str, before_upgrade: Callable[[], Awaitable[None]] | None = None) -> Database:
    """Connect and migrate. `before_upgrade` is for a SQLite file from an older release."""
    database = await connect(url)
    try:
        if isinstance(database, SQLite):
            async with database.session() as session:
                found = await version(session)  # Before the pragmas, which write to the file.
            if before_upgrade and 0 < found < len(MIGRATIONS):
                await before_upgrade()
            await database.make_durable()
        await _migrate(database)
    except BaseException:
        await database.close()
        raise
    return database
