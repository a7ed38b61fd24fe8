"""The panel's first lines: what the player can do now. They say in words whatever its colours do."""

from cogs.screens.blocks import small
from cogs.screens.formatter import Formatter, timestamp
from cogs.screens.hand import recap
from cogs.screens.table import parts, votes
from game.actions import Action, Discard, LayDown, LayOff, NewMeld, Swap
from game.advice.picking_up import after_a_take
from game.advice.reading import breaks_a_meld, worth_taking
from game.cards import JOKER, Card, Cards
from game.table_view import Did, Event, PlayerView, TableView
from game.view import SeatView

_LAYING = {
    LayDown: "prompt-lay-down",
    NewMeld: "prompt-new-meld",
    Swap: "prompt-swap",
    LayOff: "prompt-lay-off",
}


def steal_news(fmt: Formatter, table: TableView, view: SeatView) -> str:
    if (lost := view.outbid) and recap.is_own_news(table, view, lost):
        name, card = fmt.name(table.seats[lost.seat]), fmt.cards(lost.cards)
        return fmt("claim-lost" if lost.did is Did.STOLE else "claim-void", name=name, card=card)
    if len(view.fresh) == 2 and recap.is_own_news(table, view, Event(Did.STOLE, view.seat, view.fresh[:1])):
        return fmt("claim-won", card=fmt.card(view.fresh[0]), extra=fmt.card(view.fresh[1]))
    return ""


def deadline(fmt: Formatter, table: TableView) -> str:
    if not table.deadline:
        return ""
    when = timestamp(table.deadline)
    return small(fmt("turn-ends", when=when) if fmt.text_only else f"⏳ {when}")


def paused(fmt: Formatter, table: TableView, view: SeatView) -> list[str]:
    name = fmt.name(table.seats[view.public.turn])
    next_to_play = fmt("paused-on-your-turn") if view.on_turn else fmt("paused-on-turn", name=name)
    return [votes.paused(fmt, table), next_to_play, parts.last_act(fmt, table)]


def held(fmt: Formatter, table: TableView, view: SeatView) -> str:
    upcard = fmt.card(view.public.discards[-1])
    if recap.came_this_turn(table, view):
        return fmt("seat-held", upcard=upcard)
    card = fmt.card(view.held.card) if isinstance(view.held, Discard) else ""
    return fmt("held-discard" if card else "held-out", card=card, upcard=upcard)


def pick_up(fmt: Formatter, view: SeatView) -> str:
    upcard = view.public.discards[-1]
    card = fmt.card(upcard)
    if not view.public.rules.hints:
        return fmt("prompt-draw", card=card)
    if not worth_taking(view):
        return fmt("prompt-draw-weak" if view.helps(upcard) else "prompt-draw-useless", card=card)
    if not view.helps(upcard) and isinstance(then := after_a_take(view), Discard):
        return fmt("prompt-draw-trade", card=card, other=fmt.card(then.card))
    return fmt("prompt-draw-helps", card=card)


def play(fmt: Formatter, view: SeatView, advised: Action | None, best: Cards, *, can_lay: bool) -> str:
    if advised:
        prompt = fmt(_LAYING[type(advised)])
    elif best:
        prompt = fmt("prompt-discard-spare", cards=fmt.listed([fmt.card(card) for card in best], "or"))
    else:
        prompt = fmt("prompt-lay-or-discard" if can_lay else "prompt-discard")
    drawn = [card for card in view.fresh if card in view.hand] if fmt.spelled else ()
    return f"{prompt} {fmt('you-picked-up', card=fmt.cards(drawn))}" if drawn else prompt


def doubt(fmt: Formatter, view: SeatView, card: Card, *, fits: bool) -> str:
    if breaks_a_meld(view, card):
        return fmt("doubt-meld", card=fmt.card(card))
    return fmt("doubt-joker") if card is JOKER and not fits else fmt("doubt-fits", card=fmt.card(card))


def offer(fmt: Formatter, player: PlayerView, advised: bool) -> list[str]:
    view, rules = player.dealt, player.table.setup.rules
    card = fmt.card(view.public.discards[-1])
    if view.claimed or view.passed:
        whose = "seat" if recap.came_this_turn(player.table, view) else "steal"
        return [fmt(f"{whose}-claimed" if view.claimed else f"{whose}-passed", card=card)]
    helps = rules.hints and view.helps(view.public.discards[-1])
    details = [fmt("steal-time", seconds=player.table.window_seconds)] if player.awaited else []
    if rules.steal_limit:
        details.append(fmt("your-steals", count=rules.steal_limit - view.public.steals[view.seat]))
    key = "steal-helps" if advised else "steal-costly" if helps else "steal-open"
    return [fmt(key, card=card), small(" ".join(details))]
