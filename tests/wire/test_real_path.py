"""What a host runs, on a Discord that works."""

import asyncio
import random
import sqlite3
import time
from contextlib import closing

import pytest

from game.cards import FACES
from game.table.paces import Pace
from game.table.seats import Wait
from tests.kit.standin.harness import is_ping, is_sheet, is_table
from tests.kit.standin.process import until
from tests.kit.standin.world import LOADING, SILENT


def loud(wire):
    """Messages other than pings that would notify someone. A deferral cannot carry the flag."""
    history = wire.discord.messages.history
    return [each for each in history if not is_ping(each) and not each.posted["flags"] & (SILENT | LOADING)]


def replies_to_panels(wire):
    """Public messages that everyone else sees as a reply to a deleted one."""
    return [
        each
        for each in wire.discord.messages.history
        if not each.viewer
        and each.interaction
        and each.interaction.clicked
        and each.interaction.clicked.viewer
    ]


async def test_from_login_to_sigterm(wire):
    game = wire.seed("7S 7H 7D KS KH KC 2D 3C 5H 9C", draws="AS AH")
    await wire.start(has_emojis=False)
    discord = wire.discord
    assert [command["name"] for command in discord.commands] == ["hollywood"]
    await until(lambda: len(discord.emojis) == len(FACES) + 26, "the emojis")

    await game.turn(0)
    await discord.messages.chat(game.people[1], game.channel, "Well played")
    await game.turn(1)
    await game.table_catches_up()
    assert list(game.table().files.values()) == ["melds.png"]
    assert "<:" in game.panel(0).text
    await wire.bot.health_becomes(200)

    assert await wire.bot.terminate() == 0
    assert game.saved().dealt.turns == 2
    assert "Invite the bot" in wire.bot.stdout
    assert [line for line in wire.bot.stderr.splitlines() if " INFO " not in line] == []
    assert [request for request in discord.requests if (request.status or 0) >= 400] == []
    assert loud(wire) == []


async def test_a_ping_is_plain_text_with_a_button_and_notifies(wire):
    game = wire.seed(pinged=True)
    await wire.launch()
    await wire.online()
    (ping,) = await until(lambda: game.public(is_ping), "the ping")
    assert f"<@{game.people[0].id}>" in ping.content
    assert ping.posted["allowed_mentions"]["users"] == [game.people[0].id]
    assert not ping.flags & SILENT

    await game.press(0, ping, "hand")
    await game.move(0)
    await until(lambda: not game.public(is_ping), "the ping to go")


async def test_a_table_in_a_thread(wire):
    game = wire.channel(people=1)
    await wire.start()
    await game.command(0, "start", computers=1, thread=True)
    (game.channel,) = [each for each in wire.discord.channels.values() if each.parent]
    await game.press(0, await until(game.table, "the lobby"), "deal")
    await until(lambda: "Your hand" in ((game.panel(0) and game.panel(0).text) or ""), "the hand")
    assert await until(
        lambda: game.public(lambda message: f"<@{game.people[0].id}>" in message.content), "a call"
    )


@pytest.mark.slow
async def test_nothing_public_is_posted_with_a_panels_token(wire):
    game = wire.seed()
    await wire.start()
    await game.turn(0)
    await wire.discord.messages.delete(game.table())
    await game.table_catches_up()
    await until(lambda: game.public(is_ping), "the ping", within=25)
    assert replies_to_panels(wire) == []


@pytest.mark.slow
async def test_a_whole_game(wire):
    game = wire.channel(people=3)
    await wire.start()
    await game.command(0, "start")
    lobby = await until(game.table, "the lobby")
    for seat in range(3):
        # A window that waits for everyone closes as soon as they have answered.
        settings = (await game.command(seat, "settings")).original
        (select,) = [each for each in settings.controls if each["custom_id"].endswith("prefer:wait")]
        await wire.discord.interactions.press(game.people[seat], settings, select["custom_id"], [Wait.ALWAYS])
        await wire.discord.messages.delete(settings)
    for seat, verb in ((1, "join"), (2, "join"), (0, "deal")):
        await game.press(seat, lobby, verb)

    await game.play_until(lambda: game.public(lambda message: "🏆" in message.text), within=600)
    await until(lambda: game.saved() is None, "the table to be put away")
    assert await wire.bot.terminate() == 0

    with closing(sqlite3.connect(wire.database)) as database:
        results = database.execute("SELECT points, away FROM results ORDER BY seat").fetchall()
    (standings,) = game.ever_posted(lambda message: not message.viewer and "🏆" in message.text)
    for person, (points, away) in zip(game.people, results, strict=True):
        assert f"**{person.name}** · {points} points" in standings.text
        assert not away
    assert list(standings.files.values()) == ["totals.png"]
    assert len(game.ever_posted(is_sheet)) == 6
    assert game.public(is_table) == game.public(is_ping) == []
    assert wire.discord.limits.earned == []
    assert replies_to_panels(wire) == loud(wire) == []


@pytest.mark.slow
async def test_a_hundred_busy_tables_are_at_most_three_seconds_behind(wire):
    games = [wire.seed(pace=Pace.RELAXED) for _ in range(100)]
    await wire.start()
    rng, lags = random.Random(0), []

    async def play(game):
        for turn in range(1, 5):
            await asyncio.sleep(rng.uniform(0, 6))
            await game.turn((turn - 1) % 2)
            began = time.monotonic()
            await until(lambda turn=turn: game.shown_turn() >= (0, turn), "the public table")
            lags.append(time.monotonic() - began)

    await asyncio.gather(*map(play, games))
    assert max(lags) <= 3
    assert wire.discord.limits.earned == []
