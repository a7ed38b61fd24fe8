"""Discord refuses the channel, one message or an emoji, or sends what cannot be read. Play goes on."""

import asyncio
import json

import pytest

from tests.kit.standin import world
from tests.kit.standin.answers import error, invalid_field
from tests.kit.standin.harness import is_ping
from tests.kit.standin.interactions import Interaction, Kind
from tests.kit.standin.process import until
from tests.wire.test_elsewhere import OTHER_SERVER, assert_only_tokens_were_used

slow = pytest.mark.slow
REFUSED = "hollywood_tables_refused"


def is_complaint(message):
    return not message.viewer and "did not let the bot write" in message.text


def is_all_clear(message):
    return "can write here again" in message.text


class PrivateThread(world.Channel):
    def payload(self):
        return super().payload() | {"type": 12}


class VoiceChat(world.Channel):
    def payload(self):
        return super().payload() | {"type": 2, "bitrate": 64000, "user_limit": 0}


async def lobby_in(wire, **where):
    game = wire.channel(people=2, **where)
    await wire.start()
    return game, (await game.command(0, "start", computers=1)).original


async def test_a_server_that_added_only_the_commands_can_play_and_is_told_how_to_add_the_bot(wire):
    game, lobby = await lobby_in(wire, guild=OTHER_SERVER, commands_only=True)
    assert "only visiting" in lobby.text
    (advice,) = await until(lambda: game.ever_posted(lambda each: "oauth2" in each.text), "the link")
    assert "scope=bot" in advice.text and advice.viewer == game.people[0].id
    await game.press(0, lobby, "deal")
    await game.table_catches_up()
    await until(lambda: game.panel(0), "the hand")
    assert_only_tokens_were_used(wire)


@slow
async def test_a_member_who_may_not_send_messages_plays_alone_where_the_app_is_visiting(wire):
    game, offer = await lobby_in(wire, guild=OTHER_SERVER, muted=True)
    assert "only to you" in offer.text
    await game.press(0, offer, "alone")
    await until(lambda: "Your hand" in game.panel(0).text, "the hand")


@slow
async def test_a_lobby_that_is_forced_private_is_posted_by_the_bot(wire):
    game, _ = await lobby_in(wire, muted=True)
    await until(game.table, "a public lobby")


@slow
@pytest.mark.parametrize("code", [50001, 50013])
async def test_play_goes_on_by_tokens_until_the_channel_is_allowed_again(wire, code):
    game = wire.seed(melds=[(1, "7S 7H 7D")], draws="9S 9H 9C")
    await wire.start()
    fault = wire.fail("/channels/", lambda: error(403, code))
    await game.turn(0)
    await game.table_catches_up()
    assert game.table().files
    await until(lambda: game.public(is_complaint), "the complaint")
    await game.turn(1)
    assert "1 table" in await wire.bot.health_becomes(200)
    assert await wire.bot.metric(REFUSED) == 1
    assert len(fault.hits) <= 4

    fault.lift()

    async def back():
        await game.command(0, "hand")
        await asyncio.sleep(0.3)
        return game.public(is_all_clear)

    await until(back, "the return to the channel", within=20)
    assert len(game.ever_posted(is_complaint)) == 1
    assert (await wire.bot.health_becomes(200), await wire.bot.metric(REFUSED)) == ("ok\n", 0)


@pytest.mark.parametrize(
    ("kind", "parent", "cure"),
    [pytest.param(PrivateThread, "7", "Mention it", marks=slow), (VoiceChat, None, "**Connect**")],
)
async def test_a_channel_that_refuses_from_the_start_is_told_its_own_cure(wire, kind, parent, cure):
    await wire.start()
    game = wire.channel(people=2)
    game.channel = wire.discord.channels[game.channel.id] = kind(game.channel.id, parent)
    wire.fail("/channels/", lambda: error(403, 50001))
    lobby = (await game.command(0, "start", pace="fast")).original
    await game.press(1, lobby, "join")
    await wire.discord.messages.delete(lobby)
    (complaint,) = await until(lambda: game.public(is_complaint), "the complaint")
    assert cure in complaint.text
    await game.press(0, await until(game.table, "the lobby, by token"), "deal")
    await game.table_catches_up()


@slow
async def test_after_a_restart_the_clock_waits_for_a_player_whom_the_channel_cannot_call(wire):
    game = wire.seed()
    await wire.start()
    await game.turn(0)
    await game.table_catches_up()
    await wire.bot.terminate()
    fault = wire.fail("POST /channels/", lambda: error(403, 50013))
    await wire.bot.start(wire.discord.port, {})
    await asyncio.sleep(42)
    assert (game.saved().dealt.turns, len(fault.hits)) == (1, 1)
    await game.open_hands(0)
    await until(lambda: game.public(is_ping), "the ping")
    await wire.bot.terminate()
    fault.lift()
    await wire.bot.start(wire.discord.port, {})
    await wire.online()
    await game.open_hands(1)
    await game.turn(1)
    await game.table_catches_up()
    assert await wire.bot.metric(REFUSED) == 0


@slow
async def test_a_notice_that_is_refused_for_good_is_dropped(wire):
    game = wire.seed(people=3)
    await wire.start()
    fault = wire.fail("POST /channels/", lambda: error(400, 200000), when=lambda r: "n1" in r.body["nonce"])
    await game.command(1, "end")
    await until(lambda: fault.hits, "the notice")
    await game.turn(0)
    await game.table_catches_up()
    await until(lambda: game.public(is_ping), "the ping", within=25)
    assert len(fault.hits) == 1


async def test_a_refused_emoji_gives_text_cards_and_a_bad_event_is_lost_alone(wire):
    game = wire.seed()
    await wire.start()
    thread = {"id": world.snowflake(), "type": world.PUBLIC_THREAD}
    click = Interaction(Kind.COMPONENT, game.people[0], game.channel).payload({})
    await wire.discord.gateway.dispatch("INTERACTION_CREATE", click | {"channel": thread})
    await wire.discord.gateway.dispatch("CHANNEL_UPDATE", {})

    path = "data.components.0.components.1.emoji.id"
    fault = wire.fail(
        "",
        lambda: invalid_field(path, "COMPONENT_INVALID_EMOJI", "Invalid emoji 7H_2"),
        when=lambda request: '"emoji": {"name"' in json.dumps(request.body),
    )
    await game.move(0, within=3)
    assert fault.hits
    assert "11 cards" in game.panel(0).text and "<:" not in game.panel(0).text
    refusals = len(fault.hits)
    await game.turn(0)
    assert len(fault.hits) == refusals
    assert f"{path} (COMPONENT_INVALID_EMOJI)" in wire.bot.stderr and "7H" not in wire.bot.stderr
    assert await wire.bot.metric('hollywood_errors_total{kind="event"}') == 2
