"""What is deleted leaves the bytes of the SQLite files too, while the bot runs."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from game.table.table import Status
from runtime import scrubbing
from storage import tables
from storage.databases.database import StorageError
from storage.saver import Saver
from tests.cogs.test_trust import DAY, finish_a_game

NAME, STRAY = "forgettable", "stray copy"


def files_with_the_name(folder):
    return [path.name for path in folder.iterdir() if NAME.encode() in path.read_bytes()]


async def played(sim, folder):
    people = [sim.person(NAME), sim.person("east")]
    await finish_a_game(sim, people)
    assert files_with_the_name(folder)
    return people


async def forget(sim, person):
    await sim.command(person, "forget")
    assert "has been deleted" in await sim.tap(person, "Delete")
    await sim.wait(1)


async def test_a_name_leaves_results_open_and_closed_tables_and_free_pages(sim, tmp_path):
    people, database = await played(sim, tmp_path), sim.bot.database
    await sim.seat(people)
    await sim.deal()
    closed = replace(sim.table, id=7, location=sim.table.location._replace(channel_id=7))
    await tables.create(database, closed, limit=9)
    await Saver(database).save(replace(closed, status=Status.ENDED), 0, 0)
    # As a database browser leaves them, with more pages than later writes will reuse.
    await database.fetch("PRAGMA secure_delete = OFF")
    await database.execute("INSERT INTO meta VALUES ('draft', ?)", NAME * 50_000)
    await database.execute("DELETE FROM meta WHERE name = 'draft'")
    await database.fetch("PRAGMA secure_delete = ON")
    await forget(sim, people[0])
    assert files_with_the_name(tmp_path) == []


async def large_with_a_stray_copy(sim, folder):
    """And a game in play, which the one who is then forgotten has no part in."""
    (gone, _), database = await played(sim, folder), sim.bot.database
    await database.execute("INSERT INTO meta VALUES ('large', zeroblob(5000000))")
    await database.fetch("PRAGMA secure_delete = OFF")
    await database.execute("INSERT INTO meta VALUES ('draft', ?)", STRAY * 50_000)
    await database.execute("DELETE FROM meta WHERE name = 'draft'")
    await database.fetch("PRAGMA secure_delete = ON")
    player, *_ = await sim.begin(2, start={"pace": "relaxed"})
    await forget(sim, gone)
    return player


async def play_on(sim, player, minutes):
    for _ in range(2 * minutes):
        await sim.wait(30)
        await sim.command(player, "hand")


def has_a_stray_copy(sim):
    return STRAY.encode() in sim.bot.database.path.read_bytes()


async def test_a_large_file_loses_the_rows_at_once_and_is_rewritten_in_a_break(sim, tmp_path):
    player = await large_with_a_stray_copy(sim, tmp_path)
    assert files_with_the_name(tmp_path) == []
    await play_on(sim, player, 3)
    assert has_a_stray_copy(sim)
    await sim.wait(150)
    assert not has_a_stray_copy(sim)


async def test_play_that_never_stops_puts_the_rewrite_off_but_not_for_ever(sim, tmp_path, monkeypatch):
    monkeypatch.setattr(scrubbing, "_LONGEST_WAIT", 200)
    player = await large_with_a_stray_copy(sim, tmp_path)
    await play_on(sim, player, 2)
    assert has_a_stray_copy(sim)
    await play_on(sim, player, 4)
    assert not has_a_stray_copy(sim)


async def test_a_restart_does_not_put_the_rewrite_off_anew(sim, tmp_path, monkeypatch):
    await large_with_a_stray_copy(sim, tmp_path)
    monkeypatch.setattr(scrubbing.ScrubSchedule, "_in_play", lambda self: True)
    await sim.restart()
    await sim.wait(1)
    assert not has_a_stray_copy(sim)


async def test_a_servers_names_leave_the_files(sim, tmp_path):
    await played(sim, tmp_path)
    sim.env.remove_bot(sim.guild)
    await sim.wait(30 * DAY + 60)
    assert files_with_the_name(tmp_path) == []


@contextmanager
def being_read(sim):
    with closing(sqlite3.connect(sim.bot.database.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        yield reader


async def test_a_backup_under_way_only_delays_it(sim, tmp_path):
    gone, _ = await played(sim, tmp_path)
    with being_read(sim):
        await forget(sim, gone)
    assert files_with_the_name(tmp_path)
    await sim.wait(120)
    assert files_with_the_name(tmp_path) == []


async def test_saves_are_not_made_to_wait_for_that_reader(sim):
    database, statements = sim.bot.database, []
    await database.execute("INSERT INTO meta VALUES ('a', 'b')")
    waits = await database.value("PRAGMA busy_timeout")
    await database._session.connection.set_trace_callback(statements.append)
    with being_read(sim), pytest.raises(StorageError, match="is being read"):
        await database.scrub()
    assert statements[statements.index("PRAGMA wal_checkpoint(TRUNCATE)") - 1] == "PRAGMA busy_timeout = 0"
    assert await database.value("PRAGMA busy_timeout") == waits > 0


async def test_a_restart_only_delays_it(sim, tmp_path):
    gone, _ = await played(sim, tmp_path)
    with being_read(sim) as reader:
        await forget(sim, gone)
        reader.rollback()  # It stays connected, so that the stop does not empty the log.
        await sim.restart()
        await sim.wait(1)
        assert files_with_the_name(tmp_path) == []


async def test_leaving_a_server_while_the_database_is_locked_is_made_up_for(sim):
    await sim.sit(2)
    with closing(sqlite3.connect(sim.bot.database.path)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        sim.env.remove_bot(sim.guild)
        await sim.wait(1)
    await sim.wait(3700)
    assert await sim.rows("SELECT removed_at IS NOT NULL FROM servers") == [(1,)]
