"""A player's plan for their next turns: its pages, and what the panel says of it."""

from collections import Counter

from cogs.screens.blocks import (
    GREY,
    MAX_OPTIONS,
    Screen,
    button,
    option,
    row,
    select,
    small,
    text,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter
from cogs.screens.hand import hand, pages
from cogs.screens.table import parts
from game.advice.reading import read
from game.cards import JOKER, Cards
from game.table.plan import PLAN_TURNS, Plan
from game.table_view import PlayerView

_CARDS_SHOWN = 14


def report_lines(fmt: Formatter, player: PlayerView) -> list[str]:
    """What the plan has done, and why it has stopped."""
    if player.report is None:
        return []
    turns, stop = player.report
    done = [
        fmt(
            f"planned-{'took' if took else 'drew'}" if gone is not gained else "planned-threw",
            card=fmt.card(gained),
        )
        + (fmt("planned-discarded", card=fmt.card(gone)) if gone not in (None, gained) and gone else "")
        for took, gained, gone in turns
    ]
    headline = fmt(f"plan-{stop}", count=PLAN_TURNS) if stop else fmt("plan-running") if player.plan else ""
    return [headline, small(fmt("plan-did", moves="; ".join(done))) if done else ""]


def may_let_go(player: PlayerView) -> Cards:
    """The cards that the page offers: as many as a select holds, those of the plan first."""
    named = player.plan.let_go if player.plan else ()
    others = (Counter(player.dealt.hand) - Counter(named)).elements()
    return (*named, *hand.in_order([card for card in others if card is not JOKER], True))[:MAX_OPTIONS]


def _keeping(fmt: Formatter, player: PlayerView, plan: Plan) -> str:
    named = fmt.cards(sorted(plan.keep), _CARDS_SHOWN)
    if not plan.follows_advice:
        return fmt("plan-keeps", cards=named or fmt("plan-nothing"))
    advised = fmt.cards(read(player.dealt).wanted, _CARDS_SHOWN)
    lines = [fmt("plan-keeps-advised"), small(fmt("plan-for-now", cards=advised)) if advised else ""]
    return "\n".join(filter(None, [*lines, named and fmt("plan-keeps-also", cards=named)]))


def _without_plan(fmt: Formatter, player: PlayerView) -> Screen:
    blocks = [text(*report_lines(fmt, player), fmt("plan-none"))]
    return pages.page(fmt, player.table, GREY, blocks, parts.plan_button(fmt, player))


def overview(fmt: Formatter, player: PlayerView) -> Screen:
    table, plan = player.table, player.plan
    if plan is None:
        return _without_plan(fmt, player)
    at, going = (table.id, len(table.sheets)), len(plan.let_go)
    cards = [
        option(fmt.label(card), f"{card}.{n}", n < going, fmt.icon(card))
        for n, card in enumerate(may_let_go(player))
    ]
    firsts = [
        option(fmt.label(card), card, emoji=fmt.icon(card))
        for card in dict.fromkeys(plan.let_go[:MAX_OPTIONS])
    ]
    blocks = [
        text(
            f"### {fmt('plan-title')}",
            small(fmt("plan-help", count=PLAN_TURNS)),
            _keeping(fmt, player, plan),
            fmt("plan-lets-go", cards=fmt.cards(plan.let_go, _CARDS_SHOWN) or fmt("plan-nothing")),
        ),
        select(fmt("pick-let-go"), control("replan", *at, "letgo"), cards, 0, len(cards)) if cards else {},
        select(fmt("pick-first"), control("replan", *at, "first"), firsts) if len(firsts) > 1 else {},
        row(
            button(fmt("button-plan-keep"), control("replan", *at, "keep")),
            button(fmt("button-plan-cancel"), control("replan", *at, "cancel")),
        ),
    ]
    return pages.page(fmt, table, GREY, blocks)


def keep_page(fmt: Formatter, player: PlayerView) -> Screen:
    table, plan = player.table, player.plan
    if plan is None:
        return _without_plan(fmt, player)
    at = table.id, len(table.sheets)
    advice = [
        option(fmt(f"plan-advice-{name}"), name, on is plan.follows_advice)
        for name, on in (("on", True), ("off", False))
    ]
    blocks = [
        text(f"### {fmt('button-plan-keep')}", _keeping(fmt, player, plan)),
        select(fmt("plan-advice-on"), control("replan", *at, "advice"), advice)
        if table.setup.rules.hints
        else {},
        *pages.card_selects(fmt, plan.keep, "replan", *at),
    ]
    return pages.page(fmt, table, GREY, blocks, parts.plan_button(fmt, player))
