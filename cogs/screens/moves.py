"""The controls for the moves that a seat can make now."""

from collections.abc import Sequence

from cogs.screens import hand
from cogs.screens.blocks import (
    MAX_OPTIONS,
    ROW_BUTTONS,
    Block,
    Style,
    button,
    chunks,
    option,
    row,
    select,
    text,
)
from cogs.screens.controls import control, pack_melds
from cogs.screens.formatter import Formatter
from game.actions import Discard, Draw, Fit, LayOff, Pass, Steal, Swap, Take
from game.cards import JOKER, Card, without
from game.computer import Advice
from game.laying import fits, lay_off_all, swaps
from game.melds import Meld
from game.table_view import PlayerView, TableView
from game.view import SeatView

# With more than these, a select takes over: buttons would pass Discord's 40 components.
_CARD_BUTTONS = 15
_LAY_OFF_BUTTONS = 4


def steal_row(fmt: Formatter, table: TableView, view: SeatView, helps: bool) -> Block:
    upcard, key = view.public.discards[-1], table.upcard_key
    label, style = f"{fmt('button-steal')} {fmt.label(upcard)}", Style.GREEN if helps else Style.GREY
    return row(
        None if view.claimed else button(label, control("steal", table.id, key), style, fmt.icon(upcard)),
        None if view.passed else button(fmt("button-pass"), control("pass", table.id, key)),
    )


def draw_row(fmt: Formatter, table: TableView, view: SeatView) -> Block:
    upcard, at = view.public.discards[-1], (table.id, table.step_key)
    label, style = (
        fmt("button-take", card=fmt.label(upcard)),
        Style.GREEN if view.helps(upcard) else Style.GREY,
    )
    return row(
        button(fmt("button-draw"), control("draw", *at), Style.BLUE),
        button(label, control("take", *at), style, fmt.icon(upcard)),
    )


def _fit_label(fmt: Formatter, fit: Fit, meld: Meld) -> str:
    label = fmt("button-lay-off", card=fmt.label(fit.card), meld=fit.meld + 1)
    if fit.card is JOKER and (meant := meld.stands_for(-1 if fit.low else len(meld.cards))):
        label += f" {fmt('joker-as', cards=fmt.label(meant))}"
    if meld.is_run and meld.stands_for(-1) is meld.stands_for(len(meld.cards)):  # An ace at either end.
        label += f" ({fmt('end-low' if fit.low else 'end-high')})"
    return label


def single_moves(fmt: Formatter, view: SeatView, only: Card | None = None) -> list[tuple[str, str, Card]]:
    """The label, value and card of each lay-off and joker swap."""
    melds, cards = view.public.melds, [only] if only else view.hand
    found = [
        (
            _fit_label(fmt, fit, melds[fit.meld]),
            f"{fit.card}.{fit.meld}.{'low' if fit.low else 'high'}",
            fit.card,
        )
        for fit in (fits(cards, melds) if view.may_lay_off else ())
    ]
    found += [
        (
            fmt("button-swap", card=fmt.label(swap.card), meld=swap.meld + 1),
            f"{swap.card}.{swap.meld}.swap",
            swap.card,
        )
        for swap in (swaps(cards, melds) if view.down and view.public.rules.joker_swap else ())
    ]
    return found


def single_rows(fmt: Formatter, table: TableView, singles: Sequence[tuple[str, str, Card]]) -> list[Block]:
    at = table.id, table.step_key
    if len(singles) <= _LAY_OFF_BUTTONS:
        return [row(*(button(label, control("off", *at, value), Style.GREEN) for label, value, _ in singles))]
    options = [option(label, value, emoji=fmt.icon(card)) for label, value, card in singles]
    return [
        select(fmt("pick-lay-off"), control("off", *at, page), part)
        for page, part in enumerate(chunks(options, MAX_OPTIONS))
    ]


def laying_rows(
    fmt: Formatter, table: TableView, view: SeatView, lay_down: Sequence[Meld] | None
) -> list[Block]:
    at, melds = (table.id, table.step_key), view.public.melds
    buttons = []
    if lay_down:
        packed = pack_melds(lay_down)
        buttons.append(button(fmt("button-lay-down"), control("down", *at, packed), Style.GREEN))
        rest = without(view.hand, [card for meld in lay_down for card in meld.cards])
        if not view.public.goal.whole_hand and (going := lay_off_all(rest, [*melds, *lay_down])):
            named = [fmt.label(fit.card) for fit in going[:2]] + ["…"] * (len(going) > 2)
            label = fmt("button-lay-down-and-off", cards=fmt.join(named))
            buttons.append(button(label, control("downall", *at, packed), Style.GREEN))
        buttons.append(button(fmt("button-choose"), control("choose", *at, "")))
    singles = single_moves(fmt, view)
    if singles and len(going := lay_off_all(view.hand, melds)) > 1:
        label = fmt("button-lay-off-all", count=len(going))
        buttons.append(button(label, control("all", *at), Style.GREEN))
    if view.may_undo:
        buttons.append(button(fmt("button-undo"), control("undo", *at)))
    prompt = "prompt-lay-down" if lay_down else "prompt-lay-off" if singles else None
    return [text(prompt and fmt(prompt)), row(*buttons), *single_rows(fmt, table, singles)]


def discard_rows(fmt: Formatter, player: PlayerView, spare: set[Card], room: int) -> list[Block]:
    """A button for each card if `room` components are enough for that, since a button is one tap."""
    cards = hand.in_order(set(player.dealt.hand), player.preferences.by_rank)
    at = player.table.id, player.table.step_key
    # Rows as long as a phone can show without wrapping, unless that would take too many.
    across = 3 if fmt.deck or fmt.spelled else 4
    rows = chunks(cards, across if len(cards) * (1 + 1 / across) + 1 <= room else ROW_BUTTONS)
    if len(cards) <= _CARD_BUTTONS and len(cards) + len(rows) <= room:

        def discard(card: Card) -> Block:
            style = Style.BLUE if card in spare else Style.GREY
            return button(fmt.label(card), control("discard", *at, card), style, fmt.icon(card))

        return [row(*map(discard, part)) for part in rows]
    return [
        select(
            fmt("pick-discard", first=fmt.label(part[0]), last=fmt.label(part[-1])),
            control("discard", *at, page),
            [option(fmt.label(card), card, emoji=fmt.icon(card)) for card in part],
        )
        for page, part in enumerate(chunks(cards, MAX_OPTIONS))
    ]


def hint(fmt: Formatter, view: SeatView, advice: Advice) -> str:
    cards: Sequence[Card] = ()
    meld = 0
    match advice.action:
        case Draw() | Take() | Steal() | Pass():
            cards = view.public.discards[-1:]
        case Discard(card):
            cards = (card,)
        case Swap(card, meld):
            cards = (card,)
        case LayOff(going):
            cards = [fit.card for fit in going]
    return "💡 " + fmt(f"hint-{advice.reason}", cards=fmt.cards(cards, 6), meld=meld + 1)
