"""Putting cards on the table: `laying` for the hard player and all advice, and the plainer `place`."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.actions import Action, Fit, LayDown, LayOff, NewMeld, Swap
from game.cards import JOKER, Card, Cards, without
from game.melds import Meld
from game.rules import Rules
from game.search.laying import best_lay_down, every_new_meld, lay_off_all, new_melds, swaps
from game.search.progress import progress
from game.view import SeatView

_SWAPS_TRIED = 3
_MELDS_TRIED = 8
_MELDS_AHEAD = 3
_LARGE_HAND = 20
_STEPS_PER_TRY = 20
_SMALL_HAND = 9
_SEARCH_IF_SMALL, _SEARCH_IF_LARGE = (12, 24), (1, 8)  # Ways followed, and melds weighed for each.
_MOST_NEW_MELDS = 4
STEPS_PER_MELD = 40


class Laying(NamedTuple):
    """What a hand can put on the table as it is. No card is both in a meld and among the lay-offs."""

    lay_down: tuple[Meld, ...] | None = None
    swap: Swap | None = None
    further: tuple[Meld, ...] = ()
    lay_offs: tuple[Fit, ...] = ()

    @property
    def move(self) -> Action | None:
        """The first step, or None when it is time to discard."""
        if self.lay_down:
            return LayDown(self.lay_down)
        if self.swap:
            return self.swap
        if self.further:
            return NewMeld(self.further[0])
        return LayOff(self.lay_offs) if self.lay_offs else None


def shedding(view: SeatView) -> bool:
    """Whether only lay-offs matter: the seat is down, or early lay-offs left too few cards for the goal."""
    return view.down or (view.may_lay_off and len(view.hand) < view.public.goal.size - 1)


def fitting(view: SeatView, melds: Sequence[Meld]) -> set[Card]:
    """The cards that this seat could put on these melds once it is down."""
    cards = {card for meld in melds for card, _ in meld.openings()}
    will_be_down = view.down or not shedding(view)
    if view.public.rules.joker_swap and will_be_down and JOKER in cards:
        cards.update(card for meld in melds for card in meld.swaps())
    return cards


def left_after(hand: Cards, going: Sequence[Fit]) -> Cards:
    return without(hand, [fit.card for fit in going])


def cards_of(melds: Sequence[Meld]) -> list[Card]:
    return [card for meld in melds for card in meld.cards]


def may_meld(view: SeatView) -> bool:
    """Whether the seat may lay further melds, now or once the goal that it holds is down."""
    return view.public.rules.further_melds and (view.down or not shedding(view))


def completes_a_meld(hand: Cards, card: Card) -> bool:
    """Whether the card makes a further meld with cards that make none without it."""
    return len(_unmelded((*hand, card))) < len(_unmelded(hand))


def _unmelded(hand: Cards) -> Cards:
    for _ in range(_MELDS_AHEAD):
        if not (found := new_melds(hand)):
            break
        hand = without(hand, found[0].cards)
    return hand


def laying(view: SeatView) -> Laying:
    public, hand, rules = view.public, view.hand, view.public.rules

    def lay_offs(laid: Sequence[Meld] = ()) -> tuple[Fit, ...]:
        if not view.may_lay_off:
            return ()
        return lay_off_all(without(hand, cards_of(laid)), public.melds, face_value=rules.face_value)

    if not view.down and (melds := best_lay_down(hand, public.goal, public.melds, rules.face_value)):
        return Laying(lay_down=melds, lay_offs=lay_offs(melds))
    going = lay_offs()
    if not view.may_lay_off or len(hand) - len(going) <= 1:
        return Laying(lay_offs=going)
    if not view.down:
        return Laying(lay_offs=going if shedding(view) else _early_lay_offs(view))
    further, left = _further_melds(hand, public.melds, rules) if rules.further_melds else ((), ())
    if further:
        going = lay_offs(further)
    else:
        left = left_after(hand, going)
    swap = _best_swap(hand, public.melds, left, rules) if rules.joker_swap and len(left) > 1 else None
    return Laying(swap=swap, further=further, lay_offs=going)


def cards_left(view: SeatView) -> int:
    """How many the hand would have after all that `laying` leads to, a swap aside."""
    plan = laying(view)
    if not (laid := plan.lay_down or plan.further):
        return len(view.hand) - len(plan.lay_offs)
    rest, table = without(view.hand, cards_of(laid)), (*view.public.melds, *laid)
    if plan.lay_down and view.public.rules.further_melds:
        return len(_further_melds(rest, table, view.public.rules)[1])
    return len(rest) - len(lay_off_all(rest, table))


def as_if_melded(view: SeatView) -> SeatView:
    """With any further melds that the hand holds on the table, so that the cards which grow them fit."""
    public = view.public
    if not (view.down and public.rules.further_melds and (further := laying(view).further)):
        return view
    hand = without(view.hand, cards_of(further))
    counts = tuple([len(hand) if seat == view.seat else count for seat, count in enumerate(public.counts)])
    owners = public.owners + (view.seat,) * len(further)
    return view._replace(
        hand=hand, public=public._replace(counts=counts, melds=public.melds + further, owners=owners)
    )


def _further_melds(hand: Cards, melds: tuple[Meld, ...], rules: Rules) -> tuple[tuple[Meld, ...], Cards]:
    """The new melds that leave least, and what they leave. A large hand is searched one meld at a time."""

    @cache
    def left(laid: tuple[Meld, ...]) -> Cards:
        rest = without(hand, cards_of(laid))
        return left_after(rest, lay_off_all(rest, [*melds, *laid], STEPS_PER_MELD, rules.face_value))

    def cost(laid: tuple[Meld, ...]) -> tuple[int, int]:
        return len(left(laid)), rules.points(left(laid))

    ways, weighed = _SEARCH_IF_SMALL if len(hand) <= _SMALL_HAND else _SEARCH_IF_LARGE
    further: tuple[Meld, ...] = ()
    begun = [further]
    for _ in range(_MOST_NEW_MELDS):
        rests = {laid: without(hand, cards_of(laid)) for laid in begun}
        longer = [(*laid, meld) for laid, rest in rests.items() for meld in every_new_meld(rest)[:weighed]]
        begun = sorted(longer, key=cost)[:ways]
        further = min([further, *begun], key=cost)
    return further, left(further)


def place(view: SeatView) -> Action | None:
    """The next lay-down, further meld, swap or lay-off, or None when it is time to discard."""
    public, hand, rules = view.public, view.hand, view.public.rules
    if not view.down and (melds := best_lay_down(hand, public.goal, public.melds, rules.face_value)):
        return LayDown(melds)
    if not view.may_lay_off:
        return None
    going = lay_off_all(hand, public.melds, face_value=rules.face_value)
    if len(hand) - len(going) > 1:
        if not shedding(view):
            going = _early_lay_offs(view)
        elif view.down:
            left = left_after(hand, going)
            if rules.further_melds and (meld := _best_meld(hand, public.melds, left, rules)):
                return meld
            if rules.joker_swap and (swap := _best_swap(hand, public.melds, left, rules)):
                return swap
    return LayOff(going) if going else None


def _early_lay_offs(view: SeatView) -> tuple[Fit, ...]:
    """Lay-offs of spare cards that leave enough, after the discard and a draw, for the goal."""
    goal, face_value = view.public.goal, view.public.rules.face_value
    spare = [card for card in progress(view.hand, goal, face_value).spare if card is not JOKER]
    going = lay_off_all(spare, view.public.melds, face_value=face_value)
    return going[: max(0, len(view.hand) - goal.size - 1)]


def _roughly_left(hand: Cards, table: tuple[Meld, ...], rules: Rules) -> Cards:
    """What lay-offs leave, with any further melds laid before or after them."""

    def laid_off(cards: Cards) -> Cards:
        return left_after(cards, lay_off_all(cards, table, _STEPS_PER_TRY, rules.face_value))

    if not rules.further_melds:
        return laid_off(hand)
    return min(_unmelded(laid_off(hand)), laid_off(_unmelded(hand)), key=len)


def _best_meld(hand: Cards, melds: tuple[Meld, ...], left: Cards, rules: Rules) -> NewMeld | None:
    """A further meld after which less is left than by lay-offs alone."""
    best, best_cost = None, (True, rules.points(left))
    found = new_melds(hand)
    found.sort(key=lambda meld: -rules.points([card for card in meld.cards if card in left]))
    for meld in found[: _MELDS_TRIED if len(hand) <= _LARGE_HAND else 1]:
        rest = _roughly_left(without(hand, meld.cards), (*melds, meld), rules)
        if (cost := (len(rest) > 1, rules.points(rest))) < best_cost:
            best, best_cost = NewMeld(meld), cost
    return best


def _best_swap(hand: Cards, melds: tuple[Meld, ...], left: Cards, rules: Rules) -> Swap | None:
    """A swap after which more can be laid off than now."""
    best, best_cost = None, (len(left), rules.points(left))
    for swap in sorted(swaps(hand, melds), key=lambda swap: swap.card not in left)[:_SWAPS_TRIED]:
        run = melds[swap.meld]
        index = run.swaps()[swap.card]
        run = run._replace(cards=(*run.cards[:index], swap.card, *run.cards[index + 1 :]))
        table = (*melds[: swap.meld], run, *melds[swap.meld + 1 :])
        traded = (*without(hand, [swap.card]), JOKER)
        rest = _roughly_left(traded, table, rules)
        if (cost := (len(rest), rules.points(rest))) < best_cost:
            best, best_cost = swap, cost
    return best
