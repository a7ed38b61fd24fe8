"""Tells the channel, and pings those concerned, of what has happened to seats and votes."""

from cogs.screens.blocks import Block, Screen, Style, button, row, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, escape
from game.table.notices import News, Notice
from game.table_view import TableView


def sentence(fmt: Formatter, notice: Notice, *, mention: bool = False) -> str:
    """In the past tense, since it stays in the channel."""
    to = [f"<@{each.user_id}>" if mention else f"**{escape(each.name)}**" for each in notice.to]
    to += [f"<@&{notice.role}>"] if notice.role else []
    return fmt(f"news-{notice.news}", name=escape(notice.by.name) if notice.by else "", to=fmt.listed(to))


def _buttons(fmt: Formatter, table: TableView, news: News) -> Block:
    def to(verb: str, label: str, style: int = Style.BLUE) -> Block:
        return button(fmt(f"button-{label}"), control(verb, table.id), style)

    match news:
        case News.AWAY | News.HANDED | News.IDLED | News.LET_IN | News.VOTE_FAILED | News.VOTE_LAPSED:
            return row(to("hand", "hand"))
        case News.OFFERED:
            return row(to("accept", "accept"), to("decline", "decline", Style.GREY))
        case News.REMATCH:
            return row(to("join", "join"), to("notnow", "not-now", Style.GREY))
        case News.CALL:
            return row(to("join", "join"))
    return {}


def render(fmt: Formatter, table: TableView, notice: Notice) -> Screen:
    blocks = [text(sentence(fmt, notice, mention=True)), _buttons(fmt, table, notice.news)]
    return Screen(
        list(filter(None, blocks)), mentions=tuple(each.user_id for each in notice.to), role=notice.role
    )
