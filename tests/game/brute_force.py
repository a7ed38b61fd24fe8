"""The rules once more, as slowly and plainly as possible, to check the engine against.

It shares nothing with the engine but the cards' notation and points.
"""

from collections import Counter
from functools import cache
from itertools import combinations, product

from game.cards import JOKER, parse_card

NAMES = [None, "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
CARD = {(suit, p): parse_card(NAMES[p] + letter) for suit, letter in enumerate("SHCD") for p in range(1, 15)}
# Sets, runs and the size of a run.
GOAL = {1: (2, 0, 0), 2: (1, 1, 4), 3: (0, 2, 4), 4: (3, 0, 0), 5: (0, 3, 3), 6: (2, 1, 4)}


def is_set(cards):
    naturals = [card for card in cards if card is not JOKER]
    return len(cards) >= 3 and len(cards) - len(naturals) <= 1 and len({card.rank for card in naturals}) == 1


def is_run(cards, suit, low):
    jokers = [index for index, card in enumerate(cards) if card is JOKER]
    return (
        len(cards) >= 3
        and 1 <= low <= 15 - len(cards)
        and all(card in (JOKER, CARD[suit, low + index]) for index, card in enumerate(cards))
        and len(jokers) <= 2
        and not any(index + 1 in jokers for index in jokers)
    )


def is_meld(meld):
    if meld.suit is None:
        return is_set(meld.cards) and min(meld.cards).rank == meld.rank
    return is_run(meld.cards, meld.suit, meld.rank)


@cache
def all_runs(suit, size):
    """The lowest position and the cards of every legal run."""
    found = []
    for low, count in product(range(1, 16 - size), range(3)):
        for wild in combinations(range(size), count):
            cards = tuple(JOKER if index in wild else CARD[suit, low + index] for index in range(size))
            if is_run(cards, suit, low):
                found.append((low, cards))
    return found


def less(hand, cards):
    """The hand without the cards, or None if it does not hold them."""
    rest = list(hand)
    for card in cards:
        if card not in rest:
            return None
        rest.remove(card)
    return rest


def meets_goal(hand, melds, number):
    sets, runs, size = GOAL[number]
    rest = less(hand, [card for meld in melds for card in meld.cards])
    sizes = [(len(meld.cards), 3 if meld.suit is None else size) for meld in melds]
    return (
        rest is not None
        and all(map(is_meld, melds))
        and len(melds) == sets + runs
        and len({meld.rank for meld in melds if meld.suit is None}) == sets
        and len({meld.suit for meld in melds if meld.suit is not None}) == runs
        and all(actual >= goal if number == 6 else actual == goal for actual, goal in sizes)
        and (number != 6 or len(rest) <= 1)
    )


def can_lay_down(hand, number):
    sets, runs, size = GOAL[number]
    sizes = range(size, 15) if number == 6 else [size]

    def with_runs(rest, runs, first_suit):
        if not runs:
            return _all_in_two_sets(rest) if number == 6 else _holds_sets(rest, sets, 1)
        return any(
            (left := less(rest, cards)) is not None and with_runs(left, runs - 1, suit + 1)
            for suit, length in product(range(first_suit, 4), sizes)
            if length <= sum(card.suit == suit or card is JOKER for card in rest)
            for _, cards in all_runs(suit, length)
        )

    return with_runs(list(hand), runs, 0)


def _holds_sets(hand, sets, first_rank):
    return not sets or any(
        is_set(cards) and _holds_sets(less(hand, cards), sets - 1, rank + 1)
        for rank in range(first_rank, 14)
        for cards in set(combinations([card for card in hand if card.rank == rank or card is JOKER], 3))
    )


def _all_in_two_sets(hand):
    if len({card.rank for card in hand}) > 4:
        return False
    for rest in [hand, *(less(hand, [discard]) for discard in set(hand))]:
        ranks = {card.rank for card in rest if card is not JOKER}
        if len(ranks) == 2:
            first, second = ([card for card in rest if card.rank == rank] for rank in ranks)
            jokers = [JOKER] * rest.count(JOKER)
            if any(
                is_set(first + jokers[:n]) and is_set(second + jokers[n:]) for n in range(len(jokers) + 1)
            ):
                return True
    return False


def lacking(hand, number):
    """The fewest cards missing from any melds of goal size."""
    sets, runs, size = GOAL[number]
    jokers = hand.count(JOKER)

    # Each way to make the melds is summed up as the natural cards it misses and the jokers it uses.
    def of_sets(rest):
        counts = Counter(card.rank for card in rest if card is not JOKER)
        held = [*counts.values(), *[0] * (13 - len(counts))]
        return {
            (sum(max(0, 3 - wild - count) for count, wild in zip(chosen, wilds, strict=True)), sum(wilds))
            for chosen in set(combinations(held, sets))
            for wilds in product((0, 1), repeat=sets)
        }

    def of_runs(suit):
        found = set()
        for _, cards in all_runs(suit, size):
            held = tuple(card for card in cards if card in hand and card is not JOKER)
            found.add((held, (size - len(held) - cards.count(JOKER), cards.count(JOKER))))
        return found

    if not runs:
        ways = [[way] for way in of_sets(hand)]
    elif not sets:
        by_suit = [{way for _, way in of_runs(suit)} for suit in range(4)]
        ways = [way for chosen in combinations(by_suit, runs) for way in product(*chosen)]
    else:
        beside = cache(lambda held: of_sets(less(hand, held)))
        ways = {(run, way) for suit in range(4) for held, run in of_runs(suit) for way in beside(held)}
    return min(
        sum(missing for missing, _ in way) + max(0, sum(wild for _, wild in way) - jokers) for way in ways
    )


def grown(meld, card, low):
    """The meld with the card added, or None if that is no meld."""
    if low:
        longer = meld._replace(cards=(card, *meld.cards), rank=meld.rank - 1)
    else:
        longer = meld._replace(cards=(*meld.cards, card))
    return longer if is_meld(longer) else None


def leftovers(hand, melds):
    """Every hand that some sequence of lay-offs leaves."""
    hands = {tuple(sorted(hand))}
    for meld in melds:
        seen = {(rest, meld) for rest in hands}
        waiting = list(seen)
        while waiting:
            rest, shorter = waiting.pop()
            for card, low in product(set(rest), (False, True)):
                if (longer := grown(shorter, card, low)) and (
                    step := (tuple(less(rest, [card])), longer)
                ) not in seen:
                    seen.add(step)
                    waiting.append(step)
        hands = {rest for rest, _ in seen}
    return hands
