"""The list of deletions, in a file of its own, since it must outlast the database.

It holds a hash of each id, and a rising number. A database notes the number that it has come to,
so a copy of any age tells which deletions it has missed.
"""

import logging
import time
from hashlib import sha256
from pathlib import Path
from typing import Literal

import aiosqlite

from game.table.days import DAY
from storage import settings
from storage.databases import sqlite, sqlite_files
from storage.databases.database import Database, Session, StorageError

log = logging.getLogger(__name__)

Whose = Literal["person", "server"]
_REACHED = "deletions_reached"
_NUMBERS_A_DAY = 10**6  # Counting from the date keeps the numbers rising even if both files are lost.
_CREATE = "CREATE TABLE IF NOT EXISTS deletions (fingerprint TEXT PRIMARY KEY, number BIGINT NOT NULL)"


def file_of(database: Path) -> Path:
    return sqlite_files.beside(database, sqlite_files.DELETIONS)


def fingerprint(whose: Whose, id: int) -> str:
    return sha256(f"hollywood {whose} {id}".encode()).hexdigest()[:16]


async def reached(session: Database | Session) -> int:
    return int(await settings.read_note(session, _REACHED) or 0)


async def reach(session: Database | Session, number: int) -> None:
    await settings.save_note(session, _REACHED, str(number))


async def note(database: Database, session: Session, whose: Whose, id: int) -> None:
    """Part of the transaction that deletes, which goes ahead even if the list cannot be written."""
    if not isinstance(database, sqlite.SQLite):
        return
    number = max(await reached(session) + 1, int(time.time() // DAY) * _NUMBERS_A_DAY)
    await reach(session, number)
    file = file_of(database.path)
    try:
        with sqlite.explained(file):
            file.touch(0o600)
            async with aiosqlite.connect(file, timeout=sqlite.BUSY_SECONDS, isolation_level=None) as listed:
                await listed.executescript(f"PRAGMA fullfsync = ON; {_CREATE}")
                await listed.execute("REPLACE INTO deletions VALUES (?, ?)", (fingerprint(whose, id), number))
    except StorageError as error:
        log.error("a deletion could not be listed, so a restore may undo it: %s", error)


async def since(database: Path, number: int) -> dict[str, int]:
    """The later deletions' numbers, by fingerprint."""
    if not sqlite.exists(file := file_of(database)):
        return {}
    with sqlite.explained(file):
        async with aiosqlite.connect(file) as listed:
            if not await listed.execute_fetchall("SELECT 1 FROM sqlite_master"):
                return {}
            sql = "SELECT fingerprint, number FROM deletions WHERE number > ?"
            return {row[0]: row[1] for row in await listed.execute_fetchall(sql, (number,))}
