"""The controls for the moves that a seat can make now."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from cogs.screens.blocks import (
    MAX_LABEL,
    MAX_OPTIONS,
    ROW_BUTTONS,
    Block,
    Style,
    button,
    chunks,
    option,
    row,
    select,
    text_length,
)
from cogs.screens.controls import control, pack_melds
from cogs.screens.formatter import Formatter
from cogs.screens.hand import hand
from game.actions import Action, Discard, Fit, LayDown, LayOff, NewMeld
from game.advice.hints import Hint
from game.advice.reading import Reading, worth_taking
from game.cards import JOKER, Card
from game.melds import Meld
from game.search.laying import every_new_meld, fits, swaps
from game.table_view import PlayerView, TableView
from game.view import SeatView

# With more than these, a select takes over: buttons would pass Discord's 40 components.
_CARD_BUTTONS = 15
_LAY_OFF_BUTTONS = 4
_NEW_MELD_BUTTONS = 2
_NEW_MELDS_LISTED = 2 * MAX_OPTIONS  # Others appear as the hand shrinks.
_CARDS_WITH_ICONS = 12  # A fifth row of them would push the goal off a phone's screen.


class Single(NamedTuple):
    """A lay-off of one card, or a joker swap."""

    label: str
    value: str
    card: Card
    advised: bool


def _style(advised: object) -> int:
    """On the panel, green means that Hint would advise it, and nothing else does."""
    return Style.GREEN if advised else Style.GREY


def steal_row(fmt: Formatter, table: TableView, view: SeatView, advised: bool) -> Block:
    """The answer that has been given stays in its place, so that the other does not slide under a finger."""
    upcard, at = view.public.discards[-1], (table.id, table.upcard_key)
    label = f"{fmt('button-steal')} {fmt.label(upcard)}"
    return row(
        button(label, control("steal", *at), _style(advised), fmt.icon(upcard), live=not view.claimed),
        button(fmt("button-pass"), control("pass", *at), live=not view.passed),
    )


def pick_up_row(fmt: Formatter, table: TableView, view: SeatView) -> Block:
    at, upcard, hinting = (table.id, table.step_key), view.public.discards[-1], view.public.rules.hints
    takes, take = hinting and worth_taking(view), fmt("button-take", card=fmt.label(upcard))
    return row(
        button(fmt("button-draw"), control("draw", *at), _style(hinting and not takes)),
        button(take, control("take", *at), _style(takes), fmt.icon(upcard)),
    )


def _fit_label(fmt: Formatter, fit: Fit, meld: Meld) -> str:
    label = fmt("button-lay-off", card=fmt.label(fit.card), meld=fit.meld + 1)
    if fit.card is JOKER and (meant := meld.stands_for(-1 if fit.low else len(meld.cards))):
        label += f" {fmt('joker-as', cards=fmt.label(meant))}"
    if meld.is_run and meld.stands_for(-1) is meld.stands_for(len(meld.cards)):  # An ace at either end.
        label += f" ({fmt('end-low' if fit.low else 'end-high')})"
    return label


def single_moves(
    fmt: Formatter, view: SeatView, advised: Action | None, only: Card | None = None
) -> list[Single]:
    melds, cards = view.public.melds, [only] if only else view.hand
    going = advised.fits if isinstance(advised, LayOff) else ()
    found = [
        Single(
            _fit_label(fmt, fit, melds[fit.meld]),
            f"{fit.card}.{fit.meld}.{'low' if fit.low else 'high'}",
            fit.card,
            fit in going,
        )
        for fit in (fits(cards, melds) if view.may_lay_off else ())
    ]
    found += [
        Single(
            fmt("button-swap", card=fmt.label(swap.card), meld=swap.meld + 1),
            f"{swap.card}.{swap.meld}.swap",
            swap.card,
            swap == advised,
        )
        for swap in (swaps(cards, melds) if view.down and view.public.rules.joker_swap else ())
    ]
    return found


def single_rows(fmt: Formatter, table: TableView, singles: Sequence[Single]) -> list[Block]:
    """A list has no colours, so what is advised comes first in it."""
    at = table.id, table.step_key
    if len(singles) <= _LAY_OFF_BUTTONS:
        return [
            row(
                *(
                    button(each.label, control("off", *at, each.value), _style(each.advised))
                    for each in singles
                )
            )
        ]
    ordered = sorted(singles, key=lambda each: not each.advised)
    options = [option(each.label, each.value, emoji=fmt.icon(each.card)) for each in ordered]
    return [
        select(fmt("pick-lay-off"), control("off", *at, page), part)
        for page, part in enumerate(chunks(options, MAX_OPTIONS))
    ]


def _naming(fmt: Formatter, key: str, cards: Sequence[Card], most: int) -> str:
    """A label with as many of the cards as fit."""
    named = [fmt.label(card) for card in cards[:most]] + ["…"] * (len(cards) > most)
    label = fmt(key, cards=fmt.join(named), count=len(cards))
    return label if text_length(label) <= MAX_LABEL else _naming(fmt, key, cards, most - 1)


def _new_meld_rows(fmt: Formatter, table: TableView, view: SeatView, advised: Sequence[Meld]) -> list[Block]:
    if not (view.down and view.public.rules.further_melds):
        return []
    melds, at = list(dict.fromkeys([*advised, *every_new_meld(view.hand)])), (table.id, table.step_key)
    plain = fmt._replace(deck=None)
    if len(melds) > _NEW_MELD_BUTTONS:
        options = [option(plain.meld(meld), pack_melds([meld])) for meld in melds[:_NEW_MELDS_LISTED]]
        return [
            select(fmt("pick-new-meld"), control("new", *at, page), part)
            for page, part in enumerate(chunks(options, MAX_OPTIONS))
        ]
    buttons = [
        button(
            fmt("button-new-meld", cards=plain.meld(meld)),
            control("new", *at, pack_melds([meld])),
            _style(meld in advised),
        )
        for meld in melds
    ]
    return [row(*buttons)]


def laying_rows(
    fmt: Formatter, table: TableView, view: SeatView, reading: Reading, advised: Action | None
) -> list[Block]:
    """Without hints, no button chooses which cards to lay off."""
    at, hinting, buttons = (table.id, table.step_key), view.public.rules.hints, []
    if reading.lay_down:
        packed = pack_melds(reading.lay_down)
        buttons.append(button(fmt("button-lay-down"), control("down", *at, packed), _style(hinting)))
        buttons.append(button(fmt("button-choose"), control("choose", *at, "")))
        if reading.fitting and hinting:
            label = _naming(fmt, "button-lay-down-and-off", reading.fitting, 2)
            buttons.append(button(label, control("downall", *at, packed), Style.GREEN))
    if hinting and len(reading.lay_offs) > 1:
        label = _naming(fmt, "button-lay-off-all", [fit.card for fit in reading.lay_offs], 6)
        buttons.append(button(label, control("all", *at), _style(isinstance(advised, LayOff))))
    singles = single_rows(fmt, table, single_moves(fmt, view, advised))
    further = reading.further if isinstance(advised, NewMeld) else ()
    return [*_new_meld_rows(fmt, table, view, further), row(*buttons), *singles]


def discard_rows(fmt: Formatter, player: PlayerView, advised: Container[Card], room: int) -> list[Block]:
    """A button for each card if `room` components are enough for that, since a button is one tap."""
    cards = hand.in_order(set(player.dealt.hand), hand.sorts_by_rank(player))
    at = player.table.id, player.table.step_key
    # Rows as long as a phone can show without wrapping, unless that would take too many.
    icons = fmt.deck is not None and len(cards) <= _CARDS_WITH_ICONS
    across = 3 if icons or fmt.spelled else 4
    rows = chunks(cards, across if len(cards) * (1 + 1 / across) + 1 <= room else ROW_BUTTONS)
    if len(cards) <= _CARD_BUTTONS and len(cards) + len(rows) <= room:

        def discard(card: Card) -> Block:
            icon = fmt.icon(card) if icons else None
            # A screen reader comes to a button without the prompt that says what it does.
            label = fmt("button-discard", card=fmt.label(card)) if fmt.spelled else fmt.label(card)
            return button(label, control("discard", *at, card), _style(card in advised), icon)

        return [row(*map(discard, part)) for part in rows]
    pages = chunks(cards, MAX_OPTIONS)
    return [
        select(
            range_of(fmt, "pick-discard", part, len(pages)),
            control("discard", *at, page),
            [option(fmt.label(card), card, emoji=fmt.icon(card)) for card in part],
        )
        for page, part in enumerate(pages)
    ]


def range_of(fmt: Formatter, key: str, part: Sequence[Card], parts: int) -> str:
    """A select's title, which names its cards only if other selects have the rest."""
    if parts == 1:
        return fmt(key)
    first, last = fmt.label(part[0]), fmt.label(part[-1])
    return f"{fmt(key)}: {first if first == last else fmt('card-range', first=first, last=last)}"


def hint(fmt: Formatter, table: TableView, found: Hint) -> str:
    said = fmt(
        f"hint-{found.reason}",
        cards=fmt.cards(found.cards, 9),
        others=fmt.cards(found.others, 4),
        name="" if found.seat is None else fmt.name(table.seats[found.seat]),
        count=found.number,
        total=found.total,
    )
    match found.then:
        case Discard(card):
            return f"💡 {said} {fmt('hint-then-discard', card=fmt.card(card))}"
        case LayDown():
            return f"💡 {said} {fmt('hint-then-lay-down')}"
    return f"💡 {said}"
