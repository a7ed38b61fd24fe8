"""Leaderboards, statistics, history and seasons."""

import re
from contextlib import suppress

import discord
from discord import app_commands

from cogs.delivery.client import Hollywood
from cogs.delivery.http import endpoints
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.command_sync import described
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.router import Router
from cogs.delivery.interactions.sharing import Sharing
from cogs.delivery.messages.nicknames import Nicknames
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.screens.blocks import Screen, button, row
from cogs.screens.controls import Malformed, control, number
from cogs.screens.formatter import Formatter
from cogs.screens.options.setup import confirmation
from cogs.screens.results import boards, progress
from game.refusal import Refusal
from runtime.tallying import Tallier
from storage import nights, settings
from storage.boards import history, players
from storage.boards.leaderboard import Page, Query, Sort, read_page
from storage.boards.results import ALL_TIME, Board, month_period, season_period
from storage.boards.stats import read_stats
from storage.databases.database import Database, StorageError
from storage.records import readable
from storage.tallies import Recent

_LAST_PAGE = 10**6


def _query(board: str, period: str, sort: str, page: int) -> Query:
    if board not in list(Board) or sort not in list(Sort) or not re.fullmatch(r"[a-z0-9-]{1,12}", period):
        raise Malformed
    unrated = board == Board.SOLO and sort == Sort.RATING
    return Query(Board(board), period, Sort.WINS if unrated else Sort(sort), page)


class Boards(Feature):
    def __init__(
        self, router: Router, database: Database, sending: SharedSending, sharing: Sharing, tallier: Tallier
    ) -> None:
        super().__init__(router)
        self._database, self._tallier, self._spawn = database, tallier, sending.spawn
        self._nicknames, self._sharing = Nicknames(sending, self._rename), sharing

    async def _rename(self, guild_id: int, user_id: int, name: str) -> None:
        with suppress(StorageError):  # The records can still be read when the disk is full.
            await players.rename(self._database, guild_id, user_id, name)

    async def _page(self, click: Click, query: Query, *, or_solo: bool = False) -> tuple[Query, Page]:
        """The page, or the nearest one that has anyone on it, with the names as they are now."""
        await self._rename(click.guild_id, click.user_id, click.name)
        page = await read_page(self._database, click.guild_id, query, click.user_id)
        if query.page and not page.entries:
            return await self._page(click, query._replace(page=0))
        if or_solo and not page.entries:
            solo = query._replace(board=Board.SOLO)
            if (other := await read_page(self._database, click.guild_id, solo, click.user_id)).entries:
                query, page = solo, other
        others = [entry.user_id for entry in page.entries if entry.user_id != click.user_id]
        if click.place.venue.bot_is_member and await self._nicknames.refresh(click.guild_id, others):
            page = await read_page(self._database, click.guild_id, query, click.user_id)
        return query, page

    async def _board(self, click: Click, query: Query, season: int, *, or_solo: bool = False) -> Screen:
        query, page = await self._page(click, query, or_solo=or_solo)
        month = month_period(endpoints.now())
        return boards.leaderboard(click.fmt, query, page, month, season, moderator=click.is_moderator)

    async def _public_formatter(self, click: Click) -> Formatter:
        defaults = await settings.read_defaults(self._database, click.guild_id)
        return Formatter(defaults.language or click.language)

    async def _require_shown(self, click: Click) -> None:
        if await players.is_hidden(self._database, click.guild_id, click.user_id):
            raise Refusal("you-are-hidden")

    @subcommand("leaderboard", Who.ANYONE)
    @on("leaders", Who.ANYONE, table=False)
    async def leaderboard(self, click: Click) -> None:
        season = await settings.read_season(self._database, click.guild_id)
        query = Query(Board.PEOPLE, season_period(season) if season > 1 else ALL_TIME, Sort.WINS)
        await click.reply.send(await self._board(click, query, season, or_solo=True))

    @on("board", Who.ANYONE, table=False)
    async def browse_leaderboard(self, click: Click, board: str, period: str, sort: str, target: str) -> None:
        """`target` is a page number, or the name of the choice that a select has changed."""
        chosen = {"board": board, "period": period, "sort": sort, target: "".join(click.values)}
        page = 0 if click.values else number(target, _LAST_PAGE)
        query = _query(chosen["board"], chosen["period"], chosen["sort"], page)
        season = await settings.read_season(self._database, click.guild_id)
        await click.reply.show(await self._board(click, query, season))

    @on("postboard", Who.ANYONE, table=False)
    async def post_leaderboard(self, click: Click, board: str, period: str, sort: str, page: str) -> None:
        query = _query(board, period, sort, number(page, _LAST_PAGE))

        async def make() -> Screen:
            found = await self._page(click, query)
            return boards.posted_leaderboard(await self._public_formatter(click), *found, click.name)

        await self._require_shown(click)
        await self._sharing.post(click, "board", make)

    @subcommand("stats", Who.ANYONE)
    @app_commands.describe(player=described("option-player"))
    async def stats(self, click: Click, player: discord.User | None = None) -> None:
        await self._rename(click.guild_id, click.user_id, click.name)
        if player and player.id != click.user_id:
            await click.reply.send(await self._stats(click, player.id, player.display_name))
            return
        recent = await self._tallier.recent(click.user_id)
        screen = await self._stats(click, click.user_id, click.name, recent, working=True)
        if await click.reply.send(screen) and recent.untallied:
            self._spawn(self._fill_in_progress(click))

    async def _fill_in_progress(self, click: Click) -> None:
        await self._tallier.catch_up(click.user_id)
        recent = await self._tallier.recent(click.user_id)
        await click.reply.update(await self._stats(click, click.user_id, click.name, recent))

    async def _stats(
        self, click: Click, user_id: int, name: str, recent: Recent | None = None, *, working: bool = False
    ) -> Screen:
        hidden = await players.is_hidden(self._database, click.guild_id, user_id)
        if hidden and user_id != click.user_id:
            raise Refusal("they-are-hidden")
        found = await read_stats(self._database, click.guild_id, user_id)
        own = await settings.read_preferences(self._database, click.user_id)
        fmt = Formatter(click.language, text_only=own.text_only)
        may_post = user_id == click.user_id and not hidden
        private = progress.section(fmt, recent, working=working) if recent else None
        return boards.stats(fmt, fmt("hidden") if hidden else name, found, may_post=may_post, private=private)

    @on("poststats", Who.ANYONE, table=False)
    async def post_stats(self, click: Click) -> None:
        async def make() -> Screen:
            found = await read_stats(self._database, click.guild_id, click.user_id)
            return boards.stats(await self._public_formatter(click), click.name, found, may_post=False)

        await self._require_shown(click)
        await self._sharing.post(click, "stats", make)

    @subcommand("history", Who.ANYONE)
    async def newest_games(self, click: Click) -> None:
        await self.past_games(click, "0")

    @on("history", Who.ANYONE, table=False)
    async def past_games(self, click: Click, page: str) -> None:
        index, size = number(page, _LAST_PAGE), boards.HISTORY_PAGE
        await self._rename(click.guild_id, click.user_id, click.name)
        games = await history.recent_games(self._database, click.guild_id, index * size, size + 1)
        own = await readable(self._database, click.user_id, [game.id for game in games])
        own.update(game.id for game in games if any(each.user_id == click.user_id for each in game.results))
        screen = boards.history(click.fmt, games[:size], index, len(games) > size, own)
        if await nights.any_played(self._database, click.guild_id):
            screen = screen.with_row(row(button(click.fmt("button-nights"), control("nights", 0))))
        await click.reply.show(screen)

    @subcommand("season", Who.MODERATOR)
    async def ask_for_season(self, click: Click) -> None:
        fmt, season = click.fmt, await settings.read_season(self._database, click.guild_id) + 1
        question, yes = fmt("season-confirm", number=season), fmt("button-season", number=season)
        await click.reply.send(confirmation(fmt, question, yes, "season", season))

    @on("season", Who.MODERATOR, table=False)
    async def start_season(self, click: Click, season: str) -> None:
        new, fmt = number(season), await self._public_formatter(click)
        if not await settings.start_season(self._database, click.guild_id, new):
            raise Refusal("stale")
        query, page = await self._page(
            click, Query(Board.PEOPLE, season_period(new - 1), Sort.WINS), or_solo=True
        )
        posted = await click.announce(boards.podium(fmt, query, page, new))
        await click.tell("season-started" if posted else "season-unannounced", number=new)


async def setup(bot: Hollywood) -> None:
    sending = bot.messages.sending
    tallier = Tallier(bot.database, bot.metrics, sending.make_way, endpoints.now, bot.config.record_days)
    await bot.add_cog(Boards(bot.router, bot.database, sending, bot.sharing, tallier))
