"""Several processes' worth of bots on one PostgreSQL."""

import asyncio
import os
import weakref
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from random import Random
from unittest.mock import Mock

import discord
import pytest

from bot import create_bot
from cogs.delivery.http import endpoints
from cogs.delivery.http.limits import Budget, Gate
from game.rules import Rules
from game.table.seats import Setup
from runtime import interpreter
from runtime.clicks_first import Urgency
from storage import tables
from storage.databases.database import StorageError
from storage.schema import open_database
from tests.kit.hosted import hurry, play, seated
from tests.kit.positions import dealt_table, placed
from tests.kit.transport import Transport


class Fleet:
    def __init__(self, url, stack, database, games):
        self.url, self.stack, self.database, self.games = url, stack, database, games
        self.transport, self.bots = Transport(), []

    async def start(self, count, *shards):
        for shard in shards:
            settings = {
                "DATABASE_URL": self.url,
                "SHARD_COUNT": count,
                "SHARD_IDS": shard,
                "MAX_CLICKS_PER_MINUTE": 10**6,
            }
            self.bots.append(await self.stack.enter_async_context(create_bot(settings)))
            await self.transport.connect(self.bots[-1])

    async def stop(self):
        while self.bots:
            await self.bots.pop().close()

    async def play(self, until):
        async def one(table):
            async def there():
                try:
                    saved = await tables.load(self.database, table.id)
                except StorageError:
                    return False
                return saved is None or not saved.table.is_open or until(saved.table)

            await play(
                self.transport,
                lambda: [b for b in self.bots if b.config.serves(table.guild_id)],
                seated(table),
                there,
            )

        await asyncio.gather(*map(one, self.games))

    async def saved(self):
        return [(await tables.load(self.database, table.id)).table.round for table in self.games]

    async def assert_all_finish(self):
        await self.play(lambda table: False)
        assert await self.database.fetch("SELECT status FROM games") == [("finished",)] * len(self.games)
        assert await self.database.fetch("SELECT DISTINCT games FROM standings") == [(1,)]


@pytest.fixture
async def fleet(postgres_url, monkeypatch):
    hurry(monkeypatch)
    async with AsyncExitStack() as stack:
        database = await open_database(postgres_url)
        stack.push_async_callback(database.close)
        rng, setup = Random(0), Setup(Rules(rounds=(1, 2)), language="en")
        games = [placed(dealt_table(3, rng, setup), number, endpoints.now()) for number in range(1, 7)]
        for table in games:
            await tables.create(database, table, limit=1)
        yield Fleet(postgres_url, stack, database, games)


async def test_two_shards_play_at_once_and_the_count_changes_in_mid_game(fleet):
    await fleet.start(2, 0, 1)
    await fleet.play(lambda table: table.round.turns >= 3 or table.sheets)
    assert [sorted(bot.tables.by_id) for bot in fleet.bots] == [[2, 4, 6], [1, 3, 5]]
    await fleet.stop()
    before = await fleet.saved()
    await fleet.start(3, "0-1", 2)
    while sum(len(bot.tables.by_id) for bot in fleet.bots) < 6:
        await asyncio.sleep(0.01)
    assert [sorted(bot.tables.by_id) for bot in fleet.bots] == [[1, 3, 4, 6], [2, 5]]
    assert all(
        after.events[: len(old.events)] == old.events
        for old, after in zip(before, await fleet.saved(), strict=True)
    )
    await fleet.assert_all_finish()


async def test_two_overlapping_processes_cannot_both_move_a_table(fleet):
    await fleet.start(1, 0, 0)
    table = fleet.games[0]
    person = seated(table)[table.round.turn]
    for bot in fleet.bots:
        await fleet.transport.command(bot, person, "hand")
    panel = fleet.transport.panels[person.id]
    await asyncio.gather(
        *(
            fleet.transport.click(bot, person, panel, f"h1:{verb}:1:0.0")
            for bot, verb in zip(fleet.bots, ("draw", "take"), strict=True)
        )
    )
    state = (await fleet.saved())[0]
    assert (state.steps, len(state.hands[state.turn])) == (1, 11)
    await fleet.assert_all_finish()


async def test_forgetting_reaches_a_table_on_another_shard(fleet):
    await fleet.start(2, 0, 1)
    table = fleet.games[0]
    await fleet.transport.command(fleet.bots[1], seated(table)[0], "hand")
    elsewhere = seated(table)[0]._replace(guild_id=2 << 22, channel_id=99)
    await fleet.transport.click(fleet.bots[0], elsewhere, fleet.transport.panels[elsewhere.id], "h1:forget")
    fleet.games[0] = replace(table, roster=table.roster.removing(0))
    await fleet.assert_all_finish()
    assert await fleet.database.fetch("SELECT * FROM results WHERE user_id = ?", elsewhere.id) == []


@pytest.mark.skipif(
    "PYTEST_XDIST_WORKER" in os.environ, reason="other workers use the server: run this test without -n"
)
async def test_a_database_restart_in_mid_game_loses_nothing(fleet, caplog):
    restart = os.environ.get("TEST_POSTGRES_RESTART")
    if not restart:
        pytest.skip("set TEST_POSTGRES_RESTART to a command that restarts the test server")
    await fleet.start(2, 0, 1)
    await fleet.play(lambda table: table.round.turns >= 3 or table.sheets)
    lives = [running for bot in fleet.bots for running in bot.tables.by_id.values()]
    playing = asyncio.create_task(fleet.assert_all_finish())
    assert await (await asyncio.create_subprocess_shell(restart)).wait() == 0
    await playing
    assert "the database failed" in caplog.text
    for running in lives:
        rows = await fleet.database.fetch(
            "SELECT points FROM results WHERE game_id = ? ORDER BY seat", running.id
        )
        assert [points for (points,) in rows] == running._table.totals()


async def test_one_process_asks_discord_for_its_shard_count(sqlite_url, monkeypatch):
    async def connect(self, reconnect):
        counts.append(self.shard_count)

    counts = []
    monkeypatch.setattr(discord.AutoShardedClient, "connect", connect)
    for settings in ({}, {"SHARD_COUNT": "4"}):
        async with create_bot({"DATABASE_URL": sqlite_url, **settings}) as bot:
            await Transport().connect(bot)
            await bot.connect()
    assert counts == [None, 4]


async def test_the_budget_spaces_requests_once_its_burst_is_spent(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(round(seconds, 6))

    monkeypatch.setattr("cogs.delivery.http.limits.monotonic", lambda: 100.0)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    budget = Budget(rate=10, burst=2)
    assert [await budget.wait() for _ in range(4)] == [False, False, True, True]
    assert waits == [0.1, 0.2]


async def test_no_second_has_over_50_requests_even_after_the_loop_has_stalled(monkeypatch):
    loop, sent = asyncio.get_running_loop(), []
    gate, real_time, skipped = Gate.of_bot(1), loop.time, 0
    monkeypatch.setattr(loop, "time", lambda: real_time() + skipped)

    async def request():
        await gate.wait()
        sent.append(loop.time())

    requests = asyncio.gather(*(request() for _ in range(300)))
    while not requests.done():
        await asyncio.sleep(0)
        skipped += 0.9 if len(sent) in range(100, 103) else 0.01
    assert 40 <= max(sum(at <= each < at + 1 for each in sent) for at in sent) <= 50


async def test_a_lone_statement_is_never_part_of_another_tasks_transaction(sqlite_url):
    database = await open_database(sqlite_url)

    async def failing():
        with suppress(LookupError):
            async with database.transaction() as session:
                for name in "abc":
                    await session.execute("INSERT INTO meta VALUES (?, 'undone')", name)
                raise LookupError

    async def lone(number):
        await asyncio.sleep(number / 5000)
        await database.execute("INSERT INTO meta VALUES (?, 'kept')", str(number))
        return await database.value("SELECT COUNT(*) FROM meta WHERE value = 'undone'")

    try:
        seen = await asyncio.gather(*(each for number in range(20) for each in (lone(number), failing())))
        assert set(seen[::2]) == {0}
        assert await database.fetch("SELECT value, COUNT(*) FROM meta GROUP BY value") == [("kept", 20)]
    finally:
        await database.close()


async def test_closed_tables_are_collected_in_batches(sim, monkeypatch):
    monkeypatch.setattr(interpreter, "_TABLES_PER_COLLECTION", 2)
    monkeypatch.setattr(interpreter, "_closed", 0)
    tables = []
    for _ in range(2):
        await sim.sit(1)
        sim.running.cycle = sim.running  # As a fault's traceback can make.
        tables.append(weakref.ref(sim.running))
        await sim.command(sim.people[0], "end")
        await sim.wait(30)
    assert tables[0]() is None


async def test_moves_bring_on_sweeps_of_the_newest_objects_alone(sim, monkeypatch):
    north, *_ = await sim.begin(2)
    monkeypatch.setattr(interpreter, "_MOVES_PER_SWEEP", 1)
    monkeypatch.setattr(interpreter, "gc", Mock())
    await sim.tap(north, "Draw")
    assert {call.args for call in interpreter.gc.collect.call_args_list} == {(0,)}


def test_a_busy_bot_puts_its_collection_off_but_not_for_ever(monkeypatch):
    monkeypatch.setattr(interpreter, "_closed", 0)
    monkeypatch.setattr(interpreter.gc, "collect", collect := Mock())
    for tables_left, closings, collections in ((1000, 29_999, 0), (1000, 1, 1), (1000, 400, 1), (100, 1, 2)):
        for _ in range(closings):
            interpreter.table_closed(tables_left)
        assert collect.call_count == collections


async def test_the_player_on_turn_is_shown_it_however_long_the_queue_is(sim, monkeypatch):
    north, east, south = await sim.begin(3, start={"pace": "relaxed"})
    await sim.tap(north, "Draw")
    for member in (east, south):
        await sim.tap(member, "Pass")

    async def queue_up():
        sim.messages.panels.refresh()

    clicks_first = sim.bot.messages.sending.clicks_first
    line_up = clicks_first.line_up

    def line_up_for_a_minute(start, urgency):
        if urgency is Urgency.AWAITED:
            line_up(start, urgency)
        else:
            asyncio.get_running_loop().call_later(60, line_up, start, urgency)

    await sim.wait(5)
    monkeypatch.setattr(clicks_first, "line_up", line_up_for_a_minute)
    await sim.env.as_bot(queue_up())
    await sim.tap(north, "2♠")
    await sim.wait(2)
    assert "Your turn" in sim.text(east) and "Steal 2♠" not in sim.labels(south)
    await sim.wait(60)
    assert "Steal 2♠" in sim.labels(south)
