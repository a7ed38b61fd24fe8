"""Hands, melds and positions for the engine's tests."""

from contextlib import contextmanager
from random import Random

import pytest

from game.cards import DECK, JOKER, card_at, parse_cards, without
from game.melds import Meld, make_runs, make_set
from game.refusal import Refusal
from game.round.engine import deal
from game.rules import STANDARD
from tests.game.brute_force import GOAL, all_runs


def cards(text):
    return tuple(parse_cards(text))


def meld(text):
    """The set, or the run with its cards in just this order."""
    picked = cards(text)
    if len({card.rank for card in picked if card is not JOKER}) == 1 and picked.count(JOKER) < 2:
        return make_set(picked)
    return next(run for run in make_runs(picked) if run.cards == picked)


def melds(text):
    return tuple(meld(part) for part in text.split("|") if part)


@contextmanager
def refused(code, **details):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert {key: caught.value.details[key] for key in details} == details


def position(*hands, number=1, upcard="2C", stock="", table="", owners=(), rules=STANDARD):
    """A whole pack with seat 0 to draw. `stock` names the next cards drawn, and a hand of None is any ten."""
    state = deal(rules, number, len(hands), len(hands) - 1, Random(0))
    state.melds, state.owners, state.discards = melds(table), tuple(owners), cards(upcard)
    named = [card for text in (*hands, upcard, stock, table.replace("|", " ")) for card in cards(text or "")]
    rest = list(without(rules.pack(len(hands)), named))
    Random(0).shuffle(rest)
    state.hands = [tuple(sorted(cards(text) if text else [rest.pop() for _ in range(10)])) for text in hands]
    state.stock = (*rest, *reversed(cards(stock)))
    return state


def dense_hand(rng, most=16):
    """Cards from a few suits and neighbouring ranks, often around the ace, so that melds compete for them."""
    first, width = rng.choice([1, 10, 11, 12, rng.randint(1, 13)]), rng.choice([4, 5, 6, 8, 13])
    suits = rng.sample(range(4), rng.choice([1, 2, 3, 3, 4, 4]))
    pool = [card_at(suit, first + step) for suit in suits for step in range(width)] * rng.randint(1, 3)
    jokers = rng.choice([0, 0, 1, 1, 2, 2, 3, 4, 5, 9])
    hand = rng.sample(pool, min(len(pool), rng.randint(0, most))) + [JOKER] * jokers
    rng.shuffle(hand)
    return hand


def nearly_whole_hand(rng):
    """Two sets and a run of any length, with a few cards added, dropped or turned into jokers."""
    suit = rng.randrange(4)
    hand = list(rng.choice(all_runs(suit, rng.choice([4, 4, 5, 6, 8, 11, 13, 14, 14])))[1])
    for rank in rng.sample([1, 1, 2, 13, *range(1, 14)], 2):
        hand += [card_at(rng.choice([suit, *range(4)]), rank) for _ in range(rng.choice([1, 2, 2, 3, 3, 5]))]
    for _ in range(rng.randint(0, 2)):
        hand.pop(rng.randrange(len(hand)))
    hand += [rng.choice([JOKER, JOKER, rng.choice(DECK), rng.choice(hand)]) for _ in range(rng.randint(0, 4))]
    rng.shuffle(hand)
    return hand


def hand_near(rng, goal):
    """Melds for the goal that crowd the same ranks, with a few cards added, dropped or turned into jokers."""
    hand, centre = [], rng.choice([1, 2, 7, 13, 14])
    for suit in rng.sample(range(4), goal.runs):
        size = min(14, goal.run_size + rng.choice([0, 0, 0, 1, 2, 11]) * goal.whole_hand)
        jokers = rng.choice([0, 0, 1, 2])
        runs = [run for run in all_runs(suit, size) if run[1].count(JOKER) == jokers]
        hand += rng.choice([run for run in runs if run[0] - 1 <= centre <= run[0] + size] or runs)[1]
    for step in rng.sample(range(-3, 3), goal.sets):
        hand += [card_at(rng.randrange(4), centre + step) for _ in range(rng.choice([2, 2, 3, 3, 3, 4]))]
    for _ in range(rng.randint(0, 2)):
        hand.pop(rng.randrange(len(hand)))
    extras = [JOKER, JOKER, rng.choice(DECK), card_at(rng.randrange(4), centre), *hand[:1]]
    hand += rng.choices(extras, k=rng.randint(0, 3))
    rng.shuffle(hand)
    return hand


def _random_set(rng, rank):
    naturals = [card_at(suit, rank) for suit in rng.sample([*range(4)] * 2, 3)]
    return make_set(naturals if rng.random() < 0.7 else [*naturals[:2], JOKER])


def _random_run(rng, suit, size):
    jokers = rng.choice([0, 0, 0, 0, 1, 1, 2])
    low, run = rng.choice([run for run in all_runs(suit, size) if run[1].count(JOKER) == jokers])
    return Meld(run, low, suit)


def random_table(rng, count, suits):
    """Sets, and runs that crowd these suits."""
    return [
        _random_set(rng, rng.randint(1, 13))
        if rng.random() < 0.25
        else _random_run(rng, rng.choice(suits), rng.choice([3, 3, 4, 4, 5, 11]))
        for _ in range(count)
    ]


def _random_goal(rng, number):
    sets, runs, size = GOAL[number]
    return [_random_set(rng, rank) for rank in rng.sample(range(1, 14), sets)] + [
        _random_run(rng, suit, size) for suit in rng.sample(range(4), runs)
    ]


def winning_hand(rng, number):
    """Eleven cards and a table, such that some lay-down and lay-offs leave only the discard."""
    table = [each for _ in range(rng.randint(0, 3)) for each in _random_goal(rng, number)]
    own = _random_goal(rng, number)
    hand, growing = [rng.choice(DECK), *(card for each in own for card in each.cards)], table + own
    while len(hand) < 11:
        index = rng.randrange(len(growing))
        card, low = rng.choice(growing[index].openings())
        growing[index] = growing[index].extended(card, low)
        hand.append(card)
    return hand, table
