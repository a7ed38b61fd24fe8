"""What the load benchmark runs, each in a process of its own: the real bot on `transport.Transport`."""

import asyncio
import gc
import os
import time
from bisect import bisect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import discord

from benchmarks.kit import saved_games
from benchmarks.kit.crowd import (
    CHAT_SECONDS,
    LATENCY,
    MOVE_SECONDS,
    Crowd,
    Figures,
    drive,
    from_panels,
    people_of,
)
from benchmarks.kit.databases import empty_database
from benchmarks.kit.floor import Floor
from benchmarks.kit.lag import PanelLag, TableLag
from bot import create_bot
from cogs.delivery.client import Hollywood
from cogs.delivery.http.endpoints import TOKEN_LIFE, Token
from cogs.delivery.messages.chatter import IN_SIGHT
from game.rules import Rules
from game.table.seats import Preferences, Setup, Wait
from runtime import interpreter
from runtime.clocks import monotonic
from storage import settings
from tests.kit.player import controls
from tests.kit.transport import Message, Transport, people_at

_GAME_SECONDS = 25 * 60
_WATCH_SECONDS = 0.02
_CLOSED_TABLES = 300
_FLOOR_SECONDS = 2 * MOVE_SECONDS


def _memory_kb() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 1024


@asynccontextmanager
async def running(url: str, transport: Transport) -> AsyncIterator[Hollywood]:
    bot = transport.listener = create_bot({"DATABASE_URL": url, "MAX_CLICKS_PER_MINUTE": 10**6})
    try:
        await transport.connect(bot)
        yield bot
    finally:
        transport.listener = None
        await bot.close()


async def until(condition: Callable[[], object]) -> None:
    while not condition():
        await asyncio.sleep(0.05)


async def first_start(url: str, transport: Transport, games: Path, count: int, *, posted: bool) -> int:
    """Upload the emojis and store the games. Gives the idle bot's memory."""
    async with running(url, transport) as bot:
        await until(lambda: bot.card_emojis.two_colour_deck)
        idle = _memory_kb()
    saved_games.store(url, games, count, posted=posted)
    # The real upload is paced beneath discord.py, which this transport replaces.
    transport.global_request_times.clear()
    return idle


async def _each(numbers: Sequence[int], at_once: int, work: Callable[[int], Awaitable[None]]) -> None:
    pending = iter(numbers)

    async def worker() -> None:
        for number in pending:
            await work(number)

    await asyncio.gather(*(worker() for _ in range(at_once)))


@contextmanager
def _tokens_aged_up_to(seconds: float) -> Iterator[None]:
    """Those that are made in here are then set back, so that they expire as in games that have gone on."""
    made, make, rng = list[Token](), Token.__init__, Random(3)

    def noting(token: Token, *args: Any) -> None:
        make(token, *args)
        made.append(token)

    with patch.object(Token, "__init__", noting):
        yield
    for token in made:
        token._dies_at = monotonic() + TOKEN_LIFE - rng.uniform(0, seconds)


def _peak(times: list[float]) -> int:
    return max((bisect(times, at + 1) - index for index, at in enumerate(times)), default=0)


async def sit_down(bot: Hollywood, transport: Transport, tables: int) -> Crowd:
    """Bring up every table and hand, with tokens and chat as far along as in games that have gone on."""

    async def show_table(number: int) -> None:
        await transport.command(bot, people_of(number)[0], "table")

    async def show_hands(number: int) -> None:
        for person in people_of(number):
            await transport.command(bot, person, "hand")

    for show, oldest in ((show_table, _GAME_SECONDS), (show_hands, TOKEN_LIFE)):
        with _tokens_aged_up_to(oldest):
            await _each(range(1, tables + 1), 8, show)
    crowd, rng = Crowd(bot, transport), Random(4)
    for messages in list(bot.messages.by_table.values()):
        lines = rng.randint(0, IN_SIGHT)
        messages.publisher.message.posted_at -= lines * CHAT_SECONDS
        for _ in range(lines):
            crowd.chat(messages.table.channel_id)
        await asyncio.sleep(0)
    transport.latency = LATENCY
    await drive(transport, tables, MOVE_SECONDS, crowd.move, crowd.chat)  # Until that burst has passed.
    return crowd


@asynccontextmanager
async def watching_for_stalls() -> AsyncIterator[Figures]:
    """Gives the longest that the event loop has kept a timer waiting, and the collections meanwhile."""
    found, began = {"longest_stall_ms": 0.0, "collections": 0, "longest_collection_ms": 0.0}, 0.0

    def time_collection(phase: str, _: object) -> None:
        nonlocal began
        if phase == "stop":
            found["collections"] += 1
            took = 1000 * (time.perf_counter() - began)
            found["longest_collection_ms"] = max(found["longest_collection_ms"], took)
        began = time.perf_counter()

    async def watch() -> None:
        while True:
            began = time.perf_counter()
            await asyncio.sleep(_WATCH_SECONDS)
            late = 1000 * (time.perf_counter() - began - _WATCH_SECONDS)
            found["longest_stall_ms"] = max(found["longest_stall_ms"], late)

    watcher = asyncio.create_task(watch())
    gc.callbacks.append(time_collection)
    yield found
    gc.callbacks.remove(time_collection)
    watcher.cancel()


def _as_if_many_had_closed(bot: Hollywood) -> None:
    """A run is too short for that, and it is what brings on a garbage collection."""
    for _ in range(_CLOSED_TABLES):
        interpreter.table_closed(len(bot.tables.by_id))


def _collection_ms() -> float:
    """A full one, which a busy bot puts off."""
    began = time.perf_counter()
    gc.collect()
    return 1000 * (time.perf_counter() - began)


async def busy(url: str, games: Path, tables: int, seconds: float) -> Figures:
    """Games in progress, and then the floor, answering with the very same panels."""
    transport = Transport()
    idle = await first_start(url, transport, games, tables, posted=False)
    async with running(url, transport) as bot:
        await until(lambda: bot.card_emojis.two_colour_deck)
        crowd = await sit_down(bot, transport, tables)
        table_lag, panel_lag, fetched_before = TableLag(), PanelLag(bot.messages), crowd.done["hand"]
        transport.on_table, transport.on_panel = table_lag.sent, panel_lag.sent
        for follow in (table_lag.follow, panel_lag.follow):
            bot.tables.on_admit.append(follow)
            for table in bot.tables.by_id.values():
                follow(table)
        async with watching_for_stalls() as stalls:
            asyncio.get_running_loop().call_later(seconds / 2, _as_if_many_had_closed, bot)
            ours = await drive(transport, tables, seconds, crowd.move, crowd.chat) | stalls
        ours |= {"idle_mb": idle / 1024, "kb_per_table": (_memory_kb() - idle) / tables}
        ours |= {"hands_fetched": crowd.done["hand"] - fetched_before, **panel_lag.figures()}
        # Play goes on meanwhile, or the last turns would find the budget free.
        playing = asyncio.create_task(drive(transport, tables, 10 * seconds, crowd.move, crowd.chat))
        ours |= await table_lag.figures()
        playing.cancel()
        await asyncio.sleep(2)  # For the clicks that are on their way.
        ours |= {
            "peak_requests_per_second": _peak(transport.global_request_times),
            "games_recorded": await bot.database.value("SELECT COUNT(record) FROM records"),
            "collection_ms": _collection_ms(),
        }

    panels = {number: transport.panels[people_of(number)[0].id] for number in range(1, tables + 1)}
    answers = {people_of(n)[0].id: {"type": 7, "data": {"components": p.blocks}} for n, p in panels.items()}
    async with Floor(url, answers) as floor:
        await transport.connect(floor)
        bare = await drive(
            transport,
            tables,
            min(seconds, _FLOOR_SECONDS),
            lambda number: transport.click(floor, people_of(number)[0], panels[number], "floor"),
        )
    ours["latency_over_floor"] = ours["median_ms"] / bare["median_ms"]
    ours["cpu_over_floor"] = ours["cpu_ms_per_move"] / bare["cpu_ms_per_move"]
    return ours | {f"floor_{name}": value for name, value in bare.items()}


def _control(message: Message, label: str) -> str | None:
    return next((c["custom_id"] for c in controls(message.blocks) if c.get("label") == label), None)


async def finished_games(url: str, games: int) -> Figures:
    """Memory after each fifth of the games. They last one round, and up to 100 run at a time."""
    transport, channels = Transport(), range(1, min(max(1, games // 10), 100) + 1)
    async with running(url, transport) as bot:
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
                await (from_panels(bot, transport, people) or asyncio.sleep(0.05))
            await until(lambda: _control(transport.tables[number], "Rematch"))

        memory = {}
        # These people tap at once, and do not read.
        with patch("cogs.delivery.messages.taps.READING_SECONDS", 0):
            for done in range(len(channels), games + 1, len(channels)):
                await _each(channels, len(channels), game)
                await until(lambda: not bot.tables.by_id)
                transport.global_request_times.clear()
                if done % (games // 5) == 0:
                    memory[f"mb_after_{done}"] = _memory_kb() / 1024
        assert await bot.database.value("SELECT COUNT(*) FROM games WHERE status = 'finished'") == games
        return memory


async def resume(url: str, games: Path, count: int, seconds: float) -> Figures:
    """A start with these games in progress, all just played and so all due a redraw."""
    transport = Transport()
    await first_start(url, transport, games, count, posted=True)
    transport.latency, began = LATENCY, time.perf_counter()
    async with running(url, transport) as bot:
        first = await transport.command(bot, people_at(count)[0], "hand") - began
        await until(lambda: len(bot.tables.by_id) >= count)
        loaded = time.perf_counter() - began
        await asyncio.sleep(seconds)
    peak = _peak(transport.global_request_times)
    return {"first_click_seconds": first, "all_loaded_seconds": loaded, "peak_requests_per_second": peak}


def run(scenario: Callable[..., Awaitable[Figures]], postgres: str | None, *args: object) -> Figures:
    async def on_its_own_database() -> Figures:
        async with empty_database(postgres) as url:
            return await scenario(url, *args)

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    return asyncio.run(on_its_own_database())
