"""A turn's draw and discard, stealing, and the panel's tools."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from cogs import workers
from cogs.click import Click, on
from cogs.handlers.settings import adopt_preferences
from cogs.ui import hand as hand_ui
from cogs.ui import moves, pages, panel
from cogs.ui.controls import Malformed, number
from game import computer, seating
from game.actions import DRAW, PASS, STEAL, TAKE, Action, Discard
from game.cards import JOKER, Card, parse_card
from game.laying import fits
from game.refusal import Refusal
from game.state import Phase
from game.table import Table
from game.view import SeatView, seat_view
from storage import settings
from storage.database import StorageError


def read_card(text: str) -> Card:
    try:
        return parse_card(text)
    except ValueError:
        raise Malformed from None


def on_turn(table: Table, user_id: int, step: str) -> SeatView:
    """The player's view, if their control was made for this very position."""
    seat = seating.playing(table, user_id)
    table.require_playing()
    view = seat_view(table.dealt, seat)
    if step.partition(".")[0] != str(len(table.sheets)):
        raise Refusal("round-over")
    if not view.on_turn:
        raise Refusal("not-your-turn")
    if step != table.step_key:
        raise Refusal("move-held") if view.held else Refusal("stale")
    return view


async def move(click: Click, step: str, *plans: Callable[[SeatView], Action]) -> None:
    """Make one or more moves as a whole, and answer with the panel."""

    def edit(table: Table, now: float) -> None:
        seat, turn = on_turn(table, click.user_id, step).seat, table.upcard_key
        for plan in plans:
            if table.upcard_key == turn and table.is_open and not table.dealt.held:
                table.move(seat, plan(seat_view(table.dealt, seat)), now, click.hall.rng)

    await click.change(edit)
    await click.show_panel()


@on("hand")
async def hand(click: Click) -> None:
    """Opens the panel, and takes the seat back from the computer."""
    seating.seated(click.table, click.user_id)
    with suppress(StorageError):
        preferences = await settings.read_preferences(click.database, click.user_id)

        def edit(table: Table, now: float) -> None:
            seat = seating.seated(table, click.user_id)
            table.put(seat, replace(table.seats[seat], preferences=preferences))
            seating.come_back(table, click.user_id, now)

        await click.change(edit)
    await click.show_panel()


async def _pick_up(click: Click, step: str, action: Action) -> None:
    await move(click, step, lambda view: action)
    # Turns come only so fast, so a turn's two clicks never count toward the limit.
    click.bot.click_limit.refund(click.user_id, 2)


@on("draw")
async def draw(click: Click, step: str) -> None:
    await _pick_up(click, step, DRAW)


@on("take")
async def take(click: Click, step: str) -> None:
    await _pick_up(click, step, TAKE)


@on("discard")
async def discard(click: Click, step: str, choice: str) -> None:
    card = read_card(click.values[0] if click.values else choice)
    if click.table.round and step == click.table.step_key:
        view = on_turn(click.table, click.user_id, step)
        precious = card is JOKER or (view.may_lay_off and fits([card], view.public.melds))
        if precious and card in view.hand and len(view.hand) > 1 and view.public.phase is Phase.PLAY:
            await click.show_panel(panel.render(click.voice, click.table, view.seat, doubt=card))
            return
    await move(click, step, lambda view: Discard(card))


@on("sure")
async def discard_anyway(click: Click, step: str, card: str) -> None:
    await move(click, step, lambda view: Discard(read_card(card)))


async def _answer_offer(click: Click, upcard: str, action: Action) -> None:
    def edit(table: Table, now: float) -> None:
        seat = seating.playing(table, click.user_id)
        table.require_playing()
        if upcard != table.upcard_key:
            raise Refusal("card-covered")
        table.move(seat, action, now, click.hall.rng)

    await click.change(edit)
    await click.show_panel()


@on("steal")
async def steal(click: Click, upcard: str) -> None:
    await _answer_offer(click, upcard, STEAL)


@on("pass")
async def pass_(click: Click, upcard: str) -> None:
    await _answer_offer(click, upcard, PASS)


@on("hint")
async def hint(click: Click) -> None:
    seat = await click.look()
    click.table.require_playing()
    view = seat_view(click.table.dealt, seat)
    if view.held or not (view.on_turn or view.may_steal):
        raise Refusal("no-hint")
    advice = await workers.think(computer.hint, view)
    await click.show_panel(note=moves.hint(click.voice, view, advice))


@on("sort")
async def sort(click: Click, by_rank: str) -> None:
    seat = await click.look()
    await adopt_preferences(click, replace(click.table.seats[seat].preferences, by_rank=by_rank == "1"))
    await click.show_panel(note=click.voice("sorted-by-rank" if by_rank == "1" else "sorted-by-suit"))


@on("wishes")
async def wishes(click: Click) -> None:
    seat = await click.look()
    await click.show_panel(pages.wishes(click.voice, click.table, seat_view(click.table.dealt, seat)))


@on("wish")
async def wish(click: Click, rounds_played: str, group: str) -> None:
    def edit(table: Table, now: float) -> None:
        index = seating.playing(table, click.user_id)
        table.require_playing()
        if number(rounds_played) != len(table.sheets):
            raise Refusal("round-over")
        wished = set() if group == "clear" else set(table.seats[index].wishes)
        if group == "missing":
            wished.update(hand_ui.wanted_cards(seat_view(table.dealt, index)))
        elif group != "clear":
            groups = pages.wish_groups()
            wished = wished.difference(groups[number(group, len(groups))]).union(map(read_card, click.values))
        table.put(index, table.seats[index].wishing(wished))
        table.claim_wishes(click.hall.rng)

    await click.change(edit)
    await wishes(click)
