"""Personal settings, from the settings page to the hand."""

from game.table.seats import Preferences, Speed
from storage.settings import read_preferences
from tests.kit.player import words


async def test_colours_size_and_speed_are_stored_and_change_only_ones_own_hand(sim):
    north, east = await sim.begin(2, "7S 7H 7D KS KH KC 2D 3C")
    await sim.command(north, "settings")
    for label in ("Two suit colours", "Larger cards", "At once"):
        await sim.choose(north, label)
    stored = await read_preferences(sim.bot.database, north.id)
    assert stored == Preferences(two_colours=True, large_cards=True, speed=Speed.INSTANT)
    await sim.command(north, "hand")
    own, others = (words(sim.panel_message(each).components) for each in (north, east))
    assert all(each in own for each in ("<:KC_2b:", "<:7D_2b:", "<:7S_2:", "\n# <:"))
    assert "_2b:" not in others
    assert "\n# " not in others


async def test_the_panel_tells_what_instant_computers_did(sim):
    north = sim.person("north")
    await sim.command(north, "settings")
    await sim.choose(north, "At once")
    await sim.choose(north, "Never")
    await sim.seat([north], computers=3)
    await sim.deal()
    await sim.stack()
    await sim.step(2)
    await sim.step(2)
    assert sim.table.dealt.turns == 4
    lines = sim.panel(north).text.splitlines()
    assert len([line for line in lines if "Computer" in line and "discarded" in line]) == 3
