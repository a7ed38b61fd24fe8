"""Laying down and laying off."""

from collections import Counter

from cogs.click import Click, on
from cogs.handlers.play import move, on_turn, read_card
from cogs.ui import pages
from cogs.ui.blocks import MAX_OPTIONS
from cogs.ui.controls import Malformed, number, unpack_cards, unpack_melds
from game.actions import UNDO, Action, Fit, LayDown, LayOff, Swap
from game.cards import HIGH_ACE, Cards
from game.laying import lay_off_all
from game.melds import Meld, check_part, make_runs, make_set
from game.refusal import Refusal
from game.view import SeatView


def _everything(view: SeatView) -> Action:
    return LayOff(lay_off_all(view.hand, view.public.melds))


@on("down")
async def lay_down(click: Click, step: str, melds: str) -> None:
    await move(click, step, lambda view: LayDown(unpack_melds(melds)))


@on("downall")
async def lay_down_and_off(click: Click, step: str, melds: str) -> None:
    await move(click, step, lambda view: LayDown(unpack_melds(melds)), _everything)


@on("all")
async def lay_off_everything(click: Click, step: str) -> None:
    await move(click, step, _everything)


@on("off")
async def lay_off(click: Click, step: str, choice: str) -> None:
    match (click.values[0] if click.values else choice).split("."):
        case [card, meld, "swap"]:
            await move(click, step, lambda view: Swap(read_card(card), number(meld)))
        case [card, meld, "low" | "high" as end]:
            await move(click, step, lambda view: LayOff((Fit(read_card(card), number(meld), end == "low"),)))
        case _:
            raise Malformed


@on("undo")
async def undo(click: Click, step: str) -> None:
    await move(click, step, lambda view: UNDO)


def _view(click: Click, step: str, done: tuple[Meld, ...], picked: Cards) -> SeatView:
    """The player's view, if they hold the cards that they have chosen so far."""
    view = on_turn(click.table, click.user_id, step)
    chosen = Counter([*picked, *(card for meld in done for card in meld.cards)])
    if missing := chosen - Counter(view.hand):
        raise Refusal("not-in-hand", cards=tuple(missing))
    return view


async def _ask(
    click: Click, view: SeatView, done: tuple[Meld, ...], picked: Cards = (), note: str = ""
) -> None:
    await click.show_panel(pages.choose_cards(click.voice, click.table, view, done, picked), note)


async def _go_on(click: Click, step: str, done: tuple[Meld, ...]) -> None:
    view = _view(click, step, done, ())
    if len(done) < view.public.goal.sets + view.public.goal.runs:
        await _ask(click, view, done)
    else:
        await move(click, step, lambda view: LayDown(done))


async def _make_meld(click: Click, step: str, done: tuple[Meld, ...], picked: Cards) -> None:
    view = _view(click, step, done, picked)
    is_run, _ = pages.next_meld(view.public.goal, done)
    try:
        readings = make_runs(picked) if is_run else [make_set(picked)]
        check_part(readings[0], done, view.public.goal)
    except Refusal as refusal:
        await _ask(click, view, done, note=click.voice.refusal(refusal))
        return
    if len(readings) > 1:
        await click.show_panel(pages.choose_run(click.voice, click.table, done, readings))
    else:
        await _go_on(click, step, (*done, readings[0]))


@on("choose")
async def choose(click: Click, step: str, done: str) -> None:
    await _go_on(click, step, unpack_melds(done))


@on("pick")
async def pick(click: Click, step: str, done: str, earlier: str, page: str) -> None:
    melds = unpack_melds(done)
    picked = (*unpack_cards(earlier), *(read_card(value.partition(".")[0]) for value in click.values))
    view = _view(click, step, melds, picked)
    goal = view.public.goal
    # A long meld from a hand that needs several selects is done only when the player says so.
    choices = len(view.hand) - len(earlier) - sum(len(meld.cards) for meld in melds)
    gathering = goal.whole_hand and choices > MAX_OPTIONS and len(picked) < HIGH_ACE
    if gathering or (len(picked) < pages.next_meld(goal, melds)[1] and len(picked) - len(earlier) < choices):
        await _ask(click, view, melds, picked)
    else:
        await _make_meld(click, step, melds, picked)


@on("meld")
async def finish_meld(click: Click, step: str, done: str, picked: str) -> None:
    await _make_meld(click, step, unpack_melds(done), unpack_cards(picked))
