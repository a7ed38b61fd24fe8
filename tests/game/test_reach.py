"""Which rounds can be met, checked against the solver."""

from itertools import product

from game import find_lay_down, reach
from game.cards import JOKER
from game.rules import HAND_SIZES, JOKER_CHOICES, RUN_COUNTS, RUN_SIZES, SET_COUNTS, Contract, Goal, Rules


def rules_of(goal, cards, jokers):
    return Rules((1,), jokers, contracts=(Contract(goal, cards),))


def test_one_set_with_the_whole_hand_is_refused_just_when_the_best_hand_in_the_pack_fails():
    goal, verdicts = Goal(1, whole_hand=True), set()
    for cards, jokers, seats in product(HAND_SIZES, JOKER_CHOICES, range(2, 9)):
        rules = rules_of(goal, cards, jokers)
        best = sorted(
            rules.pack(seats), key=lambda card: (card is JOKER or card.rank != 7, card is not JOKER)
        )
        # After the draw, and after one steal and the draw.
        met = any(find_lay_down(best[: cards + extra], goal) for extra in (1, 3))
        assert met == (not reach.beyond_reach(rules, seats)), (cards, jokers, seats)
        verdicts.add(met)
    assert verdicts == {True, False}


def test_every_other_round_can_be_met_from_the_smallest_pack():
    pack = Rules(jokers=0).pack(2)
    for sets, runs, size, whole, cards in product(
        SET_COUNTS, RUN_COUNTS, RUN_SIZES, (False, True), HAND_SIZES
    ):
        if not 0 < 3 * sets + runs * size <= cards + 1 or (sets, runs, whole) == (1, 0, True):
            continue
        goal = Goal(sets, runs, size, whole)
        of_rank = [[card for card in pack if card.rank == 13 - each] for each in range(sets)]
        of_suit = [
            sorted({card for card in pack if card.suit == each}, key=lambda c: c.rank) for each in range(runs)
        ]
        hand = [card for each in of_rank for card in each[:3]] + [
            card for each in of_suit for card in each[:size]
        ]
        spare = [*of_suit[0][size:], of_suit[0][0], pack[-1]] if runs else []
        hand += [card for each in of_rank for card in each[3:]] + spare + list(pack)
        assert find_lay_down(hand[: cards + 1], goal), (goal, cards)
        assert not reach.beyond_reach(rules_of(goal, cards, 0))
