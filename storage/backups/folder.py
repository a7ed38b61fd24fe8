"""The dated copies in `backups`, beside the database. Only the process that owns the database writes here."""

import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from storage.databases import sqlite
from storage.databases import sqlite_files as files
from storage.databases.database import StorageError

KEPT_FOR = timedelta(days=30)
SPARE_BYTES = 50 * 10**6
_STAMP = "%Y-%m-%d-%H%M%S"
_PARTIAL = ".partial"


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"


_MOST = {Occasion.DAILY: 7, Occasion.UPGRADE: 3, Occasion.RESTORE: 10}


class _File(NamedTuple):
    made: datetime
    occasion: Occasion
    ending: str  # Empty for a copy itself.
    path: Path


class BackupFolder:
    def __init__(self, database: Path) -> None:
        self._database = database
        self.path = database.parent / "backups"
        self._ours = re.compile(
            rf"{re.escape(database.stem)}-(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(Occasion)})"
            rf"{re.escape(database.suffix)}((?:\.partial)?(?:-wal|-shm|-journal)?)"
        )

    def _files(self) -> list[_File]:
        found = []
        for path in self.path.iterdir() if self.path.is_dir() else ():
            if (name := self._ours.fullmatch(path.name)) and path.is_file() and not path.is_symlink():
                with suppress(ValueError):
                    made = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
                    found.append(_File(made, Occasion(name[2]), name[3], path))
        return sorted(found)

    def newest(self) -> Path | None:
        """Of the checked copies."""
        with sqlite.explained(self.path):
            checked = [f.path for f in self._files() if not f.ending and f.occasion is not Occasion.RESTORE]
        return checked[-1] if checked else None

    def require_database(self) -> None:
        """Copies of a new, empty database would soon push out the only ones that have the games."""
        if sqlite.exists(self._database) and self._database.stat().st_size:
            return
        if os.access(self.path, os.R_OK | os.X_OK) and (newest := self.newest()):
            raise StorageError(
                f"{self._database} is missing or empty, but it has backups. Put it back, or use "
                f"restore {newest}. To begin with no games, move the folder {self.path} away"
            )

    def has_daily(self, now: datetime) -> bool:
        with sqlite.explained(self.path):
            return any(
                (each.made.date(), each.occasion, each.ending) == (now.date(), Occasion.DAILY, "")
                for each in self._files()
            )

    def _new_name(self, occasion: Occasion, now: datetime) -> Path:
        self.path.mkdir(0o700, exist_ok=True)
        taken, now = {each.made for each in self._files()}, now.replace(microsecond=0)
        while now in taken:
            now += timedelta(seconds=1)
        return self.path / f"{self._database.stem}-{now:{_STAMP}}-{occasion}{self._database.suffix}"

    def require_room(self) -> None:
        """A copy must not take the space that moves, and the rewrite after a deletion, need."""
        with sqlite.explained(self.path):
            free = shutil.disk_usage(self.path if self.path.is_dir() else self.path.parent).free
            needed = 3 * files.size(self._database) + SPARE_BYTES
        if free < needed:
            raise StorageError(f"the disk has {free // 10**6} MB free, and a copy needs {needed // 10**6} MB")

    def copy(self, occasion: Occasion, now: datetime, given_up: Callable[[], bool] = lambda: False) -> Path:
        self.require_room()
        with sqlite.explained(self.path):
            name = self._new_name(occasion, now)
            partial = Path(f"{name}{_PARTIAL}")
            try:
                sqlite.copy_and_check(self._database, partial, given_up)
                files.put_in_place(partial, name)
            finally:
                remove(partial)
        return name

    def set_aside(self, now: datetime) -> Path | None:
        """Copy the database and its log byte for byte, since they may be damaged. None if both are gone."""
        suffixes = [each for each in (*files.LOGS, "") if files.beside(self._database, each).exists()]
        if not suffixes:
            return None
        name = self._new_name(Occasion.RESTORE, now)
        partial = Path(f"{name}{_PARTIAL}")
        try:
            for suffix in suffixes:  # The database last, so that it is never there without its log.
                partial.touch(0o600)
                shutil.copyfile(files.beside(self._database, suffix), partial)
                files.put_in_place(partial, kept := Path(f"{name}{suffix}"))
        finally:
            remove(partial)
        return kept

    def prune(self, now: datetime, *, sparing: Path | None = None) -> None:
        with sqlite.explained(self.path):
            remove(files.beside(self._database, files.RESTORING))
            stale = files.beside(self._database, files.STALE_LOG)
            if stale.exists() and stale.stat().st_mtime < (now - KEPT_FOR).timestamp():
                stale.unlink()
            found = self._files()
            for occasion, most in _MOST.items():
                own = [each for each in found if each.occasion is occasion]
                dates = {
                    each.made for each in own if _PARTIAL not in each.ending and now - each.made < KEPT_FOR
                }
                # What a wrong clock has dated ahead goes first.
                kept = sorted(dates, key=lambda made: (made.date() <= now.date(), made))[-most:]
                for each in own:
                    if each.path != sparing and (each.made not in kept or _PARTIAL in each.ending):
                        each.path.unlink()


def remove(unfinished: Path) -> None:
    for suffix in (*files.WORKING_FILES, ""):
        Path(f"{unfinished}{suffix}").unlink(missing_ok=True)
