"""Whether a lay-down that has been begun by hand can be finished."""

from collections.abc import Sequence

from game.cards import RANKS, SUITS, Cards, without
from game.melds import Meld
from game.refusal import Refusal
from game.rules import Goal
from game.search.layouts import Layouts
from game.search.shapes import tally
from game.search.whole_hand import whole_hands


def check_finishable(hand: Cards, done: Sequence[Meld], goal: Goal) -> None:
    """Refuse unless the rest of the hand can make the melds that are still missing."""
    rest = without(hand, [card for meld in done for card in meld.cards])
    used_ranks = [meld.rank for meld in done if not meld.is_run]
    used_suits = [meld.suit for meld in done if meld.is_run]
    sets, runs = goal.sets - len(used_ranks), goal.runs - len(used_suits)
    if not (sets or runs):
        if goal.whole_hand and len(rest) > 1:
            raise Refusal("whole-hand", cards=rest)
        return
    left = Goal(sets, runs, goal.run_size)
    ranks = [rank for rank in RANKS if rank not in used_ranks]
    suits = [suit for suit in SUITS if suit not in used_suits]
    mask, counts = tally(rest)
    if not any(Layouts(mask, counts, counts[0], left, ranks, suits).within(0)):
        raise Refusal("leaves-too-few")
    if goal.whole_hand and not any(whole_hands(rest, left, ranks, suits)):
        raise Refusal("leaves-too-many")
