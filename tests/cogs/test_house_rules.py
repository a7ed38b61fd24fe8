"""Setting up a family's own rules, and playing by them."""

import re

import pytest

from game import rules_code
from game.rules import PRESETS, SEVEN_ROUNDS, SIX_ROUNDS, STANDARD, Contract, Goal, Rules
from tests.kit.player import controls
from tests.kit.rigged_game import text_of

SEVEN = PRESETS["seven"]
ROUND = {"sets": "1", "runs": "2", "length": "4", "dealt": "12", "whole": "0"}


async def open_form(sim, member, label):
    return await sim.env.press(member, sim.newest(member), sim.control(member, label)["custom_id"])


async def submit(member, form, values):
    given = {name: value if name == "code" else [value] for name, value in values.items()}
    return text_of(await member.submit_modal(form, given))


async def fill_in(sim, member, label, **values):
    await submit(member, await open_form(sim, member, label), values)
    return sim.text(member)


def shown_in(form):
    menus = [each["component"] for each in form.modal["components"]]
    return {m["custom_id"]: next(o["value"] for o in m["options"] if o["default"]) for m in menus}


async def at_the_rounds(sim):
    north, _ = await sim.sit(2)
    await sim.press(north, "house-rules")
    await sim.tap(north, "Change the rounds")
    return north


async def begin_with(sim, extra, *hands, **layout):
    north, *_ = await sim.sit(3)
    await sim.press(north, "house-rules")
    await sim.choose(north, extra)
    await sim.deal()
    await sim.stack(*hands, **layout)
    return sim.people


async def test_a_preset_is_one_choice_and_keeps_the_other_rules(sim):
    north, _ = await sim.sit(2)
    await sim.press(north, "house-rules")
    await sim.choose(north, "No jokers")
    await sim.choose(north, "Seven rounds")
    await sim.wait(3)
    assert "House rules: Seven rounds · No jokers" in sim.table_text()
    await sim.press(north, "short")
    assert sim.table.setup.rules == Rules((1, 2, 7), 0, contracts=SEVEN_ROUNDS)


async def test_rounds_are_changed_added_and_removed_in_one_message(sim):
    north = await at_the_rounds(sim)
    message = sim.newest(north).id
    said = await fill_in(sim, north, "Add a round", **ROUND)
    assert "**7** · One set and two runs of four, in different suits (12 cards)" in said
    await fill_in(sim, north, "✏️ 2", **ROUND | {"runs": "0", "length": "7", "dealt": "7"})
    await sim.choose(north, "1: Two sets", select="Remove a round…")
    own = (Contract(Goal(sets=1), 7), *SIX_ROUNDS[2:], Contract(Goal(1, 2), 12))
    assert sim.table.setup.rules == Rules(contracts=own)
    assert [each.id for each in sim.private(north)][-1] == message


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ({"dealt": "9"}, "takes 11 cards, which is too many: a player has the 9 dealt"),
        ({"sets": "4", "length": "7"}, "takes 26 cards, which is too many: a player has the 12 dealt"),
        ({"sets": "0", "runs": "0"}, "at least one set or run"),
    ],
)
async def test_a_bad_round_is_refused_with_the_reason_and_the_choices_are_kept(sim, bad, reason):
    north = await at_the_rounds(sim)
    assert reason in await fill_in(sim, north, "✏️ 3", **ROUND | bad)
    assert sim.table.setup.rules == STANDARD
    assert shown_in(await open_form(sim, north, "Fix round 3")) == ROUND | bad


async def test_a_modal_that_is_sent_late_changes_nothing(sim):
    north = await at_the_rounds(sim)
    page = sim.newest(north)
    forms = [await open_form(sim, north, "✏️ 2") for _ in range(2)]
    await sim.choose(north, "1: Two sets", select="Remove a round…")
    assert "⚠️" in await submit(north, forms[0], ROUND)
    await sim.env.press(north, page, f"h1:deal:{sim.table.id}")
    assert "⚠️" in await submit(north, forms[1], ROUND)
    assert sim.table.setup.rules.contracts == SIX_ROUNDS[1:]


async def test_the_code_on_one_table_gives_another_its_rules(sim):
    north = await at_the_rounds(sim)
    await fill_in(sim, north, "Add a round", **ROUND)
    (code,) = re.findall("`(H1-.*)`", await sim.tap(north, "Done"))
    other = sim.next_door()
    (host,) = await other.sit(1)
    await other.press(host, "house-rules")
    assert "mistyped or cut short" in await fill_in(other, host, "Paste a code", code=code[:-1])
    assert "not a rules code" in await fill_in(other, host, "Paste a code", code="@everyone")
    assert other.table.setup.rules == STANDARD
    await fill_in(other, host, "Paste a code", code=f"Ours: {code.lower()}. Try!")
    assert other.table.setup.rules == sim.table.setup.rules != STANDARD


async def test_a_hosts_last_house_rules_are_offered_and_survive_a_standard_game(sim):
    (north,) = await sim.sit(1, computers=1)
    await sim.press(north, "house-rules")
    await sim.choose(north, "Seven rounds")
    for _ in range(2):
        await sim.press(north, "deal")
        await sim.say(north, "end")
        await sim.wait(5)
        await sim.command(north, "start", computers=1)
        await sim.wait(2)
        assert sim.table.setup.rules == STANDARD and "Seven rounds" in sim.text(north)
    assert "has your last house rules" in await sim.tap(north, "Use them")
    assert sim.table.setup.rules == SEVEN


def test_released_codes_keep_their_meaning():
    own = Rules(
        (2,), 3, 0, True, True, True, True, False, (Contract(Goal(4), 14), Contract(Goal(0, 2, 5, True)))
    )
    assert [rules_code.decode(code) for code in ("H1-SY3", "H1-15N99J87AX")] == [SEVEN, own]


async def test_a_further_meld_is_one_tap_and_can_be_undone(sim):
    north, *_ = await begin_with(
        sim, "New melds", "2S 3S 4S 5S KH 8D", upcard="QD", melds=[(0, "9S 9H 9C")], number=1
    )
    assert "Lay a new meld" in await sim.tap(north, "Take")
    assert "as a new meld: that takes 15 points" in await sim.tap(north, "Hint")
    await sim.tap(north, "New: 2♠ 3♠ 4♠")
    assert "Lay off 5♠ on meld 2" in sim.labels(north)
    await sim.tap(north, "Undo")
    assert len(sim.table.round.melds) == 1


async def test_face_values_show_in_the_hand_and_the_rules(sim):
    north, *_ = await begin_with(sim, "2 to 10", "2S 9H KD AC JK")
    assert "would cost you 61 points" in await sim.tap(north, "More")
    await sim.say(north, "rules")
    for title in ("A turn", "Stealing", "The rounds", "Points"):
        await sim.tap(north, title)
    assert "their own number" in str(sim.newest(north).components)


async def test_without_hints_nothing_is_marked_as_advice(sim):
    north, east, _ = await begin_with(
        sim, "No hints", "7S 7H KS KH 2D 3C 5H 9C JD QS", "7C 7D 4S 6H 8D", upcard="7D"
    )

    def marked(member):
        found = controls(sim.newest(member).components)
        return [each["label"] for each in found if each.get("style") in (1, 3) and each["label"] != "Draw"]

    assert "helps" not in sim.text(east) and not marked(east) and not marked(north)
    await sim.tap(north, "Take")
    assert not marked(north) and "Hint" not in sim.labels(north)
    assert not re.search("Spare|Keep|short|missing|✅", sim.text(north))
    await sim.tap(north, "Wish list")
    assert len([label for label in sim.labels(north) if "missing" in label.lower()]) == 0
    refused = await sim.env.press(north, sim.newest(north), f"h1:hint:{sim.table.id}")
    assert "plays without hints" in text_of(refused)


async def test_people_play_a_whole_game_by_their_own_rules(sim):
    own = Rules((1, 2), further_melds=True, contracts=(Contract(Goal(1), 7), Contract(Goal(1, 1, 5), 12)))
    north, _ = await sim.sit(2, computers=1)
    await sim.press(north, "house-rules")
    await fill_in(sim, north, "Paste a code", code=rules_code.encode(own))
    await sim.deal()
    await sim.play()
    assert await sim.rows("SELECT round, COUNT(*) FROM scores GROUP BY round ORDER BY round") == [
        (1, 3),
        (2, 3),
    ]
