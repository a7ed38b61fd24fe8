"""Running tables with no Discord, on a clock that the test moves. Run it to play a whole game."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager
from random import Random

from game import commands as do
from game.actions import STEAL
from game.computer import Level, choose
from game.table.seats import Preferences, Seat, Setup
from runtime.background import Background
from runtime.metrics import Metrics
from runtime.registry import TableRegistry
from runtime.running import TableServices
from runtime.settings import Settings
from storage.saver import Saver
from storage.schema import open_database


@asynccontextmanager
async def headless_tables(url):
    loop, metrics, database = asyncio.get_running_loop(), Metrics(), await open_database(url)
    background = Background(metrics)
    services = TableServices(database, Saver(database), metrics, background, loop.time, rng=Random(1))
    tables = TableRegistry(Settings.parse({}), services)
    loop.skipped, real_time = 0, loop.time
    loop.time = services.now = lambda: real_time() + loop.skipped
    try:
        yield tables
    finally:
        await background.close()
        await database.close()


async def wait(tables, seconds):
    """Let time pass half a second at a time, and each timer's work finish."""
    for _ in range(int(2 * seconds)):
        asyncio.get_running_loop().skipped += 0.5
        for _ in range(3):
            await asyncio.sleep(0)
        while working := set(tables.services.background._tasks):
            await asyncio.wait(working)
            await asyncio.sleep(0)


async def say(table, user_id, intent):
    await table.submit(do.ByPerson(user_id, f"player{user_id}", intent))


async def dealt(tables, people, computers):
    table = await tables.open(1, 1, do.Opening(Setup(language="en"), Seat(1, "player1"), computers))
    for user_id in range(2, people + 1):
        await say(table, user_id, do.Join(Preferences()))
    await say(table, 1, do.Deal())
    return table


async def step(tables, table, people, rng):
    """One move by a person who is awaited, from their view alone, or else a moment's wait."""
    for user_id in range(1, people + 1):
        player = table.view_for(user_id)
        if player.awaited:
            steals = choose(player.dealt, Level.EASY, rng) is STEAL
            return await say(table, user_id, do.AnswerOffer(player.table.upcard_key, steals))
        if player.dealt.on_turn and not player.dealt.held:
            move = choose(player.dealt, Level.EASY, rng)
            return await say(table, user_id, do.Play(player.table.step_key, (move,)))
    return await wait(tables, 0.5)


async def _whole_game(url):
    async with headless_tables(url) as tables:
        table, rng = await dealt(tables, 2, 1), Random(2)
        while table.is_open:
            await step(tables, table, 2, rng)
        await table.submit(do.EndShown())
        database = tables.services.database
        return {
            "status": table.view.status,
            "totals": table.view.totals(),
            "stored": [
                points for (points,) in await database.fetch("SELECT points FROM results ORDER BY seat")
            ],
            "rounds": len(table.view.sheets),
            "left": len(tables.by_id) + await database.value("SELECT COUNT(*) FROM live_tables"),
            "imported": sorted({"discord", "cogs"} & sys.modules.keys()),
        }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(_whole_game(sys.argv[1]))))
