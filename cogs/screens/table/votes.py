"""Open votes and pauses, as the table and the panels show them."""

from cogs.screens.blocks import Block, Style, button, row, small, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, timestamp
from game.table.paces import Pace
from game.table.votes import Motion
from game.table_view import OpenVote, TableView

_AWAITED_NAMED = 3  # The table marks them all.


def answers(fmt: Formatter, table: TableView, motion: Motion, pace: Pace | None) -> tuple[Block, Block]:
    """The buttons for and against."""
    match motion:
        case Motion.END:
            aye = button(fmt("button-agree"), control("agree", table.id), Style.RED)
            return aye, button(fmt("button-play-on"), control("playon", table.id))
        case Motion.PACE:
            aye = button(fmt("button-pace-yes"), control("paceyes", table.id, pace), Style.BLUE)
            return aye, button(fmt("button-pace-no"), control("paceno", table.id, pace))
        case Motion.GO_ON:
            aye = button(fmt("button-go-on"), control("goon", table.id), Style.BLUE)
            return aye, button(fmt("button-wait-on"), control("waiton", table.id))


def _lines(fmt: Formatter, table: TableView, vote: OpenVote) -> list[str]:
    name, pace = fmt.name(table.seats[vote.ayes[0]]), fmt(f"pace-{vote.pace}") if vote.pace else ""
    wish = fmt(f"vote-{vote.motion}", name=name, pace=pace)
    when = timestamp(vote.closes_at) if vote.closes_at else ""
    if not vote.missing:
        return [wish, when and fmt("vote-carried", when=when)]
    needed = fmt("vote-needs-everyone") if vote.needs_everyone else fmt("vote-missing", count=vote.missing)
    closing = "vote-closes" if vote.needs_everyone else "vote-closes-without"
    return [f"{wish} {needed}", small(when and fmt(closing, when=when))]


def open_votes(fmt: Formatter, table: TableView, reader: int | None = None) -> list[Block]:
    """A `reader`'s own panel leaves out the answer that they have given."""
    blocks = []
    for vote in table.votes:
        aye, no = answers(fmt, table, vote.motion, vote.pace)
        if reader == vote.ayes[0]:
            no["label"] = fmt("button-withdraw-proposal")
        buttons = row(None if reader in vote.ayes else aye, None if reader in vote.noes else no)
        blocks += [text(*_lines(fmt, table, vote)), buttons]
    return blocks


def paused(fmt: Formatter, table: TableView) -> str:
    if table.awaited:
        names = fmt.listed([f"**{fmt.name(table.seats[index])}**" for index in table.awaited])
        if len(table.awaited) > _AWAITED_NAMED:
            names = fmt("players", count=len(table.awaited))
        return fmt("paused-roll", names=names)
    if table.resumable_at:
        return fmt("paused-halted", start=timestamp(table.resumable_at, "t"), when=timestamp(table.expiry))
    return fmt("paused" if table.needs_resuming else "paused-deserted", when=timestamp(table.expiry))


def back_button(fmt: Formatter, table: TableView) -> Block:
    return button(fmt("button-i-am-back"), control("resume", table.id), Style.BLUE)


def resume_button(fmt: Formatter, table: TableView, reader: int | None = None) -> Block | None:
    if not table.awaited:
        return button(fmt("button-resume"), control("resume", table.id), Style.BLUE)
    if reader is None or reader in table.awaited:
        return back_button(fmt, table)
    return None if table.vote_on(Motion.GO_ON) else button(fmt("button-go-on"), control("goon", table.id))
