"""Tells the channel, and pings those concerned, of what has happened to seats and votes."""

from cogs.screens.blocks import Block, Screen, Style, button, row, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter
from cogs.screens.table import votes
from game.table.notices import News, Notice
from game.table.people import Person
from game.table.votes import Motion
from game.table_view import TableView


def sentence(fmt: Formatter, notice: Notice, *, mention: bool = False) -> str:
    """In the past tense, since it stays in the channel."""
    to = [f"<@{each.user_id}>" if mention else f"**{fmt.person(each.name)}**" for each in notice.to]
    to += [f"<@&{notice.role}>"] if notice.role else []
    name, pace = (
        fmt.person(notice.by.name) if notice.by else "",
        fmt(f"pace-{notice.pace}") if notice.pace else "",
    )
    return fmt(f"news-{notice.news}", name=name, to=fmt.listed(to), pace=pace)


def request_answers(fmt: Formatter, table: TableView, asker: Person) -> Block:
    at = table.id, asker.user_id
    let_in = button(
        fmt("button-let-in", name=fmt.plain_person(asker.name)), control("letin", *at), Style.BLUE
    )
    return row(let_in, button(fmt("button-turn-away"), control("turnaway", *at)))


def _buttons(fmt: Formatter, table: TableView, notice: Notice) -> Block:
    def to(verb: str, label: str, style: int = Style.BLUE) -> Block:
        return button(fmt(f"button-{label}"), control(verb, table.id), style)

    match notice.news:
        case News.AWAY | News.HANDED | News.IDLED | News.LET_IN | News.VOTE_FAILED | News.VOTE_LAPSED:
            return row(to("hand", "hand"))
        case News.WENT_ON | News.PACE_CHANGED | News.PACE_KEPT | News.WAITED | News.SEATED:
            return row(to("hand", "hand"))
        case News.END_PROPOSED:
            return row(*votes.answers(fmt, table, Motion.END, None))
        case News.PACE_PROPOSED:
            return row(*votes.answers(fmt, table, Motion.PACE, notice.pace))
        case News.GO_ON_PROPOSED:
            return row(*votes.answers(fmt, table, Motion.GO_ON, None))
        case News.ASKED if notice.by:
            return request_answers(fmt, table, notice.by)
        case News.OFFERED:
            return row(to("accept", "accept"), to("decline", "decline", Style.GREY))
        case News.REMATCH:
            return row(to("join", "join"), to("notnow", "not-now", Style.GREY))
        case News.CALL:
            return row(to("join", "join"))
    return {}


def render(fmt: Formatter, table: TableView, notice: Notice) -> Screen:
    blocks = [text(sentence(fmt, notice, mention=True)), _buttons(fmt, table, notice)]
    return Screen(
        list(filter(None, blocks)), mentions=tuple(each.user_id for each in notice.to), role=notice.role
    )
