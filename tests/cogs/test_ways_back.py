"""Undoing a change of rules, finding the rules that apply, leaving the guide, and being told things once."""

from dataclasses import replace

from cogs.screens.learning.guide import SCREENS
from game.rules import SIX_ROUNDS, STANDARD, Rules
from storage import settings
from tests.cogs.test_house_rules import ROUND, SEVEN, at_the_rounds, fill_in, open_form, submit
from tests.kit.player import words
from tests.kit.rigged_game import text_of


async def test_a_moved_round_is_still_played_or_left_out(sim):
    north = await at_the_rounds(sim)
    await sim.press(north, "short")
    await sim.press(north, "house-rules")
    await sim.tap(north, "Change the rounds")
    form = await open_form(sim, north, "✏️ 2")
    await sim.choose(north, "6:", select="Move a round…")
    await sim.choose(north, "Before round 2")
    moved = Rules((1, 2, 3), contracts=(SIX_ROUNDS[0], SIX_ROUNDS[5], *SIX_ROUNDS[1:5]))
    assert sim.table.setup.rules == moved
    assert "⚠️" in await submit(north, form, ROUND)
    assert sim.table.setup.rules == moved


async def test_a_removal_a_preset_and_a_code_are_undone_but_no_later_change(sim):
    north = await at_the_rounds(sim)
    await fill_in(sim, north, "Add a round", **ROUND)
    own = sim.table.setup.rules
    await sim.choose(north, "1:", select="Remove a round…")
    assert "### The rounds" in await sim.tap(north, "Undo")
    assert sim.table.setup.rules == own
    await sim.tap(north, "Done")
    await sim.choose(north, "Six rounds")
    await sim.tap(north, "Undo")
    assert sim.table.setup.rules == own and "Undo" not in sim.labels(north)
    await fill_in(sim, north, "Paste a code", code="H1\N{EN DASH}SY3")
    undo = sim.control(north, "Undo")["custom_id"]
    await sim.choose(north, "No jokers")
    assert "nothing was undone" in text_of(await sim.env.press(north, sim.newest(north), undo))
    assert sim.table.setup.rules == replace(SEVEN, jokers=0)


async def test_the_last_rules_can_be_undone(sim):
    north = sim.person("north")
    await settings.save_last_rules(sim.bot.database, north.id, SEVEN)
    await sim.command(north, "start")
    await sim.wait(2)
    await sim.tap(north, "Use them")
    assert "Play by your last" in await sim.tap(north, "Undo")
    assert sim.table.setup.rules == STANDARD


async def test_the_rules_are_the_servers_defaults_until_a_table_has_its_own(sim):
    north = sim.person("north")
    assert "Standard rules" in await sim.say(north, "rules")
    defaults = await settings.read_defaults(sim.bot.database, sim.guild.id)
    await settings.save_defaults(sim.bot.database, sim.guild.id, replace(defaults, rules=SEVEN))
    assert "after 7 rounds" in await sim.say(north, "rules")
    assert "**Server defaults** · House rules: Seven rounds" in await sim.tap(north, "A turn")
    await sim.seat([north])
    assert "**This table**" in await sim.say(north, "rules")
    assert "**Your table in another channel**" in await sim.next_door().say(north, "rules")


async def finish_guide(sim, member):
    await sim.command(member, "rules")
    return text_of(await sim.env.press(member, sim.newest(member), f"h1:guide:{SCREENS - 1}"))


async def test_the_guide_leads_to_the_lobby_or_the_hand(sim):
    guest, late = sim.person("guest"), sim.person("late")
    assert "/hollywood start" in await finish_guide(sim, guest)
    (north,) = await sim.sit(1)
    for member, label in ((guest, "Join"), (north, "Deal")):
        await finish_guide(sim, member)
        assert "🎬 Hollywood" in await sim.tap(member, "To the table")
        await sim.wait(2)
        await sim.tap(member, label)
    await sim.wait(5)
    assert all("Your hand" in sim.text(each) for each in (north, guest))
    for member, said in ((guest, "Your hand"), (late, "already been dealt")):
        await finish_guide(sim, member)
        assert said in await sim.tap(member, "To the table")


async def test_a_vote_a_pause_and_the_end_are_each_told_once(sim):
    north, east = await sim.begin(2)
    draw = sim.control(north, "Draw")["custom_id"]
    await sim.command(north, "pause")
    await sim.wait(2)
    assert text_of(await sim.env.press(north, sim.newest(north), draw)).lower().count("paused.") == 1
    assert (await sim.say(north, "end")).lower().count("one more player") == 1
    await sim.command(east, "end")
    await sim.wait(5)
    for member in (north, east):
        assert sum(words(each.components).count("was ended") for each in sim.private(member)) == 1


async def test_a_vote_is_noted_while_the_panel_has_no_room_for_it(sim):
    north, _ = await sim.begin(2)
    await sim.tap(north, "Take")
    assert (await sim.say(north, "end")).lower().count("one more player") == 1
