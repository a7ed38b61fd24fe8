"""SQLite files in the states that a host finds them in."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from storage.schema import MIGRATIONS

SAVES = Path(__file__).parents[1] / "saves"
CURRENT = len(MIGRATIONS)


def saved(path, schema=CURRENT):
    return Path(shutil.copy(SAVES / f"schema-{schema}.db", path))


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
