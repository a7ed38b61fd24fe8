"""Why the upcard is worth having, or not.

Of the things that are true of the card, the one is named that counted most for the hard player.
"""

from collections.abc import Iterator

from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard, Fit
from game.advice import moments
from game.advice.hint import Hint, Reason
from game.advice.reading import own_melds, read, too_large, worth_stealing, worth_taking
from game.advice.ways import go_together, outs
from game.cards import Card, Cards, without
from game.computer import grounds, hard
from game.computer.grounds import Factor
from game.computer.memory import known_cards, unseen_cards
from game.search.laying import fits, lay_off_all, makes_a_meld, swaps
from game.search.progress import lacking
from game.view import SeatView

_Facts = Iterator[tuple[Factor, Hint]]


def after_a_take(view: SeatView) -> Action:
    """The move that follows, if the upcard is taken."""
    then = read(hard.after_taking(view))
    return then.to_lay or Discard(then.discards[0])


def take_or_draw(view: SeatView) -> Hint:
    card = view.public.discards[-1]
    if worth_taking(view):
        plain = Hint(TAKE, Reason.TAKE_BETTER, (card,), then=after_a_take(view))
        return _weightiest(view, _for_a_take(view, plain)) or plain
    if read(view).lay_down:
        return Hint(DRAW, Reason.DRAW_READY, (card,))
    unseen = unseen_cards(view, known_cards(view.public))
    helping = sum(copies for each, copies in unseen.items() if copies > 0 and view.helps(each))
    return Hint(
        DRAW, Reason.DRAW_ANYWAY if view.helps(card) else Reason.DRAW, (card,), helping, unseen.total()
    )


def steal_or_pass(view: SeatView) -> Hint:
    card = view.public.discards[-1]
    if worth_stealing(view):
        plain = Hint(STEAL, Reason.STEAL_BETTER, (card,))
        return _weightiest(view, _for_a_steal(view, plain)) or plain
    reason = Reason.PASS_COSTLY if view.helps(card) else Reason.PASS_USELESS
    return Hint(PASS, reason, (card,), len(view.hand) + 2)


def _weightiest(view: SeatView, facts: _Facts) -> Hint | None:
    """Of several facts about one factor, the first is the plainest."""
    if len(found := list(facts)) > 1 and not too_large(view):
        factors = grounds.of_pick_up(moments.of_the_offer(view))
        found.sort(key=lambda fact: -factors[fact[0]])
    return found[0][1] if found else None


def _lay_offs_with(view: SeatView, card: Card) -> tuple[Fit, ...]:
    """Also those that wait for another card of the hand to go first."""
    return lay_off_all((*view.hand, card), view.public.melds) if view.may_lay_off else ()


def _for_a_take(view: SeatView, plain: Hint) -> _Facts:
    (card,), public = plain.cards, view.public
    if places := [fit for fit in _lay_offs_with(view, card) if fit.card is card]:
        yield Factor.LAY_OFF, plain._replace(reason=Reason.TAKE_FITS, number=places[0].meld + 1)
        if not read(view).groups:
            return
    if view.down and public.rules.joker_swap and (found := swaps([card], public.melds)):
        yield Factor.LAY_OFF, plain._replace(reason=Reason.TAKE_SWAPS, number=found[0].meld + 1)
    gone = [plain.then.card] if isinstance(plain.then, Discard) else []
    yield from _for_the_hand(view, plain, without((*view.hand, card), gone))
    if gone and (shed := public.rules.value(gone[0]) - public.rules.value(card)) > 0:
        yield Factor.POINTS, plain._replace(reason=Reason.TAKE_CHEAPER, number=shed)


def _for_a_steal(view: SeatView, plain: Hint) -> _Facts:
    (card,) = plain.cards
    going = _lay_offs_with(view, card)
    if any(fit.card is card for fit in going):
        yield Factor.LAY_OFF, plain._replace(reason=Reason.STEAL_FITS, number=len(going))
    yield from _for_the_hand(view, plain, (*view.hand, card))


def _for_the_hand(view: SeatView, plain: Hint, then: Cards) -> _Facts:
    """What holds alike for a take and a steal, which would leave the hand as `then`."""
    (card,), public, now = plain.cards, view.public, read(view)

    def fact(what: str, number: int = 0, total: int = 0, others: Cards = ()) -> Hint:
        reason = Reason(f"{'take' if view.on_turn else 'steal'}-{what}")
        return plain._replace(reason=reason, number=number, total=total, others=others)

    if view.down and public.rules.further_melds and makes_a_meld(view.hand, card):
        yield Factor.GOAL, fact("melds")
    if not now.groups:
        return
    if (lacks := lacking(then, public.goal)) < now.lacks:
        yield Factor.GOAL, fact("nearer", lacks)
        return  # Beside this, the rest are trifles.
    if public.goal.whole_hand:
        if _finds_a_place(view, card):
            yield Factor.GOAL, fact("lengthens")
    elif fits([card], [*public.melds, *own_melds(now)]):
        yield Factor.LAY_OFF, fact("later")
    if not lacks:
        return
    if lacks == now.lacks and (more := outs(view, then)) > (fewer := outs(view, view.hand)):
        yield Factor.GOAL, fact("chances", more, fewer)
    elif partners := [each for each in without(then, [card]) if go_together(card, each, public.goal)]:
        yield Factor.GOAL, fact("partner", others=tuple(partners))


def _finds_a_place(view: SeatView, card: Card) -> bool:
    return view.helps(card) and lacking((*view.hand, card), view.public.goal) == read(view).lacks
