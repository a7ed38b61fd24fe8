"""The one reading of a hand: its grouping, marked cards, missing cards and hints all come from it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.actions import STEAL, Fit
from game.cards import JOKER, Card, Cards, without
from game.computer import hard
from game.computer.neighbours import NEIGHBOURS
from game.computer.placing import left_after, shedding
from game.melds import Meld, make_runs, make_set
from game.rules import Goal
from game.search.laying import best_lay_down, every_new_meld, fits, lay_off_all, swaps
from game.search.pricing import pricing
from game.search.progress import Group, Progress, grouped, progress, wanted
from game.view import SeatView

_SMALL_HAND = 9
_SEARCH_IF_SMALL, _SEARCH_IF_LARGE = (12, 24), (1, 8)  # Ways followed, and melds weighed for each.
_MOST_NEW_MELDS = 4
_STEPS_PER_MELD = 40


class Reading(NamedTuple):
    """Each card is in exactly one of `groups`, `fitting`, `kept` and `spare`."""

    groups: tuple[Group, ...] = ()  # None are left once only lay-offs matter.
    fitting: Cards = ()  # They can be laid off: now, or once the goal is down.
    kept: Cards = ()  # Jokers, and the cards of another way to the goal that is just as near.
    spare: Cards = ()
    lacks: int = 0
    wanted: Cards = ()  # Each brings the goal nearer, also after every spare card has gone.
    lay_down: tuple[Meld, ...] | None = None
    lay_offs: tuple[Fit, ...] = ()  # Those that may be made now, and take nothing from the goal.
    further: tuple[Meld, ...] = ()  # New melds to lay, once down. Their cards are among the `kept`.


def read(view: SeatView) -> Reading:
    public, face = view.public, view.public.rules.face_value
    if view.down and public.rules.further_melds:
        return _with_further_melds(view.hand, public.melds, public.rules.joker_swap, face)
    if shedding(view):
        return _shedding(view.hand, public.melds, view.down and public.rules.joker_swap, face)
    return _building(view.hand, public.goal, public.melds, view.may_lay_off, face)


def precious(view: SeatView, card: Card) -> bool:
    """Whether discarding this card is more likely a slip than a choice."""
    if card not in view.hand or len(view.hand) == 1:
        return False
    if not view.public.rules.hints:
        return card is JOKER
    fit = view.may_lay_off and fits([card], view.public.melds)
    return card is JOKER or (bool(fit) and card not in read(view).spare) or breaks_a_meld(view, card)


def breaks_a_meld(view: SeatView, card: Card) -> bool:
    """Whether the card is needed in a finished meld, while others could go instead."""
    if not view.public.rules.hints:
        return False
    reading = read(view)
    kept = without(reading.kept, further := [each for meld in reading.further for each in meld.cards])
    further += [fit.card for fit in lay_off_all(kept, reading.further, _STEPS_PER_MELD)]
    loose = (*reading.fitting, *without(reading.kept, further), *reading.spare)
    finished = card in further or any(card in group.cards for group in reading.groups if not group.lacks)
    return finished and card not in loose and bool(set(loose) - {JOKER})


def with_card(view: SeatView, card: Card) -> SeatView:
    return view._replace(hand=tuple(sorted((*view.hand, card))))


def worth_taking(view: SeatView, card: Card) -> bool:
    """Whether the card helps, or can be laid off once the goal is down."""
    if view.helps(card):
        return True
    if view.public.goal.whole_hand:  # Nothing is laid off.
        return False
    now, then = read(view), read(with_card(view, card))
    return len(then.fitting) > len(now.fitting) and card not in (*then.spare, *then.kept) and bool(then.spare)


def worth_stealing(view: SeatView) -> bool:
    """Whether the upcard helps enough to make up for the extra card."""
    return view.may_steal and view.helps(view.public.discards[-1]) and hard.play(view) is STEAL


def _cards(going: Sequence[Fit]) -> Cards:
    return tuple(sorted([fit.card for fit in going]))


# A panel is drawn again at every discard, but its hand changes about once a lap.
@lru_cache(maxsize=2048)
def _shedding(hand: Cards, melds: tuple[Meld, ...], may_swap: bool, face: bool) -> Reading:
    going = lay_off_all(hand, melds, face_value=face)
    rest = left_after(hand, going)
    kept = [card for card in rest if card is JOKER]
    kept += {swap.card for swap in swaps(rest, melds)} if may_swap else ()
    return Reading((), _cards(going), tuple(sorted(kept)), without(rest, kept), lay_offs=going)


@lru_cache(maxsize=2048)
def _with_further_melds(hand: Cards, melds: tuple[Meld, ...], may_swap: bool, face: bool) -> Reading:
    """The new melds that leave least. A large hand is searched one best meld at a time, and not far."""

    def rest_after(laid: Sequence[Meld]) -> Cards:
        return without(hand, [card for meld in laid for card in meld.cards])

    @cache
    def cost(laid: tuple[Meld, ...]) -> tuple[int, int]:
        rest = rest_after(laid)
        left = left_after(rest, lay_off_all(rest, [*melds, *laid], _STEPS_PER_MELD, face))
        return len(left), pricing(face)(left)

    ways, weighed = _SEARCH_IF_SMALL if len(hand) <= _SMALL_HAND else _SEARCH_IF_LARGE
    further: tuple[Meld, ...] = ()
    begun = [further]
    for _ in range(_MOST_NEW_MELDS):
        longer = [(*laid, meld) for laid in begun for meld in every_new_meld(rest_after(laid))[:weighed]]
        begun = sorted(longer, key=cost)[:ways]
        further = min([further, *begun], key=cost)
    rest = rest_after(further)
    found = _shedding(rest, melds, may_swap, face)
    later = _cards(lay_off_all(found.spare, further, _STEPS_PER_MELD))
    kept = (*found.kept, *later, *without(hand, rest))
    return found._replace(kept=tuple(sorted(kept)), spare=without(found.spare, later), further=further)


@lru_cache(maxsize=4096)
def _building(hand: Cards, goal: Goal, melds: tuple[Meld, ...], early: bool, face: bool) -> Reading:
    found, backup, missing = _ways(hand, goal)
    lay_down = None if found.lacks else best_lay_down(hand, goal, melds, face)
    if early and not lay_down and len(hand) - len(lay_off_all(hand, melds)) <= 1:
        return _shedding(hand, melds, False, face)  # Going out beats any goal.
    if lay_down:
        found = grouped(hand, lay_down)
    loose = without(found.spare, backup)
    if not lay_down:
        loose = tuple([card for card in loose if card is not JOKER])
    own = lay_down or [_meld(group) for group in found.groups if not group.lacks]
    fitting = () if goal.whole_hand else _cards(lay_off_all(loose, [*melds, *own]))
    spare = tuple([card for card in without(loose, fitting) if card is not JOKER])
    stuck = [card for card in backup if goal.whole_hand or not fits([card], [*melds, *own])]
    if stuck and not spare:
        spare, missing = _give_up_a_way(hand, goal, backup, stuck)
    lay_offs = _early_lay_offs(hand, goal, melds, fitting) if early else ()
    kept = without(found.spare, (*fitting, *spare))
    if backup:  # What the groups lack comes first.
        nearest = wanted(without(hand, [card for card in found.spare if card is not JOKER]), goal)
        missing = tuple(sorted(missing, key=lambda card: card not in nearest))
    return Reading(found.groups, fitting, kept, spare, found.lacks, missing, lay_down, lay_offs)


def _meld(group: Group) -> Meld:
    if not group.is_run:
        return make_set(group.cards)
    runs = make_runs(group.cards)
    return next((run for run in runs if run.cards == group.cards), runs[0])


def _early_lay_offs(hand: Cards, goal: Goal, melds: tuple[Meld, ...], fitting: Cards) -> tuple[Fit, ...]:
    """They leave enough cards for the goal."""
    return lay_off_all(fitting, melds)[: max(0, len(hand) - goal.size)]


def _has_partner(card: Card, hand: Cards, goal: Goal) -> bool:
    in_set = goal.sets and sum([other.rank == card.rank for other in hand]) > 1
    return bool(in_set or (goal.runs and not NEIGHBOURS[card].keys().isdisjoint(hand)))


@lru_cache(maxsize=4096)
def _ways(hand: Cards, goal: Goal) -> tuple[Progress, Cards, Cards]:
    """The nearest way to the goal, the cards that other ways need besides, and what any of them lacks."""
    found = progress(hand, goal)
    if not found.lacks:
        return found, (), ()
    # Further from the goal, a lone card is no way of its own: nearly every card in a new hand would be one.
    naturals = [card for card in found.spare if card is not JOKER]
    paired = [card for card in naturals if found.lacks == 1 or _has_partner(card, hand, goal)]
    useful = without(hand, without(naturals, paired))
    missing = tuple(wanted(useful, goal))
    return found, _needed(useful, paired, goal, missing), missing


def _needed(hand: Cards, candidates: Sequence[Card], goal: Goal, missing: Cards) -> Cards:
    """The candidates that the hand cannot lose, if all the missing cards are still to help."""
    needed = []
    for card in sorted(candidates, key=lambda card: -card.points):
        if len(wanted(less := without(hand, [card]), goal)) < len(missing):
            needed.append(card)
        else:
            hand = less
    return tuple(needed)


def _give_up_a_way(hand: Cards, goal: Goal, backup: Cards, stuck: Sequence[Card]) -> tuple[Cards, Cards]:
    """The spare and the missing cards once the weakest other way is given up, since something has to go."""
    loose = [card for card in _ways(hand, goal)[0].spare if card is not JOKER]
    useful = (*without(hand, loose), *backup)
    weakest = max(stuck, key=lambda card: (len(wanted(without(useful, [card]), goal)), card.points))
    missing = tuple(wanted(useful := without(useful, [weakest]), goal))
    needed = _needed(useful, without(stuck, [weakest]), goal, missing)
    return tuple(sorted(without(stuck, needed))), missing
