import pytest

from benchmarks.player import controls
from game import parse_cards
from tests.club import text_of

TWO_SETS = "7S 7H 7D KS KH KC 2D 3C 5H 9C"


async def test_an_ordinary_turn_is_a_draw_and_a_discard(club):
    north, east = await club.begin(2, "7H 7H 2S 4S 6C 8C 10D QD KS 3D", draws="AS")
    assert club.labels(north)[-2:] == ["Draw", "Take 9♦"]
    await club.press(east, "pass")
    assert "AS_1" in (await club.tap(north, "Draw")).partition("✨")[0][-30:]
    await club.tap(north, "7♥")
    assert club.panel(north).hand.count(parse_cards("7H")[0]) == 1
    assert club.labels(east)[-2:] == ["Draw", "Take 7♥"]


async def test_taking_the_first_upcard_shows_an_empty_pile(club):
    north, _ = await club.begin(2)
    await club.tap(north, "Take")
    await club.wait(5)
    assert "The discard pile is empty" in club.table_text()


async def test_the_hand_says_what_is_missing(club):
    north, _ = await club.begin(2, "7H 8H 9H KS KD KC 2S 4C JD 2D", number=2)
    assert club.text(north).count("One more: ") == 1
    missing = club.text(north).partition("One more: ")[2].splitlines()[0]
    assert [part.partition("_")[0] for part in missing.split(" or ")] == ["<:6H", "<:10H"]


async def test_lay_down_plays_what_the_panel_shows_and_undo_takes_it_back(club):
    north, _ = await club.begin(2, TWO_SETS, upcard="7C")
    await club.tap(north, "Take")
    shown = club.panel(north).hand[:6]
    assert "Undo" not in club.labels(north)
    await club.tap(north, "Lay down")
    assert [card for meld in club.table.round.melds for card in meld.cards] == shown
    await club.tap(north, "Lay off 7")
    await club.wait(5)
    assert "north: (1)" in club.table_message().components[0]["components"][3]["items"][0]["description"]
    await club.tap(north, "Undo")
    assert (club.table.round.melds, len(club.panel(north).hand)) == ((), 11)
    await club.tap(north, "Lay down + lay off 7")
    assert len(club.panel(north).hand) == 4


async def test_the_player_chooses_the_cards_and_the_jokers_place(club):
    north, _ = await club.begin(2, "8S 8C 8H 6D 7D 8D JK KC 2S JD", upcard="QH", number=2)
    await club.tap(north, "Take")
    await club.tap(north, "Choose cards")
    assert "must all be of one rank" in await club.choose(north, "8♠", "8♣", "K♣")
    await club.choose(north, "8♥", "8♠", "8♣")
    assert "That run needs 9♦ and 10♦." in await club.choose(north, "7♦", "8♦", "J♦", "🃏")
    assert "Which run" in await club.choose(north, "8♦", "🃏", "7♦", "6♦")
    await club.tap(north, "1: 5♦")
    assert club.table.round.melds[1].cards == tuple(parse_cards("JK 6D 7D 8D"))


async def test_round_six_by_hand_needs_the_whole_hand(club):
    north, _ = await club.begin(2, "8S 8C 8H 8H KS KD KC 2D 3D 4D", upcard="5D", number=6)
    await club.tap(north, "Take")
    await club.tap(north, "Choose cards")
    await club.choose(north, "8♠", "8♣", "8♥", "8♥")
    await club.choose(north, "K♠", "K♦", "K♣")
    assert "You went out" in await club.choose(north, "5♦", "4♦", "3♦", "2♦")


async def test_a_card_that_fits_two_melds_lets_the_player_choose(club):
    north, _ = await club.begin(2, "9C 2S KH", upcard="QD", melds=[(0, "9S 9H 9H"), (1, "5C 6C 7C 8C")])
    await club.tap(north, "Take")
    assert club.labels(north)[:2] == ["Lay off 9♣ on meld 1", "Lay off 9♣ on meld 2"]
    await club.tap(north, "Lay off 9♣ on meld 2")
    assert len(club.table.round.melds[1].cards) == 5


async def test_one_click_lays_off_a_chain_through_a_joker(club):
    north, _ = await club.begin(2, "JK 4H KS", upcard="QD", melds=[(0, "6H 7H 8H 9H")])
    await club.tap(north, "Take")
    assert {"Lay off 🃏 on meld 1 as 5♥", "Lay off 🃏 on meld 1 as 10♥"} < set(club.labels(north))
    await club.tap(north, "Lay off all 2")
    assert club.hand(0) == "KS QD"


@pytest.mark.parametrize(("card", "asks"), [("🃏", True), ("9♣", True), ("K♥", False)])
async def test_only_a_joker_or_a_card_that_fits_needs_confirming(club, card, asks):
    north, _ = await club.begin(2, "9C JK KH", upcard="QD", melds=[(0, "9S 9H JK")])
    await club.tap(north, "Take")
    assert ("anyway?" in await club.tap(north, card)) == asks
    if asks:
        assert club.table.round.turn == 0
        await club.tap(north, "Discard")
    assert club.table.round.turn == 1


async def test_a_doubled_click_moves_once(club):
    north, _ = await club.begin(2, "9C 9C KH", upcard="QD", melds=[(0, "9S 9H JK")])
    for label in ("Take", "Lay off 9♣"):
        message, custom_id = club.newest(north), club.control(north, label)["custom_id"]
        with club.env.overlapping():
            results = [await club.env.press(north, message, custom_id) for _ in range(2)]
        await club.env.settle()
        assert all(result.acknowledged for result in results)
    assert club.hand(0) == "KH 9C QD"
    assert len(club.panel(north).hand) == 3


async def test_a_click_from_the_last_round_shows_the_new_hand(club):
    north, east = await club.begin(2, "9C", upcard="9D", melds=[(0, "9S 9H JK")])
    old = club.control(north, "Take")["custom_id"]
    await club.tap(north, "Take")
    await club.tap(north, "Lay off all")
    before = club.table.round
    assert "a round that is over" in text_of(await club.env.press(north, club.newest(north), old))
    assert club.table.round == before
    assert sorted(club.panel(north).hand) == list(before.hands[0])
    await club.wait(6)
    assert "Round 1 cost you **70 points**" in "".join(str(m.components) for m in club.private(east))


async def test_a_huge_hand_stays_sorted_and_every_card_can_be_played(club):
    cards = " ".join(f"{rank}{suit}" for suit in "DCHS" for rank in (*"KQJ", "10", *"8765432A"))
    north, _ = await club.begin(2, f"{cards} JK", "9S 9H", upcard="9D")
    await club.tap(north, "Take")
    offered = [o["value"] for c in controls(club.newest(north).components) for o in c.get("options", [])]
    assert offered == club.hand(0).split()
    await club.tap(north, "Choose cards")
    await club.choose(north, "A♠")
    await club.choose(north, "A♥", "A♣")
    await club.choose(north, "K♠", "K♥")
    await club.choose(north, "K♦")
    assert [meld.rank for meld in club.table.round.melds] == [1, 13]
    await club.choose(north, "Q♦")
    assert str(club.table.round.upcard) == "QD"


async def test_no_push_closes_an_open_select(club):
    many = " ".join(f"{rank}{suit}" for suit in "SH" for rank in "A3579JK24")
    north, east, _south = await club.begin(3, many, "9C 9D 2C", "4C 6C 8C", upcard="9D", draws="QC")
    await club.tap(north, "Draw")
    before = club.newest(north).components
    await club.tap(east, "Steal")
    await club.wait(11)
    assert "You stole" in club.text(east)
    assert club.newest(north).components == before
    await club.wait(80)
    assert "ran out of time" in club.text(north)


async def test_a_hint_names_a_move_and_its_reason(club):
    north, _ = await club.begin(2, "7S 7H KS KH KC 2D 3C 5H 9C JD", upcard="7C")
    assert "**Take** <:7C_1" in await club.tap(north, "Hint")
    assert "nearer the goal" in club.text(north)
    await club.tap(north, "Take")
    assert "**Lay down**" in await club.tap(north, "Hint")


async def test_sorting_is_remembered_between_tables(club):
    north, _ = await club.begin(2, "2D 3S 4H", upcard="5C", melds=[(0, "9S 9H JK")])
    assert [str(card) for card in club.panel(north).hand] == ["3S", "4H", "2D"]
    await club.tap(north, "More")
    await club.tap(north, "Sort cards by rank")
    assert [str(card) for card in club.panel(north).hand] == ["2D", "3S", "4H"]
    other = club.next_door()
    await other.seat([north])
    assert other.table.seats[0].preferences.by_rank


async def test_text_only_spells_the_cards(club):
    north, _ = await club.begin(2, TWO_SETS)
    await club.command(north, "settings")
    await club.choose(north, "Text only")
    text = await club.say(north, "hand")
    assert "king of hearts" in text
    assert "<:" not in text
    assert "Take 9 of diamonds" in club.labels(north)
    await club.command(north, "rules")
    assert not club.newest(north).attachments


async def test_house_rules_are_chosen_in_the_lobby_and_obeyed(club):
    north, east = await club.sit(2)
    assert "Only the host" in text_of(await club.press(east, "house-rules"))
    await club.press(north, "house-rules")
    await club.choose(north, "Lay off before", "Swap a run")
    await club.choose(north, "No stealing")
    await club.choose(north, "3 jokers")
    await club.choose(north, "2:", "5:")
    await club.tap(north, "Deal")
    await club.wait(5)
    rules = (
        "Rounds 2 and 5 · 3 jokers per deck · No stealing · Lay off before being down · Swap a run's joker"
    )
    assert rules in club.table_text()
    assert rules in await club.say(east, "rules")

    await club.stack("7H KS 2C", "10H QS 3C", upcard="4D", melds=[(0, "6H JK 8H 9H")], number=2)
    assert not any(label.startswith("Steal") for label in club.labels(east))
    await club.tap(north, "Take")
    await club.tap(north, "Swap 7♥")
    assert "JK" in club.hand(0)
    await club.tap(north, "K♠")
    await club.tap(east, "Take")
    await club.tap(east, "Lay off 10♥")
    assert "10H" not in club.hand(1)


async def test_spare_cards_are_blue_unless_there_is_something_to_lay(club):
    north, _ = await club.begin(2, "7S 7H KS KH 2D 4C", upcard="KC")
    await club.tap(north, "Take")
    assert [c["label"][:2] for c in controls(club.newest(north).components) if c["style"] == 1] == [
        "4♣",
        "2♦",
    ]
    assert "Blue ones are spare" in club.text(north)
    await club.stack("AS 3S 5S 7S 9S JS KS 2H 4H 6H 8H 10H QH AC 3C 5C", number=3)
    assert "Blue" not in await club.tap(north, "Take")
    await club.stack(TWO_SETS, number=1)
    assert "👉 **Lay down**" in await club.tap(north, "Take")
    assert not [c for c in controls(club.newest(north).components) if c["style"] == 1]


async def test_only_the_newest_panel_looks_live_and_every_page_leads_back_to_it(club):
    north, _ = await club.begin(2)
    for page in ("scores", "rules", "settings"):
        await club.command(north, page)
        assert "Your turn" in await club.tap(north, "To my hand")
        assert [message for message in club.private(north) if controls(message.components)] == [
            club.newest(north)
        ]
