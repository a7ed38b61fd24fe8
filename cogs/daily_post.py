"""The daily post, and the page on which a manager sets it up and chooses the server's time zone."""

import asyncio
from collections.abc import Collection, Iterable
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import discord
from discord.ext import commands

from cogs.delivery.client import Hollywood
from cogs.delivery.http.endpoints import now
from cogs.delivery.http.limits import Budget
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on
from cogs.delivery.interactions.router import Router
from cogs.delivery.messages.daily_poster import DailyPoster, given_up, missing_permissions
from cogs.screens.controls import Malformed, number
from cogs.screens.options import daily_post as page_ui
from game.refusal import Refusal
from runtime import local_time, posting_time
from runtime.running import RunningTable, Subscriber
from storage import daily_news, daily_posts, settings
from storage.daily_posts import DailyPost, Status
from storage.databases.database import Database, StorageError

_SERVERS_A_SECOND = 10  # Many choose the same hour, and tables need most of the bot's requests.
_LOOK_EVERY = 3600
_LOOK_EVERY_AMONG_PROCESSES = 300  # Nothing tells this one who has finished, or been forgotten, in another.
_RETRY = 60


class Posters(commands.Cog, Subscriber):
    """One for each of this process's servers that has set up a post."""

    def __init__(self, bot: Hollywood) -> None:
        self._bot = bot
        self._by_server: dict[int, DailyPoster] = {}
        self._pace = Budget(_SERVERS_A_SECOND * bot.config.share(), 1)
        bot.tables.on_admit.append(self._follow)

    def wake(self, guild_id: int) -> None:
        bot = self._bot
        if not bot.tables.serves(guild_id):
            return
        if guild_id not in self._by_server:
            every = _LOOK_EVERY if bot.config.shard_ids is None else _LOOK_EVERY_AMONG_PROCESSES
            drop = partial(self._by_server.pop, guild_id)
            self._by_server[guild_id] = DailyPoster(
                guild_id, bot.tables, bot.messages.sending, bot.connection.reaches, self._pace, every, drop
            )
        self._by_server[guild_id].wake()

    async def resume(self) -> None:
        while True:
            try:
                for guild_id in await daily_posts.servers(self._bot.database):
                    self.wake(guild_id)
                return
            except StorageError as error:
                self._bot.metrics.report(None, error)
                await asyncio.sleep(_RETRY)

    async def cog_unload(self) -> None:
        for poster in self._by_server.values():
            poster.stop()

    @commands.Cog.listener()
    async def on_boards_changed(self, guild_ids: Iterable[int]) -> None:
        for guild_id in self._by_server.keys() & guild_ids:
            self.wake(guild_id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.on_boards_changed([guild.id])

    def _follow(self, table: RunningTable) -> None:
        if table.view.kind.shared_on is not None:
            table.subscribers.append(self)

    def changed(self, table: RunningTable, only_for: Collection[int] | None) -> None:
        if self._by_server and not table.is_open and (player := table.view.host):
            self._bot.background.spawn(self._finished(player))

    async def _finished(self, user_id: int) -> None:
        await self.on_boards_changed(await daily_news.servers_naming(self._bot.database, user_id))


class DailyPostPage(Feature):
    def __init__(self, router: Router, database: Database, client: discord.Client, posters: Posters) -> None:
        super().__init__(router)
        self._database, self._client, self._posters = database, client, posters

    async def _read(self, click: Click) -> DailyPost:
        if not click.place.venue.bot_is_member:
            raise Malformed
        post = await daily_posts.read(self._database, click.guild_id)
        return post or DailyPost(click.guild_id, click.language)

    async def _show(self, click: Click, note: str = "") -> None:
        post = await self._read(click)
        _, zone = await posting_time.language_and_zone(self._database, post)
        outlook = page_ui.Outlook(
            zone,
            f"{datetime.fromtimestamp(now(), ZoneInfo(zone)):%H:%M}",
            max(now(), posting_time.due(post, zone, now())),
            missing_permissions(self._client, click.guild_id, post.channel_id),
            given_up(post),
        )
        await click.reply.show(page_ui.page(click.fmt, post, outlook, note))

    async def _choose(self, click: Click, **choices: object) -> None:
        await daily_posts.choose(self._database, click.guild_id, click.language, now(), **choices)
        self._posters.wake(click.guild_id)

    @on("dailysetup", Who.MANAGER, table=False)
    async def show(self, click: Click) -> None:
        await self._show(click)

    @on("dailyset", Who.MANAGER, table=False)
    async def change(self, click: Click, field: str) -> None:
        post, chosen = await self._read(click), "".join(click.values)
        if field == "hour":
            await self._choose(click, hour=number(chosen, 24))
        elif field == "off":
            await self._choose(click, status=Status.OFF)
        elif field == "channel" and not chosen:
            await self._choose(click, channel_id=None, status=Status.OFF)
        elif field in ("channel", "on"):
            channel_id = number(chosen) if field == "channel" else post.channel_id
            if missing_permissions(self._client, click.guild_id, channel_id) is None:
                raise Refusal("daily-post-channel")
            await self._choose(click, channel_id=channel_id, status=Status.ON, unplayed=0)
        else:
            raise Malformed
        await self._show(click)

    @on("askzone", Who.MANAGER, table=False)
    async def ask_for_zone(self, click: Click) -> None:
        await click.ask(page_ui.zone_form(click.fmt, local_time.LONGEST_ZONE_NAME))

    @on("setzone", Who.MANAGER, table=False)
    async def set_zone(self, click: Click) -> None:
        post = await self._read(click)
        try:
            zone = local_time.zone_named(click.fields.get("zone", ""))
        except Refusal as why:
            return await self._show(click, click.fmt.refusal(why))
        await settings.save_zone(self._database, click.guild_id, zone)
        if post.status.is_on:
            await self._choose(click)  # Its hour has moved.
        return await self._show(click)


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(posters := Posters(bot))
    await bot.add_cog(DailyPostPage(bot.router, bot.database, bot, posters))
    bot.background.spawn(posters.resume())
