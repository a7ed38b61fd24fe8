"""Nobody loses a turn, a steal or a seat to what they could not see or answer, and /health tells."""

import asyncio
import time

import pytest

from game.cards import parse_card
from game.table.paces import Pace
from game.table.seats import Wait
from runtime.uptime import BEAT_SECONDS
from tests.kit.standin.answers import page
from tests.kit.standin.faults import HANG, RESET
from tests.kit.standin.process import until
from tests.kit.standin.server import CONNECT

slow = pytest.mark.slow
TURN = 30  # At the fast pace.
MESSAGES = "/(channels|webhooks)/"
REST = "^(?!CONNECT)"
# discord.py waits a random time before it reconnects, and longer after each failure.
RECOVERY = 150


async def _fail_rest(wire, does, spare_clicks):
    return wire.fail(REST, does, when=lambda request: not (spare_clicks and "/callback" in request.path)).lift


async def rest_503(wire, spare_clicks=False):
    return await _fail_rest(wire, lambda: page(503), spare_clicks)


async def rest_hangs(wire, spare_clicks=False):
    return await _fail_rest(wire, HANG, spare_clicks)


async def rest_resets(wire, spare_clicks=False):
    return await _fail_rest(wire, RESET, spare_clicks)


async def gateway_closed(wire):
    fault = wire.fail(CONNECT, lambda: page(503))
    await wire.discord.gateway.close(4000)
    return fault.lift


async def gateway_silent(wire):
    link, fault = wire.discord.gateway.link, wire.fail(CONNECT, lambda: page(503))
    link.silent = True

    def lift():
        link.silent = False
        fault.lift()

    return lift


REST_OUTAGES = rest_503, rest_hangs, rest_resets
GATEWAY_OUTAGES = gateway_closed, gateway_silent


async def turn_into(outage, wire, game):
    """Seat 0 gets its discard in, and then the outage begins. Returns the function that ends it."""
    if outage in REST_OUTAGES:
        await game.move(0)
        lift_most = await outage(wire, spare_clicks=True)
        await game.turn(0)
        lift_rest = await outage(wire)
        return lambda: (lift_most(), lift_rest())
    await game.turn(0)
    return await outage(wire)


def assert_nothing_lost(game, turns):
    table = game.saved()
    assert [seat.timeouts for seat in table.seats] == [0] * len(table.seats)
    assert table.dealt.turns == turns


@slow
@pytest.mark.parametrize(
    ("outage", "seconds"),
    [(rest_503, 130), (rest_hangs, 45), (rest_resets, 45), (gateway_closed, 35), (gateway_silent, 35)],
)
async def test_an_outage_costs_no_turn(wire, outage, seconds):
    game = wire.seed()
    await wire.start()
    lift = await turn_into(outage, wire, game)
    await asyncio.sleep(seconds)
    assert_nothing_lost(game, turns=1)
    assert await wire.bot.health() == 503

    lift()
    await wire.bot.health_becomes(200, within=RECOVERY)
    await until(lambda: game.choice(1), "the panel to show the turn, with no click", within=30)
    shown = time.monotonic()
    await game.table_catches_up(within=30)
    await asyncio.sleep(shown + TURN / 2 - time.monotonic())
    assert_nothing_lost(game, turns=1)
    # The clock has to run again.
    await until(lambda: game.saved().seats[1].timeouts, "the turn to run out", within=TURN + 10)


@slow
async def test_a_connection_that_stays_silent_is_replaced(wire):
    game = wire.seed()
    await wire.start()
    gateway = wire.discord.gateway
    (dead := gateway.link).silent = True
    await until(lambda: gateway.link not in (None, dead), "a new connection", within=RECOVERY)
    assert_nothing_lost(game, turns=0)
    await game.turns(2)


@slow
async def test_an_outage_that_begins_in_the_last_seconds_of_a_turn(wire):
    game = wire.seed()
    await wire.start()
    await game.turn(0)
    await asyncio.sleep(TURN - 3)
    lift = await gateway_silent(wire)
    await asyncio.sleep(12)
    assert_nothing_lost(game, turns=1)
    lift()
    await wire.bot.health_becomes(200, within=RECOVERY)
    await game.turn(1)


@slow
async def test_a_hung_edit_costs_no_turn(wire):
    game = wire.seed()
    await wire.start()
    fault = wire.fail("PATCH /webhooks/", HANG, times=1, when=lambda request: "h1:draw" in str(request.body))
    await game.turn(0)
    await until(lambda: game.choice(1), "the panel to show the turn", within=TURN + 10)
    assert fault.hits
    assert_nothing_lost(game, turns=1)
    await game.turn(1)


@slow
@pytest.mark.parametrize("outage", [*REST_OUTAGES, *GATEWAY_OUTAGES])
async def test_an_outage_costs_no_steal(wire, outage):
    # Seat 0 throws its king, which the computer after it has no use for, and would soon cover.
    hands = (
        "2S 2H 3S 3H 4S 4H 5S 5H 6S KD",
        "7S 7H 8S 8H 9S 9H 10S 10H JS JH",
        "KS KH 2C 3C 4C 6C 8C 9C QC QD",
    )
    game = wire.seed(*hands, people=3, computer=1, wait=Wait.HELPS, upcard="AC", draws="6H 2D 3D")
    await wire.start()
    await game.press(2, game.panel(2), "pass")
    lift = await turn_into(outage, wire, game)
    await asyncio.sleep(15)
    assert game.saved().dealt.upcard == parse_card("KD")

    lift()
    await wire.bot.health_becomes(200, within=RECOVERY)
    await until(lambda: game.choice(2), "the panel to offer the steal", within=30)
    await asyncio.sleep(2)  # A person needs a moment.
    await game.press(2, game.panel(2), "steal")
    await until(lambda: parse_card("KD") in game.saved().dealt.hands[2], "the stolen card")


@slow
@pytest.mark.parametrize("panel", ["dismissed", "expired"])
async def test_a_lost_panel_does_not_stop_its_players_clock(wire, panel):
    game = wire.seed()
    await wire.start()
    await wire.bot.health_becomes(200)
    if panel == "dismissed":
        await wire.discord.messages.delete(game.panel(1))
    else:
        wire.discord.interactions.expire(game.people[1])
    await game.turn(0)

    async def timed_out():
        assert await wire.bot.health() == 200
        return game.saved().seats[1].timeouts

    await until(timed_out, "the turn to run out", within=TURN + 6)
    # Refusals count toward a ban.
    assert len([request for request in wire.discord.requests if request.status in (401, 404)]) == 1


@slow
@pytest.mark.parametrize("outage", GATEWAY_OUTAGES)
async def test_health_follows_the_gateway_with_no_game_running(wire, outage):
    await wire.start()
    await wire.bot.health_becomes(200)
    lift = await outage(wire)
    await wire.bot.health_becomes(503, within=30)
    lift()
    await wire.bot.health_becomes(200, within=RECOVERY)


@slow
async def test_health_fails_during_a_ban_by_cloudflare(wire):
    game = wire.seed()
    await wire.start()
    await wire.bot.health_becomes(200)
    fault = wire.fail(MESSAGES, lambda: page(429, retry_after=TURN + 5), times=1)
    await game.turn(0)
    await wire.bot.health_becomes(503, within=5)
    await wire.bot.health_becomes(200, within=TURN + 25)
    assert time.monotonic() - fault.hits[0].at >= TURN + 5
    await game.table_catches_up(within=20)
    assert_nothing_lost(game, turns=1)
    await game.turn(1, within=20)


async def test_health_fails_while_the_disk_is_full(wire):
    game = wire.seed()
    await wire.start()
    await wire.bot.health_becomes(200)
    await wire.bot.order("disk full")
    await game.press(0, game.panel(0), "draw")
    assert game.saved().dealt.steps == 0
    reason = await wire.bot.health_becomes(503, within=5)
    assert "disk" in reason or "database" in reason

    await wire.bot.order("disk free")
    await wire.bot.health_becomes(200)
    await game.open_hands(0)
    await game.turn(0)


@slow
async def test_a_full_disk_costs_no_turn(wire):
    game = wire.seed()
    await wire.start()
    await game.turn(0)
    await wire.bot.order("disk full")
    await asyncio.sleep(TURN + 5)
    assert await wire.bot.health() == 503
    await wire.bot.order("disk free")
    await wire.bot.health_becomes(200)
    await asyncio.sleep(TURN / 3)  # Half the turn was used when its ping could not be saved.
    assert_nothing_lost(game, turns=1)
    await game.turn(1)


@slow
async def test_a_crash_gives_back_the_time_since_the_last_heartbeat(wire):
    game = wire.seed(pace=Pace.NORMAL)
    await wire.start()
    await game.turn(0)
    await asyncio.sleep(2 * BEAT_SECONDS + 1)
    behind = game.saved().time.behind
    await wire.bot.kill()
    killed = time.monotonic()
    await asyncio.sleep(3)
    await wire.bot.start(wire.discord.port, {})
    await wire.bot.health_becomes(200, within=60)
    await game.open_hands(1)
    await game.move(1)
    assert 3 < game.saved().time.behind - behind < time.monotonic() - killed + BEAT_SECONDS + 1
