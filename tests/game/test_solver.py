from itertools import islice
from random import Random

import pytest

from game import find_lay_down
from game.cards import DECK, JOKER
from game.melds import check_goal
from game.rules import GOALS, STANDARD
from game.search.solver import lay_downs
from tests.game import brute_force
from tests.game.hands import cards, dense_hand, nearly_whole_hand

TWO_TO_KING = "2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS"


@pytest.mark.parametrize(
    ("number", "text", "found"),
    [
        (1, "7S 7S 7D 9H 9C JK", True),
        (1, "7S 7S 7D 7H 7C 7C", False),
        (1, "7S 7S 7D 9H JK JK", False),
        (2, "8S 8H 8D 6D 7D 9D", False),
        (2, "8S 8H 8D 6D 7D 9D 8D", True),
        (2, "8S 8H 8D 6D 7D 9D JK", True),
        (2, "8S 8H 8C KD AD 2D 3D", False),
        (2, "8S 8H 8C 2D JK JK 5D", False),
        (3, "AS 2S 3S 4S JH QH KH AH", True),
        (3, "AS 2S 3S 4S 9S 10S JS QS", False),
        (4, "2S 2H JK 3S 3H JK 4S 4H JK", True),
        (5, "5H JK JK 2S 3S 4S QD KD AD", True),
        (5, "AH JK JK 2S 3S 4S QD KD AD", False),
        (6, "7S 7H 7D 9S 9H 9D 2C 3C 4C 5C KH", True),
        (6, "7S 7H 7D 9S 9H 9D 2C 3C 4C 5C KH KD", False),
        (6, "7S 7H 7D 7C 9S 9H 9D JK 2C 3C 4C 5C 6C KH", True),
        (6, "7S 7H JK 9S 9H JK JK 3C JK 5C JK", True),
        (6, "7S 7H JK 9S 9H JK JK 3C JK 5C JK JK", False),
        (6, f"AS {TWO_TO_KING} AS 7H 7H 7D 9H 9H 9D KD", True),
        # The run's only ace must go high, since the other joker stands next to that end.
        (6, "JK 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS JK AS QH QH QD JK KH KH KD JK 5D", True),
        # A joker frees the run's seven for the set.
        (6, "5S 6S 7S 8S 9S JK 7H JK 2H 2D 2C JK KD", True),
    ],
)
def test_hands_at_the_edge_of_the_rules(number, text, found):
    melds = find_lay_down(cards(text), number)
    assert (melds is not None) == found == brute_force.can_lay_down(cards(text), number)
    assert not found or brute_force.meets_goal(cards(text), melds, number)


@pytest.mark.parametrize("number", GOALS)
def test_the_solver_agrees_with_brute_force(number):
    rng = Random(number)
    hands = [dense_hand(rng) for _ in range(400)] + [rng.sample(STANDARD.pack(2), 13) for _ in range(100)]
    if number == 6:
        hands += [nearly_whole_hand(rng) for _ in range(700)]
    solved = 0
    for hand in hands:
        found = find_lay_down(hand, number)
        assert (found is not None) == brute_force.can_lay_down(hand, number), hand
        assert found == find_lay_down(reversed(hand), number)
        solved += found is not None
        for melds in islice(lay_downs(hand, GOALS[number]), 5):
            assert brute_force.meets_goal(hand, melds, number), (hand, melds)
            check_goal(melds, GOALS[number])
    assert 50 < solved < len(hands) - 50


@pytest.mark.parametrize("number", GOALS)
def test_the_largest_and_the_smallest_hand(number):
    hand = [*Random(0).sample(DECK * 3, 81), *[JOKER] * 9]
    melds = find_lay_down(hand, number)
    assert melds is None if number == 6 else brute_force.meets_goal(hand, melds, number)
    assert find_lay_down([], number) is None


@pytest.mark.parametrize("number", [0, 7, "1", None])
def test_an_unknown_round_is_rejected(number):
    with pytest.raises(ValueError, match="round_number"):
        find_lay_down([], number)
