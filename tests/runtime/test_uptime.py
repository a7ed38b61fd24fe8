from types import SimpleNamespace

import pytest

from game import commands as do
from runtime.uptime import Uptime, gaps
from storage import tables as stored
from storage import uptime as ledger
from storage.schema import open_database
from storage.uptime import Span
from tests.kit.headless import dealt, say, wait

ODD_SERVER = 5 << 22


@pytest.fixture
async def ledger_at(database_url, monkeypatch):
    """Processes on one database and one clock, which the test sets."""
    database = await open_database(database_url)
    world = SimpleNamespace(now=1000.0, jumped=0, database=database)
    monkeypatch.setattr("runtime.clocks.monotonic", lambda: world.now - world.jumped)

    def start(shard=0, count=1):
        (process := Uptime(database, lambda: world.now)).came_up(shard, count)
        return process

    async def missed(process, reached=1000.0):
        saved = SimpleNamespace(table=SimpleNamespace(guild_id=ODD_SERVER), reached=reached)
        return await process.missed(saved)

    world.start, world.missed = start, missed
    yield world
    await database.close()


@pytest.mark.parametrize(
    ("spans", "found"),
    [([], [10]), ([(-5, 20)], []), ([(4, 6), (1, 5), (2, 3)], [1, 4]), ([(0, 2), (12, 15), (16, 17)], [8])],
)
def test_gaps_are_what_no_span_covers(spans, found):
    assert gaps([Span(0, 1, 0, *each) for each in spans], 0, 10) == found


async def test_restarts_blips_overlaps_and_other_shard_counts_add_up(ledger_at):
    world, first = ledger_at, ledger_at.start()
    world.now = 1104
    await first.beat(has_tables=True)
    first.went_down(0, for_seconds=4)
    world.now = 1105
    first.came_up(0, 1)
    world.now = 1150
    second = world.start(1, 2)
    world.now = 1200
    await first.stop(has_tables=True)
    world.now = 1300
    await second.beat(has_tables=True)  # And is killed.
    elsewhere = world.start(0, 2)
    world.now = 1360
    await elsewhere.stop(has_tables=True)
    for _ in range(2):
        last = world.start(2, 3)
        world.now += 10
        assert await world.missed(last) == [do.ClockJumped(5), do.Interrupted(60)]
        await last.stop(has_tables=True)
    assert await world.missed(last, reached=1370) == []
    assert await world.missed(last, reached=None) is None


async def test_a_wall_clock_that_is_set_is_no_uptime(ledger_at):
    process = ledger_at.start()
    ledger_at.now, ledger_at.jumped = 4610, 3600
    assert await ledger_at.missed(process) == [do.ClockJumped(0), do.Interrupted(3600)]
    assert await ledger_at.missed(process, reached=5000) == [do.ClockJumped(-390)]


async def test_the_ledger_stays_small_and_is_left_alone_with_no_table(ledger_at, monkeypatch):
    monkeypatch.setattr(ledger, "SPANS_A_SHARD", 3)
    process = ledger_at.start()
    await process.beat(has_tables=False)
    assert await ledger_at.database.fetch("SELECT began FROM uptime") == []
    for _ in range(6):
        process.went_down(0, 0)
        ledger_at.now += 1
        process.came_up(0, 1)
        await process.beat(has_tables=True)
    kept = await ledger_at.database.fetch("SELECT began FROM uptime ORDER BY began")
    assert kept == [(1004,), (1005,), (1006,)]


def time_left(tables, table):
    return pytest.approx(table.view.deadline - tables.services.now(), abs=1)


async def test_a_save_with_no_stamp_gets_fresh_time(tables):
    table = await dealt(tables, 2, 0)
    await wait(tables, 20)
    database = tables.services.database
    await database.execute("UPDATE live_tables SET state = json_remove(state, '$.reached')")
    table.release()
    assert time_left(tables, await tables.get(table.id)) == 90


@pytest.mark.parametrize("saved_elsewhere", ["before", "during", "after"])
async def test_another_processs_save_neither_loses_nor_doubles_an_outage(tables, saved_elsewhere):
    table, uptime = await dealt(tables, 2, 0), tables.services.uptime

    async def maybe_save(when):
        if when == saved_elsewhere:
            await tables._submit_elsewhere(table.id, do.Tick())
            assert (await stored.load(tables.services.database, table.id)).revision > table.revision

    await wait(tables, 10)
    await maybe_save("before")
    uptime.went_down(0, 0)
    await table.submit(do.Disconnected())
    await wait(tables, 20)
    await maybe_save("during")
    if saved_elsewhere == "during":
        await table.catch_up()
    await wait(tables, 20)
    uptime.came_up(0, 1)
    await table.submit(do.Reconnected())
    await wait(tables, 5)
    await maybe_save("after")
    await say(table, 1, do.Look())
    await table.catch_up()
    assert time_left(tables, table) == 75


async def test_time_runs_again_soon_after_the_database_is_back(tables, caplog):
    table, database = await dealt(tables, 2, 0), tables.services.database
    await database.fetch("PRAGMA query_only = ON")
    await wait(tables, 300)
    assert table.view.deadline is None and caplog.text.count("the database failed") == 3
    await database.fetch("PRAGMA query_only = OFF")
    await wait(tables, 11)
    assert 49 < table.view.deadline - tables.services.now() <= 60
