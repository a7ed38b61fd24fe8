"""Makes plans, and plays by them. A plan discards only what it names or has just drawn, and no joker."""

from collections import Counter
from dataclasses import replace
from random import Random

from game.actions import DRAW, TAKE, Discard
from game.advice.reading import cheapest_first, read, worth_taking
from game.cards import JOKER, Card, Cards, without
from game.commands import ChangePlan
from game.computer import hard
from game.computer.placing import laying
from game.referee import flow
from game.refusal import Refusal
from game.search.progress import lacking
from game.table.plan import PLAN_TURNS, Plan, PlannedTurn, Report, Stop
from game.table.table import Table
from game.view import SeatView, seat_view


def allowed(table: Table) -> bool:
    """Where a turn can be hours away, and someone else is waiting for it."""
    return not (table.timing.watched or table.roster.alone)


def suggested(view: SeatView) -> Plan:
    """The cards outside the hand's melds, in the order that Hint would discard them."""
    if not view.public.rules.hints:
        return Plan(follows_advice=False)
    reading = read(view)
    others = [card for card in reading.kept if card is not JOKER and not view.down]
    return Plan(let_go=tuple(sorted((*reading.spare, *others), key=cheapest_first(view).index)))


def _letting_go(plan: Plan, chosen: Cards, view: SeatView) -> Cards:
    """Those that were there already keep their order."""
    if JOKER in chosen:
        raise Refusal("plan-joker")
    if missing := Counter(chosen) - Counter(view.hand):
        raise Refusal("not-in-hand", cards=tuple(missing))
    staying = without(plan.let_go, (Counter(plan.let_go) - Counter(chosen)).elements())
    return (*staying, *without(chosen, staying))


def change(table: Table, index: int, change: ChangePlan) -> None:
    seat, view = table.seats[index], seat_view(table.dealt, index)
    if change.rounds_played != len(table.sheets):
        raise Refusal("round-over")
    if change.cancel:
        table.put(index, replace(seat, plan=None))
        return
    if not allowed(table):
        raise Refusal("no-plans")
    if view.on_turn and not view.held:
        raise Refusal("plan-on-turn")
    if isinstance(view.held, Discard):
        view = view._replace(hand=without(view.hand, [view.held.card]))
    if seat.plan is None and change != ChangePlan(change.rounds_played):
        raise Refusal("plan-over")
    plan = seat.plan or suggested(view)
    newly_kept = set(change.keep) - plan.keep
    plan = plan._replace(
        keep=plan.keep.difference(change.unkeep).union(change.keep),
        let_go=tuple(card for card in plan.let_go if card not in newly_kept),
    )
    if change.let_go is not None:
        offered = without(plan.let_go, [card for card in plan.let_go if card in change.among])
        plan = plan._replace(let_go=_letting_go(plan, (*offered, *change.let_go), view))
    if change.first in plan.let_go and change.first is not None:
        plan = plan._replace(let_go=(change.first, *without(plan.let_go, [change.first])))
    if change.follows_advice and not view.public.rules.hints:
        raise Refusal("hints-off")
    if change.follows_advice not in (None, plan.follows_advice):
        named = frozenset() if change.follows_advice else frozenset(read(view).wanted)
        plan = plan._replace(keep=plan.keep | named, follows_advice=bool(change.follows_advice))
    table.put(index, replace(seat, plan=plan, report=seat.report if seat.plan else Report()))


def _can_lay(view: SeatView) -> bool:
    return laying(view).move is not None


def _takes(plan: Plan, view: SeatView) -> bool:
    """A card that is only a little better than another is not worth stopping the plan for."""
    card = view.public.discards[-1]
    if card in plan.keep or not (plan.follows_advice and worth_taking(view)):
        return card in plan.keep
    return view.helps(card) or _next_to_go(plan, view, card) is not None


def _keeps(plan: Plan, view: SeatView, drawn: Card, instead: Card | None) -> bool:
    """By advice, if the card is not spare, or if Hint would rather discard the plan's next one."""
    if drawn is JOKER or drawn in plan.keep or not plan.follows_advice:
        return drawn is JOKER or drawn in plan.keep
    reading = read(view)
    return drawn not in reading.spare or (instead in reading.discards and drawn not in reading.discards)


def _next_to_go(plan: Plan, before: SeatView, gained: Card) -> Card | None:
    hand, goal = (*before.hand, gained), before.public.goal
    named = [card for card in plan.let_go if card in before.hand and card is not gained]
    if before.down:
        return next(iter(named), None)
    # A new card may have made a named one useful.
    return next((card for card in named if lacking(without(hand, [card]), goal) == lacking(hand, goal)), None)


def play_turn(table: Table, now: float, rng: Random) -> None:
    """Play the turn by its seat's plan, or as far as that goes, and then call the player."""
    index, view = table.dealt.turn, seat_view(table.dealt, table.dealt.turn)
    plan, turns = table.seats[index].plan, (table.seats[index].report or Report()).turns
    assert plan is not None

    def stop(why: Stop, *last: PlannedTurn) -> None:
        table.put(index, replace(table.seats[index], plan=None, report=Report((*turns, *last), why)))
        table.clock, table.reminders = table.clock.having_used(0, now), table.reminders.pinged()

    took = _takes(plan, view)
    # Whatever the plan says, the player decides about a card that could go on the table at once.
    if _can_lay(view) or (not took and _can_lay(hard.after_taking(view))):
        return stop(Stop.CAN_LAY)
    if len(turns) >= PLAN_TURNS:
        return stop(Stop.NO_TURNS)
    flow.move(table, index, TAKE if took else DRAW, now, rng)
    (gained,) = table.dealt.fresh[index]
    if _can_lay(after := seat_view(table.dealt, index)):
        return stop(Stop.CAN_LAY, PlannedTurn(took, gained, None))
    named = _next_to_go(plan, view, gained)
    keeps = took or _keeps(plan, after, gained, named)
    if (card := named if keeps else gained) is None:
        return stop(Stop.NO_CARDS, PlannedTurn(took, gained, None))
    if keeps:
        plan = plan._replace(let_go=without(plan.let_go, [card]))
    report = Report((*turns, PlannedTurn(took, gained, card)))
    table.put(index, replace(table.seats[index], plan=plan, report=report, timeouts=0))
    return flow.move(table, index, Discard(card), now, rng)
