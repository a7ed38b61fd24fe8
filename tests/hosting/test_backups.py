"""The copies that the bot makes by itself, and the files under them."""

import asyncio
import itertools
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

import bot
from hosting import backups
from storage import maintenance, pace, schema
from storage.backups.folder import BackupFolder, Occasion
from storage.databases import postgres, sqlite, sqlite_files
from storage.databases.database import StorageError
from tests.kit.database_files import crashed, has_newest, query, saved

NOW = datetime(2030, 1, 20, tzinfo=UTC)


@pytest.fixture
def path(tmp_path):
    return saved(tmp_path / "hollywood.db", 4)


def names(path):
    return sorted(file.name for file in path.parent.glob("backups/*"))


async def start(path, **settings):
    async with bot.create_bot({"DATABASE_URL": f"sqlite:///{path}", **settings}) as client:
        await backups.open_storage(client)
        await client.background.close()


async def test_a_private_copy_is_made_before_a_migration_only(path):
    for _ in range(2):
        await start(path)
    [copy] = path.parent.glob("backups/*")
    assert copy.name.endswith("-before-upgrade.db")
    assert query(copy, "SELECT MAX(version) FROM schema_version") == [(4,)]
    assert sys.platform == "win32" or not (copy.stat().st_mode | copy.parent.stat().st_mode) & 0o77


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
async def test_a_lost_database_is_not_replaced_by_an_empty_one_beside_its_backups(path, lose):
    copy = BackupFolder(path).copy(Occasion.DAILY, NOW)
    lose(path)
    with pytest.raises(StorageError, match=f"restore .*{copy.name}"):
        await start(path)
    assert not sqlite_files.size(path)
    copy.parent.rename(path.with_name("old backups"))
    await start(path)
    assert sqlite_files.size(path)


async def test_the_setting_turns_copies_off(path):
    await start(path, BACKUPS="Off")
    await backups.look_after(BackupFolder(path), wanted=False)
    assert not (path.parent / "backups").exists()
    with pytest.raises(ValueError, match="BACKUPS must be on or off"):
        bot.create_bot({"BACKUPS": "weekly"})


@pytest.mark.parametrize("cause", ["MB free", "backups"])
async def test_a_failed_copy_is_logged_and_stops_nothing(path, monkeypatch, caplog, cause):
    if cause == "backups":
        (path.parent / "backups").write_text("mine")
    else:
        monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=10**6))
    await start(path)
    await backups.look_after(BackupFolder(path), wanted=True)
    assert query(path, "SELECT MAX(version) FROM schema_version") == [(len(schema.MIGRATIONS),)]
    assert [cause in line for line in caplog.messages if "backup was made" in line] == [True, True]


async def test_a_running_bot_makes_one_copy_a_day_however_often_it_starts(tmp_path, monkeypatch):
    path, looked, look = saved(tmp_path / "hollywood.db"), asyncio.Event(), backups.look_after

    async def look_and_tell(*args, **options):
        await look(*args, **options)
        looked.set()

    monkeypatch.setattr(backups, "FIRST_LOOK", 0)
    monkeypatch.setattr(backups, "look_after", look_and_tell)
    for day, copies in [(0, 1), (0, 1), (3, 2)]:
        monkeypatch.setattr(backups, "datetime", SimpleNamespace(now=lambda zone, d=day: NOW + timedelta(d)))
        looked.clear()
        async with bot.create_bot({"DATABASE_URL": f"sqlite:///{path}"}) as client:
            await backups.open_storage(client)
            await looked.wait()
            await client.background.close()
        assert len(names(path)) == copies


def test_moves_are_saved_during_a_copy_which_is_of_one_moment(path, monkeypatch):
    monkeypatch.setattr(sqlite, "_PAGES_AT_ONCE", 5)
    with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as live:
        live.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; DELETE FROM meta")

        def move():
            live.execute("INSERT INTO meta VALUES (random(), '')")
            return False

        copy = BackupFolder(path).copy(Occasion.DAILY, NOW, move)
    assert len(query(path, "SELECT * FROM meta")) > 5
    assert query(copy, "SELECT * FROM meta") == []


def test_a_copy_reaches_the_disk_bit_by_bit(path, monkeypatch):
    """A save's flush would wait for one flush of all of it."""
    with closing(sqlite3.connect(path, isolation_level=None)) as live:
        live.execute("INSERT INTO meta VALUES ('large', zeroblob(12000000))")
    sizes = [0]
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    BackupFolder(path).copy(Occasion.DAILY, NOW)
    assert max(sizes) > 12_000_000
    assert max(later - earlier for earlier, later in itertools.pairwise(sorted(sizes))) < 4_000_000


@pytest.mark.parametrize("occasion", [Occasion.DAILY, Occasion.UPGRADE])
async def test_only_a_copy_beside_running_tables_rests_as_it_goes(path, monkeypatch, occasion):
    rests = []
    monkeypatch.setattr(pace, "perf_counter", itertools.count().__next__)
    monkeypatch.setattr(pace, "sleep", rests.append)
    await backups._copy(BackupFolder(path), occasion)
    assert names(path) and bool(rests) == (occasion is Occasion.DAILY)


async def test_a_copy_leaves_the_bot_its_hold_on_the_file(path):
    database = await schema.open_database(f"sqlite:///{path}")
    try:
        BackupFolder(path).copy(Occasion.DAILY, NOW)
        # A program that takes itself for the last one there removes the log as it closes.
        look = "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute('SELECT 1 FROM meta')"
        subprocess.run([sys.executable, "-S", "-c", f"{look}.fetchall(); c.close()", path], check=True)
        assert Path(f"{path}-wal").exists()
    finally:
        await database.close()


def test_a_copy_that_is_given_up_leaves_nothing(path):
    with pytest.raises(StorageError, match="interrupted"):
        BackupFolder(path).copy(Occasion.DAILY, NOW, lambda: True)
    assert names(path) == []


def test_pruning_goes_by_count_and_age_and_leaves_other_files(path):
    def name(age, occasion, ending=""):
        return f"hollywood-{NOW - timedelta(age):%Y-%m-%d-%H%M%S}-{occasion}.db{ending}"

    kept = [name(age, "daily") for age in range(7)]
    kept += [name(29, "before-upgrade"), name(3, "before-restore"), name(3, "before-restore", "-wal")]
    kept += ["hollywood.db", name(90, "mine"), name(90, "daily", ".zip"), f"my-{name(90, 'daily')}"]
    kept += ["hollywood-2020-13-45-000000-daily.db"]
    gone = [name(7, "daily"), name(-900, "daily"), name(31, "before-upgrade"), name(0, "daily", ".partial")]
    gone += [name(31, "before-restore", ending) for ending in ("", "-wal", "-shm")]
    (folder := BackupFolder(path)).path.mkdir()
    for each in kept + gone:
        (folder.path / each).touch()
    for suffix in (".restoring", "-wal.stale"):
        Path(f"{path}{suffix}").touch()
        os.utime(f"{path}{suffix}", (0, 0))
    folder.prune(NOW)
    assert names(path) == sorted(kept)
    assert {file.name for file in path.parent.iterdir()} == {"backups", path.name}


async def test_the_last_good_copy_outlasts_a_damaged_database_unless_copies_are_off(path):
    old = (folder := BackupFolder(path)).copy(Occasion.DAILY, datetime.now(UTC) - timedelta(40))
    path.write_bytes(path.read_bytes()[:-8192])
    await backups.look_after(folder, wanted=True)
    assert names(path) == [old.name]
    await backups.look_after(folder, wanted=False)
    assert names(path) == []


async def test_an_old_log_is_not_applied_to_a_backup_that_was_copied_over(tmp_path):
    sqlite.backup(saved(tmp_path / "earlier.db"), tmp_path / "copy.db")
    await start(path := crashed(tmp_path / "hollywood.db"))
    assert has_newest(path)
    shutil.copy(tmp_path / "copy.db", crashed(path))
    await start(path)
    assert not has_newest(path)
    assert (tmp_path / "hollywood.db-wal.stale").stat().st_size


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\spel\år 1\h.db"), "file:////nas/spel/%C3%A5r%201/h.db"),
        (PureWindowsPath(r"\\?\UNC\nas\spel\h.db"), "file:////nas/spel/h.db"),
        (PureWindowsPath(r"\\?\C:\spel\h.db"), "file:///C:/spel/h.db"),
        (PureWindowsPath(r"C:\100%\#1.db"), "file:///C:/100%25/%231.db"),
        (PurePosixPath("/a?b/h.db"), "file:///a%3Fb/h.db"),
    ],
)
def test_a_uri_never_has_a_host(path, uri):
    assert sqlite_files.uri(path) == uri


async def test_commits_reach_the_drive_on_macos(sqlite_url):
    database = await schema.open_database(sqlite_url)
    found = await database.value("PRAGMA fullfsync")
    await database.close()
    assert found == 1


async def test_no_idle_postgres_connection_is_used_again(postgres_url, monkeypatch):
    monkeypatch.setattr(postgres, "IDLE_SECONDS", 0.01)
    database = await schema.connect(postgres_url)
    try:
        first = await database.value("SELECT pg_backend_pid()")
        await asyncio.sleep(0.05)
        assert await database.value("SELECT pg_backend_pid()") != first
    finally:
        await database.close()


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
@pytest.mark.parametrize("has_log", [False, True])
def test_a_database_on_a_read_only_volume_gives_a_copy_or_the_cause(has_log):
    with TemporaryDirectory() as name:
        (top := Path(name)).chmod(0o777)
        (volume := top / "volume").mkdir()
        path = crashed(volume / "hollywood.db")
        assert has_log or has_newest(path)  # Which merges the log.
        for each in (*volume.iterdir(), volume):
            each.chmod(0o555)
        if not (child := os.fork()):
            try:
                schema.MIGRATIONS = [Path(shutil.copy(each, top)) for each in schema.MIGRATIONS]
                if not os.geteuid():  # Root may write anywhere.
                    os.setuid(65534)
                asyncio.run(maintenance.backup(path, top / "copy.db"))
            except Exception as error:
                (top / "said").write_text(str(error))
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        said = "".join(each.read_text() for each in top.glob("said"))
        assert "is read-only" in said if has_log else not said and has_newest(top / "copy.db")
