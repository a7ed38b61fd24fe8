from collections import defaultdict
from itertools import combinations, permutations, product
from random import Random

import pytest

from game.cards import FACES, JOKER, format_cards
from game.melds import Meld, check_goal, make_runs, make_set
from game.refusal import Refusal
from game.rules import GOALS
from tests.game import brute_force
from tests.game.hands import cards, meld, melds, random_table, refused


@pytest.mark.parametrize("text", ["7S 7S 7D", "7S 7H JK", "AS AH AC AD JK"])
def test_a_set_is_one_rank_in_any_suits(text):
    assert make_set(reversed(cards(text))) == Meld(cards(text), cards(text)[0].rank)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("JK JK JK", "set-jokers"),
        ("7S JK JK", "set-jokers"),
        ("7S 7H 7D JK JK", "set-jokers"),
        ("7S 7H", "set-size"),
        ("", "set-size"),
        ("7S 7H 8H", "set-ranks"),
    ],
)
def test_what_is_no_set(text, code):
    with refused(code):
        make_set(cards(text))


def test_the_order_of_picking_never_matters():
    for picked in permutations(cards("9D 8D 7D 6D")):
        assert make_runs(picked) == [Meld(cards("6D 7D 8D 9D"), 6, 3)]


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("5H JK JK", ["JK 5H JK"]),
        ("5H 6H 7H JK", ["JK 5H 6H 7H", "5H 6H 7H JK"]),
        ("AS 2S 3S JK", ["AS 2S 3S JK"]),
        ("AS KS QS JK", ["JK QS KS AS"]),
    ],
)
def test_every_place_for_a_joker_is_offered(text, runs):
    assert [format_cards(run.cards) for run in make_runs(cards(text))] == runs


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("8C JC QC AC JK", "run-gap", "9C 10C KC"),
        ("5H 6H 8H", "run-gap", "7H"),
        ("KS AS 2S 3S", "run-gap", "4S 5S 6S 7S 8S 9S 10S JS QS"),
        ("5H 6H 6H 7H", "run-twice", "6H"),
        ("AH AH AH 2H", "run-twice", "AH"),
        ("5H 6H 7D", "run-suits", ""),
        ("5H 6H", "run-size", ""),
        ("", "run-size", ""),
        ("JK 5H JK 7H JK", "run-jokers", ""),
        ("5H JK JK 8H", "run-jokers-adjacent", ""),
        ("AH JK JK", "run-jokers-adjacent", ""),
        ("AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH JK", "run-too-long", ""),
    ],
)
def test_what_is_no_run(text, code, named):
    with refused(code, **({"cards": cards(named)} if named else {})):
        make_runs(cards(text))


def test_make_runs_finds_exactly_the_runs_in_any_cards_of_a_suit():
    legal = defaultdict(list)
    for size in range(3, 15):
        for low, run in brute_force.all_runs(1, size):
            legal[tuple(sorted(run))].append(Meld(run, low, 1))
    pool = cards("AH AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH")
    naturals = {picked for size in range(15) for picked in combinations(pool, size)}
    for picked, jokers in product(naturals, range(3)):
        picked = (*picked, *[JOKER] * jokers)
        try:
            found = make_runs(picked)
        except Refusal:
            found = []
        assert sorted(found) == sorted(legal[picked])
        assert [run.rank for run in found] == sorted(run.rank for run in found)


def test_the_openings_are_exactly_the_cards_that_leave_a_meld():
    rng = Random(1)
    for each in random_table(rng, 80, range(4)):
        while True:
            longer = {way: brute_force.grown(each, *way) for way in product(FACES, (False, True))}
            assert sorted(each.openings()) == [way for way in longer if longer[way]]
            if not each.openings() or len(each.cards) > (14 if each.is_run else 5):
                break
            way = rng.choice(each.openings())
            each = each.extended(*way)
            assert each == longer[way]


def test_a_joker_stands_for_one_card():
    run = meld("JK QH KH JK")
    assert run.swaps() == dict(zip(cards("JH AH"), (0, 3), strict=True))
    assert tuple(map(run.stands_for, range(4))) == cards("JH QH KH AH")
    assert meld("7S 7H JK").swaps() == {}
    assert meld("7S 7H JK").stands_for(2) is None


@pytest.mark.parametrize(
    ("number", "text", "code"),
    [
        (1, "7S 7H 7D", "goal-unmet"),
        (1, "7S 7H 7D | 8S 8H 8D | 9S 9H 9D", "goal-unmet"),
        (1, "7S 7H 7D | 7C 7C JK", "same-rank"),
        (1, "7S 7H 7D 7C | 8S 8H 8D", "set-size"),
        (2, "7S 7H 7D | 8S 8H 8D", "goal-unmet"),
        (2, "7S 7H 7D | 2S 3S 4S", "run-size"),
        (2, "7S 7H 7D | 2S 3S 4S 5S 6S", "run-size"),
        (3, "2S 3S 4S 5S | 8S 9S 10S JS", "same-suit"),
        (4, "7S 7H 7D | 8S 8H 8D | 7C 7C 7D", "same-rank"),
        (5, "2S 3S 4S | 2H 3H 4H | 8S 9S 10S", "same-suit"),
        (5, "2S 3S 4S | 2H 3H 4H | 2D 3D 4D 5D", "run-size"),
        (6, "7S 7H 7D | 7C 7C 7D | 2S 3S 4S 5S", "same-rank"),
        (6, "7S 7H 7D | 8C 8C 8D 8H | 2S 3S 4S", "run-size"),
    ],
)
def test_melds_that_are_not_the_goal(number, text, code):
    with refused(code):
        check_goal(melds(text), GOALS[number])


@pytest.mark.parametrize(
    ("forged", "code"),
    [
        (Meld(cards("5S 4S 3S 2S"), 2, 0), "run-order"),
        (Meld(cards("2S 3S 4S 5S"), 9, 0), "run-order"),
        (Meld(cards("2S 3S 4S 5S"), 2, 1), "run-order"),
        (Meld(cards("2S 2H 2D"), 9), "set-ranks"),
    ],
)
def test_a_meld_must_be_what_it_claims(forged, code):
    with refused(code):
        check_goal([forged], GOALS[2])
