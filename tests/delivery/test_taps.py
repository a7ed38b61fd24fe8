"""A tap on a control that the game has only just changed does nothing that cannot be taken back."""

from random import Random

import pytest

from cogs.screens.blocks import Kind, walk
from tests.cogs.test_stealing import HAS_SEVEN, NEEDS_SEVEN, discard_a_seven
from tests.kit.player import too_soon
from tests.kit.rigged_game import text_of

# Opening a page, and what Undo takes back.
STEAL_PLACE = 2, 0  # Above the tools, and the line that says whose turn it is.
HARMLESS = {"hand", "hint", "wishes", "more", "choose", "undo", "down", "downall", "off", "all"}


def places(message):
    """Each control by its row from the bottom edge, where a text takes up one too, and its column."""
    blocks = walk(message.components)
    assert "custom_id" in blocks[-1], "text below the controls would move them"
    rows = [
        block.get("components", ()) for block in reversed(blocks) if block["type"] in (Kind.ROW, Kind.TEXT)
    ]
    return {(r, c): dict(control) for r, row in enumerate(rows) for c, control in enumerate(row)}


def verb(control):
    return control["custom_id"].split(":")[1]


def live(controls):
    return {place: control for place, control in controls.items() if not control.get("disabled")}


async def tap_at(sim, member, place):
    message = sim.newest(member)
    control = places(message)[place]
    return (
        "" if control.get("disabled") else text_of(await sim.env.press(member, message, control["custom_id"]))
    )


@pytest.mark.parametrize(("people", "seed"), [(1, 1), (3, 2)])
async def test_by_position_over_the_changes_of_a_whole_game(sim, people, seed):
    rng, refused = Random(seed), set()
    await sim.sit(people, computers=4 - people, pace="relaxed")
    await sim.press(sim.people[0], "short")
    await sim.deal()
    running = sim.running

    def state():
        return running._table.round, running._table.sheets

    def screens():
        found = {member: sim.panel_message(member) for member in sim.people} | {None: sim.table_message()}
        return {reader: (message, places(message)) for reader, message in found.items()}

    while running.is_open:
        before, tapper = screens(), None
        if movers := [member for member in sim.people if sim.panel(member).choice()]:
            tapper, choice = movers[0], sim.panel(movers[0]).choice()
            if too_soon(
                text_of(await sim.env.press(tapper, before[tapper][0], choice.custom_id, choice.values))
            ):
                await sim.wait(1.1)
                continue
        else:
            await sim.wait(0.53)
        readers = list(screens().items()) if running.is_open else []
        for reader, (message, now) in rng.sample(readers, len(readers)):
            if reader:
                assert (verb(now[0, 0]), verb(now[0, 1])) == ("more", "wishes")
            aimed = live(before[reader][1])
            changed = [
                control
                for at, control in live(now).items()
                if at in aimed and aimed[at]["custom_id"] != control["custom_id"]
                if (reader is not tapper or not reader) and control["type"] == Kind.BUTTON
            ]
            for control in rng.sample(changed, min(1, len(changed))):
                was = state()
                said = text_of(await sim.env.press(reader or sim.people[0], message, control["custom_id"]))
                if not running.is_open or state() != was:
                    assert verb(control) in HARMLESS and running._table.round.checkpoints, control
                elif verb(control) not in HARMLESS:
                    assert too_soon(said), (control, said)
                    refused.add((verb(control), reader is None))
                    await sim.wait(1.1)
                    break
            if changed:
                break
    assert {("steal", False), ("pass", False), ("steal", True)} <= refused


async def test_steal_that_has_just_become_another_card_takes_nothing_and_the_table_waits(sim):
    (north,) = await sim.begin(
        1,
        "",
        "3H 3D 5H 5S 6S 6D 8D 8S 9S KS",
        *["2H 2C 7C 7D 7S 9C 9D 4H 4D 4C"] * 2,
        start={"computers": 3},
        upcard="AH",
        draws="3S AD AC",
        turn=1,
    )
    assert "Steal A♥" in sim.labels(north)
    while "Steal A♥" in sim.labels(north):
        await sim.wait(0.1)
    upcard, held = sim.table.round.upcard, sim.hand(0)
    await sim.wait(0.4)
    assert too_soon(await tap_at(sim, north, STEAL_PLACE))
    await sim.wait(3)
    assert (sim.table.round.upcard, sim.hand(0)) == (upcard, held)
    assert "You stole" in await tap_at(sim, north, STEAL_PLACE)


async def test_steal_tapped_twice_is_one_claim(sim):
    _, _, south = await discard_a_seven(sim)
    await sim.wait(2)
    for _ in range(2):
        await tap_at(sim, south, STEAL_PLACE)
    assert sim.table.round.claims == {2}


async def test_a_tap_on_wish_list_as_the_turn_arrives_takes_nothing(sim):
    north, east, _ = await sim.begin(3, HAS_SEVEN, "", NEEDS_SEVEN)
    await sim.tap(north, "Take")
    place = next(at for at, control in places(sim.newest(east)).items() if verb(control) == "wishes")
    await sim.tap(north, "7♠")
    assert "### Wish list" in await tap_at(sim, east, place)


async def test_a_page_that_gives_way_to_the_turn_guards_what_slides_under_the_finger(sim):
    north, east, _ = await sim.begin(3, HAS_SEVEN, "", NEEDS_SEVEN)
    await sim.tap(north, "Take")
    await sim.wait(1.1)
    await sim.tap(east, "More")
    await sim.tap(north, "7♠")
    assert too_soon(await tap_at(sim, east, (1, 0)))
    await sim.wait(1.1)
    await tap_at(sim, east, (1, 0))
    assert len(sim.panel(east).hand) == 11
