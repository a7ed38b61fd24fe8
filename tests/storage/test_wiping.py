"""A scrub leaves nothing that was deleted in the SQLite files, changes no data, and holds up no save."""

import asyncio
import itertools
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from storage import pace
from storage.databases import sqlite, sqlite_pages
from storage.databases.database import StorageError
from storage.databases.sqlite_wiper import Wiper
from storage.schema import open_database

MARK = re.compile(rb"<\d{6}>")


@pytest.fixture
async def database(tmp_path):
    database = await open_database(f"sqlite:///{tmp_path}/wiped.db")
    await database.fetch("PRAGMA synchronous = OFF")
    yield database
    await database.close()


class Churn:
    """Writes and deletes rows and keys of every size, each made of its own mark."""

    def __init__(self, database, seed):
        self.database, self.rng, self.rows, self.deleted = database, Random(seed), {}, set()
        self._numbers = iter(self.rng.sample(range(10**6), 50_000))

    async def add(self, count):
        marks = [f"<{next(self._numbers):06}>" for _ in range(count)]
        new = {mark * self._repeats(): mark * self._repeats() for mark in marks}
        async with self.database.transaction() as session:
            await session.execute_many("INSERT INTO meta VALUES (?, ?)", list(new.items()))
        self.rows |= new

    def _repeats(self):
        return self.rng.randint(1, self.rng.choice([3, 3, 3, 30, 30, 200, 1500]))

    async def delete(self, count):
        names = self.rng.sample(list(self.rows), count)
        async with self.database.transaction() as session:
            await session.execute_many("DELETE FROM meta WHERE name = ?", [(name,) for name in names])
        self.deleted |= {self.rows.pop(name)[:8].encode() for name in names}

    async def stir(self):
        for _ in range(4):
            await self.add(300)
            await self.delete(200)

    def traces(self):
        # In another process, since closing the file here would drop SQLite's locks.
        show = "import sys; [sys.stdout.buffer.write(open(name, 'rb').read()) for name in sys.argv[1:]]"
        names = [self.database.path, f"{self.database.path}-wal"]
        found = subprocess.run([sys.executable, "-S", "-c", show, *names], capture_output=True, check=True)
        return self.deleted.intersection(MARK.findall(found.stdout))

    async def require_sound(self):
        with closing(sqlite3.connect(self.database.path)) as fresh:
            assert fresh.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert dict(fresh.execute("SELECT * FROM meta")) == self.rows


def before_each_wipe(monkeypatch, database, work):
    """But the last, which saves wait for."""
    wipe = Wiper.wipe

    async def held_open(self, numbers):
        if not database._turn.locked():
            await work()
        await wipe(self, numbers)

    monkeypatch.setattr(Wiper, "wipe", held_open)


@pytest.mark.parametrize("secure_delete", ["ON", "OFF"])
@pytest.mark.parametrize("seed", range(3))
async def test_every_copy_of_what_was_deleted_goes_for_good(database, seed, secure_delete):
    churn = Churn(database, seed)
    await database.fetch(f"PRAGMA secure_delete = {secure_delete}")
    await churn.stir()
    await database.fetch("PRAGMA secure_delete = ON")
    await database.fetch("PRAGMA wal_checkpoint(TRUNCATE)")
    assert churn.traces()
    await database.scrub()
    assert not churn.traces()
    await churn.add(200)
    assert not churn.traces()
    await churn.require_sound()


@pytest.mark.parametrize("busy_passes", [1, 2, 99])
async def test_saves_go_on_during_a_scrub_and_carry_nothing_past_it(database, monkeypatch, busy_passes):
    churn, passes = Churn(database, 7), []
    await database.fetch("PRAGMA secure_delete = OFF")
    await churn.stir()
    await database.fetch("PRAGMA secure_delete = ON")

    async def save():
        passes.append(await database.fetch("SELECT * FROM meta"))  # Which caches pages as they are.
        if len(passes) <= busy_passes:
            await churn.add(60)

    before_each_wipe(monkeypatch, database, save)
    await database.scrub()
    assert len(passes) > min(busy_passes, 5)
    assert not churn.traces()
    await churn.add(200)
    assert not churn.traces()
    await churn.require_sound()


async def test_no_other_program_can_write_to_the_file_under_a_wipe(database, monkeypatch):
    churn, moved = Churn(database, 1), []
    await churn.stir()

    async def checkpoint():
        if not moved:
            await churn.add(50)
            ask = "print(sqlite3.connect(sys.argv[1]).execute('PRAGMA wal_checkpoint').fetchone()[2])"
            command = [sys.executable, "-S", "-c", f"import sqlite3, sys; {ask}", database.path]
            moved.append(int(subprocess.run(command, capture_output=True, check=True).stdout))

    before_each_wipe(monkeypatch, database, checkpoint)
    await database.scrub()
    assert moved == [0]
    # One that took itself for the last would remove the log as it closed.
    moved.clear()
    await checkpoint()
    assert not churn.traces()
    await churn.require_sound()


async def test_a_write_that_slips_in_before_the_hold_puts_the_scrub_off(database, monkeypatch):
    hold = Wiper.hold

    async def late(self):
        with closing(sqlite3.connect(database.path, isolation_level=None)) as outsider:
            outsider.execute("INSERT INTO meta VALUES ('a', 'b')")
        return await hold(self)

    monkeypatch.setattr(Wiper, "hold", late)
    with pytest.raises(StorageError, match="another program is writing"):
        await database.scrub()


async def test_a_scrub_that_is_stopped_midway_loses_nothing(database, monkeypatch):
    churn, unused, loop = Churn(database, 2), sqlite_pages.unused, asyncio.get_running_loop()
    await churn.stir()

    def stopped(file, numbers):
        for count, span in enumerate(unused(file, numbers)):
            if count == 100:
                loop.call_soon_threadsafe(scrub.cancel)
            yield span

    with monkeypatch.context() as patch:
        patch.setattr(sqlite_pages, "unused", stopped)
        await asyncio.wait([scrub := asyncio.create_task(database.scrub())])
    assert scrub.cancelled()
    await churn.require_sound()
    await database.scrub()
    assert not churn.traces()


async def test_closing_the_database_ends_a_scrub(database, monkeypatch):
    await (churn := Churn(database, 2)).stir()
    before_each_wipe(monkeypatch, database, database.close)
    with pytest.raises(StorageError, match="is closed"):
        await database.scrub()
    await churn.require_sound()


async def test_a_scrub_rests_as_it_goes_but_not_while_saves_wait(database, monkeypatch):
    await database.execute("INSERT INTO meta VALUES ('large', zeroblob(3000000))")
    await Churn(database, 2).stir()
    saves_waited = []
    monkeypatch.setattr(pace, "perf_counter", itertools.count().__next__)
    monkeypatch.setattr(pace, "sleep", lambda seconds: saves_waited.append(database._turn.locked()))
    before_each_wipe(monkeypatch, database, lambda: database.execute("REPLACE INTO meta VALUES ('a', 'b')"))
    await database.scrub()
    assert saves_waited and not any(saves_waited)


async def test_a_damaged_file_is_not_written_to(database):
    await Churn(database, 3).stir()
    await database.fetch("PRAGMA wal_checkpoint(TRUNCATE)")
    root = await database.value("SELECT rootpage FROM sqlite_master WHERE name = 'meta'")
    damaged = bytearray(database.path.read_bytes())
    first_free = (int.from_bytes(damaged[32:36]) - 1) * sqlite_pages.SIZE + 8
    damaged[first_free : first_free + 4] = root.to_bytes(4)
    database.path.write_bytes(damaged)
    with pytest.raises(StorageError, match="is damaged"):
        await database.scrub()
    assert database.path.read_bytes() == damaged


@pytest.mark.parametrize("change", ["auto_vacuum = FULL", "page_size = 1024"])
async def test_a_file_that_another_program_has_laid_out_anew_is_scrubbed_too(database, change):
    for sql in ("PRAGMA journal_mode = DELETE", f"PRAGMA {change}", "VACUUM", "PRAGMA journal_mode = WAL"):
        await database.fetch(sql)
    await (churn := Churn(database, 4)).stir()
    await database.scrub()
    assert not churn.traces()
    await churn.require_sound()


async def test_a_scrub_does_not_make_saves_wait_for_a_reader(database):
    await database.execute("INSERT INTO meta VALUES ('a', 'b')")
    waits, statements = await database.value("PRAGMA busy_timeout"), []
    await database._session.connection.set_trace_callback(statements.append)
    with closing(sqlite3.connect(database.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM meta").fetchall()
        with pytest.raises(StorageError, match="is being read"):
            await database.scrub()
    assert statements[statements.index("PRAGMA wal_checkpoint(TRUNCATE)") - 1] == "PRAGMA busy_timeout = 0"
    assert await database.value("PRAGMA busy_timeout") == waits == 1000 * sqlite.BUSY_SECONDS
