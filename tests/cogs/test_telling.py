"""What the panel, the log, the sheet, the rules and the guide tell."""

import re
from random import Random

import pytest

from cogs.screens.formatter import Formatter
from cogs.screens.learning import rules as rules_ui
from demo.player import cards_in
from game.rules import Rules
from game.table.seats import Setup
from game.table_view import Did, table_view
from tests.kit.player import live_controls, words
from tests.kit.positions import dealt_table
from tests.kit.rigged_game import plain


def signs(text):
    """With the emojis as `7S`."""
    return re.sub(r"<:(\w+)_\d+:\d+>", r"\1", text).replace("\xa0", " ")


async def test_every_pick_up_since_the_last_turn_is_on_the_panel_when_the_turn_comes(sim):
    (north,) = await sim.sit(1, computers=7)
    await sim.deal()
    seen = 0
    while not sim.table.sheets:
        if (choice := sim.panel(north).choice()) and choice.kind in ("draw", "take"):
            lines = sim.text(north).splitlines()
            for did, seat, cards in reversed(sim.table.round.events):
                if (did, seat) == (Did.DISCARDED, 0):
                    break
                if seat and did in (Did.TOOK, Did.STOLE):
                    line = next(line for line in lines if f"**Computer {seat}**" in line)
                    assert cards[0] in cards_in(line.partition(did)[2])
                    seen += 1
        await sim.step()
    assert seen > 5


async def test_the_panel_has_the_stock_and_the_steals_left_and_the_log_has_the_round(sim):
    north, east, south = await sim.sit(3)
    await sim.press(north, "house-rules")
    await sim.choose(north, "2 steals")
    await sim.deal()
    await sim.stack(upcard="7S", draws="AS AH")
    await sim.tap(east, "Steal")
    await sim.tap(north, "Draw")
    await sim.tap(north, "K♦")
    text = signs(sim.text(south))
    assert "You have 2 steals left" in text and "**east** (1 steal left) stole 7S" in text
    await sim.tap(east, "Take")
    assert f"Stock\xa0{len(sim.table.round.stock)}" in await sim.tap(south, "More")
    await sim.tap(south, "Log")
    await sim.wait(3)
    log = "**north**\nDiscarded KD\n**east**\nTook KD\nStole 7S\n**south**\n-# Nothing yet"
    assert log in signs(sim.text(south))


async def test_the_result_leads_the_new_hand_until_the_first_move_and_the_first_turn_is_longer(sim):
    north, east = await sim.begin(2, "9C", upcard="9D", melds=[(0, "9S 9H JK")], start={"pace": "fast"})
    await sim.tap(north, "Take")
    await sim.tap(north, "Lay off both")
    await sim.wait(6)
    assert "`1` 9S 9H JK 9C 9D\n**east** +70 → **70**\n-# Left with 3S JS KS 2H" in signs(sim.public_text())
    assert "🎉 You went out in round 1, and scored 0.\n-# Totals · You: **0** · east: **70**" in signs(
        sim.text(north)
    )
    assert "📋 **north** went out. Round 1 cost you **70 points**" in sim.text(east)
    assert [sim.below(sim.newest(each), each) for each in sim.people] == [0, 0]
    first, second = (east, north) if sim.table.round.turn else (north, east)
    await sim.wait(43)
    assert not any(seat.timeouts for seat in sim.table.seats)
    assert "Round 1" not in await sim.tap(first, "Draw") and "Totals" in await sim.tap(first, "More")
    assert "ound 1" in sim.text(second)


async def test_a_discard_from_a_finished_meld_is_asked_about(sim):
    north, _ = await sim.begin(2, "7S 7H 7C 2S 2H 2C JD 8H 3D 4C")
    await sim.tap(north, "Take")
    assert "is part of a finished meld" in await sim.tap(north, "7♠")
    assert sim.table.round.turn == 0


async def test_three_of_a_kind_after_laying_down_is_explained(sim):
    north, _ = await sim.begin(2, "7S 7H 7D 2C", melds=[(0, "9S 9H JK")])
    assert "may start no new meld. So 7S 7H 7D can only" in signs(sim.text(north))


async def test_a_pick_that_cannot_be_finished_is_refused_at_once_and_the_others_are_kept(sim):
    north, _ = await sim.begin(2, "8S 8C 8H 8H KS KD KC KH 3D 4D 5D 6D", upcard="QC", number=6)
    await sim.tap(north, "Take")
    await sim.tap(north, "Choose cards")
    assert "cards that no meld can take" in await sim.choose(north, "8♠", "8♣", "8♥")
    await sim.choose(north, "8♠", "8♣", "8♥", "8♥")
    said = await sim.choose(north, "K♠", "K♦", "K♣")
    assert "cards that no meld can take" in said and "meld 2 of 3" in said
    assert sim.labels(north)[0] == "Choose cards"


async def test_early_lay_off_all_names_its_cards_and_spares_the_goal(sim):
    north, _ = await sim.sit(2)
    await sim.press(north, "house-rules")
    await sim.choose(north, "Lay off before")
    await sim.deal()
    await sim.stack("JS JH JD 4S 4H JK 9C 2D 3C", melds=[(1, "9S 9H 9H")])
    await sim.tap(north, "Take")
    await sim.tap(north, "Lay off both cards: 9♣ 9♦")
    assert sim.hand(0) == "4S JS 4H JH 3C 2D JD JK"


@pytest.mark.parametrize(("number", "order"), [(1, "2D 3S 4H"), (3, "3S 4H 2D")])
async def test_the_sorting_follows_the_goal(sim, number, order):
    north, _ = await sim.begin(2, "2D 3S 4H", number=number, melds=[(0, "9S 9H JK")])
    assert " ".join(map(str, sim.panel(north).hand)) == order


def test_wording():
    en, sv = Formatter("en"), Formatter("sv")
    assert sv("any-rank", number=8, rank="8") == "en åtta"
    assert sv("button-lay-off-all", count=2, cards="") == "Bygg med båda korten: "
    assert en("button-lay-off-all", count=2, cards="") == "Lay off both cards: "


def all_pages(rules, seats=4):
    table = table_view(dealt_table(seats, Random(0), Setup(rules)))
    fmt = Formatter("en", text_only=True)
    return plain(
        "\n".join(words(rules_ui.render(fmt, page, table).blocks) for page in range(len(rules_ui.PAGES)))
    )


def test_the_rules_describe_the_readers_table():
    text = all_pages(Rules((2, 4), jokers=0, steal_limit=0))
    for untrue in (
        "🃏",
        "four jokers",
        "stands for any",
        "**Steal**",
        "after 6 rounds",
        "round 3",
        "**round 6**",
        "1. Two sets",
    ):
        assert untrue not in text
    for true in ("2 decks, with no jokers", "without stealing", "In round 2 it is one set", "only 2 and 4"):
        assert true in text
    text = all_pages(Rules(jokers=3, steal_limit=2, early_lay_off=True, joker_swap=True), seats=8)
    assert "only once you are down" not in text
    for true in ("3 decks, with 9 jokers", "may steal twice", "before you are down", "**Swap**"):
        assert true in text


async def test_the_rules_follow_a_player_to_another_channel(sim):
    north, _ = await sim.sit(2)
    await sim.press(north, "short")
    assert "after 3 rounds" in await sim.next_door().say(north, "rules")


@pytest.mark.parametrize("locale", ["en-US", "sv-SE"])
async def test_the_guided_round_teaches_each_move_in_few_taps_and_counts_nowhere(sim, locale):
    await sim.begin(2)
    learner, public, taught = sim.person("learner", locale), len(sim.public()), []
    await sim.command(learner, "rules")
    await sim.press(learner, "guide", private=True)
    while "🎉" not in sim.text(learner):
        only, *others = live_controls(sim.newest(learner).components)
        assert [each["label"] for each in others] in ([[]] if taught else [["To the table"], ["Till bordet"]])
        taught.append(plain(only["label"]))
        await sim.env.press(learner, sim.newest(learner), only["custom_id"])
    assert len(taught) + 1 <= 25
    if locale == "en-US":
        assert taught[1:7] == ["Steal 7♣", "Draw", "Q♥", "Take K♦", "Lay down", "Lay off 9♣ on meld 2"]
    assert (len(sim.public()), await sim.rows("SELECT * FROM games")) == (public, [])


async def test_the_guide_is_offered_once_and_its_offer_gives_way_to_the_hand(sim):
    north, east = await sim.sit(2)
    assert all("New to Hollywood?" in sim.text(each) for each in (north, east))
    await sim.tap(east, "Guided round")
    await sim.deal()
    await sim.wait(4)  # Nothing moves under a finger.
    assert all("Your hand" in sim.text(each) for each in (north, east))
    other = sim.next_door()
    await other.seat([north])
    assert other.private(north) == []
