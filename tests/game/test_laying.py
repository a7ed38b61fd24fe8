from random import Random

import pytest

from game.actions import Fit, Swap
from game.cards import DECK, JOKER, card_at, hand_points, without
from game.rules import GOALS
from game.search.laying import best_lay_down, fits, lay_off_all, swaps
from tests.game import brute_force
from tests.game.hands import cards, dense_hand, melds, nearly_whole_hand, random_table, winning_hand


def left_by(going, hand, table):
    """What these lay-offs leave. Each must be legal, and nothing may fit after them."""
    table = list(table)
    for card, index, low in going:
        table[index] = brute_force.grown(table[index], card, low)
        assert table[index]
    rest = without(hand, [fit.card for fit in going])
    assert not fits(rest, table)
    return rest


def left_after_laying(hand, number, table):
    laid = best_lay_down(hand, GOALS[number], table)
    assert brute_force.meets_goal(hand, laid, number)
    rest = without(hand, [card for each in laid for card in each.cards])
    return left_by(lay_off_all(rest, [*table, *laid]), rest, [*table, *laid])


def test_every_place_for_a_card_is_offered():
    (nine,) = cards("9C")
    assert fits(cards("9C 9C KD"), melds("9S 9H 9D | 5C 6C 7C 8C")) == [Fit(nine, 0), Fit(nine, 1)]
    assert fits([JOKER], melds("6H 7H 8H 9H | 9S 9H JK")) == [Fit(JOKER, 0), Fit(JOKER, 0, low=True)]


def test_only_the_jokers_of_runs_can_be_swapped():
    assert swaps(cards("7H 9D 9H"), melds("9S 9H JK | 5H 6H JK 8H")) == [Swap(cards("7H")[0], 1)]


@pytest.mark.parametrize(
    ("hand", "table", "rest"),
    [
        ("JK 4H", "6H 7H 8H 9H", ""),
        ("3S 4S", "5S 6S 7S 8S", ""),
        ("9C 10C", "9S 9H 9D | 5C 6C 7C 8C", ""),
        ("JK JC", "2S 2H 2D | 3H 4H 5H 6H | 6C 7C 8C 9C", ""),
        ("JK JK", "9S 9H 9D", "JK"),
        ("JK 2C 4C QH", "5H 6H 7H 8H 9H 10H | 6C 7C 8C 9C", "2C 4C"),
        ("KD 2C", "", "2C KD"),
    ],
)
def test_lay_off_all_looks_ahead(hand, table, rest):
    left = left_by(lay_off_all(cards(hand), melds(table)), cards(hand), melds(table))
    assert tuple(sorted(left)) == cards(rest)


@pytest.mark.parametrize(("count", "size", "hands"), [(2, 9, 100), (6, 6, 100), (12, 7, 30), (24, 6, 20)])
def test_lay_off_all_agrees_with_brute_force(count, size, hands):
    def cost(rest):
        return len(rest) > 1, hand_points(rest)

    rng = Random(count)
    for _ in range(hands):
        suits = rng.sample(range(4), rng.randint(1, 4))
        table, jokers = random_table(rng, count, suits), rng.choice([0, 1, 1, 2, 3])
        hand = [card_at(rng.choice(suits), rng.randint(1, 13)) for _ in range(size - jokers)] + [
            JOKER
        ] * jokers
        rest = left_by(lay_off_all(hand, table), hand, table)
        assert cost(rest) == min(map(cost, brute_force.leftovers(hand, table))), (hand, table)


@pytest.mark.parametrize("steps", [0, 30, 2400])
def test_a_search_that_is_cut_short_still_leaves_nothing_that_fits(steps):
    rng = Random(steps)
    for size in (5, 20, 40, 81):
        hand, table = [*rng.sample(DECK * 3, size), *[JOKER] * 9], random_table(rng, 24, range(4))
        assert len(left_by(lay_off_all(hand, table, steps), hand, table)) < len(hand)


@pytest.mark.parametrize("number", GOALS)
def test_best_lay_down_finds_one_whenever_there_is_any(number):
    rng = Random(number)
    for _ in range(80):
        hand = nearly_whole_hand(rng) if number == 6 else dense_hand(rng, most=30)
        laid = best_lay_down(hand, GOALS[number])
        assert (laid is not None) == brute_force.can_lay_down(hand, number)
        assert laid is None or brute_force.meets_goal(hand, laid, number)


@pytest.mark.parametrize("number", range(1, 6))
def test_best_lay_down_goes_out_when_it_can(number):
    rng = Random(number)
    for _ in range(200):
        hand, table = winning_hand(rng, number)
        assert len(left_after_laying(hand, number, table)) <= 1, (hand, table)


@pytest.mark.parametrize(
    ("number", "hand", "table", "rest"),
    [
        (1, "2S 2H 2D 3S 3H 3D KS KH KD 9C", "3C 3C 3H", "9C"),
        (1, "2S 2H 2D KS KH KD AS AH AD 9C", "", "2S 2H 2D 9C"),
        # The set must leave its spade for the run on the table.
        (2, "7S 7H 7C 7D 8S 9S AH 2H 3H 4H KD", "QS QH QC | 3S 4S 5S 6S", "KD"),
        # The run that takes more jokers leaves the way open for the six.
        (3, "5S 6H 8H 10H AC 10C JC QC JK JK JK", "", "5S"),
    ],
)
def test_best_lay_down_weighs_the_lay_offs_to_come(number, hand, table, rest):
    assert sorted(left_after_laying(cards(hand), number, melds(table))) == sorted(cards(rest))
