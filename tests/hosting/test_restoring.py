"""A restore gives the old database or the copy, whole, and brings back nobody who was forgotten."""

import asyncio
import os
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from itertools import count

import pytest
from filelock import FileLock

import bot
from game.table.seats import Preferences
from hosting import backups
from storage import deletions, privacy, settings, table_people, tables
from storage.backups.restoring import restore
from storage.databases import sqlite
from storage.databases.database import StorageError
from storage.schema import open_database
from tests.kit.database_files import contents, crashed, has_newest, query, saved

NOW = datetime(2030, 1, 20, tzinfo=UTC)
PLAYED, SERVER = 120, 4 << 22
STATES = ["crashed", "missing", "garbled", "cut short", "copied over"]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home" / "hollywood.db"


def put_in(state, path):
    crashed(path)
    if state == "missing":
        path.unlink()
    elif state == "garbled":
        path.write_bytes(b"\xff" * 9000)
    elif state == "cut short":
        path.write_bytes(path.read_bytes()[:5000])
    elif state == "copied over":
        query(saved(other := path.with_name("other.db")), "PRAGMA journal_mode = DELETE")
        other.replace(path)


@pytest.mark.parametrize("state", STATES)
async def test_whatever_is_there_is_set_aside_with_its_log(path, tmp_path, state):
    put_in(state, path)
    before = {file.name.removeprefix(path.name): data for file, data in contents(path.parent).items()}
    await restore(saved(tmp_path / "copy.db", 1), path, NOW)
    assert query(path, "PRAGMA integrity_check") == [("ok",)]
    assert query(path, "SELECT COUNT(*) FROM live_tables") == [(13,)]
    assert not has_newest(path)
    aside = contents(path.parent / "backups")
    assert {file.name.partition("before-restore.db")[2]: data for file, data in aside.items()} == before


async def test_a_restore_can_be_undone(path, tmp_path):
    done = await restore(saved(tmp_path / "copy.db", 4), crashed(path), NOW)
    await restore(done.set_aside, path, NOW)
    assert has_newest(path)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda copy: copy.unlink(), "no file"),
        (lambda copy: copy.write_bytes(b""), "is empty"),
        (lambda copy: copy.write_text("notes " * 200), "not a database"),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (lambda copy: query(copy, "DROP TABLE live_tables"), "another program"),
        (lambda copy: query(copy, "INSERT INTO schema_version VALUES (99)"), "newer version"),
        (lambda copy: copy.unlink() or copy.hardlink_to(copy.parent / "home/hollywood.db"), "own files"),
        (lambda copy: query(copy.parent / "home/hollywood.db", "DROP TABLE live_tables"), "another program"),
        (
            lambda copy: (copy.parent / "home/hollywood.db.forgotten").write_text("x" * 900),
            "who was forgotten",
        ),
    ],
)
async def test_a_refused_restore_changes_nothing(path, tmp_path, spoil, cause):
    saved(path)
    spoil(copy := saved(tmp_path / "copy.db"))
    before = contents(tmp_path)
    with pytest.raises(StorageError, match=cause):
        await restore(copy, path, NOW)
    assert {file: data for file, data in contents(tmp_path).items() if file.suffix != ".lock"} == before


@pytest.mark.parametrize("holder", ["bot", "program"])
def test_the_command_is_refused_while_the_database_is_in_use(path, tmp_path, monkeypatch, capsys, holder):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{crashed(path)}")
    command = ["restore", str(saved(tmp_path / "copy.db"))]
    held = FileLock(f"{path}.lock").acquire().lock if holder == "bot" else sqlite3.connect(path)
    if holder == "program":
        held.execute("SELECT * FROM meta").fetchall()
    assert bot.main(command) == 1
    assert ("in use" if holder == "bot" else "close that first") in capsys.readouterr().err
    held.release() if holder == "bot" else held.close()
    assert has_newest(path)
    assert bot.main(command) == 0
    assert not has_newest(path)


async def forget(path, *people):
    database = await open_database(f"sqlite:///{path}")
    for user_id in people:
        await privacy.forget_person(database, user_id)
    await privacy.forget_server(database, SERVER)
    return database


@pytest.mark.parametrize("schema", [1, 3, 4, 5, 6])
async def test_nobody_comes_back_even_if_the_database_is_lost(path, tmp_path, schema):
    database = await open_database(f"sqlite:///{saved(path, schema)}")
    everyone = await privacy.everyone(database)
    await database.close()
    gone = {user_id for user_id in everyone if user_id % 10 == 0}
    assert PLAYED in gone
    await (await forget(path, *gone)).close()
    path.write_bytes(b"\xff" * 9000)
    await restore(saved(tmp_path / "copy.db", schema), path, NOW)
    assert b'"user":120,' not in path.read_bytes()
    database = await open_database(f"sqlite:///{path}")
    try:
        left = await privacy.everyone(database)
        assert PLAYED + 1 in left
        assert not left & gone
        assert SERVER not in await privacy.everywhere(database)
        running = [(await tables.load(database, id)).table for id, _ in await tables.index(database)]
        assert any(seat.forgotten for table in running for seat in table.seats)
        assert not any(table.people() & gone for table in running)
        assert await table_people.tables_naming(database, PLAYED) == []
    finally:
        await database.close()


async def test_someone_who_has_played_again_keeps_that_until_forgotten_again(path, tmp_path):
    database = await forget(saved(path), PLAYED)
    await settings.save_preferences(database, PLAYED, Preferences())
    await database.execute("INSERT INTO results VALUES (7, 0, ?, ?, NULL, 1, 0, 0, 0)", SERVER, PLAYED)
    await settings.start_season(database, SERVER, 2)
    sqlite.backup(path, copy := tmp_path / "copy.db")
    await privacy.forget_person(database, PLAYED + 1)
    await database.close()
    await restore(saved(tmp_path / "oldest.db", 1), path, NOW)
    await restore(copy, path, NOW)
    assert query(path, "SELECT game_id FROM results WHERE user_id IN (120, 121)") == [(7,)]
    assert query(path, f"SELECT season FROM servers WHERE guild_id = {SERVER}") == [(2,)]
    await (await forget(path, PLAYED)).close()
    await restore(copy, path, NOW)
    assert query(path, "SELECT * FROM preferences WHERE user_id = 120") == []


async def test_the_list_holds_no_id_and_is_private(path):
    user_id = 123456789012345678
    await (await forget(path, user_id)).close()
    listed = deletions.file_of(path)
    assert not any(form in listed.read_bytes() for form in (str(user_id).encode(), user_id.to_bytes(8)))
    assert sys.platform == "win32" or listed.stat().st_mode & 0o77 == 0


async def test_someone_whom_an_older_release_forgot_stays_forgotten(path, tmp_path):
    query(saved(path, 1), "UPDATE results SET user_id = NULL WHERE user_id = 120")
    await restore(saved(tmp_path / "copy.db", 1), path, NOW)
    assert query(path, "SELECT user_id FROM players WHERE user_id IN (120, 121)") == [(121,)]


async def test_a_start_repeats_the_deletions_that_a_restore_by_hand_undid(path):
    await (await forget(saved(path), PLAYED)).close()
    async with bot.create_bot({"DATABASE_URL": f"sqlite:///{saved(path)}"}) as client:
        await backups.open_storage(client)
        assert PLAYED not in await privacy.everyone(client.database)
        await client.background.close()


def is_killed_at(step, copy, path):
    """Restores in a child process, which is killed just before its file operation of that number."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return status != 0
    steps = count()

    def on_event(event, args):
        if args and str(path.parent) in str(args[0]) and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        sys.addaudithook(on_event)
        asyncio.run(restore(copy, path, NOW))
        os._exit(0)
    finally:
        os._exit(1)


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
@pytest.mark.parametrize("state", ["crashed", *(pytest.param(s, marks=pytest.mark.slow) for s in STATES[1:])])
def test_killed_at_any_point_it_leaves_the_old_database_or_the_copy(path, tmp_path, state):
    query(copy := saved(tmp_path / "copy.db"), "INSERT INTO meta VALUES ('copy', '1')")

    def dump(file):
        with closing(sqlite3.connect(file)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            return list(connection.iterdump())

    def found():
        if state == "crashed":
            return dump(path)
        now = path.exists() and path.read_bytes()
        return now if now == before else dump(path)

    put_in(state, path)
    before = path.exists() and path.read_bytes()
    shutil.copytree(path.parent, tmp_path / "template")
    old, new, outcomes = found(), dump(copy), []
    for step in count():
        shutil.rmtree(path.parent)
        shutil.copytree(tmp_path / "template", path.parent)
        killed = is_killed_at(step, copy, path)
        outcomes.append([old, new].index(found()))
        if not killed:
            break
        if step % 8 == 0:
            asyncio.run(restore(copy, path, NOW))
            assert dump(path) == new
    assert outcomes == sorted(outcomes)
    assert outcomes.count(0) > 20
    assert outcomes.count(1) > 1
