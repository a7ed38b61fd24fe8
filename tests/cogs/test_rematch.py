"""A game has one rematch at a time, however its players ask for it."""

import pytest

from tests.cogs.test_trust import finish_a_game
from tests.kit.rigged_game import text_of


@pytest.mark.parametrize("how", ["in turn", "at once", "across a restart"])
async def test_three_people_in_a_busy_channel_get_one_lobby_with_the_old_rules_and_seats(sim, how):
    people = [sim.person(name) for name in ("north", "east", "south")]
    await finish_a_game(sim, people)
    await sim.command(stranger := sim.person("stranger"), "start")
    for person in people:
        await sim.press(person, "rematch")
    offers = [(each, sim.newest(each), sim.control(each, "")["custom_id"]) for each in reversed(people)]
    if how == "at once":
        with sim.env.overlapping():
            for offer in offers:
                await sim.env.press(*offer)
    else:
        await sim.env.press(*offers[0])
        if how == "across a restart":
            await sim.restart()
        answers = [text_of(await sim.env.press(*offers[1])), text_of(await sim.press(people[0], "rematch"))]
        assert all("You have a seat in the rematch, in <#" in answer for answer in answers)
    await sim.wait(2)
    assert [seat.user_id for seat in sim.table.seats] == [stranger.id]
    (rematch,) = [each.view for each in sim.bot.tables.by_id.values() if each is not sim.running]
    assert [seat.user_id for seat in rematch.seats] == [each.id for each in people]
    assert rematch.setup.rules.rounds == (6,)
    assert len(sim.bot.get_guild(sim.guild.id).threads) == 1


async def test_a_rematch_that_has_begun_is_pointed_to(sim):
    north, east = people = [sim.person(name) for name in ("north", "east")]
    await finish_a_game(sim, people)
    with sim.env.overlapping():
        for person in (east, north):
            await sim.press(person, "rematch")
    await sim.wait(2)
    assert [seat.user_id for seat in sim.table.seats] == [north.id, east.id]
    await sim.press(north if sim.table.roster.host == north.id else east, "deal")
    assert f"already begun, in <#{sim.channel.id}>" in text_of(await sim.press(north, "rematch"))
