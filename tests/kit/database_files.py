"""SQLite files in the states that a host finds them in."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from storage.databases.database import marks
from storage.schema import MIGRATIONS, open_database

SAVES = Path(__file__).parents[1] / "saves"
CURRENT = len(MIGRATIONS)


def saved(path, schema=CURRENT):
    return Path(shutil.copy(SAVES / f"schema-{schema}.db", path))


async def left_by_its_release(path, url):
    """The same rows in PostgreSQL, in the schema that they were written in."""
    with closing(sqlite3.connect(path)) as source:
        [(version,)] = source.execute("SELECT MAX(version) FROM schema_version")
        with patch("storage.schema.MIGRATIONS", MIGRATIONS[:version]):
            database = await open_database(url)
        async with database.transaction() as session:
            for name in sorted(await session.table_names() - {"schema_version"}):  # Readers before tallies.
                if rows := source.execute(f"SELECT * FROM {name}").fetchall():
                    await session.execute_many(f"INSERT INTO {name} VALUES ({marks(len(rows[0]))})", rows)
        await database.close()


def query(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def crashed(path):
    """A database whose last commit, the note `newest`, is only in its log."""
    live = saved(path.with_name("live.db"))
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; INSERT INTO meta VALUES ('newest', '1')")
        for suffix in ("", "-wal"):
            shutil.copy(f"{live}{suffix}", f"{path}{suffix}")
    live.unlink()
    return path


def has_newest(path):
    return bool(query(path, "SELECT 1 FROM meta WHERE name = 'newest'"))


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
