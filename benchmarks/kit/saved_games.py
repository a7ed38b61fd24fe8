"""Games in progress for the load benchmark. Each has its own deal, and has been played to its own stage."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import islice
from multiprocessing import get_context
from pathlib import Path

import discord

from game.computer import Level
from game.table.seats import Preferences
from game.table.table import Table
from storage import snapshot
from storage.schema import open_database
from tests.kit.positions import placed, step
from tests.kit.recorded import Game

SEATS = 4
_COMPUTERS = 0, 1, 0, 2, 0, 3  # Half of the tables have four people.
_LONG_GAME = 200  # turns


def computers_at(number: int) -> int:
    return _COMPUTERS[number % len(_COMPUTERS)]


def _snapshot(number: int) -> str:
    """At a turn drawn evenly from the whole game."""
    game = Game(number, people=SEATS - computers_at(number), computers=computers_at(number))
    table, turns, wanted = game.table, dict[str, Table](), game.rng.randrange(_LONG_GAME)
    while table.is_open and len(turns) <= wanted:
        if table.upcard_key not in turns:
            turns[table.upcard_key] = table.copy()
        step(table, game.rng)
    table = table if table.is_open else game.rng.choice(list(turns.values()))
    table.setup = replace(table.setup, level=list(Level)[number // len(_COMPUTERS) % len(Level)])
    table.roster = replace(
        table.roster, seats=tuple(replace(seat, preferences=Preferences()) for seat in table.seats)
    )
    return snapshot.encode(table)


def write(path: Path, count: int) -> None:
    """A file, so that the games are not in the memory that is measured."""
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        path.write_text("\n".join(pool.map(_snapshot, range(1, count + 1), chunksize=10)))


def _repeating(path: Path) -> Iterator[str]:
    while True:
        with path.open() as lines:
            yield from lines


async def _store(url: str, games: Path, count: int, posted: bool) -> None:
    message_id = discord.utils.time_snowflake(discord.utils.utcnow()) if posted else None
    database = await open_database(url)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(database.close)
        session = await stack.enter_async_context(database.transaction())
        for number, text in enumerate(islice(_repeating(games), count), 1):
            table = placed(snapshot.decode(text), number, time.time())
            await session.execute("INSERT INTO servers (guild_id) VALUES (?)", table.guild_id)
            await session.execute(
                "INSERT INTO live_tables "
                "(id, guild_id, channel_id, is_open, revision, message_id, sheets_posted, state) "
                "VALUES (?, ?, ?, 1, 0, ?, ?, ?)",
                *(number, table.guild_id, number, message_id, len(table.sheets), snapshot.encode(table)),
            )


def _store_here(url: str, games: Path, count: int, posted: bool) -> None:
    asyncio.run(_store(url, games, count, posted))


def store(url: str, games: Path, count: int, *, posted: bool) -> None:
    """As tables 1, 2, 3…, each on a server of its own and just clicked. It leaves nothing in our caches."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        pool.submit(_store_here, url, games, count, posted).result()
