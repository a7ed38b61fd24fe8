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


def _terms(goal):
    """The sets, runs, run size and wholeness of a Goal or of a standard round's number."""
    return (
        (*GOAL[goal], goal == 6) if goal in GOAL else (goal.sets, goal.runs, goal.run_size, goal.whole_hand)
    )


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


def meets_goal(hand, melds, goal):
    sets, runs, size, whole = _terms(goal)
    rest = less(hand, [card for meld in melds for card in meld.cards])
    sizes = [(len(meld.cards), 3 if meld.suit is None else size) for meld in melds]
    return (
        rest is not None
        and all(map(is_meld, melds))
        and len(melds) == sets + runs
        and len({meld.rank for meld in melds if meld.suit is None}) == sets
        and len({meld.suit for meld in melds if meld.suit is not None}) == runs
        and all(actual >= least if whole else actual == least for actual, least in sizes)
        and (not whole or len(rest) <= 1)
    )


def can_lay_down(hand, goal, used_ranks=(), used_suits=()):
    sets, runs, size, whole = _terms(goal)
    ranks, faces = [rank for rank in range(1, 14) if rank not in used_ranks], set(hand)

    @cache
    def with_runs(rest, runs, first_suit):
        # A suit that has been passed over can only go into the sets.
        if whole and len({c.rank for c in rest if c.suit < (first_suit if runs else 4)}) > sets + 1:
            return False
        if not runs:
            return _all_in_sets(rest, sets, ranks) if whole else _holds_sets(rest, sets, ranks)
        return any(
            (left := less(rest, cards)) is not None and with_runs(tuple(left), runs - 1, suit + 1)
            for suit, length in product(range(first_suit, 4), range(size, 15) if whole else [size])
            if suit not in used_suits and length <= sum(card.suit == suit or card is JOKER for card in rest)
            for _, cards in all_runs(suit, length)
            if faces.issuperset(cards)
        )

    return with_runs(tuple(sorted(hand)), runs, 0)


def _holds_sets(hand, sets, ranks):
    return not sets or any(
        is_set(cards) and _holds_sets(less(hand, cards), sets - 1, ranks[index + 1 :])
        for index, rank in enumerate(ranks)
        if sum(card.rank == rank for card in hand) > 1
        for cards in set(combinations([card for card in hand if card.rank == rank or card is JOKER], 3))
    )


def _all_in_sets(hand, sets, allowed):
    for rest in [hand, *(less(hand, [discard]) for discard in set(hand))]:
        ranks = {card.rank for card in rest if card is not JOKER}
        if len(ranks) == sets and ranks.issubset(allowed):
            groups = [[card for card in rest if card.rank == rank] for rank in ranks]
            if any(
                sum(wilds) == rest.count(JOKER)
                and all(is_set(group + [JOKER] * wild) for group, wild in zip(groups, wilds, strict=True))
                for wilds in product((0, 1), repeat=sets)
            ):
                return True
    return False


def lacking(hand, goal):
    """The fewest cards missing from any melds of goal size."""
    sets, runs, size, _ = _terms(goal)
    jokers = hand.count(JOKER)

    # Each way to make the melds is summed up as the natural cards it misses and the jokers it uses.
    def of_sets(rest):
        counts = Counter(card.rank for card in rest if card is not JOKER)
        held = [*counts.values(), *[0] * (13 - len(counts))]
        return {
            (sum(max(0, 3 - wild - count) for count, wild in zip(chosen, wilds, strict=True)), sum(wilds))
            for chosen in set(combinations(sorted(held), sets))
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
        beside = cache(lambda ranks: of_sets(less(by_rank, [CARD[0, rank] for rank in ranks])))
        by_rank = [card if card is JOKER else CARD[0, card.rank] for card in hand]
        taken = set()
        for chosen in combinations([of_runs(suit) for suit in range(4)], runs):
            so_far = {((), 0, 0)}
            for options in chosen:
                so_far = {
                    (tuple(sorted([*ranks, *(card.rank for card in held)])), missing + more, wild + used)
                    for ranks, missing, wild in so_far
                    for held, (more, used) in options
                }
            taken |= so_far
        ways = {((missing, wild), way) for ranks, missing, wild in taken for way in beside(ranks)}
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
