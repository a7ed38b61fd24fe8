"""Leaderboards, statistics, history, export and seasons."""

import re

import discord
from discord import app_commands

from cogs.delivery import endpoints
from cogs.delivery.click import Click
from cogs.delivery.client import Hollywood
from cogs.delivery.command_sync import described
from cogs.delivery.feature import Feature, on, subcommand
from cogs.delivery.router import Router
from cogs.screens import records
from cogs.screens.blocks import Screen
from cogs.screens.controls import Malformed, number
from cogs.screens.formatter import Formatter
from cogs.screens.setup import confirmation
from game.refusal import Refusal
from storage import history, settings
from storage.database import Database
from storage.leaderboard import Query, Sort, read_page
from storage.results import ALL_TIME, Board, month_period, season_period

_LAST_PAGE = 10**6


def _require_moderator(click: Click) -> None:
    if not click.is_moderator:
        raise Refusal("moderators-only")


class Records(Feature):
    def __init__(self, router: Router, database: Database) -> None:
        super().__init__(router)
        self._database = database

    async def _board(self, click: Click, query: Query, season: int, *, or_solo: bool = False) -> Screen:
        page = await read_page(self._database, click.guild_id, query, click.user_id)
        if or_solo and not page.entries:
            solo = query._replace(board=Board.SOLO)
            if (other := await read_page(self._database, click.guild_id, solo, click.user_id)).entries:
                query, page = solo, other
        return records.leaderboard(click.fmt, query, page, month_period(endpoints.now()), season)

    @subcommand("leaderboard")
    @on("leaders", table=False)
    async def leaderboard(self, click: Click) -> None:
        season = await settings.read_season(self._database, click.guild_id)
        query = Query(Board.PEOPLE, season_period(season) if season > 1 else ALL_TIME, Sort.WINS)
        await click.reply.send(await self._board(click, query, season, or_solo=True))

    @on("board", table=False)
    async def browse_leaderboard(self, click: Click, board: str, period: str, sort: str, target: str) -> None:
        """`target` is a page number, or the name of the choice that a select has changed."""
        chosen = {"board": board, "period": period, "sort": sort} | dict.fromkeys(
            [target], "".join(click.values)
        )
        if chosen["board"] not in list(Board) or chosen["sort"] not in list(Sort):
            raise Malformed
        if not re.fullmatch(r"[a-z0-9-]{1,12}", chosen["period"]):
            raise Malformed
        page = 0 if click.values else number(target, _LAST_PAGE)
        query = Query(Board(chosen["board"]), chosen["period"], Sort(chosen["sort"]), page)
        if query.board is Board.SOLO and query.sort is Sort.RATING:
            query = query._replace(sort=Sort.WINS)
        await click.reply.show(
            await self._board(click, query, await settings.read_season(self._database, click.guild_id))
        )

    @subcommand("stats")
    @app_commands.describe(player=described("option-player"))
    async def stats(self, click: Click, player: discord.User | None = None) -> None:
        user_id, name = (player.id, player.display_name) if player else (click.user_id, click.name)
        found = await history.read_stats(self._database, click.guild_id, user_id)
        own = await settings.read_preferences(self._database, click.user_id)
        await click.reply.send(records.stats(Formatter(click.language, text_only=own.text_only), name, found))

    @subcommand("history")
    async def newest_games(self, click: Click) -> None:
        await self.past_games(click, "0")

    @on("history", table=False)
    async def past_games(self, click: Click, page: str) -> None:
        index, size = number(page, _LAST_PAGE), records.HISTORY_PAGE
        games = await history.recent_games(self._database, click.guild_id, index * size, size + 1)
        await click.reply.show(records.history(click.fmt, games[:size], index, len(games) > size))

    @subcommand("export")
    async def export(self, click: Click) -> None:
        _require_moderator(click)
        part = 0
        async for data in history.export_csv(self._database, click.guild_id, click.upload_limit):
            part += 1
            await click.reply.send(records.export(click.fmt, part, data))
        if not part:
            await click.tell("history-none")

    @subcommand("season")
    async def ask_for_season(self, click: Click) -> None:
        _require_moderator(click)
        fmt, season = click.fmt, await settings.read_season(self._database, click.guild_id) + 1
        question, yes = fmt("season-confirm", number=season), fmt("button-season", number=season)
        await click.reply.send(confirmation(fmt, question, yes, "season", season))

    @on("season", table=False)
    async def start_season(self, click: Click, season: str) -> None:
        _require_moderator(click)
        if not await settings.start_season(self._database, click.guild_id, number(season)):
            raise Refusal("stale")
        await click.tell("season-started", number=number(season))


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Records(bot.router, bot.database))
