"""The panel once its table has closed, for each kind of table."""

from functools import singledispatch

from cogs.screens.blocks import GOLD, GREY, Screen, Style, box, button, row, small, text
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, timestamp
from cogs.screens.hand import recap
from cogs.screens.table import parts, sheets
from game.table.kind import DailyDeal, Kind
from game.table_view import Status, TableView


@singledispatch
def render(kind: Kind, fmt: Formatter, table: TableView, seat: int) -> Screen:
    # Where there are public messages, those have the buttons.
    review = parts.review_button(fmt, table) if not table.venue.has_public_messages else None
    if table.status is not Status.FINISHED:
        return Screen(box(GREY, text(fmt(f"game-{table.status}"), parts.last_act(fmt, table)), row(review)))
    lines = [recap.left_with(fmt, table, seat), f"🏆 **{sheets.winners(fmt, table)}**"]
    if table.venue.has_public_messages:
        return Screen(box(GREY, text(*lines, parts.way_home(fmt, table))))
    again = button(fmt("button-rematch"), control("rematch", table.id), Style.BLUE)
    return Screen(box(GREY, text(*lines, *sheets.standings_lines(fmt, table)), row(again, review)))


@render.register
def _daily_deal(deal: DailyDeal, fmt: Formatter, table: TableView, seat: int) -> Screen:
    lines = [fmt("daily-no-score")]
    if table.sheets:
        own = fmt("daily-scored", count=table.sheets[0].points[seat])
        lines = [f"📋 {sheets.outcome(fmt, table, 0)}", own, small(fmt("daily-par", count=deal.par))]
    lines.append(fmt("daily-next", when=timestamp(deal.ends_at)))
    board = button(fmt("button-daily-board"), control("daily", deal.day), Style.BLUE)
    return Screen(box(GOLD, text(f"### 📅 {fmt('daily-title')}", *lines), row(board)))
