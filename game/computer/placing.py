"""Putting cards on the table, which every level does alike."""

from collections.abc import Sequence

from game.actions import Action, Fit, LayDown, LayOff, Swap
from game.cards import JOKER, Card, Cards, hand_points, without
from game.laying import best_lay_down, lay_off_all, swaps
from game.melds import Meld
from game.progress import progress
from game.rules import SET_SIZE, Goal
from game.view import SeatView

_SWAPS_TRIED = 3
_STEPS_PER_SWAP = 20


def goal_size(goal: Goal) -> int:
    return goal.sets * SET_SIZE + goal.runs * goal.run_size


def shedding(view: SeatView) -> bool:
    """Whether only lay-offs matter: the seat is down, or early lay-offs left too few cards for the goal."""
    return view.down or (view.may_lay_off and len(view.hand) < goal_size(view.public.goal) - 1)


def fitting(view: SeatView, melds: Sequence[Meld]) -> set[Card]:
    """The cards that this seat could put on these melds once it is down."""
    cards = {card for meld in melds for card, _ in meld.openings()}
    will_be_down = view.down or not shedding(view)
    if view.public.rules.joker_swap and will_be_down and JOKER in cards:
        cards.update(card for meld in melds for card in meld.swaps())
    return cards


def left_after(hand: Cards, going: Sequence[Fit]) -> Cards:
    return without(hand, [fit.card for fit in going])


def place(view: SeatView) -> Action | None:
    """The next lay-down, swap or lay-off, or None when it is time to discard."""
    public, hand = view.public, view.hand
    if not view.down and (melds := best_lay_down(hand, public.goal, public.melds)):
        return LayDown(melds)
    if not view.may_lay_off:
        return None
    going = lay_off_all(hand, public.melds)
    if len(hand) - len(going) > 1:
        if not shedding(view):
            going = _early_lay_offs(view)
        elif view.down and public.rules.joker_swap and (swap := _best_swap(hand, public.melds, going)):
            return swap
    return LayOff(going) if going else None


def _early_lay_offs(view: SeatView) -> tuple[Fit, ...]:
    """Lay-offs of spare cards that leave enough, after the discard and a draw, for the goal."""
    goal = view.public.goal
    spare = [card for card in progress(view.hand, goal).spare if card is not JOKER]
    return lay_off_all(spare, view.public.melds)[: max(0, len(view.hand) - goal_size(goal) - 1)]


def _best_swap(hand: Cards, melds: tuple[Meld, ...], going: tuple[Fit, ...]) -> Swap | None:
    """A swap after which more can be laid off than now."""
    left = left_after(hand, going)
    best, best_cost = None, (len(left), hand_points(left))
    for swap in sorted(swaps(hand, melds), key=lambda swap: swap.card not in left)[:_SWAPS_TRIED]:
        run = melds[swap.meld]
        index = run.swaps()[swap.card]
        run = run._replace(cards=(*run.cards[:index], swap.card, *run.cards[index + 1 :]))
        table = (*melds[: swap.meld], run, *melds[swap.meld + 1 :])
        traded = (*without(hand, [swap.card]), JOKER)
        rest = left_after(traded, lay_off_all(traded, table, _STEPS_PER_SWAP))
        if (cost := (len(rest), hand_points(rest))) < best_cost:
            best, best_cost = swap, cost
    return best
