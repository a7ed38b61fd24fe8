import copy
import pickle
from collections import Counter

import pytest

import game
from game.cards import DECK, FACES, JOKER, card_at, format_cards, without
from game.rules import Rules
from tests.game.hands import cards


def test_notation_is_read_in_any_case_and_written_in_capitals():
    assert [str(card) for card in game.parse_cards("10H as JK")] == ["10H", "AS", "JK"]
    assert format_cards(game.parse_cards(" qd,7c\n jk ")) == "QD 7C JK"
    assert game.parse_cards("") == []


@pytest.mark.parametrize("word", ["1H", "11S", "H", "10", "AX", "010H", "7H7H", "JKK", "aſ", "７H"])
def test_a_bad_card_is_named(word):
    with pytest.raises(ValueError, match=word):
        game.parse_cards(f"2C {word} 3C")


def test_points():
    points = [game.hand_points([card]) for card in cards("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH JK")]
    assert points == [15, 5, 5, 5, 5, 5, 5, 5, 5, 10, 10, 10, 10, 25]
    assert game.hand_points(cards("AS AS 9D JK")) == 60
    assert game.hand_points([]) == 0


def test_a_card_stays_the_same_object_however_it_travels():
    assert len(set(FACES)) == 53
    for card in FACES:
        assert game.parse_cards(f"{card}")[0] is card
        assert pickle.loads(pickle.dumps(card)) is card
        assert copy.deepcopy(card) is card


def test_cards_sort_by_suit_and_rank_with_jokers_last():
    assert format_cards(sorted(cards("JK 2D KS 10S AH 9S 3C"))) == "9S 10S KS AH 3C 2D JK"


def test_the_ace_has_both_ends():
    assert (card_at(1, 1), card_at(1, 13), card_at(1, 14)) == cards("AH KH AH")


def test_without_takes_one_copy_of_each():
    assert without(cards("7H 7H 8H"), cards("7H")) == cards("7H 8H")
    with pytest.raises(ValueError):
        without(cards("7H 8H"), cards("7H 7H"))


@pytest.mark.parametrize(("seats", "decks"), [(2, 2), (6, 2), (7, 3), (8, 3)])
def test_the_pack_grows_with_the_table(seats, decks):
    assert Counter(Rules().pack(seats)) == {**dict.fromkeys(DECK, decks), JOKER: 2 * decks}
    assert [Rules(jokers=n).pack(seats).count(JOKER) for n in (0, 1, 3)] == [0, decks, 3 * decks]


@pytest.mark.parametrize(
    ("option", "values"),
    [("rounds", [(), (0,), (7,), (2, 1), (1, 1)]), ("jokers", [-1, 4]), ("steal_limit", [-1, 6])],
)
def test_house_rules_out_of_range_are_rejected(option, values):
    for value in values:
        with pytest.raises(ValueError, match=option):
            Rules(**{option: value})


def test_the_default_rules():
    assert Rules() == Rules(
        rounds=(1, 2, 3, 4, 5, 6), jokers=2, steal_limit=None, early_lay_off=False, joker_swap=False
    )
