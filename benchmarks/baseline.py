"""The arena's fixed opponent. Never weaken it: every share of wins is measured against it.

It takes or steals a card exactly when that lowers the number of cards missing from its goal. Once
down, it takes a card that it can lay off and never steals. It lays down and lays off as soon as it
can. It discards its dearest card that is not part of its closest goal, a joker last, ties at random.

In round 6 its closest goal includes every card that lengthens those melds, and the number missing is
the larger of the cards the goal lacks and the cards outside it beyond the one to discard.

It leans on the product's helpers, so a test holds it to recorded decisions. Where the above is open:

- Of several equally close goals, it keeps the one that frees the dearest card.
- In round 6 a take counts the discard that it brings, so a card that lengthens a meld is taken.
- In round 6 a steal counts the extra card as one more outside the goal.
"""

from random import Random

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard, LayDown, LayOff
from game.cards import JOKER, Card, Cards, without
from game.round.state import Phase
from game.rules import Goal
from game.search.laying import best_lay_down, fits, lay_off_all
from game.search.progress import lacking, progress
from game.view import SeatView


def choose(view: SeatView, rng: Random) -> Action:
    public = view.public
    if not view.on_turn:
        return STEAL if _wants_upcard(view) else PASS
    if public.phase is Phase.DRAW:
        return TAKE if _wants_upcard(view) else DRAW
    if not view.down and (melds := best_lay_down(view.hand, public.goal, public.melds)):
        return LayDown(melds)
    if view.down and (going := lay_off_all(view.hand, public.melds)):
        return LayOff(going)
    return Discard(_discard(view, rng))


def _wants_upcard(view: SeatView) -> bool:
    card, goal = view.public.upcard, view.public.goal
    if card is None:
        return False
    if view.down:
        return view.on_turn and bool(fits([card], view.public.melds))
    lacks, outside = _distance(view.hand, goal)
    then_lacks, then_outside = _distance((*view.hand, card), goal)
    if view.on_turn:
        return max(then_lacks, then_outside - 1) < max(lacks, outside)
    # The extra card and the one to discard cancel out.
    return max(then_lacks, then_outside) < max(lacks, outside - 1)


def _discard(view: SeatView, rng: Random) -> Card:
    hand, goal = view.hand, view.public.goal
    dearest_first = sorted(hand, key=lambda card: (card is JOKER, -card.points, rng.random()))
    if not view.down:
        lacks, outside = _distance(hand, goal)
        for card in dearest_first:
            then_lacks, then_outside = _distance(without(hand, [card]), goal)
            if then_lacks == lacks and (then_outside < outside or not goal.whole_hand):
                return card
    return dearest_first[0]


def _distance(hand: Cards, goal: Goal) -> tuple[int, int]:
    """The cards that the closest goal lacks, and those outside it that bar a lay-down."""
    if not goal.whole_hand:
        return lacking(hand, goal), 0
    closest = progress(hand, goal)
    return closest.lacks, len(closest.spare)
