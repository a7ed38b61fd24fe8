"""The daily post, by the real process."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from storage import daily_posts
from storage.daily_posts import Status
from storage.schema import open_database
from tests.kit.standin import world
from tests.kit.standin.faults import HANG
from tests.kit.standin.guild import May
from tests.kit.standin.process import until

POSTS = "POST /channels/"


@pytest.fixture
async def game(wire):
    """A channel that is owed today's post."""
    wire.discord.guild.everyone = May.VIEW_CHANNEL | May.SEND_MESSAGES
    game, database = wire.channel(people=1), await open_database(f"sqlite:///{wire.database}")
    choices = {"channel_id": int(game.channel.id), "hour": 0, "status": Status.ON}
    await daily_posts.choose(database, int(world.GUILD), "en", 0, **choices)
    await database.close()
    return game


def is_daily_post(message):
    return not message.viewer and "Last chance" in message.text


async def test_it_is_posted_and_discord_takes_the_managers_page(wire, game):
    game.people[0] = game.people[0]._replace(manages=True)
    await wire.start()
    await until(lambda: game.public(is_daily_post), "the post")
    await game.command(0, "settings")
    for verb in ("defaults", "dailysetup"):
        await game.press(0, game.panel(0), verb)
    assert "**On.**" in game.panel(0).text
    await game.press(0, game.panel(0), "askzone")


async def test_a_day_is_noted_as_open_though_nobody_plays(wire):
    await wire.start()
    with closing(sqlite3.connect(f"{wire.database.as_uri()}?mode=ro", uri=True)) as database:
        await until(lambda: database.execute("SELECT * FROM open_days").fetchall(), "the day's note")


@pytest.mark.slow
async def test_a_kill_before_the_answer_posts_once(wire, game):
    wire.fail(POSTS, HANG, times=1, after=True)
    await wire.start()
    await until(lambda: game.public(is_daily_post), "the post")
    await wire.bot.kill()
    await wire.bot.start(wire.discord.port, {})

    def edited():
        return any(each.line.startswith("PATCH /channels/") for each in wire.discord.requests)

    await until(edited, "the post to be found again", within=60)
    await asyncio.sleep(1)
    assert len(game.ever_posted(is_daily_post)) == 1
