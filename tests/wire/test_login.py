"""What a host is told when Discord turns the bot away."""

import pytest

from tests.kit.standin.answers import page, too_many

slow = pytest.mark.slow
ADVICE = {4004: "DISCORD_TOKEN", 4011: "SHARD_COUNT", 4014: "intent"}


def said(wire):
    return [line for line in wire.bot.stderr.splitlines() if " INFO " not in line]


async def assert_advised(wire, code):
    assert await wire.bot.ended() == 78
    assert "Traceback" not in wire.bot.stderr
    assert ADVICE[code].lower() in said(wire)[-1].lower()
    # Each further login would count toward a reset of the token.
    assert wire.discord.gateway.logins == 1


@pytest.mark.parametrize("code", ADVICE)
async def test_a_gateway_that_refuses_the_login_gives_advice(wire, code):
    wire.discord.gateway.refuses_with = code
    await wire.launch()
    await assert_advised(wire, code)


@slow
@pytest.mark.parametrize("code", ADVICE)
async def test_a_gateway_that_closes_for_good_in_mid_game_gives_advice(wire, code):
    wire.seed()
    await wire.start()
    await wire.discord.gateway.close(code)
    await assert_advised(wire, code)


@pytest.mark.parametrize(
    "path",
    ["/users/@me", pytest.param("/applications/@me", marks=slow), pytest.param("/gateway/bot", marks=slow)],
)
async def test_a_web_page_at_login_gives_one_line(wire, path):
    wire.fail(path, lambda: page(200))
    await wire.launch()
    assert await wire.bot.ended() == 1
    assert len(said(wire)) == 1


@slow
@pytest.mark.parametrize(
    ("seconds", "answer"),
    [(4, lambda: page(429, retry_after=4)), (32, lambda: too_many(32)), (4, lambda: too_many(4, "global"))],
    ids=["cloudflare", "long", "global"],
)
async def test_a_wait_at_login_is_sat_out(wire, seconds, answer):
    wire.fail("/users/@me", answer, times=1)
    await wire.launch()
    await wire.online()
    first, second, *_ = wire.discord.requests
    assert second.at - first.at >= seconds
