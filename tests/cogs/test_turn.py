import pytest

from cogs.screens.hand.hand import in_order
from demo.player import cards_in
from game import parse_cards
from tests.kit.player import controls
from tests.kit.rigged_game import text_of

TWO_SETS = "7S 7H 7D KS KH KC 2D 3C 5H 9C"


async def test_an_ordinary_turn_is_a_draw_and_a_discard(sim):
    north, east = await sim.begin(2, "7H 7H 2S 4S 6C 8C 10D QD KS 3D", draws="AS")
    assert sim.labels(north)[:2] == ["Draw", "Take 9♦"]
    await sim.tap(east, "Pass")
    assert "<:AS_" in (await sim.tap(north, "Draw")).partition("✨")[0][-30:]
    await sim.tap(north, "7♥")
    assert sim.panel(north).hand.count(parse_cards("7H")[0]) == 1
    assert sim.labels(east)[:2] == ["Draw", "Take 7♥"]


async def test_taking_the_first_upcard_shows_an_empty_pile(sim):
    north, _ = await sim.begin(2)
    await sim.tap(north, "Take")
    await sim.wait(5)
    assert "The discard pile is empty" in sim.table_text()


async def test_the_hand_says_what_is_missing(sim):
    north, _ = await sim.begin(2, "7H 8H 9H KS KD KC 2S 4C JD 2D", number=2)
    assert sim.text(north).count("One more: ") == 1
    missing = sim.text(north).partition("One more: ")[2].splitlines()[0]
    assert [part.partition("_")[0] for part in missing.split(" or ")] == ["<:6H", "<:10H"]


async def test_lay_down_plays_what_the_panel_shows_and_undo_takes_it_back(sim):
    north, _ = await sim.begin(2, TWO_SETS, upcard="7C")
    await sim.tap(north, "Take")
    shown = sim.panel(north).hand[:6]
    assert "Undo" not in sim.labels(north)
    await sim.tap(north, "Lay down")
    assert [card for meld in sim.table.round.melds for card in meld.cards] == shown
    await sim.tap(north, "Lay off 7")
    await sim.wait(5)
    assert (
        "north: number 1, " in sim.table_message().components[0]["components"][3]["items"][0]["description"]
    )
    await sim.tap(north, "Undo")
    assert len(sim.panel(north).hand) == 5
    await sim.tap(north, "Undo")
    assert (sim.table.round.melds, len(sim.panel(north).hand)) == ((), 11)
    await sim.tap(north, "Lay down + lay off 7")
    assert len(sim.panel(north).hand) == 4


async def test_the_player_chooses_the_cards_and_the_jokers_place(sim):
    north, _ = await sim.begin(2, "8S 8C 8H 6D 7D 8D JK KC 2S JD", upcard="QH", number=2)
    await sim.tap(north, "Take")
    await sim.tap(north, "Choose cards")
    assert "must all be of one rank" in await sim.choose(north, "8♠", "8♣", "K♣")
    await sim.choose(north, "8♥", "8♠", "8♣")
    assert "That run needs 9♦ and 10♦." in await sim.choose(north, "7♦", "8♦", "J♦", "🃏")
    assert "Which run" in await sim.choose(north, "8♦", "🃏", "7♦", "6♦")
    await sim.tap(north, "1: 5♦")
    assert sim.table.round.melds[1].cards == tuple(parse_cards("JK 6D 7D 8D"))


async def test_round_six_by_hand_needs_the_whole_hand(sim):
    north, _ = await sim.begin(2, "8S 8C 8H 8H KS KD KC 2D 3D 4D", upcard="5D", number=6)
    await sim.tap(north, "Take")
    await sim.tap(north, "Choose cards")
    await sim.choose(north, "8♠", "8♣", "8♥", "8♥")
    await sim.choose(north, "K♠", "K♦", "K♣")
    assert "You went out" in await sim.choose(north, "5♦", "4♦", "3♦", "2♦")


async def test_a_card_that_fits_two_melds_lets_the_player_choose(sim):
    north, _ = await sim.begin(2, "9C 2S KH", upcard="QD", melds=[(0, "9S 9H 9H"), (1, "5C 6C 7C 8C")])
    await sim.tap(north, "Take")
    assert sim.labels(north)[:2] == ["Lay off 9♣ on meld 1", "Lay off 9♣ on meld 2"]
    await sim.tap(north, "Lay off 9♣ on meld 2")
    assert len(sim.table.round.melds[1].cards) == 5


async def test_one_click_lays_off_a_chain_through_a_joker(sim):
    north, _ = await sim.begin(2, "JK 4H KS", upcard="QD", melds=[(0, "6H 7H 8H 9H")])
    await sim.tap(north, "Take")
    assert {"Lay off 🃏 on meld 1 as 5♥", "Lay off 🃏 on meld 1 as 10♥"} < set(sim.labels(north))
    await sim.tap(north, "Lay off both cards: 🃏 4♥")
    assert sim.hand(0) == "KS QD"


@pytest.mark.parametrize(("card", "asks"), [("🃏", True), ("9♣", True), ("K♥", False)])
async def test_only_a_joker_or_a_card_that_fits_needs_confirming(sim, card, asks):
    north, _ = await sim.begin(2, "9C JK KH", upcard="QD", melds=[(0, "9S 9H JK")])
    await sim.tap(north, "Take")
    assert ("anyway?" in await sim.tap(north, card)) == asks
    if asks:
        assert sim.table.round.turn == 0
        await sim.tap(north, "Discard")
    assert sim.table.round.turn == 1


async def test_a_doubled_click_moves_once(sim):
    north, _ = await sim.begin(2, "9C 9C KH", upcard="QD", melds=[(0, "9S 9H JK")])
    for label in ("Take", "Lay off 9♣"):
        message, custom_id = sim.newest(north), sim.control(north, label)["custom_id"]
        with sim.env.overlapping():
            results = [await sim.env.press(north, message, custom_id) for _ in range(2)]
        await sim.env.settle()
        assert all(result.acknowledged for result in results)
    assert sim.hand(0) == "KH 9C QD"
    assert len(sim.panel(north).hand) == 3


async def test_a_click_from_the_last_round_shows_the_new_hand(sim):
    north, east = await sim.begin(2, "9C", upcard="9D", melds=[(0, "9S 9H JK")])
    old = sim.control(north, "Take")["custom_id"]
    await sim.tap(north, "Take")
    await sim.tap(north, "Lay off both")
    before = sim.table.round
    assert "a round that is over" in text_of(await sim.env.press(north, sim.newest(north), old))
    assert sim.table.round == before
    assert sorted(sim.panel(north).hand) == list(before.hands[0])
    await sim.wait(6)
    assert "Round 1 cost you **70 points**" in "".join(str(m.components) for m in sim.private(east))


async def test_a_huge_hand_stays_sorted_and_every_card_can_be_played(sim):
    cards = " ".join(f"{rank}{suit}" for suit in "DCHS" for rank in (*"KQJ", "10", *"8765432A"))
    north, _ = await sim.begin(2, f"{cards} JK", "9S 9H", upcard="9D")
    await sim.tap(north, "Take")
    offered = [o["value"] for c in controls(sim.newest(north).components) for o in c.get("options", [])]
    assert offered == [str(card) for card in in_order(sim.table.round.hands[0], by_rank=True)]
    await sim.tap(north, "Choose cards")
    await sim.choose(north, "A♠")
    await sim.choose(north, "A♥", "A♣")
    await sim.choose(north, "K♠", "K♥")
    await sim.choose(north, "K♦")
    assert [meld.rank for meld in sim.table.round.melds] == [1, 13]
    await sim.choose(north, "Q♦")
    assert str(sim.table.round.upcard) == "QD"


async def test_no_push_closes_an_open_select(sim):
    many = " ".join(f"{rank}{suit}" for suit in "SH" for rank in "A3579JK24")
    north, east, _south = await sim.begin(3, many, "9C 9D 2C", "4C 6C 8C", upcard="9D", draws="QC")
    await sim.tap(north, "Draw")
    before = sim.newest(north).components
    await sim.tap(east, "Steal")
    await sim.wait(11)
    assert "You stole" in sim.text(east)
    assert sim.newest(north).components == before
    await sim.wait(80)
    assert "ran out of time" in sim.text(north)


async def test_a_hint_names_a_move_and_its_reason(sim):
    north, _ = await sim.begin(2, "7S 7H KS KH KC 2D 3C 5H 9C JD", upcard="7C")
    assert "**Take** <:7C_" in await sim.tap(north, "Hint")
    assert "completes your melds" in sim.text(north)
    await sim.tap(north, "Take")
    assert "**Lay down**" in await sim.tap(north, "Hint")


async def test_sorting_is_remembered_between_tables(sim):
    north, _ = await sim.begin(2, "2D 3S 4H", number=3, upcard="5C", melds=[(0, "9S 9H JK")])
    assert [str(card) for card in sim.panel(north).hand] == ["3S", "4H", "2D"]
    await sim.tap(north, "More")
    await sim.tap(north, "Sort cards by rank")
    assert [str(card) for card in sim.panel(north).hand] == ["2D", "3S", "4H"]
    other = sim.next_door()
    await other.seat([north])
    assert other.table.seats[0].preferences.by_rank


async def test_text_only_spells_the_cards(sim):
    north, _ = await sim.begin(2, TWO_SETS)
    await sim.command(north, "settings")
    await sim.choose(north, "Text only")
    text = await sim.say(north, "hand")
    assert "Finished set: king of spades, hearts, clubs." in text
    assert "<:" not in text
    assert "Take 9 of diamonds" in sim.labels(north)
    await sim.command(north, "rules")
    assert not sim.newest(north).attachments


async def test_house_rules_are_chosen_in_the_lobby_and_obeyed(sim):
    north, east = await sim.sit(2)
    assert "Only the host" in text_of(await sim.press(east, "house-rules"))
    await sim.press(north, "house-rules")
    await sim.choose(north, "Lay off before", "Swap a run")
    await sim.choose(north, "No stealing")
    await sim.choose(north, "3 jokers")
    await sim.choose(north, "2:", "5:")
    await sim.tap(north, "Deal")
    await sim.wait(5)
    rules = (
        "Rounds 2 and 5 · 3 jokers per deck · No stealing · Lay off before being down · Swap a run's joker"
    )
    assert rules in sim.table_text()
    assert rules in await sim.say(east, "rules")

    await sim.stack("7H KS 2C", "10H QS 3C", upcard="4D", melds=[(0, "6H JK 8H 9H")], number=2)
    assert not any(label.startswith("Steal") for label in sim.labels(east))
    await sim.tap(north, "Take")
    await sim.tap(north, "Swap 7♥")
    assert "JK" in sim.hand(0)
    await sim.tap(north, "K♠")
    await sim.tap(east, "Take")
    await sim.tap(east, "Lay off 10♥")
    assert "10H" not in sim.hand(1)


async def test_the_best_discards_are_green_and_named_unless_there_is_something_to_lay(sim):
    north, _ = await sim.begin(2, "7S 7H KS KH 2D 4C", upcard="KC")
    await sim.tap(north, "Take")
    green = cards_in(" ".join(c["label"] for c in controls(sim.newest(north).components) if c["style"] == 3))
    assert green and set(map(str, green)) <= {"2D", "4C"}
    assert sorted(cards_in(sim.text(north).splitlines()[0])) == sorted(green)
    await sim.stack("AS 3S 5S 7S 9S JS KS 2H 4H 6H 8H 10H QH AC 3C 5C", number=3)
    await sim.tap(north, "Take")
    assert not [c for c in controls(sim.newest(north).components) if c.get("style") == 3]
    await sim.stack(TWO_SETS, number=1)
    assert "👉 **Lay down**" in await sim.tap(north, "Take")
    assert not [
        c for c in controls(sim.newest(north).components) if c["style"] == 3 and "discard" in c["custom_id"]
    ]


async def test_only_the_newest_panel_looks_live_and_every_page_leads_back_to_it(sim):
    north, _ = await sim.begin(2)
    for page in ("scores", "rules", "settings"):
        await sim.command(north, page)
        assert "Your turn" in await sim.tap(north, "To my hand")
        await sim.wait(3)
        assert [message for message in sim.private(north) if controls(message.components)] == [
            sim.newest(north)
        ]
