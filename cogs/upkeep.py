"""Reacts to what happens around the tables: outages, deletions, and servers that are left."""

from __future__ import annotations

import asyncio
import logging
from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from cogs.ui.blocks import walk
from cogs.ui.controls import control
from cogs.wire import now
from storage import privacy
from storage.database import StorageError

if TYPE_CHECKING:
    from cogs.client import Hollywood

log = logging.getLogger(__name__)

_FIRST_SWEEP = 3600  # By then every server has had time to arrive.
_DAY = 24 * 3600


class Upkeep(commands.Cog):
    def __init__(self, bot: Hollywood) -> None:
        self.bot, self.hall = bot, bot.hall

    async def cog_load(self) -> None:
        self.hall.spawn(self._sweep_daily())

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.hall.shards_up[shard_id] = False

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        self.hall.shard_returned(shard_id)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        live = self.hall.by_channel.get(message.channel.id)
        if live and message.author == self.bot.user and not message.flags.ephemeral:
            ids = [
                block.get("custom_id") for block in walk(dict(each.to_dict()) for each in message.components)
            ]
            if control("hand", live.table.id) in ids:
                live.publisher.message_seen(message.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if live := self.hall.by_channel.get(event.channel_id):
            live.publisher.message_deleted(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if live := self.hall.by_channel.get(event.channel_id):
            for message_id in event.message_ids:
                live.publisher.message_deleted(message_id)

    async def _close_table(self, channel_id: int) -> None:
        if live := await self.hall.in_channel(channel_id):
            await live.publisher.channel_deleted()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_table(channel.id)
        for thread in channel.guild.threads:
            if thread.parent_id == channel.id:
                await self._close_table(thread.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_table(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await privacy.mark_removed(self.hall.database, guild.id, now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await privacy.mark_removed(self.hall.database, guild.id, None)

    async def _sweep_daily(self) -> None:
        delay: float = _FIRST_SWEEP
        while True:
            await asyncio.sleep(delay)
            try:
                delay = await self._sweep() if self.bot.is_ready() else _FIRST_SWEEP
            except StorageError as error:
                self.hall.report(None, error)
                delay = _FIRST_SWEEP

    async def _sweep(self) -> float:
        """Delete the data of servers left long ago, and return the seconds until the next sweep."""
        database, delay = self.hall.database, float(_DAY)
        for guild_id, removed_at in (await privacy.servers(database)).items():
            if not self.bot.config.serves(guild_id):
                continue
            present = self.bot.get_guild(guild_id) is not None
            if present != (removed_at is None):
                # It happened while the bot was off.
                await privacy.mark_removed(database, guild_id, None if present else now())
            elif removed_at is not None:
                if (left := removed_at + privacy.SERVER_GRACE - now()) > 0:
                    delay = min(delay, left + 1)
                    continue
                for live in [live for live in self.hall.tables.values() if live.table.guild_id == guild_id]:
                    self.hall.release(live)
                await privacy.forget_server(database, guild_id)
                log.info("server %s: data deleted, 30 days after the bot left", guild_id)
        return delay
