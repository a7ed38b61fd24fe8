"""Leaving and ending, and the commands that show the table."""

from functools import partial

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.router import Router
from cogs.screens.controls import number
from cogs.screens.hand import pages
from cogs.screens.table import closing, parts, sheets
from game.commands import Decline, End, HandOver, Intent, Leave, Overrule, PlayOn, VoteToEnd
from game.refusal import Refusal
from game.table.votes import Motion
from game.table_view import Status
from runtime.registry import TableRegistry


async def _end(click: Click, intent: Intent) -> None:
    try:
        await click.submit(intent)
    except Refusal as refusal:
        if refusal.code == "no-voters":
            await click.open_page(pages.confirm_end)
        elif refusal.code == "often-propose" and click.is_moderator:
            await click.open_page(pages.confirm_overrule)
        else:
            raise
        return
    if not click.table.is_open and click.player.seat is not None:
        await click.show_panel()  # It tells of the end by itself.
    elif not click.table.is_open:
        await click.tell("game-ended" if click.table.round else "lobby-ended")
    elif not (vote := click.table.vote_on(Motion.END)):
        raise Refusal("vote-over")
    elif click.is_moderator and intent != VoteToEnd(seconding=True):
        await click.show_panel(pages.offer_to_overrule)
    else:
        await click.show_note("end-voted", count=vote.missing)


def _ends_without_a_vote(click: Click) -> bool:
    table, seat = click.table, click.player.seat
    if table.round is None:
        return click.is_moderator or table.host == click.user_id
    if seat is not None and table.seats[seat].in_game:
        return table.alone
    return click.is_moderator or table.abandoned


def _others_have_seats(click: Click) -> bool:
    return any(seat.user_id not in (None, click.user_id) for seat in click.table.seats)


class Seats(Feature):
    def __init__(self, router: Router, tables: TableRegistry) -> None:
        super().__init__(router)
        self._tables = tables

    @subcommand("leave", Who.SEATED_OR_WAITING, table=True, daily_unless=Who.SEATED_OR_WAITING)
    @on("leave", Who.SEATED_OR_WAITING)
    async def leave(self, click: Click) -> None:
        if click.table.kind.ends_by_giving_up:
            await click.open_page(pages.confirm_end)
            return
        if click.pending_seat:
            await click.submit(Decline())
            await click.tell("seat-given-up")
            return
        await click.submit(Leave())
        if click.table.round:
            await click.show_panel()
            return
        click.panels.drop(click.user_id, unless=click.reply)
        await (click.show_lobby() if click.on_table_message else click.tell("you-left-lobby"))

    @subcommand("end", Who.SEATED_OR_MODERATOR_UNLESS_ABANDONED, table=True, daily_unless=Who.SEATED)
    async def end(self, click: Click) -> None:
        """Ask first, unless it only casts a vote or ends the person's own and only game."""
        if click.table.kind.ends_by_giving_up:
            here = await self._tables.in_channel(click.channel_id)
            other = (
                here.view if here and here.is_open and (click.is_moderator or here.view.abandoned) else None
            )
            await click.open_page(partial(pages.confirm_end, other=other))
            return
        has_daily = await self._tables.in_channel(click.place.daily_key) is not None
        if _ends_without_a_vote(click) and (has_daily or click.table.expected or _others_have_seats(click)):
            await self.ask_to_close(click)
        elif has_daily and click.table.vote_on(Motion.END):
            await click.open_page(pages.confirm_end)
        else:
            await _end(click, End())

    @on("askclose", Who.SEATED_OR_MODERATOR_UNLESS_ABANDONED)
    async def ask_to_close(self, click: Click) -> None:
        await click.reply.send(closing.question(click.fmt, click.table))

    @on("close", Who.SEATED_OR_MODERATOR_UNLESS_ABANDONED)
    async def close(self, click: Click, stage: str) -> None:
        if number(stage) != closing.stage(click.table) and _ends_without_a_vote(click):
            await click.reply.show(
                closing.question(click.fmt, click.table).with_notice(click.fmt("close-again"))
            )
        else:
            await _end(click, End())

    @on("askend", Who.SEATED)
    async def ask_to_end(self, click: Click) -> None:
        await click.open_page(pages.confirm_end)

    @on("end", Who.SEATED, final=True)
    async def propose_end(self, click: Click) -> None:
        await _end(click, VoteToEnd())

    @on("endnow", Who.SEATED)
    async def end_with_nobody_to_ask(self, click: Click) -> None:
        await _end(click, VoteToEnd(at_once=True))

    @on("agree", Who.SEATED, final=True)
    async def agree_to_end(self, click: Click) -> None:
        await _end(click, VoteToEnd(seconding=True))

    @on("askoverrule", Who.SEATED_MODERATOR)
    async def ask_to_overrule(self, click: Click) -> None:
        await click.open_page(pages.confirm_overrule)

    @on("overrule", Who.MODERATOR)
    async def overrule(self, click: Click) -> None:
        await _end(click, Overrule())

    @on("playon", Who.SEATED, final=True)
    async def play_on(self, click: Click) -> None:
        await click.submit(PlayOn())
        await click.show_panel(note=click.fmt("end-declined"))

    @on("handover", Who.SEATED, final=True)
    async def hand_over(self, click: Click, turn: str) -> None:
        await click.submit(HandOver(turn))
        vote = click.table.handover
        await click.show_panel(
            note=click.fmt("handover-voted", count=vote.missing if vote and vote.seats else 0)
        )

    @on("more", Who.SEATED)
    async def more(self, click: Click) -> None:
        await click.open_page(pages.more)

    @subcommand("scores", Who.ANYONE, table=True, daily_unless=Who.SEATED)
    @on("scores", Who.ANYONE)
    async def scores(self, click: Click) -> None:
        if click.table.status is Status.LOBBY:
            raise Refusal("not-dealt")
        way_back = parts.to_hand(click.fmt, click.table, click.user_id)
        await click.reply.send(sheets.scores(click.fmt, click.table).with_row(way_back))

    @subcommand("table", Who.ANYONE, table=True)
    async def bring_table_down(self, click: Click) -> None:
        if click.publisher.crowded:
            raise Refusal("table-crowded")
        await click.publisher.answer(click.reply, anew=True)


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Seats(bot.router, bot.tables))
