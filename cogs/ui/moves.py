"""The controls for the moves that a seat can make now."""

from collections.abc import Sequence

from cogs.ui import hand
from cogs.ui.blocks import MAX_OPTIONS, ROW_BUTTONS, Block, Style, button, chunks, option, row, select, text
from cogs.ui.controls import control, pack_melds
from cogs.ui.voice import Voice
from game.actions import Discard, Draw, Fit, LayOff, Pass, Steal, Swap, Take
from game.cards import JOKER, Card, without
from game.computer import Advice
from game.laying import fits, lay_off_all, swaps
from game.melds import Meld
from game.table import Table
from game.view import SeatView

# With more than these, a select takes over: buttons would pass Discord's 40 components.
_CARD_BUTTONS = 15
_LAY_OFF_BUTTONS = 4


def steal_row(voice: Voice, table: Table, view: SeatView, helps: bool) -> Block:
    upcard, key = view.public.discards[-1], table.upcard_key
    label, style = f"{voice('button-steal')} {voice.label(upcard)}", Style.GREEN if helps else Style.GREY
    return row(
        None if view.claimed else button(label, control("steal", table.id, key), style, voice.icon(upcard)),
        None if view.passed else button(voice("button-pass"), control("pass", table.id, key)),
    )


def draw_row(voice: Voice, table: Table, view: SeatView) -> Block:
    upcard, at = view.public.discards[-1], (table.id, table.step_key)
    label, style = (
        voice("button-take", card=voice.label(upcard)),
        Style.GREEN if view.helps(upcard) else Style.GREY,
    )
    return row(
        button(voice("button-draw"), control("draw", *at), Style.BLUE),
        button(label, control("take", *at), style, voice.icon(upcard)),
    )


def _fit_label(voice: Voice, fit: Fit, meld: Meld) -> str:
    label = voice("button-lay-off", card=voice.label(fit.card), meld=fit.meld + 1)
    if fit.card is JOKER and (meant := meld.stands_for(-1 if fit.low else len(meld.cards))):
        label += f" {voice('joker-as', cards=voice.label(meant))}"
    if meld.is_run and meld.stands_for(-1) is meld.stands_for(len(meld.cards)):  # An ace at either end.
        label += f" ({voice('end-low' if fit.low else 'end-high')})"
    return label


def single_moves(voice: Voice, view: SeatView, only: Card | None = None) -> list[tuple[str, str, Card]]:
    """The label, value and card of each lay-off and joker swap."""
    melds, cards = view.public.melds, [only] if only else view.hand
    found = [
        (
            _fit_label(voice, fit, melds[fit.meld]),
            f"{fit.card}.{fit.meld}.{'low' if fit.low else 'high'}",
            fit.card,
        )
        for fit in (fits(cards, melds) if view.may_lay_off else ())
    ]
    found += [
        (
            voice("button-swap", card=voice.label(swap.card), meld=swap.meld + 1),
            f"{swap.card}.{swap.meld}.swap",
            swap.card,
        )
        for swap in (swaps(cards, melds) if view.down and view.public.rules.joker_swap else ())
    ]
    return found


def single_rows(voice: Voice, table: Table, singles: Sequence[tuple[str, str, Card]]) -> list[Block]:
    at = table.id, table.step_key
    if len(singles) <= _LAY_OFF_BUTTONS:
        return [row(*(button(label, control("off", *at, value), Style.GREEN) for label, value, _ in singles))]
    options = [option(label, value, emoji=voice.icon(card)) for label, value, card in singles]
    return [
        select(voice("pick-lay-off"), control("off", *at, page), part)
        for page, part in enumerate(chunks(options, MAX_OPTIONS))
    ]


def laying_rows(voice: Voice, table: Table, view: SeatView, lay_down: Sequence[Meld] | None) -> list[Block]:
    at, melds = (table.id, table.step_key), view.public.melds
    buttons = []
    if lay_down:
        packed = pack_melds(lay_down)
        buttons.append(button(voice("button-lay-down"), control("down", *at, packed), Style.GREEN))
        rest = without(view.hand, [card for meld in lay_down for card in meld.cards])
        if not view.public.goal.whole_hand and (going := lay_off_all(rest, [*melds, *lay_down])):
            named = [voice.label(fit.card) for fit in going[:2]] + ["…"] * (len(going) > 2)
            label = voice("button-lay-down-and-off", cards=voice.join(named))
            buttons.append(button(label, control("downall", *at, packed), Style.GREEN))
        buttons.append(button(voice("button-choose"), control("choose", *at, "")))
    singles = single_moves(voice, view)
    if singles and len(going := lay_off_all(view.hand, melds)) > 1:
        label = voice("button-lay-off-all", count=len(going))
        buttons.append(button(label, control("all", *at), Style.GREEN))
    if view.may_undo:
        buttons.append(button(voice("button-undo"), control("undo", *at)))
    prompt = "prompt-lay-down" if lay_down else "prompt-lay-off" if singles else None
    return [text(prompt and voice(prompt)), row(*buttons), *single_rows(voice, table, singles)]


def discard_rows(voice: Voice, table: Table, view: SeatView, spare: set[Card], room: int) -> list[Block]:
    """A button for each card if `room` components are enough for that, since a button is one tap."""
    cards = hand.in_order(set(view.hand), table.seats[view.seat].preferences.by_rank)
    at = table.id, table.step_key
    # Rows as long as a phone can show without wrapping, unless that would take too many.
    across = 3 if voice.deck or voice.spelled else 4
    rows = chunks(cards, across if len(cards) * (1 + 1 / across) + 1 <= room else ROW_BUTTONS)
    if len(cards) <= _CARD_BUTTONS and len(cards) + len(rows) <= room:

        def discard(card: Card) -> Block:
            style = Style.BLUE if card in spare else Style.GREY
            return button(voice.label(card), control("discard", *at, card), style, voice.icon(card))

        return [row(*map(discard, part)) for part in rows]
    return [
        select(
            voice("pick-discard", first=voice.label(part[0]), last=voice.label(part[-1])),
            control("discard", *at, page),
            [option(voice.label(card), card, emoji=voice.icon(card)) for card in part],
        )
        for page, part in enumerate(chunks(cards, MAX_OPTIONS))
    ]


def hint(voice: Voice, view: SeatView, advice: Advice) -> str:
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
    return "💡 " + voice(f"hint-{advice.reason}", cards=voice.cards(cards, 6), meld=meld + 1)
