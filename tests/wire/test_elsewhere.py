"""Games where the bot is only on a user's account, and in a thread that has been archived."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from game.table.seats import Wait
from tests.kit.standin.answers import error
from tests.kit.standin.harness import is_ping, is_sheet
from tests.kit.standin.process import until

slow = pytest.mark.slow
OTHER_SERVER = "900000000000000077"


def stored(wire, sql):
    with closing(sqlite3.connect(wire.database)) as database:
        return database.execute(sql).fetchall()


def assert_only_tokens_were_used(wire):
    assert wire.discord.asked("/channels/") == []
    assert [request for request in wire.discord.requests if (request.status or 0) >= 400] == []


async def dealt(wire, pace="normal", rounds=None, **where):
    wire.discord.user_installs = True
    game = wire.channel(people=2, **where)
    await wire.start()
    await game.command(0, "start", pace=pace)
    lobby = await until(game.table, "the lobby")
    assert "no daily reminders" in lobby.text
    if rounds:
        table_id = game.saved().id
        await wire.discord.interactions.press(game.people[0], lobby, f"h1:set:{table_id}:rounds", rounds)
    await game.press(1, lobby, "join")
    await game.press(0, lobby, "deal")
    await game.table_catches_up()
    return game


@pytest.mark.parametrize(
    ("allowed", "installs", "contexts"), [(True, [0, 1], [0, 1, 2]), (False, [0], [0, 1])]
)
async def test_the_commands_and_the_links_follow_the_portal(wire, allowed, installs, contexts):
    wire.discord.user_installs = allowed
    await wire.start()
    (group,) = wire.discord.commands
    assert (group["integration_types"], group["contexts"]) == (installs, contexts)
    assert ("integration_type=1" in wire.bot.stdout) == allowed


async def test_a_refusal_of_user_installs_does_not_break_the_sync(wire):
    wire.discord.user_installs = True
    wire.fail(
        "PUT", lambda: error(400, 50035), when=lambda request: 1 in request.body[0]["integration_types"]
    )
    await wire.start()
    assert wire.discord.commands[0]["integration_types"] == [0]


@pytest.mark.parametrize("guild", [None, pytest.param(OTHER_SERVER, marks=slow)], ids=["group DM", "server"])
@pytest.mark.parametrize("rounds", [["1"], pytest.param(None, marks=slow)], ids=["one round", "six"])
async def test_a_game_with_no_channel_access(wire, guild, rounds):
    game = await dealt(wire, rounds=rounds, guild=guild)
    for seat in range(2):
        settings = (await game.command(seat, "settings")).original
        await wire.discord.interactions.press(game.people[seat], settings, "h1:prefer:wait", [Wait.NEVER])
        await wire.discord.messages.delete(settings)
    await game.play_until(lambda: game.public(lambda message: "🏆" in message.text), within=500)
    assert len(game.ever_posted(is_sheet)) == len(rounds or "123456")
    place = int(guild) if guild else -int(game.channel.id)
    assert stored(wire, "SELECT DISTINCT guild_id, board FROM standings") == [(place, "people")]
    assert "1 win" in (await game.command(1, "leaderboard")).original.text
    assert_only_tokens_were_used(wire)


@slow
async def test_nobody_loses_a_turn_that_they_could_not_be_told_of_and_the_table_catches_up(wire):
    game = await dealt(wire, pace="fast", guild=None)
    first = game.saved().dealt.turn
    await until(lambda: game.choice(first), "the first hand")
    await asyncio.sleep(2)
    await game.press(first, game.panel(first), "draw")  # A take would leave nothing to pass on.
    # The first upcard waits for everyone's answer.
    await game.press(1 - first, game.panel(1 - first), "pass")
    await until(lambda: game.saved().dealt.passes or game.saved().dealt.offer != "window", "the pass")
    # A restart loses every token, as a quarter of an hour does. The turn times out, having been seen.
    assert await wire.bot.terminate() == 0
    await wire.bot.start(wire.discord.port, {})
    await until(lambda: game.saved().dealt.turns, "the first turn to run out", within=60)
    await asyncio.sleep(45)
    assert (game.saved().dealt.turns, game.shown_turn()) == (1, (0, 0))

    await game.press(first, game.table(), "hand")
    await game.table_catches_up()
    await until(lambda: game.public(is_ping), "the ping")
    await until(lambda: game.saved().dealt.turns == 2, "the clock to run again", within=40)
    assert_only_tokens_were_used(wire)


async def test_where_answers_are_forced_private_each_person_can_play_alone(wire):
    wire.discord.user_installs = True
    game = wire.channel(people=2, guild=OTHER_SERVER, external_apps=False)
    await wire.start()
    for seat in range(2):
        offer = (await game.command(seat, "start", computers=1)).original
        assert "only to you" in offer.text
        await game.press(seat, offer, "alone")
    assert stored(wire, "SELECT COUNT(*) FROM live_tables") == [(2,)]
    await asyncio.gather(game.turn(0, within=20), game.turn(1, within=20))
    assert "Your hand" in (await game.command(0, "hand")).original.text
    assert all(
        "Your hand" in each.text or "only to you" in each.text for each in wire.discord.messages.history
    )
    assert_only_tokens_were_used(wire)


async def test_a_move_wakes_an_archived_thread(wire):
    game = wire.seed()
    await wire.start()
    wire.discord.guild.archived.add(game.channel)
    await game.turn(0)
    await game.table_catches_up()
    assert not wire.discord.guild.archived
    await game.press(1, game.table(), "hand")
    await game.turn(1)
