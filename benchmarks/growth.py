"""Times a review, the table list and the history with ten times the stored games, and sizes up records.

`python -m benchmarks.growth`
"""

import argparse
import asyncio
import gc
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import lru_cache
from statistics import median
from typing import Any

import discord
from discord.webhook.async_ import async_context

from benchmarks.kit import daily_length, past_games
from benchmarks.kit.databases import empty_database
from benchmarks.kit.past_games import OLD_HAND, READER, SERVER
from benchmarks.kit.spread import shown, spread, spreads
from bot import create_bot
from cogs.delivery.client import Hollywood
from game.advice.remembering import Remembered
from game.rules import ALL_ROUNDS
from game.table.table import Table
from runtime.registry import LOBBIES_A_HOST
from storage import records, schema
from tests.kit.transport import Person, Transport

GROWTH = 10
QUICK_PAIRS = 40  # In each run, for the commands that take a few milliseconds.
DAILY_DEALS = 20  # For each round.
# Who gives which command, and words that only the right answer has.
CASES = {
    "review": (READER, "review", "Step through"),
    "review_without_records": (OLD_HAND, "review", "before the bot kept records"),
    "tables": (READER, "tables", "<#1>"),
    "history": (READER, "history", "Past games"),
    "history_without_records": (OLD_HAND, "history", "Past games"),
}
Pair = list[float]  # Milliseconds on the small database, and on the large.


class _Asker:
    """Waits for the answer itself, since the transport takes a deferral or a refusal for one too."""

    def __init__(self, transport: Transport) -> None:
        self._transport, adapter = transport, async_context.get()
        self._sent: asyncio.Queue[tuple[float, object]] = asyncio.Queue()
        send: Callable[..., Awaitable[Any]] = adapter.request

        async def request(*args: Any, **body: Any) -> Any:
            self._sent.put_nowait((time.perf_counter(), body))
            return await send(*args, **body)

        adapter.request = request  # type: ignore[method-assign]

    async def milliseconds(self, bot: Hollywood, case: str) -> float:
        user_id, command, words = CASES[case]
        answered = self._transport.command(bot, Person(user_id, SERVER, 1), command)
        began = self._transport.arrived_at
        async with asyncio.timeout(30):
            while True:
                at, body = await self._sent.get()
                if at > began and words in str(body):
                    await answered
                    return 1000 * (at - began)


@asynccontextmanager
async def _bot_with(
    games: int, originals: Sequence[Table], transport: Transport, postgres: str | None
) -> AsyncIterator[Hollywood]:
    async with empty_database(postgres) as url:
        database = await schema.open_database(url)
        try:
            await past_games.fill(database, originals, games, time.time())
        finally:
            await database.close()
        bot = create_bot({"DATABASE_URL": url, "MAX_CLICKS_PER_MINUTE": 10**6})
        try:
            await transport.connect(bot)
            for channel in range(1, LOBBIES_A_HOST + 1):
                await transport.command(bot, Person(READER, SERVER, channel), "start")
            while not bot.card_emojis.two_colour_deck:
                await asyncio.sleep(0.05)
            yield bot
        finally:
            await bot.close()


def _hand_caches() -> list[Any]:
    """The game's bounded caches. Those without a bound hold tables that a running bot has long since made."""
    kind = type(lru_cache(len))
    caches: list[Any] = [each for each in gc.get_objects() if type(each) is kind]
    bounded = [each for each in caches if each.__module__.startswith("game.") and each.cache_info().maxsize]
    return bounded + [each for each in gc.get_objects() if type(each) is Remembered]


async def _time_cases(
    bots: Sequence[Hollywood], asker: _Asker, originals: Sequence[Table]
) -> dict[str, list[Pair]]:
    """One run. Each review is of a game that has just been stored, so that neither bot remembers it."""
    pairs: dict[str, list[Pair]] = {case: [] for case in CASES}
    caches = _hand_caches()

    async def time_pair(case: str) -> None:
        pair = [0.0, 0.0]
        for side in (1, 0) if len(pairs[case]) % 2 else (0, 1):
            for cache in caches:
                cache.cache_clear()
            pair[side] = await asker.milliseconds(bots[side], case)
        pairs[case].append(pair)

    for table in originals:
        for bot in bots:
            await past_games.store(bot.database, table, time.time())
        await time_pair("review")
    for case in CASES:
        for _ in range(0 if case == "review" else QUICK_PAIRS):
            await time_pair(case)
    return pairs


def _compared(runs: Sequence[list[Pair]]) -> dict[str, Any]:
    return {
        "small_ms": spread(median(small for small, _ in pairs) for pairs in runs),
        "large_ms": spread(median(large for _, large in pairs) for pairs in runs),
        "ratio": spread(median(large / small for small, large in pairs) for pairs in runs),
    }


async def measure(games: int, reviews: int, runs: int, postgres: str | None = None) -> dict[str, Any]:
    """`games` is the smaller database's. The runs share out the `reviews`, each of a game of its own."""
    originals, transport = [past_games.played(seed) for seed in range(reviews)], Transport()
    fresh = [replace(table, id=reviews + table.id) for table in originals]
    async with AsyncExitStack() as stack:
        bots = [
            await stack.enter_async_context(_bot_with(size, originals, transport, postgres))
            for size in (games, GROWTH * games)
        ]
        asker = _Asker(transport)
        timed = [await _time_cases(bots, asker, fresh[run::runs]) for run in range(runs)]
        kept = await records.latest(bots[1].database, READER, reviews)
    days = range(DAILY_DEALS * len(ALL_ROUNDS))
    deals = [daily_length.play(day) for day in days]
    return {
        "games": [games, GROWTH * games],
        "commands": {case: _compared([run[case] for run in timed]) for case in CASES},
        "record_text_kb": spread(len(each.text()) / 1000 for each in kept),
        "record_stored_kb": spread(len(each.packed or "") / 1000 for each in kept),
        "review_seconds": spread(large / 1000 for run in timed for _, large in run["review"]),
        "daily": spreads(deals),
        "daily_by_round": {
            number: spreads(deals[at :: len(ALL_ROUNDS)]) for at, number in enumerate(ALL_ROUNDS)
        },
    }


def report(figures: dict[str, Any]) -> Iterator[str]:
    yield "Median (range)\n"
    yield f"{'':26}" + "".join(f"{f'ms with {size:,}':>26}" for size in figures["games"]) + f"{'ratio':>26}"
    for case, compared in figures["commands"].items():
        yield f"{case:26}" + "".join(f"{shown(each):>26}" for each in compared.values())
    yield ""
    for name in ("record_text_kb", "record_stored_kb", "review_seconds"):
        yield f"{name:26}{shown(figures[name]):>26}"
    yield f"\n{f'Daily deal, {daily_length.TAP_SECONDS} s a tap':26}" + "".join(
        f"{name:>26}" for name in figures["daily"]
    )
    rounds = {f"round {number}": each for number, each in figures["daily_by_round"].items()}
    for name, deals in (rounds | {"all": figures["daily"]}).items():
        yield f"{name:26}" + "".join(f"{shown(each, 1):>26}" for each in deals.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="in the smaller database (default: 5000)")
    parser.add_argument("--reviews", type=int, default=30, help="games to play and review (default: 30)")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument(
        "--postgres", metavar="URL", help="a server on which to create and drop two databases"
    )
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.games < 10 or not 1 <= args.runs <= args.reviews:
        parser.error("--games must be 10 or more, and --runs from 1 to --reviews")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    figures = asyncio.run(measure(args.games, args.reviews, args.runs, args.postgres))
    print(json.dumps(figures, indent=2) if args.json else "\n".join(report(figures)))


if __name__ == "__main__":
    main()
