"""Rules that no deal can meet are refused at every way in, and those that are stored still open."""

from dataclasses import replace

import pytest

from game import rules_code
from game.rules import STANDARD
from game.table.seats import Setup
from storage import settings, snapshot
from tests.cogs.test_house_rules import at_the_rounds, fill_in
from tests.cogs.test_trust import finish_a_game
from tests.kit.rigged_game import text_of

CODE = "H1-7CJGT31"
BAD = rules_code.decode(CODE)
ONE_SET = {"sets": "1", "runs": "0", "length": "4", "dealt": "10", "whole": "1"}
WHY = "one set holds at most 9 cards"


async def test_the_form_a_code_and_a_later_change_are_refused_with_the_reason(sim):
    north = await at_the_rounds(sim)
    assert WHY in await fill_in(sim, north, "✏️ 3", **ONE_SET) and "Fix round 3" in sim.labels(north)
    await sim.tap(north, "Done")
    assert WHY in await fill_in(sim, north, "Paste a code", code=CODE)
    assert sim.table.setup.rules == STANDARD
    await sim.tap(north, "Change the rounds")
    assert "is saved" in await fill_in(sim, north, "✏️ 3", **ONE_SET | {"dealt": "9"})
    await sim.tap(north, "Done")
    page = sim.newest(north)
    for field, values, refused in [
        ("jokers", "0", True),
        ("rounds", "12", False),
        ("jokers", "0", False),
        ("rounds", "3", True),
    ]:
        answer = await sim.env.press(north, page, f"h1:set:{sim.table.id}:{field}", list(values))
        assert ("at most 8 cards" in text_of(answer)) == refused
    assert (sim.table.setup.rules.rounds, sim.table.setup.rules.jokers) == ((1, 2), 0)


async def test_a_servers_defaults_refuse_them(sim):
    await sim.command(manager := sim.moderator(), "settings")
    assert WHY in text_of(await sim.env.press(manager, sim.newest(manager), "h1:default:preset", [CODE]))
    assert await settings.read_defaults(sim.bot.database, sim.guild.id) == Setup()


@pytest.mark.parametrize("source", ["defaults", "last rules", "rematch"])
async def test_stored_rules_open_a_table_with_fewer_cards_and_say_so(sim, source):
    north, database = sim.person("north"), sim.bot.database
    if source == "defaults":
        await settings.save_defaults(database, sim.guild.id, Setup(BAD))
        said = await sim.say(north, "start")
    elif source == "last rules":
        await settings.save_last_rules(database, north.id, BAD)
        await sim.command(north, "start")
        await sim.wait(2)
        said = await sim.tap(north, "Use them")
    else:
        await finish_a_game(sim, [north, sim.person("east")])
        await database.execute("UPDATE games SET setup = ?", snapshot.encode_setup(Setup(BAD, language="en")))
        said = text_of(await sim.press(north, "rematch"))
    assert "deals 9 cards instead of 10" in said
    assert sim.table.setup.rules.hand_size(1) == 9


@pytest.mark.parametrize("dealt", [False, True])
async def test_a_stored_table_opens_and_can_be_ended(sim, dealt):
    north, east = await (sim.begin(2) if dealt else sim.sit(2))
    table = replace(sim.table, setup=replace(sim.table.setup, rules=BAD))
    table.round = table.round and replace(table.round, rules=BAD)
    await sim.bot.database.execute("UPDATE live_tables SET state = ?", snapshot.encode(table))
    await sim.restart()
    if dealt:
        await sim.command(north, "hand")
        await sim.play(until=lambda: sim.table.round.turns)
        await sim.command(east, "end")
    else:
        assert WHY in text_of(await sim.press(north, "deal"))
        await sim.press(north, "house-rules")
        await sim.choose(north, "Fast")
        assert (sim.table.setup.pace, sim.table.setup.rules) == ("fast", BAD)
    await sim.command(north, "end")
    if not dealt:
        await sim.env.press(north, sim.newest(north), f"h1:close:{table.id}:0")
    assert not sim.bot.tables.by_channel
