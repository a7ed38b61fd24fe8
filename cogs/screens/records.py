"""Leaderboards, a player's statistics and past games."""

from collections.abc import Sequence

from cogs.screens import art
from cogs.screens.blocks import (
    GOLD,
    Block,
    Screen,
    Upload,
    box,
    button,
    divider,
    download,
    option,
    picture,
    row,
    select,
    small,
    text,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter, clean_name, escape, timestamp
from cogs.screens.sheets import place_mark, score_lines
from storage.history import Game, Result, Stats
from storage.leaderboard import Entry, Page, Query, Sort
from storage.results import ALL_TIME, GAMES_FOR_AVERAGE, Board, season_period

HISTORY_PAGE = 2
_SEASONS_LISTED = 23  # With all time and this month, a full select.


def _turn_pages(fmt: Formatter, page: int, has_more: bool, verb: str, *args: object) -> Block:
    return row(
        button(fmt("button-previous"), control(verb, *args, page - 1)) if page else None,
        button(fmt("button-next"), control(verb, *args, page + 1)) if has_more else None,
    )


def _entry(fmt: Formatter, entry: Entry, sort: Sort, own: bool) -> str:
    standing = entry.standing
    standard = standing.average if sort is Sort.AVERAGE else None
    facts = {
        Sort.WINS: fmt("wins", count=standing.wins),
        Sort.RATING: "" if standing.rating is None else fmt("rating", rating=str(round(standing.rating))),
        Sort.AVERAGE: fmt("average", average=round(standard or standing.points / standing.rounds, 1)),
    }
    headline = facts.pop(sort) if entry.place else fmt("unranked", count=GAMES_FOR_AVERAGE)
    details = [
        fmt("games", count=standing.games),
        *facts.values(),
        fmt("points-total", count=standing.points),
    ]
    mark = f"`{entry.place}`" if sort is Sort.WINS and not standing.wins else place_mark(entry.place)
    line = f"{mark} **{escape(entry.name)}** · {headline}{' 👈' * own}"
    return f"{line}\n{small(' · '.join(filter(None, details)))}"


def leaderboard(fmt: Formatter, query: Query, page: Page, month: str, season: int) -> Screen:
    reader = page.reader
    lines = [_entry(fmt, entry, query.sort, entry == reader) for entry in page.entries]
    if not lines:
        lines = [fmt("board-empty-average" if query.sort is Sort.AVERAGE else "board-empty")]
    own = None
    if reader not in page.entries:
        own = text(_entry(fmt, reader, query.sort, True) if reader else small(fmt("board-not-you")))
    periods = {ALL_TIME: fmt("period-all"), month: fmt("period-month")}
    if season > 1:
        for number in range(season, max(0, season - _SEASONS_LISTED), -1):
            periods[season_period(number)] = fmt("period-season", number=number)
    sorts = [sort for sort in Sort if query.board is Board.PEOPLE or sort is not Sort.RATING]
    choices = {
        "sort": [option(fmt(f"sort-{sort}"), sort, sort is query.sort) for sort in sorts],
        "period": [option(label, period, period == query.period) for period, label in periods.items()],
        "board": [option(fmt(f"board-{board}"), board, board is query.board) for board in Board],
    }
    return Screen(
        box(
            GOLD,
            text(f"## 🏆 {fmt('button-leaderboard')}", *lines),
            own,
            _turn_pages(fmt, query.page, page.has_more, "board", *query[:3]),
            divider(),
            *(
                select(fmt(f"pick-{name}"), control("board", *query[:3], name), each)
                for name, each in choices.items()
            ),
        )
    )


def stats(fmt: Formatter, name: str, found: Stats) -> Screen:
    title = f"## 📊 {escape(name)}"
    if not found.games:
        return Screen(box(GOLD, text(title, fmt("stats-none"))))
    totals = [
        f"{fmt('games', count=found.games)} · {fmt('wins', count=found.wins)}",
        fmt("stats-best", count=found.best) if found.best is not None else "",
        fmt("stats-rounds-won", count=found.rounds_won),
        fmt("stats-steals", count=found.steals),
        fmt("stats-rating", rating=str(round(found.ratings[-1]))) if found.ratings else "",
    ]
    averages = [
        fmt("stats-round", number=number, average=round(average, 1))
        for number, average in found.averages.items()
    ]
    chart = alt = None
    if found.ratings and not fmt.text_only:
        ratings = tuple(map(round, found.ratings))
        series = ((clean_name(name), ratings),)
        chart = Upload("rating.png", art.line_chart, (series, ("",) * len(ratings), fmt("chart-rating")))
        alt = f"{fmt('chart-rating')}: {', '.join(map(str, ratings))}"
    heading = text(f"**{fmt('stats-averages')}**", *averages)
    return Screen(
        box(GOLD, text(title, *totals), divider(), heading, chart and picture(chart, alt or "")), chart
    )


def _player(fmt: Formatter, result: Result) -> str:
    if result.computer:
        return fmt.computer(result.computer)
    return escape(result.name) if result.name else fmt("forgotten")


def history(fmt: Formatter, games: Sequence[Game], page: int, has_more: bool) -> Screen:
    blocks = [text(f"## 📋 {fmt('history-title')}", "" if games else fmt("history-none"))]
    for game in games:
        lines = [
            score_lines(fmt, result.place, _player(fmt, result), result.rounds.values(), result.away)
            for result in sorted(game.results, key=lambda result: (result.place or 0, result.points))
        ]
        heading = f"**{timestamp(game.ended_at, 'f')}** · {fmt(f'history-{game.status}')}"
        blocks += [divider(), text(heading, small(fmt.house_rules(game.setup.rules)), *lines)]
    return Screen(box(GOLD, *blocks, _turn_pages(fmt, page, has_more, "history")))


def export(fmt: Formatter, part: int, data: bytes) -> Screen:
    upload = Upload(f"hollywood-results-{part}.csv", bytes, (data,))
    return Screen([text(fmt("export-ready", part=part)), download(upload)], upload)
