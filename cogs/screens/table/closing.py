"""The question before a table is closed without a vote. It names what would end."""

from cogs.screens.blocks import GREY, Block, Screen, Style, box, button, divider, row, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter
from cogs.screens.table import parts
from game.table_view import TableView


def stage(table: TableView) -> int:
    """The rounds dealt. An answer holds only for the stage that its question named."""
    return len(table.sheets) + (table.round is not None)


def what_ends(fmt: Formatter, table: TableView) -> str:
    people = [seat.name for seat in table.seats if seat.is_person] + [each.name for each in table.expected]
    where = parts.round_title(fmt, table, table.round.number) if table.round else fmt("not-dealt-yet")
    return fmt("what-ends", where=where, names=fmt.listed([f"**{fmt.person(each)}**" for each in people]))


def question(fmt: Formatter, table: TableView) -> Screen:
    buttons = row(
        button(fmt("button-overrule"), control("close", table.id, stage(table)), Style.RED),
        button(fmt("button-cancel"), control("cancel")),
    )
    ask = fmt("close-game" if table.round else "close-lobby")
    return Screen(box(GREY, text(ask, what_ends(fmt, table)), buttons))


def instead(fmt: Formatter, table: TableView) -> list[Block]:
    """The way to this table's question from another's."""
    way = button(fmt("button-close-other"), control("askclose", table.id))
    return [text(fmt("close-other"), what_ends(fmt, table)), row(way), divider()]
