"""Leaving, pausing and ending, and the commands that show the table."""

from cogs.click import Click, on
from cogs.handlers.lobby import show_lobby
from cogs.ui import pages, parts, sheets
from game import seating
from game.refusal import Refusal
from game.table import Status, Table


@on("leave")
async def leave(click: Click) -> None:
    await click.change(lambda table, now: seating.leave(table, click.user_id))
    if click.table.round:
        await click.show_panel()
        return
    click.live.panels.drop(click.user_id)
    if click.reply.clicked(click.live.publisher.posts.message_id):
        await show_lobby(click)
    else:
        await click.tell("you-left-lobby")


async def end(click: Click, *, moderator: bool) -> None:
    await click.change(lambda table, now: seating.end(table, click.user_id, moderator=moderator))
    if click.table.is_open:
        await click.show_panel(note=click.voice("end-voted", count=seating.end_votes_missing(click.table)))
    else:
        await click.tell("game-ended" if click.table.round else "lobby-ended")


@on("askend")
async def ask_to_end(click: Click) -> None:
    await click.look()
    await click.show_panel(pages.confirm_end(click.voice, click.table))


@on("end")
async def propose_end(click: Click) -> None:
    seating.playing(click.table, click.user_id)
    await end(click, moderator=False)


@on("agree")
async def agree_to_end(click: Click) -> None:
    if not click.table.end_votes:
        raise Refusal("stale")
    await propose_end(click)


@on("playon")
async def play_on(click: Click) -> None:
    await click.change(lambda table, now: seating.withdraw_end_vote(table, click.user_id))
    await click.show_panel(note=click.voice("end-declined"))


@on("pause")
async def pause(click: Click) -> None:
    await click.change(lambda table, now: seating.pause(table, click.user_id))
    await click.show_panel()


@on("resume")
async def resume(click: Click) -> None:
    def edit(table: Table, now: float) -> None:
        seating.come_back(table, click.user_id, now)
        seating.resume(table, click.user_id, now)

    await click.change(edit)
    await click.show_panel()


@on("handover")
async def hand_over(click: Click, turn: str) -> None:
    def edit(table: Table, now: float) -> None:
        if turn != table.upcard_key:
            raise Refusal("stale")
        seating.hand_over(table, click.user_id, now)

    await click.change(edit)
    missing = seating.handover_votes_missing(click.table) if click.table.handover_votes else 0
    await click.show_panel(note=click.voice("handover-voted", count=missing))


@on("more")
async def more(click: Click) -> None:
    seat = await click.look()
    await click.show_panel(pages.more(click.voice, click.table, seat))


@on("scores")
async def scores(click: Click) -> None:
    if click.table.status is Status.LOBBY:
        raise Refusal("not-dealt")
    await click.reply.send(
        sheets.scores(click.voice, click.table).with_row(
            parts.to_hand(click.voice, click.table, click.user_id)
        )
    )


async def bring_table_down(click: Click) -> None:
    if click.live.publisher.crowded:
        raise Refusal("too-fast")
    await click.live.publisher.answer(click.reply, anew=True)
