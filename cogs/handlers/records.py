"""Leaderboards, statistics, history, export and seasons."""

import re

from cogs import wire
from cogs.click import Click, on
from cogs.ui import records
from cogs.ui.blocks import Screen
from cogs.ui.controls import Malformed, number
from cogs.ui.setup import confirmation
from game.refusal import Refusal
from storage import history, settings
from storage.leaderboard import Query, Sort, read_page
from storage.results import ALL_TIME, Board, month_period, season_period

_LAST_PAGE = 10**6


async def _board(click: Click, query: Query, season: int, *, or_solo: bool = False) -> Screen:
    page = await read_page(click.database, click.guild_id, query, click.user_id)
    if or_solo and not page.entries:
        solo = query._replace(board=Board.SOLO)
        if (other := await read_page(click.database, click.guild_id, solo, click.user_id)).entries:
            query, page = solo, other
    return records.leaderboard(click.voice, query, page, month_period(wire.now()), season)


@on("leaders", table=False)
async def leaderboard(click: Click) -> None:
    season = await settings.read_season(click.database, click.guild_id)
    query = Query(Board.PEOPLE, season_period(season) if season > 1 else ALL_TIME, Sort.WINS)
    await click.reply.send(await _board(click, query, season, or_solo=True))


@on("board", table=False)
async def browse_leaderboard(click: Click, board: str, period: str, sort: str, target: str) -> None:
    """`target` is a page number, or the name of the choice that a select has changed."""
    chosen = {"board": board, "period": period, "sort": sort} | dict.fromkeys([target], "".join(click.values))
    if chosen["board"] not in list(Board) or chosen["sort"] not in list(Sort):
        raise Malformed
    if not re.fullmatch(r"[a-z0-9-]{1,12}", chosen["period"]):
        raise Malformed
    page = 0 if click.values else number(target, _LAST_PAGE)
    query = Query(Board(chosen["board"]), chosen["period"], Sort(chosen["sort"]), page)
    if query.board is Board.SOLO and query.sort is Sort.RATING:
        query = query._replace(sort=Sort.WINS)
    await click.reply.show(
        await _board(click, query, await settings.read_season(click.database, click.guild_id))
    )


async def stats(click: Click, user_id: int, name: str) -> None:
    found = await history.read_stats(click.database, click.guild_id, user_id)
    await click.reply.send(records.stats(await click.own_voice(), name, found))


@on("history", table=False)
async def past_games(click: Click, page: str) -> None:
    index, size = number(page, _LAST_PAGE), records.HISTORY_PAGE
    games = await history.recent_games(click.database, click.guild_id, index * size, size + 1)
    await click.reply.show(records.history(click.voice, games[:size], index, len(games) > size))


def _require_moderator(click: Click) -> None:
    if not click.is_moderator:
        raise Refusal("moderators-only")


async def export(click: Click) -> None:
    _require_moderator(click)
    part = 0
    async for data in history.export_csv(click.database, click.guild_id, click.interaction.filesize_limit):
        part += 1
        await click.reply.send(records.export(click.voice, part, data))
    if not part:
        await click.tell("history-none")


async def ask_for_season(click: Click) -> None:
    _require_moderator(click)
    voice, season = click.voice, await settings.read_season(click.database, click.guild_id) + 1
    question, yes = voice("season-confirm", number=season), voice("button-season", number=season)
    await click.reply.send(confirmation(voice, question, yes, "season", season))


@on("season", table=False)
async def start_season(click: Click, season: str) -> None:
    _require_moderator(click)
    if not await settings.start_season(click.database, click.guild_id, number(season)):
        raise Refusal("stale")
    await click.tell("season-started", number=number(season))
