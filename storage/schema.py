"""Opens a database by its address, and brings its schema up to date."""

from importlib.resources import files
from pathlib import Path

from storage.database import Database, Session, StorageError
from storage.sql_text import statements
from storage.sqlite import SQLite

MIGRATIONS = sorted(
    (file for file in files("storage").joinpath("migrations").iterdir() if file.name.endswith(".sql")),
    key=lambda file: file.name,
)
POSTGRES_SCHEMES = ("postgresql://", "postgres://")
_MIGRATION_LOCK = -1  # Other locks are server ids, which are positive.


def sqlite_path(url: str) -> Path | None:
    """The file that a SQLite address names, or None for PostgreSQL. Raises ValueError for anything else."""
    if url.startswith(POSTGRES_SCHEMES):
        return None
    name = url.removeprefix("sqlite:///")
    if name in (url, "", ":memory:"):
        raise ValueError("must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE")
    return Path(name).expanduser()


async def connect(url: str, *, read_only: bool = False) -> Database:
    """Connect without changing anything."""
    if path := sqlite_path(url):
        return await SQLite.open(path, read_only=read_only)
    try:
        from storage.postgres import Postgres
    except ModuleNotFoundError:
        raise StorageError("PostgreSQL needs the postgres extra: pip install '.[postgres]'") from None
    return await Postgres.open(url)


async def version(session: Session) -> int:
    """The schema's version: 0 for an empty database. A newer one than this release knows is refused."""
    if "schema_version" not in await session.table_names():
        return 0
    found = int(await session.value("SELECT MAX(version) FROM schema_version") or 0)
    if found > len(MIGRATIONS):
        raise StorageError(
            f"the database was written by a newer version of Hollywood (schema {found}, and this one "
            f"knows {len(MIGRATIONS)}); upgrade the bot"
        )
    return found


async def _migrate(database: Database) -> None:
    async with database.transaction(_MIGRATION_LOCK) as session:
        done = await version(session)
        if not done:
            await session.execute("CREATE TABLE IF NOT EXISTS schema_version (version BIGINT PRIMARY KEY)")
        for number, file in enumerate(MIGRATIONS[done:], done + 1):
            for statement in statements(file.read_text(encoding="utf-8")):
                await session.execute(statement)
            await session.execute("INSERT INTO schema_version VALUES (?)", number)


async def open_database(url: str) -> Database:
    """Connect and migrate."""
    database = await connect(url)
    try:
        if isinstance(database, SQLite):
            async with database.session() as session:
                await version(session)  # Before the pragmas, which write to the file.
            await database.make_durable()
        await _migrate(database)
    except BaseException:
        await database.close()
        raise
    return database
