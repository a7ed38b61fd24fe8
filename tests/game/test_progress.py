from collections import Counter
from random import Random

import pytest

from game.cards import DECK, JOKER, format_cards
from game.rules import GOALS, STANDARD, Goal
from game.search.progress import brings_nearer, lacking, progress, relied_on, wanted
from tests.game import brute_force
from tests.game.hands import cards, dense_hand, nearly_whole_hand


def some_hands(number, count):
    rng = Random(number)
    for _ in range(count):
        yield dense_hand(rng, most=7)
        yield dense_hand(rng)
        yield (
            nearly_whole_hand(rng) if number == 6 and rng.random() < 0.7 else rng.sample(STANDARD.pack(2), 10)
        )


@pytest.mark.parametrize("number", GOALS)
def test_lacking_agrees_with_brute_force(number):
    for hand in some_hands(number, 70):
        assert lacking(hand, GOALS[number]) == brute_force.lacking(hand, number), hand


@pytest.mark.parametrize("number", GOALS)
def test_wanted_is_every_card_that_lowers_lacking(number):
    goal = GOALS[number]
    for hand in some_hands(number, 120):
        lacks = lacking(hand, goal)
        assert wanted(hand, goal) == [card for card in DECK if lacking([*hand, card], goal) < lacks], hand


@pytest.mark.parametrize("goal", [*GOALS.values(), Goal(sets=1, runs=2), Goal(sets=4, runs=0)], ids=str)
def test_the_cards_that_are_not_relied_on_can_all_go(goal):
    gone = 0
    for hand in some_hands(goal.sets + 5 * goal.runs, 120):
        lacks, used = relied_on(hand, goal)
        kept = [card for card in hand if card is JOKER or card.bit & used]
        assert lacks == lacking(hand, goal) == lacking(kept, goal), hand
        gone += len(hand) - len(kept)
    assert gone or (goal.sets and goal.runs > 1)


def completes(group, size):
    """Whether as many natural cards as the group lacks make it a meld."""
    if not group.is_run:
        filler = next((card for card in group.cards if card is not JOKER), DECK[0])
        return brute_force.is_set([*group.cards, *[filler] * group.lacks])
    length = len(group.cards) + group.lacks
    suits = {card.suit for card in group.cards if card is not JOKER} or {0}
    for _, run in brute_force.all_runs(min(suits), length):
        places = iter(run)
        if run.count(JOKER) == group.cards.count(JOKER) and all(card in places for card in group.cards):
            return length >= size
    return False


@pytest.mark.parametrize("number", GOALS)
def test_progress_shares_out_the_hand_to_melds_in_the_making(number):
    check_progress(GOALS[number], some_hands(number, 120))


def check_progress(goal, hands):
    for hand in [[], [JOKER] * 9, [*DECK, *DECK[:29], *[JOKER] * 9], *hands]:
        groups, spare, lacks = progress(hand, goal)
        assert Counter([*spare, *(card for group in groups for card in group.cards)]) == Counter(hand)
        assert lacks == sum(group.lacks for group in groups) == lacking(hand, goal)
        assert [group.is_run for group in groups] == [False] * goal.sets + [True] * goal.runs
        assert all(completes(group, goal.run_size) for group in groups), (hand, groups)
        kinds = [
            ("suit", min(g.cards).suit) if g.is_run else min(g.cards).rank
            for g in groups
            if set(g.cards) - {JOKER}
        ]
        assert len(kinds) == len(set(kinds))
        if not goal.whole_hand:
            assert len(hand) - len(spare) + lacks == 3 * goal.sets + goal.run_size * goal.runs
        assert progress(hand[::-1], goal) == (groups, spare, lacks)


@pytest.mark.parametrize(
    ("number", "text", "spare"),
    [
        (1, "2S 2H 3S 3H KS KH", "3S 3H"),
        (2, "7S 7H 7D 2C 3C QD KD", "2C 3C"),
        (6, "7S 7H 7D 7C 9S 9H 2C 3C 4C 5C 6C KH QD", "KH QD"),
        # The sets have their jokers, so the third lengthens the run.
        (6, "7S 7H JK 9S 9H JK 2C 3C 4C 5C JK KH QD", "KH QD"),
        # A joker does more as a bridge than in a set.
        (6, "KS KH KD 9S 9H 9D 2C 3C 4C 5C JK 7C 8C 2H QD", "2H QD"),
        # The fourth seven does more in the run than in the set.
        (6, "7C 7S 7H 7D KS KH KD 2C 3C 4C 5C 6C 8C 2H QD", "2H QD"),
    ],
)
def test_the_fewest_and_cheapest_cards_are_spare(number, text, spare):
    assert format_cards(progress(cards(text), GOALS[number]).spare) == spare


@pytest.mark.parametrize(
    ("number", "text", "helpful", "useless"),
    [
        (1, "7S 7H 9S 9H 2C", "7D 9S JK", "2D KS"),
        (1, "7S 7H 7D 9S JK", "9H", "7C JK"),
        (3, "5S 6S 7S QH KH AH", "4S 8S JH JK", "2H 9S 6S"),
        (6, "7S 7H 7D 9S 9H 9D 2C 3C 4C 5C KH QD", "7C 6C AC JK", "KD 8C 3C"),
    ],
)
def test_brings_nearer(number, text, helpful, useless):
    offered = cards(f"{helpful} {useless}")
    assert tuple(card for card in offered if brings_nearer(cards(text), card, GOALS[number])) == cards(
        helpful
    )
