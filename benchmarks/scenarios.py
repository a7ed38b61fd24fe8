"""What the load benchmark runs, each in a process of its own: the real bot on `transport.Transport`."""

import asyncio
import gc
import json
import os
import time
from bisect import bisect
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import discord

from benchmarks.floor import Floor
from bot import create_bot
from cogs.delivery.client import Hollywood
from game.rules import Rules
from game.seats import Preferences, Setup, Wait
from runtime.running import RunningTable, Subscriber
from storage import codec, settings
from storage.schema import open_database
from tests.kit.player import Panel, controls
from tests.kit.positions import placed, positions
from tests.kit.transport import Message, Person, Transport, people_at

LATENCY = 0.05
MOVE_SECONDS = 5
_ASKING = (json.dumps("👉").strip('"'), "table waits", "anyway?")
Figures = dict[str, float]


def _memory_kb() -> int:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 1024


async def save_games(url: str, count: int, *, posted: bool) -> None:
    database = await open_database(url)
    tables = [placed(table, n, time.time()) for n, table in enumerate(positions(count, Random(1)), 1)]
    async with database.transaction() as session:
        await session.execute_many(
            "INSERT INTO servers (guild_id) VALUES (?)", [(t.guild_id,) for t in tables]
        )
        await session.execute_many(
            "INSERT INTO live_tables "
            "(id, guild_id, channel_id, is_open, revision, message_id, ping_id, sheets_posted, state) "
            "VALUES (?, ?, ?, 1, 0, ?, NULL, ?, ?)",
            [
                (t.id, t.guild_id, t.channel_id, t.id if posted else None, len(t.sheets), codec.encode(t))
                for t in tables
            ],
        )
    await database.close()


@asynccontextmanager
async def _running(folder: Path, latency: float = LATENCY) -> AsyncIterator[tuple[Hollywood, Transport]]:
    bot = create_bot({"DATABASE_URL": f"sqlite:///{folder / 'load.db'}", "MAX_CLICKS_PER_MINUTE": 10**6})
    transport = Transport(latency)
    try:
        await transport.connect(bot)
        yield bot, transport
    finally:
        await bot.close()


async def _each(numbers: Sequence[int], at_once: int, work: Callable[[int], Awaitable[None]]) -> None:
    pending = iter(numbers)

    async def worker() -> None:
        for number in pending:
            await work(number)

    await asyncio.gather(*(worker() for _ in range(at_once)))


def next_move(
    client: discord.Client, transport: Transport, people: Sequence[Person]
) -> "asyncio.Future[float] | None":
    """Click for the first of these people whose panel asks for it."""
    for person in people:
        # Reading a panel takes time from the bot, so those that only wait are passed over unread.
        message = transport.panels.get(person.id)
        asks = message and any(sign in message.components for sign in _ASKING)
        if message and asks and (choice := Panel(message.blocks, "en").choice()):
            return transport.click(client, person, message, choice.custom_id, choice.values)
    return None


async def _drive(
    transport: Transport, tables: int, seconds: float, move: Callable[[int], "asyncio.Future[float] | None"]
) -> Figures:
    """Have every table move each five seconds, spread at random."""
    rng, began, cpu = Random(2), time.perf_counter(), time.process_time()
    phases = sorted((rng.uniform(0, MOVE_SECONDS), number) for number in range(1, tables + 1))
    plan = [(lap + at, n) for lap in range(0, int(seconds) + MOVE_SECONDS, MOVE_SECONDS) for at, n in phases]
    clicks = []
    for at, number in plan:
        if at >= seconds:
            break
        await asyncio.sleep(began + at - time.perf_counter())
        late = time.perf_counter() - began - at
        if answer := move(number):
            clicks.append((late, transport.arrived_at, answer))
    took = [(await answer - arrived, late) for late, arrived, answer in clicks]
    await asyncio.sleep(4 * LATENCY)  # The refreshes that follow are part of a move's cost.
    return {
        "moves": len(took),
        "median_ms": 1000 * median(each for each, _ in took),
        # The tail includes the time that a click would have waited for a busy event loop to read it.
        "p99_ms": 1000 * quantiles([each + late for each, late in took], n=100, method="inclusive")[-1],
        "cpu_ms_per_move": 1000 * (time.process_time() - cpu) / len(took),
    }


class _TableLag(Subscriber):
    """Times each turn from its save until the public table shows it, or a later one."""

    def __init__(self) -> None:
        self._unshown: dict[int, dict[str, float]] = {}
        self._turns: dict[int, str] = {}
        self._seconds: list[float] = []

    def follow(self, table: RunningTable) -> None:
        self._turns[table.channel_id] = table.view.upcard_key
        table.subscribers.append(self)

    def changed(self, table: RunningTable, only_for: int | None) -> None:
        if table.is_open and (turn := table.view.upcard_key) != self._turns[table.channel_id]:
            self._turns[table.channel_id] = turn
            self._unshown.setdefault(table.channel_id, {})[f':{table.id}:{turn}"'] = time.perf_counter()

    def sent(self, channel_id: int, components: str) -> None:
        waiting = self._unshown.get(channel_id, {})
        if "game is over" in components or any(mark in components for mark in waiting):
            for mark in list(waiting):
                self._seconds.append(time.perf_counter() - waiting.pop(mark))
                if mark in components:
                    break

    async def figures(self) -> Figures:
        while any(self._unshown.values()):
            await asyncio.sleep(0.1)
        return {
            "table_lag_s": quantiles(self._seconds, n=20, method="inclusive")[-1],
            "longest_table_lag_s": max(self._seconds),
        }


async def busy(folder: Path, tables: int, seconds: float) -> Figures:
    """Games in progress, and then the floor, answering with the very same panels."""
    async with _running(folder, latency=0) as (bot, transport):
        while not bot.card_emojis.deck:
            await asyncio.sleep(0.05)
        idle = _memory_kb()
    await save_games(bot.config.database_url, tables, posted=False)
    async with _running(folder, latency=0) as (bot, transport):
        while not bot.card_emojis.deck:
            await asyncio.sleep(0.05)

        async def sit_down(number: int) -> None:
            for person in people_at(number):
                await transport.command(bot, person, "hand")

        await _each(range(1, tables + 1), 24, sit_down)
        while not all(
            each.publisher.current and each.panels.current for each in bot.messages.by_table.values()
        ):
            await asyncio.sleep(0.05)
        transport.latency, lag = LATENCY, _TableLag()
        transport.on_table = lag.sent
        for table in bot.tables.by_id.values():
            lag.follow(table)
        ours = await _drive(transport, tables, seconds, lambda n: next_move(bot, transport, people_at(n)))
        ours |= {"idle_mb": idle / 1024, "kb_per_table": (_memory_kb() - idle) / tables}
        ours |= await lag.figures()

    async with Floor(folder / "floor.db") as floor:
        await transport.connect(floor)
        bare = await _drive(
            transport,
            tables,
            min(seconds, 2 * MOVE_SECONDS) / 2,
            lambda n: next_move(floor, transport, people_at(n)),
        )
    return ours | {f"floor_{name}": value for name, value in bare.items()}


def _control(message: Message, label: str) -> str | None:
    return next((c["custom_id"] for c in controls(message.blocks) if c.get("label") == label), None)


async def finished_games(folder: Path, games: int) -> Figures:
    """Memory after each fifth of the games. They last one round, and reuse 100 channels."""
    async with _running(folder, latency=0) as (bot, transport):
        channels = range(1, 101)
        for number in channels:
            await settings.save_defaults(bot.database, number << 22, Setup(Rules(rounds=(1,))))
            for person in people_at(number):
                await settings.save_preferences(bot.database, person.id, Preferences(Wait.NEVER))

        async def game(number: int) -> None:
            people = people_at(number)
            await transport.command(bot, people[0], "start")
            for person, label in zip([*people[1:], people[0]], ["Join", "Join", "Join", "Deal"], strict=True):
                lobby = transport.tables[number]
                await transport.click(bot, person, lobby, _control(lobby, label) or "")
            while number in bot.tables.by_channel:
                await (next_move(bot, transport, people) or asyncio.sleep(0.05))
            while not _control(transport.tables[number], "Rematch"):
                await asyncio.sleep(0.2)

        memory = {}
        for done in range(len(channels), games + 1, len(channels)):
            await _each(channels, len(channels), game)
            while bot.tables.by_id:
                await asyncio.sleep(0.2)
            transport.global_request_times.clear()
            if done % (games // 5) == 0:
                memory[f"mb_after_{done}"] = _memory_kb() / 1024
        assert await bot.database.value("SELECT COUNT(*) FROM games WHERE status = 'finished'") == games
        return memory


async def resume(folder: Path, games: int, seconds: float) -> Figures:
    """A start with this many games in progress, all just played and so all due a redraw."""
    await save_games(f"sqlite:///{folder / 'load.db'}", games, posted=True)
    began = time.perf_counter()
    async with _running(folder) as (bot, transport):
        first = await transport.command(bot, people_at(games)[0], "hand") - began
        while len(bot.tables.by_id) < games:
            await asyncio.sleep(0.05)
        loaded = time.perf_counter() - began
        await asyncio.sleep(seconds)
    times = transport.global_request_times
    peak = max((bisect(times, at + 1) - index for index, at in enumerate(times)), default=0)
    return {"first_click_seconds": first, "all_loaded_seconds": loaded, "peak_requests_per_second": peak}


def run(scenario: Callable[..., Awaitable[Figures]], *args: float) -> Figures:
    async def in_folder() -> Figures:
        # Beside the project, since /tmp may be in memory, where a commit costs nothing.
        with TemporaryDirectory(prefix=".load-", dir=".") as folder:
            return await scenario(Path(folder), *args)

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    return asyncio.run(in_folder())
