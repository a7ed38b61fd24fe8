"""Whether a lay-down that has been begun by hand can be finished."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from game.cards import JOKER, RANKS, SUITS, Cards, without
from game.melds import SET_JOKERS, Meld, check_part, make_runs
from game.refusal import Refusal
from game.rules import SET_SIZE, Goal
from game.solver import lay_downs


class _Left(NamedTuple):
    sets: int
    runs: int
    run_size: int


def check_finishable(hand: Cards, done: Sequence[Meld], goal: Goal) -> None:
    """Refuse unless the rest of the hand can make the melds that are still missing."""
    rest = without(hand, [card for meld in done for card in meld.cards])
    runs = sum(meld.is_run for meld in done)
    left = _Left(goal.sets - len(done) + runs, goal.runs - runs, goal.run_size)
    if (left.sets or left.runs) and not any(
        _follow(each, done, goal) for each in lay_downs(rest, Goal(*left))
    ):
        raise Refusal("leaves-too-few")
    if goal.whole_hand and not (left.sets or left.runs) and len(rest) > 1:
        raise Refusal("whole-hand", cards=rest)
    if goal.whole_hand and not _all_go(rest, left, {meld.rank for meld in done if not meld.is_run}):
        raise Refusal("leaves-too-many")


def _follow(melds: Sequence[Meld], done: Sequence[Meld], goal: Goal) -> bool:
    try:
        for meld in melds:
            check_part(meld, done, goal)
    except Refusal:
        return False
    return True


def _all_go(rest: Cards, left: _Left, used_ranks: set[int]) -> bool:
    """Whether these sets and at most one run take all of the cards but one."""
    if left.sets:
        return any(
            _all_go(without(rest, cards), left._replace(sets=left.sets - 1), used_ranks | {cards[0].rank})
            for cards in _sets(rest, used_ranks, left)
        )
    if not left.runs:
        return len(rest) <= 1
    return any(_is_run(cards, left) for cards in (rest, *(without(rest, [card]) for card in set(rest))))


def _sets(rest: Cards, used_ranks: set[int], left: _Left) -> Iterator[Cards]:
    for rank in set(RANKS) - used_ranks:
        same = [card for card in rest if card.rank == rank]
        others = [card for card in rest if card.rank not in (rank, 0)]
        if left.sets == 1 and all(sum(card.suit != suit for card in others) > 1 for suit in SUITS):
            continue
        # The run can take both aces, and one card may be discarded.
        for size in range(max(SET_SIZE - SET_JOKERS, len(same) - 3), len(same) + 1):
            for cards in set(combinations(same, size)):
                yield from [cards] * (size >= SET_SIZE) + [(*cards, JOKER)] * (JOKER in rest)


def _is_run(cards: Cards, goal: _Left) -> bool:
    try:
        return len(cards) >= goal.run_size and bool(make_runs(cards))
    except Refusal:
        return False
