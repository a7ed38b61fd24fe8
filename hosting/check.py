"""The `check` command: whatever would stop `run` or harm the data, found without changing anything."""

import asyncio
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from cogs.screens.art import text
from hosting import MISCONFIGURED
from runtime.console import say, warn
from runtime.settings import DEFAULTS, Settings
from storage import deletions, maintenance, schema
from storage.backups.folder import SPARE_BYTES, BackupFolder
from storage.databases import sqlite
from storage.databases import sqlite_files as files
from storage.databases.database import StorageError


class Finding(NamedTuple):
    text: str
    status: int = 0  # What `run` would exit with. 0 is a warning.


def check(
    settings: Settings, given: Mapping[str, str], features: Sequence[str], token_advice: str | None
) -> int:
    for key, value in settings.shown().items():
        say(f"{key}={value}")
    path = schema.sqlite_path(settings.database_url)
    running = path is not None and files.is_locked(path)
    findings = [
        *_unused_keys(given),
        *_installation(features),
        *_database(settings.database_url),
        *(_sqlite(settings, path, running=running) if path else ()),
        *_metrics(settings, running=running),
    ]
    if token_advice:
        findings.append(Finding(f"{token_advice}.", MISCONFIGURED))
    for finding in findings:
        warn(finding.text if finding.status else f"Warning: {finding.text}")
    return next((finding.status for finding in findings if finding.status), 0)


def _unused_keys(given: Mapping[str, str]) -> Iterator[Finding]:
    for key in sorted(given.keys() - DEFAULTS.keys()):
        meant = "".join(f"; did you mean {each}?" for each in get_close_matches(key, DEFAULTS, 1))
        yield Finding(f".env sets {key[:30]}, which Hollywood does not use{meant}")


def _installation(features: Sequence[str]) -> Iterator[Finding]:
    try:
        for feature in features:
            import_module(f"cogs.{feature}")
    except ImportError as error:
        yield Finding(f"A part of the bot cannot be loaded ({error}); install Hollywood again", 1)
    try:
        text.font(12)
    except (OSError, ImportError) as error:
        yield Finding(f"The cards' font cannot be loaded ({error}); install Hollywood and Pillow again", 1)


def _database(url: str) -> Iterator[Finding]:
    try:
        say(f"Database: {asyncio.run(maintenance.describe(url))}")
        for problem in asyncio.run(maintenance.unreadable_games(url)):
            yield Finding(problem)
    except StorageError as error:
        yield Finding(f"Database (DATABASE_URL): {error}", 1)


def _sqlite(settings: Settings, path: Path, *, running: bool) -> Iterator[Finding]:
    if running:
        yield Finding(f"{path} is in use by another Hollywood process, so a second one would be refused")
    if settings.share() < 1:
        yield Finding("SHARD_IDS leaves shards to other processes, which cannot share a SQLite database")
    try:
        sqlite.exists(path)
    except StorageError:
        return  # No database can be there, as has been said.
    try:
        with sqlite.explained(path):
            yield from _files(path)
            yield from _room(path)
            BackupFolder(path).require_database()
    except StorageError as error:
        yield Finding(f"Database (DATABASE_URL): {error}", 1)
    try:
        asyncio.run(deletions.since(path, 0))
    except StorageError as error:
        yield Finding(f"the list of who was forgotten cannot be read, so a restore would be refused: {error}")
    try:
        _backups(path, wanted=settings.backups)
    except (StorageError, OSError) as error:
        yield Finding(f"no backups can be made: {error}")


def _files(path: Path) -> Iterator[Finding]:
    sqlite.lock_file(path)
    needed = [files.beside(path, suffix) for suffix in ("", *files.WORKING_FILES)]
    for each in (path.resolve().parent, *needed) if path.exists() else needed:
        if each.exists() and not os.access(each, os.W_OK):
            yield Finding(f"Database (DATABASE_URL): this user may not write to {each}", 1)
    if (listed := deletions.file_of(path)).exists() and not os.access(listed, os.W_OK):
        yield Finding(f"this user may not write to {listed}, so a restore could undo a deletion")
    if files.has_stale_log(path):
        yield Finding(
            f"a backup was copied over {path}, and the old {path.name}-wal was left. The next start puts "
            "it away unused; open the database with nothing else until then. Next time, use restore"
        )
    elif not path.exists() and files.size(path):
        yield Finding(
            f"{path} is gone but its log is there, and a start would discard that; put the file back"
        )
    if path.resolve().drive.startswith("\\\\"):
        yield Finding(f"{path} is on a network drive, where a lost connection can damage it")


def _room(path: Path) -> Iterator[Finding]:
    free = shutil.disk_usage(path.resolve().parent).free
    if free < 2 * files.size(path) + SPARE_BYTES:
        yield Finding(f"the database's disk has only {free // 10**6} MB free", 1 if free < 10**6 else 0)


def _backups(path: Path, *, wanted: bool) -> None:
    folder = BackupFolder(path)
    if newest := folder.newest():
        say(f"Newest backup: {newest}")
    if wanted:
        if os.path.lexists(folder.path) and not folder.path.is_dir():
            raise StorageError(f"{folder.path} is not a folder")
        if folder.path.is_dir() and not os.access(folder.path, os.W_OK | os.X_OK):
            raise StorageError(f"this user may not write to {folder.path}")
        folder.require_room()


def _metrics(settings: Settings, *, running: bool) -> Iterator[Finding]:
    async def bind(port: int) -> None:
        loop = asyncio.get_running_loop()
        (await loop.create_server(asyncio.Protocol, settings.metrics_host, port, start_serving=False)).close()

    if port := settings.metrics_port:
        try:
            asyncio.run(bind(port))
        except OSError as error:
            # The bot that is running may be the one that listens there.
            yield Finding(
                f"METRICS_HOST and METRICS_PORT: cannot listen on {settings.metrics_host}:{port}: "
                f"{error.strerror or error}",
                0 if running else MISCONFIGURED,
            )
