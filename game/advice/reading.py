"""The one reading of a hand, which is the hard player's. The grouping, colours and hints all come from it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.actions import STEAL, TAKE, Action, Fit
from game.advice import moments
from game.advice.remembering import Remembered
from game.advice.ways import ways
from game.cards import JOKER, Card, Cards, without
from game.computer import hard
from game.computer.placing import STEPS_PER_MELD, Laying, cards_of, laying, left_after, shedding
from game.melds import Meld, make_runs, make_set
from game.search.laying import fits, lay_off_all, swaps
from game.search.progress import Group, grouped, progress
from game.view import SeatView

AS_GOOD = 0.7  # Points. A discard that costs no more than this beyond the best is advised too.
_MOST_ADVISED = 3  # As many as a prompt can name.
_MOST_WEIGHED = 20  # Cards. The hard player takes too long over a larger hand for a click.


class Reading(NamedTuple):
    """Each card is in exactly one of `groups`, `fitting`, `kept` and `spare`."""

    groups: tuple[Group, ...] = ()  # None are left once only lay-offs matter.
    fitting: Cards = ()  # They can be laid off: now, or once the goal is down.
    kept: Cards = ()  # Jokers, and the cards of another way to the goal that is just as near.
    spare: Cards = ()
    lacks: int = 0  # What the groups lack. The hard player may have given up a nearer way.
    wanted: Cards = ()  # Each brings the groups nearer the goal, also after every spare card has gone.
    lay_down: tuple[Meld, ...] | None = None
    lay_offs: tuple[Fit, ...] = ()  # Those that may be made now, and take nothing from the goal.
    further: tuple[Meld, ...] = ()  # New melds to lay, once down. Their cards are among the `kept`.
    to_lay: Action | None = None  # What to put on the table next, once a card has been picked up.
    discards: Cards = ()  # When it is time to discard: the best card, and any spare one nearly as good.
    order: Cards = ()  # While building: the different cards, the one that would be missed least first.


def read(view: SeatView) -> Reading:
    return _read(view)


def keepsake(view: SeatView) -> object:
    """Whoever holds this keeps the reading, since a hand is shown far more often than it changes."""
    return _read.note_of(view)


def cheapest_first(view: SeatView) -> Cards:
    """The hand's different cards, in the order in which the hard player would part with them."""
    return tuple(_costs(moments.of_the_hand(view)))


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
    kept = without(reading.kept, further := cards_of(reading.further))
    further += [fit.card for fit in lay_off_all(kept, reading.further, STEPS_PER_MELD)]
    loose = (*reading.fitting, *without(reading.kept, further), *reading.spare)
    finished = card in further or any(card in group.cards for group in reading.groups if not group.lacks)
    return finished and card not in loose and bool(set(loose) - {JOKER})


def worth_taking(view: SeatView) -> bool:
    """Whether the hard player would take the upcard, for the seat that is to draw."""
    if view.public.goal.whole_hand and len(cards_of(read(view).lay_down or ())) == len(view.hand):
        return False  # Any card wins, and would only be the discard.
    return _picks_up(view)


def worth_stealing(view: SeatView) -> bool:
    return view.may_steal and _picks_up(view)


def worth_a_look(view: SeatView) -> bool:
    """Whether the upcard helps a seat that may steal it, at once or by the advice."""
    return view.public.rules.hints and (view.helps(view.public.discards[-1]) or worth_stealing(view))


def too_large(view: SeatView) -> bool:
    """Whether the advice is a rule of thumb: take what helps, never steal, and shed dear spare cards."""
    return len(view.hand) > _MOST_WEIGHED and not shedding(view)


def own_melds(reading: Reading) -> list[Meld]:
    """The finished melds that are still in the hand."""
    return [*(reading.lay_down or _finished(reading.groups)), *reading.further]


@partial(Remembered, moment=moments.of_the_offer, recent=4096)
def _picks_up(view: SeatView) -> bool:
    if too_large(view):
        return view.on_turn and view.helps(view.public.discards[-1])
    return hard.play(view) in (TAKE, STEAL)


@partial(Remembered, moment=moments.of_the_hand, recent=512)
def _read(view: SeatView) -> Reading:
    plan = laying(view)
    to_lay = plan.move if moments.has_picked_up(view) else None
    discarding = moments.has_picked_up(view) and view.public.rules.hints and not to_lay
    if plan.lay_down:
        found = _ready(view, plan.lay_down)
    elif shedding(view) or (plan.lay_offs and len(view.hand) - len(plan.lay_offs) <= 1):
        found = _shedding(view, plan, _best(view, _costs(view)) if discarding else ())
    elif order := _order_before_the_discard(view):
        found = _building(view, plan, order, ())
    else:
        costs = _costs(view)
        found = _building(view, plan, tuple(costs), _best(view, costs) if discarding else ())
    return found._replace(lay_down=plan.lay_down, lay_offs=plan.lay_offs, further=plan.further, to_lay=to_lay)


def _order_before_the_discard(view: SeatView) -> Cards:
    """If a spare card has just gone, the others are worth what they were, and need not be weighed again."""
    if (before := moments.of_the_last_discard(view)) is None:
        return ()
    then, (gone,) = _read(before), view.public.events[-1].cards
    return tuple([card for card in then.order if card in view.hand]) if gone in then.spare else ()


def _costs(view: SeatView) -> dict[Card, float]:
    """What it costs to discard each card, cheapest first. Without hints, only its points count."""
    rules = view.public.rules
    if not (rules.hints and view.hand):
        costs: dict[Card, float] = {card: -rules.value(card) for card in view.hand}
    elif too_large(view):
        spare = progress(view.hand, view.public.goal, rules.face_value).spare
        costs = {card: rules.value(card) * (-1 if card in spare else 1) for card in view.hand}
    else:
        costs = {option.card: option.cost for option in hard.discards(view)}
    return dict(sorted(costs.items(), key=lambda each: each[1]))


def _best(view: SeatView, costs: dict[Card, float]) -> Cards:
    """Never a joker or the card just taken, while there is another."""
    naturals, taken = [card for card in costs if card is not JOKER], moments.just_taken(view)
    cards = [card for card in naturals if card not in taken] or naturals or list(costs)
    return tuple([card for card in cards[:_MOST_ADVISED] if costs[card] <= costs[cards[0]] + AS_GOOD])


def _cards(going: Sequence[Fit]) -> Cards:
    return tuple(sorted([fit.card for fit in going]))


def _sorted_out(view: SeatView, found: Reading, spare: Sequence[Card]) -> Reading:
    """Whatever has no other place is kept, and so is every joker."""
    spare = sorted([card for card in spare if card is not JOKER])
    placed = [*(card for group in found.groups for card in group.cards), *found.fitting, *spare]
    return found._replace(spare=tuple(spare), kept=without(view.hand, placed))


def _ready(view: SeatView, lay_down: tuple[Meld, ...]) -> Reading:
    groups, rest, _ = grouped(view.hand, lay_down)
    going = () if view.public.goal.whole_hand else lay_off_all(rest, [*view.public.melds, *lay_down])
    return _sorted_out(view, Reading(groups, _cards(going)), left_after(rest, going))


def _shedding(view: SeatView, plan: Laying, discards: Cards) -> Reading:
    rest = left_after(without(view.hand, cards_of(plan.further)), plan.lay_offs)
    rest = left_after(rest, lay_off_all(rest, plan.further, STEPS_PER_MELD))
    if view.down and view.public.rules.joker_swap:
        rest = without(rest, {swap.card for swap in swaps(rest, view.public.melds)}.difference(discards))
    return _sorted_out(view, Reading(fitting=_cards(plan.lay_offs), discards=discards), rest)


def _building(view: SeatView, plan: Laying, order: Cards, discards: Cards) -> Reading:
    goal = view.public.goal
    found = ways(left_after(view.hand, plan.lay_offs), goal, order, discards)
    loose = [card for card in found.loose if card is not JOKER]
    later = () if goal.whole_hand else lay_off_all(loose, [*view.public.melds, *_finished(found.groups)])
    reading = Reading(
        found.groups,
        _cards((*plan.lay_offs, *later)),
        lacks=sum([group.lacks for group in found.groups]),
        wanted=found.wanted,
        discards=found.going,
        order=order,
    )
    return _sorted_out(view, reading, (*found.going, *left_after(tuple(loose), later)))


def _finished(groups: Sequence[Group]) -> list[Meld]:
    return [_meld(group) for group in groups if not group.lacks]


def _meld(group: Group) -> Meld:
    if not group.is_run:
        return make_set(group.cards)
    runs = make_runs(group.cards)
    return next((run for run in runs if run.cards == group.cards), runs[0])
