"""Deletes what is stored of a person who asks, of a server that the bot has left, and of old games."""

import asyncio
import logging
from collections.abc import Callable

import discord
from discord.ext import commands

from cogs.delivery.client import Hollywood
from cogs.delivery.http.endpoints import now
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.router import Router
from cogs.screens.art.sprites import forget_names
from cogs.screens.options.setup import confirmation
from game.table.days import DAY, day_of
from runtime.metrics import Metrics
from runtime.nights import NightRegistry
from runtime.registry import TableRegistry
from runtime.scrubbing import ScrubSchedule
from storage import daily, daily_news, places, privacy, records
from storage.databases.database import Database, StorageError

log = logging.getLogger(__name__)

_FIRST_SWEEP = 3600  # Long enough after a start for every server to have arrived.


class Forgetting(Feature):
    def __init__(
        self,
        router: Router,
        tables: TableRegistry,
        nights: NightRegistry,
        database: Database,
        scrubs: ScrubSchedule,
        boards_changed: Callable[..., None],
    ) -> None:
        super().__init__(router)
        self._nights, self._boards_changed = nights, boards_changed
        self._tables, self._database, self._scrubs = tables, database, scrubs

    @subcommand("forget", Who.ANYONE)
    async def ask_to_forget(self, click: Click) -> None:
        fmt = click.fmt
        await click.reply.send(confirmation(fmt, fmt("forget-confirm"), fmt("button-forget"), "forget"))

    @on("forget", Who.ANYONE, table=False)
    async def forget(self, click: Click) -> None:
        await self._nights.forget(click.user_id)
        await self._tables.forget(click.user_id)
        posted_in = await daily_news.servers_naming(self._database, click.user_id)
        await privacy.forget_person(self._database, click.user_id)
        self._boards_changed(*posted_in)
        self._tables.release_server(-click.user_id)  # Their DM with the bot is kept under their own id.
        await privacy.forget_server(self._database, -click.user_id)
        self._scrubs.wake()
        forget_names()
        await click.tell("forget-done")


class OldData(commands.Cog):
    def __init__(
        self,
        client: discord.Client,
        tables: TableRegistry,
        nights: NightRegistry,
        database: Database,
        metrics: Metrics,
        scrubs: ScrubSchedule,
        record_days: int,
    ) -> None:
        self._client, self._tables, self._database, self._metrics = client, tables, database, metrics
        self._nights, self._scrubs, self._record_days = nights, scrubs, record_days

    async def _mark(self, guild_id: int, removed_at: float | None) -> None:
        try:
            await privacy.mark_removed(self._database, guild_id, removed_at)
        except StorageError as error:  # The next sweep makes up for it.
            self._metrics.report(None, error)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._mark(guild.id, now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._mark(guild.id, None)

    async def sweep_daily(self) -> None:
        delay: float = _FIRST_SWEEP
        while True:
            await asyncio.sleep(delay)
            try:
                await self._prune()
                delay = await self._sweep() if self._client.is_ready() else _FIRST_SWEEP
            except StorageError as error:
                self._metrics.report(None, error)
                delay = _FIRST_SWEEP

    async def _prune(self) -> None:
        before = now() - self._record_days * DAY
        await records.prune(self._database, before)
        await daily.prune(self._database, day_of(before) - 1)  # A day's record is shown from the day after.

    async def _sweep(self) -> float:
        """Delete the data of servers left long ago, and return the seconds until the next sweep."""
        database, delay = self._database, float(DAY)
        visited = await places.visited(database)
        for guild_id, removed_at in (await privacy.servers(database)).items():
            if not self._tables.serves(guild_id):
                continue
            present = self._client.get_guild(guild_id) is not None
            if guild_id in visited:
                await self._sweep_visited(guild_id, visited[guild_id], present=present)
            elif present != (removed_at is None):
                # The bot was added or removed while it was off.
                await privacy.mark_removed(database, guild_id, None if present else now())
            elif removed_at is not None:
                if (left := removed_at + privacy.SERVER_GRACE - now()) > 0:
                    delay = min(delay, left + 1)
                    continue
                await self._delete(guild_id, "30 days after the bot left")
        return delay

    async def _sweep_visited(self, place_id: int, visited_at: float | None, *, present: bool) -> None:
        if present or visited_at is None:
            await places.note_visit(self._database, place_id, None if present else now())
        elif now() - visited_at > places.KEPT_FOR and not self._tables.of_server(place_id):
            await self._delete(place_id, "a year after its last table")

    async def _delete(self, place_id: int, when: str) -> None:
        self._nights.release_server(place_id)
        self._tables.release_server(place_id)
        await privacy.forget_server(self._database, place_id)
        self._scrubs.wake()
        log.info("%s: data deleted, %s", f"server {place_id}" if place_id > 0 else "a DM", when)


async def setup(bot: Hollywood) -> None:
    scrubs = ScrubSchedule(bot.tables)
    await bot.add_cog(
        Forgetting(bot.router, bot.tables, bot.nights, bot.database, scrubs, bot.boards_changed)
    )
    await bot.add_cog(
        old := OldData(bot, bot.tables, bot.nights, bot.database, bot.metrics, scrubs, bot.config.record_days)
    )
    scrubs.wake()  # The last run may have stopped with one due.
    bot.background.spawn(old.sweep_daily())
    if bot.config.shard_ids is not None:
        bot.background.spawn(bot.tables.follow_other_processes())
