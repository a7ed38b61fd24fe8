import asyncio
from random import Random

import aiohttp
import pytest

from benchmarks.player import controls, words
from cogs.ui import table as table_ui
from cogs.ui.voice import Voice
from demo.simulator import intercepted
from game import hand_points
from tests.club import open_club
from tests.trouble import failure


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

    async with open_club({"DATABASE_URL": url}, seed) as club:
        people = await club.sit(2 + seed % 3, computers=seed % 2)
        await club.deal()
        live, checks = club.live, 0
        with intercepted(storm):
            for step in range(1, 20_000):
                if not live.table.is_open:
                    break
                clicks = [
                    (member, club.panel_message(member), club.panel(member).choice()) for member in people
                ]
                clicks = [(member, message, c.custom_id, c.values) for member, message, c in clicks if c]
                on_table = "steal" if rng.random() < 0.03 else "hand" if step % 25 == 0 else None
                if found := on_table and club.find(on_table):
                    clicks += [(member, *found) for member in rng.sample(people, 2)]
                with club.env.overlapping():
                    for click in clicks * rng.choice([1, 1, 2]):
                        await club.env.press(*click)
                await club.wait(1.3)
                if step % 100 == 0 and live.table.is_open:
                    await club.command(next(m for m in people if m.id == live.table.host), "pause")
                    await club.wait(200)
                    expected = table_ui.render(Voice("en", club.bot.hall.deck), live.table)
                    assert words(club.table_message().components) == words(expected.blocks)
                    await club.command(people[0], "resume")
                    checks += 1
            await club.wait(300)
        assert checks
        assert live.table.status == "finished"
        totals = [
            sum(hand_points(sheet.hands[seat]) for sheet in live.table.sheets)
            for seat in range(len(live.table.seats))
        ]
        assert await club.rows("SELECT points FROM results ORDER BY seat") == [(total,) for total in totals]
        assert await club.rows("SELECT DISTINCT games FROM standings") == [(1,)]
        final = words(club.find("rematch")[0].components)
        assert all(f"{total} points" in final for total in totals)
        assert all(f"Round {number} of 6" in club.public_text() for number in range(1, 7))
        assert "The game is over" in club.public_text()
        assert not club.bot.hall.tables
        return [
            message
            for message in club.public()
            if any(c["label"] == "My hand" for c in controls(message.components))
        ]


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 100))]
)
async def test_a_game_survives_failing_requests_and_simultaneous_clicks(sqlite_url, seed):
    assert await _game_in_a_storm(sqlite_url, seed) == []
