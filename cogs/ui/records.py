"""Leaderboards, a player's statistics and past games."""

from collections.abc import Sequence

from cogs import art
from cogs.ui.blocks import (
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
from cogs.ui.controls import control
from cogs.ui.sheets import place_mark, score_lines
from cogs.ui.voice import Voice, clean_name, escape, timestamp
from storage.history import Game, Result, Stats
from storage.leaderboard import Entry, Page, Query, Sort
from storage.results import ALL_TIME, GAMES_FOR_AVERAGE, Board, season_period

HISTORY_PAGE = 2
_SEASONS_LISTED = 23  # With all time and this month, a full select.


def _turn_pages(voice: Voice, page: int, has_more: bool, verb: str, *args: object) -> Block:
    return row(
        button(voice("button-previous"), control(verb, *args, page - 1)) if page else None,
        button(voice("button-next"), control(verb, *args, page + 1)) if has_more else None,
    )


def _entry(voice: Voice, entry: Entry, sort: Sort, own: bool) -> str:
    standing = entry.standing
    standard = standing.average if sort is Sort.AVERAGE else None
    facts = {
        Sort.WINS: voice("wins", count=standing.wins),
        Sort.RATING: "" if standing.rating is None else voice("rating", rating=str(round(standing.rating))),
        Sort.AVERAGE: voice("average", average=round(standard or standing.points / standing.rounds, 1)),
    }
    headline = facts.pop(sort) if entry.place else voice("unranked", count=GAMES_FOR_AVERAGE)
    details = [
        voice("games", count=standing.games),
        *facts.values(),
        voice("points-total", count=standing.points),
    ]
    mark = f"`{entry.place}`" if sort is Sort.WINS and not standing.wins else place_mark(entry.place)
    line = f"{mark} **{escape(entry.name)}** · {headline}{' 👈' * own}"
    return f"{line}\n{small(' · '.join(filter(None, details)))}"


def leaderboard(voice: Voice, query: Query, page: Page, month: str, season: int) -> Screen:
    reader = page.reader
    lines = [_entry(voice, entry, query.sort, entry == reader) for entry in page.entries]
    if not lines:
        lines = [voice("board-empty-average" if query.sort is Sort.AVERAGE else "board-empty")]
    own = None
    if reader not in page.entries:
        own = text(_entry(voice, reader, query.sort, True) if reader else small(voice("board-not-you")))
    periods = {ALL_TIME: voice("period-all"), month: voice("period-month")}
    if season > 1:
        for number in range(season, max(0, season - _SEASONS_LISTED), -1):
            periods[season_period(number)] = voice("period-season", number=number)
    sorts = [sort for sort in Sort if query.board is Board.PEOPLE or sort is not Sort.RATING]
    choices = {
        "sort": [option(voice(f"sort-{sort}"), sort, sort is query.sort) for sort in sorts],
        "period": [option(label, period, period == query.period) for period, label in periods.items()],
        "board": [option(voice(f"board-{board}"), board, board is query.board) for board in Board],
    }
    return Screen(
        box(
            GOLD,
            text(f"## 🏆 {voice('button-leaderboard')}", *lines),
            own,
            _turn_pages(voice, query.page, page.has_more, "board", *query[:3]),
            divider(),
            *(
                select(voice(f"pick-{name}"), control("board", *query[:3], name), each)
                for name, each in choices.items()
            ),
        )
    )


def stats(voice: Voice, name: str, found: Stats) -> Screen:
    title = f"## 📊 {escape(name)}"
    if not found.games:
        return Screen(box(GOLD, text(title, voice("stats-none"))))
    totals = [
        f"{voice('games', count=found.games)} · {voice('wins', count=found.wins)}",
        voice("stats-best", count=found.best) if found.best is not None else "",
        voice("stats-rounds-won", count=found.rounds_won),
        voice("stats-steals", count=found.steals),
        voice("stats-rating", rating=str(round(found.ratings[-1]))) if found.ratings else "",
    ]
    averages = [
        voice("stats-round", number=number, average=round(average, 1))
        for number, average in found.averages.items()
    ]
    chart = alt = None
    if found.ratings and not voice.text_only:
        ratings = tuple(map(round, found.ratings))
        series = ((clean_name(name), ratings),)
        chart = Upload("rating.png", art.line_chart, (series, ("",) * len(ratings), voice("chart-rating")))
        alt = f"{voice('chart-rating')}: {', '.join(map(str, ratings))}"
    heading = text(f"**{voice('stats-averages')}**", *averages)
    return Screen(
        box(GOLD, text(title, *totals), divider(), heading, chart and picture(chart, alt or "")), chart
    )


def _player(voice: Voice, result: Result) -> str:
    if result.computer:
        return voice.computer(result.computer)
    return escape(result.name) if result.name else voice("forgotten")


def history(voice: Voice, games: Sequence[Game], page: int, has_more: bool) -> Screen:
    blocks = [text(f"## 📋 {voice('history-title')}", "" if games else voice("history-none"))]
    for game in games:
        lines = [
            score_lines(voice, result.place, _player(voice, result), result.rounds.values(), result.away)
            for result in sorted(game.results, key=lambda result: (result.place or 0, result.points))
        ]
        heading = f"**{timestamp(game.ended_at, 'f')}** · {voice(f'history-{game.status}')}"
        blocks += [divider(), text(heading, small(voice.house_rules(game.setup.rules)), *lines)]
    return Screen(box(GOLD, *blocks, _turn_pages(voice, page, has_more, "history")))


def export(voice: Voice, part: int, data: bytes) -> Screen:
    upload = Upload(f"hollywood-results-{part}.csv", bytes, (data,))
    return Screen([text(voice("export-ready", part=part)), download(upload)], upload)
