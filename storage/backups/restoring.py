"""Puts a copy in the database's place. One rename does it, and until then the old database is whole."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from storage import deletions, privacy, schema
from storage.backups import redeleting
from storage.backups.folder import BackupFolder, remove
from storage.databases import sqlite
from storage.databases import sqlite_files as files
from storage.databases.database import StorageError
from storage.databases.ownership import NotOurs


class Restored(NamedTuple):
    set_aside: Path | None
    deleted_again: int


async def restore(copy: Path, database: Path, now: datetime) -> Restored:
    await _require_usable(copy, database)
    staged = files.beside(database, files.RESTORING)
    with sqlite.explained(database):
        if not database.parent.is_dir():
            raise StorageError(f"the folder {database.parent} does not exist")
        owner = sqlite.own(database)
        try:
            remove(staged)
            sqlite.copy_and_check(copy, staged)
            deleted_again = await _bring_up_to_date(staged, database)
            _keep_owner(staged, database)
            set_aside = BackupFolder(database).set_aside(now)
            for made in (set_aside.parent, *set_aside.parent.glob("*-before-restore*")) if set_aside else ():
                _keep_owner(made, database)
            _swap(staged, database)
        finally:
            remove(staged)
            owner.release()
    return Restored(set_aside, deleted_again)


async def _require_usable(copy: Path, database: Path) -> None:
    if not sqlite.exists(copy):
        raise StorageError(f"there is no file at {copy}")
    if files.is_reserved(copy, database) or (database.exists() and copy.samefile(database)):
        raise StorageError(f"{copy} is one of the database's own files; name a backup")
    opened = await sqlite.SQLite.open(copy, read_only=True)
    try:
        async with opened.session() as session:
            if not await schema.version(session):
                raise StorageError(f"{copy} is empty")
    finally:
        await opened.close()


async def _nameless_seats(database: Path) -> set[redeleting.Seat]:
    try:
        if not sqlite.exists(database):
            return set()
        present = await sqlite.SQLite.open(database, read_only=True)
        try:
            return await redeleting.nameless_seats(present)
        finally:
            await present.close()
    except NotOurs:
        raise
    except StorageError:
        return set()  # It is damaged, which is what a restore is for.


async def _bring_up_to_date(staged: Path, database: Path) -> int:
    try:
        await deletions.since(database, 0)
    except StorageError as error:
        raise StorageError(
            f"{error}; it lists who was forgotten, so move it away only if they may return"
        ) from error
    seats = await _nameless_seats(database)
    opened = await schema.open_database(f"sqlite:///{staged}")
    try:
        count = await redeleting.catch_up(opened, database) + await redeleting.forget_holders(opened, seats)
        await privacy.scrub_if_due(opened)
    finally:
        await opened.close()
    sqlite.merge_log(staged)
    return count


def _keep_owner(made: Path, database: Path) -> None:
    """After a restore with sudo, the bot's own user must still be able to open the files."""
    if hasattr(os, "chown") and os.geteuid() == 0:
        like = (database if database.exists() else database.parent).stat()
        with suppress(PermissionError):
            os.chown(made, like.st_uid, like.st_gid, follow_symlinks=False)


def _swap(staged: Path, database: Path) -> None:
    # A log that is left would be applied to the copy, and one that is only removed takes moves with it.
    if database.exists() and not files.has_stale_log(database):
        sqlite.merge_log(database)
    for suffix in (*files.LOGS, "-shm"):
        files.beside(database, suffix).unlink(missing_ok=True)
    files.put_in_place(staged, database.resolve())
