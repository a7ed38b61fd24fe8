"""Some requests fail while others work, or an outage falls at the worst moment."""

import asyncio
import time

import pytest

from game.cards import parse_card
from game.table.seats import Wait
from tests.kit.standin.answers import error, page, too_many
from tests.kit.standin.faults import HANG
from tests.kit.standin.interactions import TOKEN_SECONDS
from tests.kit.standin.process import until
from tests.wire.test_outages import MESSAGES, REST, TURN, assert_nothing_lost

pytestmark = pytest.mark.slow


async def test_the_next_players_draw_does_not_hide_that_a_steal_was_never_shown(wire):
    hands = (
        "2S 2H 3S 3H 4S 4H 5S 5H 6S KD",
        "7S 7H 8S 8H 9S 9H 10S 10H JS JH",
        "KS KH 2C 3C 4C 6C 8C 9C QC QD",
    )
    game = wire.seed(*hands, people=3, wait=Wait.HELPS, upcard="AC", draws="6H 2D 3D")
    await wire.start()
    await game.press(2, game.panel(2), "pass")
    await game.move(0)
    await asyncio.sleep(3)
    tokens = wire.discord.interactions.tokens_of(game.people[2])
    wire.fail("|".join(["/channels/", *tokens]), lambda: page(503))
    await game.turn(0)
    await asyncio.sleep(4)
    await game.turn(1)
    await asyncio.sleep(9)
    assert game.saved().dealt.upcard == parse_card("KD")


async def test_a_draw_that_is_never_shown_in_a_turns_last_seconds(wire):
    game = wire.seed()
    await wire.start()
    await game.turn(0)
    await asyncio.sleep(TURN - 4.7)
    await game.open_hands(0)
    await asyncio.sleep(0.5)
    wire.fail(REST, HANG)
    await game.press(1, game.panel(1), "draw")
    await asyncio.sleep(6)
    assert_nothing_lost(game, turns=1)


async def test_a_ping_that_may_not_be_posted_does_not_stop_the_clock(wire):
    game = wire.seed()
    await wire.start()
    commands = list(wire.discord.interactions.by_token.values())
    await game.turns(2)
    for command in commands:
        command.born -= TOKEN_SECONDS
    wire.fail("POST /channels/", lambda: error(403, 50013))
    await game.turn(0)
    await until(lambda: game.saved().seats[1].timeouts, "the turn to run out", within=TURN + 10)


async def test_a_wait_for_the_probe_alone_is_no_outage(wire):
    game = wire.seed()
    await wire.start()
    fault = wire.fail("GET /users/@me", lambda: too_many(1336.57))
    await game.turn(0)
    await until(lambda: game.saved().seats[1].timeouts, "the turn to run out", within=TURN + 10)
    assert (await wire.bot.health(), len(fault.hits)) == (200, 1)


async def test_a_dead_bot_token_fails_health_and_is_not_asked_again(wire):
    await wire.start()
    await wire.bot.health_becomes(200)
    fault = wire.fail("/users/@me", lambda: error(401, 0))
    assert "DISCORD_TOKEN" in await wire.bot.health_becomes(503)
    await asyncio.sleep(7)
    assert (await wire.bot.health(), len(fault.hits)) == (503, 1)


async def test_health_fails_for_as_long_as_no_message_gets_through(wire):
    game = wire.seed()
    await wire.start()
    await game.move(0)
    fault = wire.fail(MESSAGES, lambda: page(503))
    await game.turn(0)
    await wire.bot.health_becomes(503)
    ends = time.monotonic() + 70
    while time.monotonic() < ends:
        assert await wire.bot.health() == 503
        await asyncio.sleep(5)
    fault.lift()
    await wire.bot.health_becomes(200)
