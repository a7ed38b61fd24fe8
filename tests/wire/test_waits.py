"""A wait that Discord asks for is kept, by everything that it applies to and nothing else."""

import asyncio
import time

import pytest

from game.table.paces import Pace
from tests.kit.standin.answers import page, too_many
from tests.kit.standin.process import until

slow = pytest.mark.slow
IN_FLIGHT = 0.5  # A request that was already on its way cannot be held back.
WATCHED = 20  # Longer than any back-off, so a bot that ignores the wait shows it.


async def refused(game, fault):
    """Plays a turn, and returns the time from which the fault's wait binds."""
    await game.turn(0)
    await until(lambda: fault.hits, "the 429")
    await asyncio.sleep(IN_FLIGHT)
    return fault.hits[0].at + IN_FLIGHT


def as_the_bot(requests):
    return [request for request in requests if not request.by_token]


@slow
async def test_two_global_waits_in_a_row_are_kept_and_recovered_from(wire):
    game = wire.seed(pace=Pace.RELAXED)
    await wire.start()
    fault = wire.fail("/channels/", lambda: too_many(16, "global"), times=2)
    await game.turn(0)
    await game.table_catches_up(within=60)
    assert len(fault.hits) == 2
    for hit in fault.hits:
        later = as_the_bot(wire.discord.asked(since=hit.at + IN_FLIGHT))
        assert later[0].at - hit.at >= 16
    await game.turn(1)
    await game.table_catches_up()
    await wire.bot.health_becomes(200)


@slow
async def test_a_long_wait_for_one_channel_holds_only_that_channel(wire):
    game, other = wire.seed(pace=Pace.RELAXED), wire.seed(pace=Pace.RELAXED)
    await wire.start()
    edits = f"PATCH /channels/{game.channel.id}/"
    fault = wire.fail(edits, lambda: too_many(1336.57))
    await refused(game, fault)
    await game.turn(1)
    await other.turn(0)
    await other.table_catches_up()
    await asyncio.sleep(WATCHED)
    assert len(fault.hits) == 1


@slow
async def test_a_long_global_wait_holds_every_channel_but_no_panel(wire):
    game, other = wire.seed(pace=Pace.RELAXED), wire.seed(pace=Pace.RELAXED)
    await wire.start()
    since = await refused(game, wire.fail("/channels/", lambda: too_many(1336.57, "global"), times=1))
    await other.turns(2)
    await asyncio.sleep(WATCHED)
    assert as_the_bot(wire.discord.asked(since=since)) == []


@slow
async def test_a_long_wait_for_one_token_holds_only_that_token(wire):
    game = wire.seed(pace=Pace.RELAXED)
    await wire.start()
    (token,) = wire.discord.interactions.tokens_of(game.people[1])
    fault = wire.fail(f"/webhooks/.*{token}", lambda: too_many(1336.57))
    await refused(game, fault)
    await asyncio.sleep(WATCHED)
    # A new click brings a new token, and that panel must not queue behind the old one.
    await game.open_hands(1)
    await game.turns(3)
    assert len(fault.hits) == 1


@slow
@pytest.mark.parametrize("first_met_by", ["/channels/", "/webhooks/"])
async def test_a_ban_by_cloudflare_holds_every_request(wire, first_met_by):
    game, other = wire.seed(), wire.seed()
    await wire.start()
    since = await refused(game, wire.fail(first_met_by, lambda: page(429, retry_after=3600), times=1))
    wire.fail("", lambda: page(429, retry_after=3600))
    await other.move(0)
    await asyncio.sleep(WATCHED)
    assert wire.discord.asked(since=since) == []
    assert await wire.bot.health() == 503
    assert await wire.bot.terminate() == 0


async def test_429s_are_counted_whatever_the_log_level(wire):
    game = wire.seed()
    wire.fail("POST /channels/", lambda: too_many(0.1), times=1)
    wire.fail("PATCH /webhooks/", lambda: too_many(0.1), times=1)
    await wire.start(LOG_LEVEL="ERROR")
    await game.turn(0)
    await until(lambda: game.choice(1), "the next player's panel")
    assert await wire.bot.metric('hollywood_rate_limits_total{by="discord"}') == 2


@slow
async def test_a_fast_table_earns_no_429_on_its_tokens(wire):
    # Each panel has seven moves to show between two clicks of its own.
    game = wire.seed(people=8)
    await wire.start()
    await game.turns(24)
    await game.table_catches_up()
    assert wire.discord.limits.earned == []


@slow
async def test_an_old_table_earns_no_429_on_its_edits(wire):
    game = wire.seed()
    wire.discord.messages.backdate = 2 * 3600
    await wire.launch()
    await until(game.table, "the table")
    wire.discord.messages.backdate = 0
    await wire.online()
    await game.open_hands()
    ends = time.monotonic() + 13
    while time.monotonic() < ends:
        await game.turns(1)
        await asyncio.sleep(1)
    await game.table_catches_up()
    assert wire.discord.limits.earned == []
