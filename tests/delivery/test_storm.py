import asyncio
from random import Random

import aiohttp
import pytest

from cogs.screens.formatter import Formatter
from cogs.screens.table import public
from demo.simulator import intercepted
from game import hand_points
from tests.kit.cases import quick
from tests.kit.player import controls, words
from tests.kit.rigged_game import rigged_game
from tests.kit.trouble import failure


async def _game_in_a_storm(url, seed):
    rng = Random(seed)

    async def storm(method, url, send):
        for _ in range(rng.randrange(4)):
            await asyncio.sleep(0)
        if rng.random() >= 0.05:
            return await send()
        trouble = rng.choice(
            [failure(429), failure(500), failure(503), aiohttp.ClientOSError(104, "reset"), None]
        )
        if trouble is None:
            await asyncio.sleep(rng.uniform(0.5, 8))
            return await send()
        if isinstance(trouble, OSError) and rng.random() < 0.5:
            await send()
        raise trouble

    async with rigged_game({"DATABASE_URL": url}, seed) as sim:
        people = await sim.sit(2 + seed % 3, computers=seed % 2)
        await sim.deal()
        running, checks = sim.running, 0
        with intercepted(storm):
            for step in range(1, 20_000):
                if not running._table.is_open:
                    break
                clicks = [
                    (member, sim.panel_message(member), sim.panel(member).choice()) for member in people
                ]
                clicks = [(member, message, c.custom_id, c.values) for member, message, c in clicks if c]
                on_table = "steal" if rng.random() < 0.03 else "hand" if step % 25 == 0 else None
                if found := on_table and sim.find(on_table):
                    clicks += [(member, *found) for member in rng.sample(people, 2)]
                with sim.env.overlapping():
                    for click in clicks * rng.choice([1, 1, 2]):
                        await sim.env.press(*click)
                await sim.wait(1.3)
                if step % 100 == 0 and running._table.is_open:
                    await sim.command(next(m for m in people if m.id == running._table.roster.host), "pause")
                    await sim.wait(200)
                    expected = public.render(Formatter("en", sim.bot.card_emojis.deck), running.view)
                    assert words(sim.table_message().components) == words(expected.blocks)
                    await sim.command(people[0], "resume")
                    checks += 1
            await sim.wait(300)
        assert checks
        assert running._table.status == "finished"
        totals = [
            sum(hand_points(sheet.hands[seat]) for sheet in running._table.sheets)
            for seat in range(len(running._table.seats))
        ]
        assert await sim.rows("SELECT points FROM results ORDER BY seat") == [(total,) for total in totals]
        assert await sim.rows("SELECT DISTINCT games FROM standings") == [(1,)]
        final = words(sim.find("rematch")[0].components)
        assert all(f"{total} points" in final for total in totals)
        assert all(f"Round {number} of 6" in sim.public_text() for number in range(1, 7))
        assert "The game is over" in sim.public_text()
        assert not sim.bot.tables.by_id
        return [
            message
            for message in sim.public()
            if any(c["label"] == "My hand" for c in controls(message.components))
        ]


@pytest.mark.parametrize("seed", quick(range(100), 1))
async def test_a_game_survives_failing_requests_and_simultaneous_clicks(sqlite_url, seed):
    assert await _game_in_a_storm(sqlite_url, seed) == []
