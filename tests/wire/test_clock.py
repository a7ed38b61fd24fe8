"""A jump of the host's wall clock costs nobody anything."""

import asyncio
import time

import pytest

from tests.kit.standin.process import until

pytestmark = pytest.mark.slow
jumps = pytest.mark.parametrize("jump", [-3600, 3 * 3600], ids=["back", "forward"])


@jumps
async def test_play_goes_on(wire, jump):
    game = wire.seed()
    await wire.start()
    await game.turns(2)
    await wire.bot.order(f"clock {jump}")
    # Any click makes the bot look at what is due.
    await game.open_hands(1)
    assert game.saved().dealt.turns == 2
    for _ in range(6):
        await game.turns(1)
        await game.table_catches_up()
    assert game.saved().dealt.turns == 8
    assert await wire.bot.health() == 200


@jumps
async def test_a_turn_keeps_its_length(wire, jump):
    game = wire.seed()
    await wire.start()
    await game.turn(0)
    began = time.monotonic()
    await asyncio.sleep(2)
    await wire.bot.order(f"clock {jump}")
    await until(lambda: game.saved().seats[1].timeouts, "the turn to run out", within=40)
    assert time.monotonic() - began > 29
