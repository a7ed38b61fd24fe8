"""A refusal from the lobby is gone once it may have stopped being true."""

import re

import pytest

from tests.kit.player import words
from tests.kit.rigged_game import text_of


async def refusals(sim, member):
    await sim.wait(2)
    return [text for message in sim.private(member) if "⚠" in (text := words(message.components))]


@pytest.mark.parametrize("key", ["deal", "join", "add"])
@pytest.mark.parametrize("host_does", ["deal", "leave"])
async def test_a_refusal_outlasts_neither_the_lobby_nor_the_host(sim, key, host_does):
    north, east = await sim.sit(2)
    await sim.press(east, key)
    assert len(await refusals(sim, east)) == 1
    await sim.press(north, host_does)
    assert await refusals(sim, east) == []
    assert len(sim.panel(east).hand) == (10 if host_does == "deal" else 0)


async def test_being_told_that_one_has_no_seat_ends_with_sitting_down(sim):
    await sim.sit(1)
    await sim.press(east := sim.person("east"), "leave")
    assert "not playing" in (await refusals(sim, east))[0]
    await sim.press(east, "join")
    assert await refusals(sim, east) == []


@pytest.mark.parametrize("key", ["join", "add"])
async def test_being_too_few_ends_with_a_second_player(sim, key):
    [north] = await sim.sit(1)
    await sim.press(north, "deal")
    assert "It takes two" in (await refusals(sim, north))[0]
    await sim.press(north if key == "add" else sim.person("east"), key)
    assert await refusals(sim, north) == []


async def test_refusals_do_not_pile_up_and_each_reader_keeps_their_own(sim):
    _, east, south = await sim.sit(3)
    for member, key in ((south, "deal"), (east, "deal"), (east, "deal"), (east, "join")):
        await sim.press(member, key)
    [[easts], [souths]] = await refusals(sim, east), await refusals(sim, south)
    assert ("already have a seat" in easts, "only the host" in souths.lower()) == (True, True)


async def test_a_refusal_of_something_else_can_be_read_while_friends_join(sim):
    [north] = await sim.sit(1)
    await sim.command(north, "pause")
    [refusal] = await refusals(sim, north)
    await sim.press(sim.person("east"), "join")
    assert await refusals(sim, north) == [refusal]
    await sim.deal()
    assert await refusals(sim, north) == []


async def test_the_wait_for_the_host_is_a_date_since_the_refusal_may_outlast_it(sim):
    _, east = await sim.sit(2)
    [(when, style)] = re.findall(r"<t:(\d+):(\w)>", text_of(await sim.press(east, "deal")))
    assert (int(when), style) == (int(sim.table.time.on_wall(sim.table.lobby.opened_at) + 300), "f")
