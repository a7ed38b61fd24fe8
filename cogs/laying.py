"""Laying down and laying off."""

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on
from cogs.screens.blocks import MAX_OPTIONS
from cogs.screens.controls import Malformed, number, read_card, unpack_cards, unpack_melds
from cogs.screens.hand import pages
from game.actions import UNDO, Fit, LayDown, LayOff, NewMeld, Swap
from game.cards import HIGH_ACE, Cards
from game.commands import Consider, LayOffAll, Play
from game.melds import Meld, check_part, make_runs, make_set
from game.refusal import Refusal
from game.search.finishing import check_finishable
from game.view import SeatView


async def _view(click: Click, step: str, done: tuple[Meld, ...], picked: Cards = ()) -> SeatView:
    """The player's view, if they hold the cards that they have chosen so far."""
    return (
        await click.look(Consider(step, (*picked, *(card for meld in done for card in meld.cards))))
    ).dealt


async def _ask(click: Click, done: tuple[Meld, ...], picked: Cards = (), note: str = "") -> None:
    await click.show_panel(lambda fmt, player: pages.choose_cards(fmt, player, done, picked), note)


async def _go_on(click: Click, view: SeatView, step: str, done: tuple[Meld, ...]) -> None:
    if len(done) < view.public.goal.sets + view.public.goal.runs:
        await _ask(click, done)
    else:
        await click.play(Play(step, (LayDown(done),)))


async def _make_meld(click: Click, view: SeatView, step: str, done: tuple[Meld, ...], picked: Cards) -> None:
    goal = view.public.goal
    try:
        readings = make_runs(picked) if pages.next_meld(goal, done)[0] else [make_set(picked)]
        check_part(readings[0], done, goal)
        check_finishable(view.hand, (*done, readings[0]), goal)
    except Refusal as refusal:
        await _ask(click, done, note=click.fmt.refusal(refusal))
        return
    if len(readings) > 1:
        await click.show_panel(lambda fmt, player: pages.choose_run(fmt, player.table, done, readings))
    else:
        await _go_on(click, view, step, (*done, readings[0]))


class Laying(Feature):
    @on("down", Who.SEATED)
    async def lay_down(self, click: Click, step: str, melds: str) -> None:
        await click.play(Play(step, (LayDown(unpack_melds(melds)),)))

    @on("downall", Who.SEATED)
    async def lay_down_and_off(self, click: Click, step: str, melds: str) -> None:
        await click.play(Play(step, (LayDown(unpack_melds(melds)), LayOffAll())))

    @on("all", Who.SEATED)
    async def lay_off_everything(self, click: Click, step: str) -> None:
        await click.play(Play(step, (LayOffAll(),)))

    @on("off", Who.SEATED)
    async def lay_off(self, click: Click, step: str, choice: str) -> None:
        match (click.values[0] if click.values else choice).split("."):
            case [card, meld, "swap"]:
                await click.play(Play(step, (Swap(read_card(card), number(meld)),)))
            case [card, meld, "low" | "high" as end]:
                await click.play(Play(step, (LayOff((Fit(read_card(card), number(meld), end == "low"),)),)))
            case _:
                raise Malformed

    @on("new", Who.SEATED)
    async def lay_new_meld(self, click: Click, step: str, choice: str) -> None:
        match unpack_melds(click.values[0] if click.values else choice):
            case [meld]:
                await click.play(Play(step, (NewMeld(meld),)))
            case _:
                raise Malformed

    @on("undo", Who.SEATED)
    async def undo(self, click: Click, step: str) -> None:
        await click.play(Play(step, (UNDO,)))

    @on("choose", Who.SEATED)
    async def choose(self, click: Click, step: str, done: str) -> None:
        melds = unpack_melds(done)
        await _go_on(click, await _view(click, step, melds), step, melds)

    @on("pick", Who.SEATED)
    async def pick(self, click: Click, step: str, done: str, earlier: str, page: str) -> None:
        melds = unpack_melds(done)
        picked = (*unpack_cards(earlier), *(read_card(value.partition(".")[0]) for value in click.values))
        view = await _view(click, step, melds, picked)
        goal = view.public.goal
        # A long meld from a hand that needs several selects is done only when the player says so.
        choices = len(view.hand) - len(earlier) - sum(len(meld.cards) for meld in melds)
        gathering = goal.whole_hand and choices > MAX_OPTIONS and len(picked) < HIGH_ACE
        short = len(picked) < pages.next_meld(goal, melds)[1] and len(picked) - len(earlier) < choices
        if gathering or short:
            await _ask(click, melds, picked)
        else:
            await _make_meld(click, view, step, melds, picked)

    @on("meld", Who.SEATED)
    async def finish_meld(self, click: Click, step: str, done: str, picked: str) -> None:
        melds, cards = unpack_melds(done), unpack_cards(picked)
        await _make_meld(click, await _view(click, step, melds, cards), step, melds, cards)


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Laying(bot.router))
