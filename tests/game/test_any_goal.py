"""The solver, the grouping and the finishing check against brute force, for every allowed goal."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from game import Goal, find_lay_down
from game.cards import DECK, JOKER, format_cards, without
from game.melds import check_goal
from game.refusal import Refusal
from game.rules import GOALS, STANDARD
from game.search.finishing import check_finishable
from game.search.laying import best_lay_down
from game.search.progress import brings_nearer, lacking, progress, wanted
from game.search.solver import lay_downs
from tests.game import brute_force
from tests.game.hands import cards, dense_hand, hand_near
from tests.game.test_progress import check_progress
from tests.kit.cases import slow
from tests.kit.positions import ALL_GOALS


def name(goal):
    return f"{goal.sets}sets-{goal.runs}x{goal.run_size}{'-whole' * goal.whole_hand}"


every_goal = pytest.mark.parametrize("goal", ALL_GOALS, ids=name)
every_size = pytest.mark.parametrize("goal", [goal for goal in ALL_GOALS if not goal.whole_hand], ids=name)


def some_hands(goal, count):
    rng = Random(name(goal))
    for _ in range(count):
        yield hand_near(rng, goal)
        yield rng.choice([dense_hand(rng, 8), dense_hand(rng, 12), rng.sample(STANDARD.pack(2), 14)])


@every_goal
@pytest.mark.parametrize("count", [10, slow(25)])
def test_the_solver_agrees_with_brute_force(goal, count):
    solved = set()
    for hand in some_hands(goal, count):
        found = find_lay_down(hand, goal)
        assert (found is not None) == brute_force.can_lay_down(hand, goal), hand
        assert found == find_lay_down(reversed(hand), goal)
        solved.add(found is not None)
        best = best_lay_down(hand, goal)
        assert (best is None) == (found is None)
        for melds in [*islice(lay_downs(hand, goal), 5), *filter(None, [best])]:
            assert brute_force.meets_goal(hand, melds, goal), (hand, melds)
            check_goal(melds, goal)
    assert solved == {False, True}


@every_size
def test_lacking_agrees_with_brute_force(goal):
    for hand in some_hands(goal, 3):
        assert lacking(hand, goal) == brute_force.lacking(hand, goal), hand


@every_size
def test_wanted_is_every_card_that_lowers_lacking(goal):
    for hand in [[], *some_hands(goal, 10)]:
        lacks = lacking(hand, goal)
        assert (lacks == 0) == (find_lay_down(hand, goal) is not None)
        assert wanted(hand, goal) == [card for card in DECK if lacking([*hand, card], goal) < lacks], hand
        assert all(brings_nearer(hand, card, goal) for card in wanted(hand, goal)[:2])


@every_goal
def test_progress_shares_out_the_hand(goal):
    check_progress(goal, some_hands(goal, 12))


@every_goal
def test_a_begun_lay_down_is_refused_exactly_when_it_cannot_be_finished(goal):
    rng = Random(name(goal))
    for hand in some_hands(goal, 12):
        sets = rng.randint(0, goal.sets)
        runs = rng.randint(not sets, goal.runs) if sets == goal.sets else 0
        if not (sets or runs):
            continue
        if not (beginnings := list(islice(lay_downs(hand, Goal(sets, runs, goal.run_size)), 20))):
            continue
        done = rng.choice(beginnings)
        rest = without(hand, [card for meld in done for card in meld.cards])
        if len(done) == goal.sets + goal.runs:
            possible = not goal.whole_hand or len(rest) <= 1
        else:
            left = replace(goal, sets=goal.sets - sets, runs=goal.runs - runs)
            ranks, suits = [meld.rank for meld in done[:sets]], [meld.suit for meld in done[sets:]]
            possible = brute_force.can_lay_down(rest, left, ranks, suits)
        try:
            check_finishable(tuple(hand), done, goal)
        except Refusal:
            assert not possible, (hand, done)
        else:
            assert possible, (hand, done)


@pytest.mark.parametrize(
    ("goal", "text", "found"),
    [
        (Goal(1, 2), "7S 7H 7D 4S 5S 6S 8H 9H 10H JH", False),
        (Goal(1, 2), "7S 7H 7D 4S 5S 6S JK 8H 9H 10H JH", True),
        (Goal(0, 1, 7), "2S JK 4S 5S JK 7S 8S", True),
        (Goal(0, 1, 7), "2S 3S JK JK 6S 7S 8S", False),
        (Goal(2, 0, whole_hand=True), "7S 7H 7D 7C JK 9S 9H JK JK", True),
        (Goal(2, 0, whole_hand=True), "7S 7H 7D 7C JK 9S 9H JK JK 2C", False),
        (Goal(0, 2, whole_hand=True), "2S 3S 4S 5S 6S 9H 10H JH QH KH AH 2D", True),
        (Goal(0, 2, whole_hand=True), "2S 3S 4S 5S 9S 10S JS QS", False),
        # The run's only ace must go high, since the other joker stands next to that end.
        (Goal(0, 1, whole_hand=True), "JK 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS JK AS 5D", True),
    ],
)
def test_hands_at_the_edge_of_the_rules(goal, text, found):
    assert (
        (find_lay_down(cards(text), goal) is not None) == found == brute_force.can_lay_down(cards(text), goal)
    )


def test_a_round_number_stands_for_its_goal():
    hand = cards("8S 8H 8C 6D 7D JK 9D KS")
    assert find_lay_down(hand, 2) == find_lay_down(hand, round_number=2) == find_lay_down(hand, goal=GOALS[2])
    with pytest.raises(TypeError, match="not both"):
        find_lay_down(hand, GOALS[2], round_number=2)


def test_a_joker_fills_a_gap_before_it_lengthens_another_run():
    found = progress([*cards("2S 3S 4S 5S 9H 10H QH 2D 9D KC"), JOKER], Goal(0, 2, whole_hand=True))
    assert [group.lacks for group in found.groups] == [0, 0]


def test_face_values_decide_which_cards_are_kept():
    hand = cards("2S 2H 2D 9S 9H 9D KC QD")
    assert format_cards(best_lay_down(hand, Goal(1), face_value=True)[0].cards) == "9S 9H 9D"
    assert format_cards(progress(cards("2S 2H 9S 9H"), Goal(1), face_value=True).spare) == "2S 2H"
