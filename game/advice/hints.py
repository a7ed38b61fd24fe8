"""A move and its reason. The hard player chooses, among the moves that agree with the hand's reading."""

from enum import StrEnum
from typing import NamedTuple

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard, LayDown, LayOff, NewMeld, Swap
from game.advice.reading import Reading, precious, read, with_card, worth_stealing, worth_taking
from game.cards import JOKER, Card, Cards
from game.computer import hard
from game.computer.memory import known_cards, unseen_cards
from game.computer.placing import place
from game.round.state import Phase
from game.search.laying import fits
from game.view import SeatView

_NEARLY_OUT = 2  # cards


class Reason(StrEnum):
    """The comments say what `number` is."""

    TAKE_NEARER = "take-nearer"  # The cards that the goal then lacks.
    TAKE_FITS = "take-fits"  # The meld's number.
    TAKE_LENGTHENS = "take-lengthens"
    TAKE_MELDS = "take-melds"
    TAKE_LATER = "take-later"
    DRAW = "draw"  # The cards that help, of the `total` that the seat has not seen.
    DRAW_READY = "draw-ready"
    STEAL_NEARER = "steal-nearer"  # As for a take.
    STEAL_FITS = "steal-fits"  # The cards that can then be laid off.
    STEAL_LENGTHENS = "steal-lengthens"
    STEAL_MELDS = "steal-melds"
    PASS_USELESS = "pass-useless"  # The cards in the hand after a steal.
    PASS_COSTLY = "pass-costly"
    LAY_DOWN = "lay-down"  # The cards' points.
    LAY_OFF = "lay-off"
    NEW_MELD = "new-meld"
    SWAP = "swap"  # The meld's number.
    DISCARD_LAST = "discard-last"
    DISCARD_SPARE = "discard-spare"  # The card's points.
    DISCARD_DEAR = "discard-dear"  # The card's points. `seat` has only `total` cards.
    DISCARD_SAFE = "discard-safe"  # `others` could help `seat`.
    DISCARD_NEEDED = "discard-needed"  # No card is spare. Its points.


class Hint(NamedTuple):
    action: Action
    reason: Reason
    cards: Cards
    number: int = 0
    total: int = 0
    others: Cards = ()
    seat: int | None = None


def hint(view: SeatView) -> Hint:
    """For the seat on turn, or one that may steal."""
    if view.on_turn and view.public.phase is Phase.PLAY:
        return laying(view) or _discard(view, read(view))
    card = view.public.discards[-1]
    more = with_card(view, card)
    if view.on_turn:
        return _take(view, more, card) if worth_taking(view, card) else _draw(view, card)
    if not worth_stealing(view):
        reason = Reason.PASS_COSTLY if view.helps(card) else Reason.PASS_USELESS
        return Hint(PASS, reason, (card,), len(view.hand) + 2)
    now, then = read(view), read(more)
    if then.lacks < now.lacks:
        return Hint(STEAL, Reason.STEAL_NEARER, (card,), then.lacks)
    if _only_melds(view, card):
        return Hint(STEAL, Reason.STEAL_MELDS, (card,))
    if view.public.goal.whole_hand:
        return Hint(STEAL, Reason.STEAL_LENGTHENS, (card,))
    return Hint(STEAL, Reason.STEAL_FITS, (card,), len(then.fitting))


def _only_melds(view: SeatView, card: Card) -> bool:
    """Whether a card that helps does so as part of a further meld."""
    return view.down and view.public.rules.further_melds and not fits([card], view.public.melds)


def _take(view: SeatView, more: SeatView, card: Card) -> Hint:
    now, then = read(view), read(more)
    if not view.helps(card):
        return Hint(TAKE, Reason.TAKE_LATER, (card,))
    if then.lacks < now.lacks and then.groups:
        return Hint(TAKE, Reason.TAKE_NEARER, (card,), then.lacks)
    if view.may_lay_off and (places := fits([card], view.public.melds)):
        return Hint(TAKE, Reason.TAKE_FITS, (card,), places[0].meld + 1)
    return Hint(TAKE, Reason.TAKE_MELDS if _only_melds(view, card) else Reason.TAKE_LENGTHENS, (card,))


def _draw(view: SeatView, card: Card) -> Hint:
    if read(view).lay_down:
        return Hint(DRAW, Reason.DRAW_READY, (card,))
    unseen = unseen_cards(view, known_cards(view.public))
    helping = sum(copies for each, copies in unseen.items() if copies > 0 and view.helps(each))
    return Hint(DRAW, Reason.DRAW, (card,), helping, unseen.total())


def laying(view: SeatView) -> Hint | None:
    """What to put on the table next, after the draw. The panel's prompt and colours follow it."""
    reading, points = read(view), view.public.rules.points
    if reading.lay_down:
        cards = tuple(card for meld in reading.lay_down for card in meld.cards)
        return Hint(LayDown(reading.lay_down), Reason.LAY_DOWN, cards, points(cards))
    if reading.further:
        meld = reading.further[0]
        return Hint(NewMeld(meld), Reason.NEW_MELD, meld.cards, points(meld.cards))
    if view.down and view.public.rules.joker_swap and isinstance(swap := place(view), Swap):
        return Hint(swap, Reason.SWAP, (swap.card,), swap.meld + 1)
    cards = tuple(fit.card for fit in reading.lay_offs)
    return Hint(LayOff(reading.lay_offs), Reason.LAY_OFF, cards, points(cards)) if cards else None


def _discard(view: SeatView, reading: Reading) -> Hint:
    public = view.public
    if len(view.hand) == 1:
        return Hint(Discard(view.hand[0]), Reason.DISCARD_LAST, view.hand)
    outside = [card for card in (*reading.kept, *reading.fitting) if not precious(view, card)]
    naturals = [card for card in view.hand if card is not JOKER]
    choices = reading.spare or outside or [card for card in naturals if not precious(view, card)] or naturals
    options = [each for each in hard.discards(view) if each.card in (choices or view.hand)]
    best = min(options, key=lambda option: option.cost)
    found = Hint(Discard(best.card), Reason.DISCARD_SPARE, (best.card,), public.rules.value(best.card))
    if not reading.spare:
        return found._replace(reason=Reason.DISCARD_NEEDED)
    rivals = [(public.counts[seat], seat) for seat in public.owners if seat != view.seat]
    dearest = found.number == max(map(public.rules.value, reading.spare))
    if dearest and rivals and (nearest := min(rivals))[0] <= _NEARLY_OUT:
        return found._replace(reason=Reason.DISCARD_DEAR, total=nearest[0], seat=nearest[1])
    return found
