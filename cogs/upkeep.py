"""Reacts to what happens around the tables: outages, chat, and deleted messages and channels."""

import discord
from discord.ext import commands

from cogs.delivery.client import Hollywood
from cogs.delivery.connection.connection import Connection
from cogs.delivery.messages.messages import Messages, TableMessages
from runtime.registry import TableRegistry


class Upkeep(commands.Cog):
    def __init__(
        self, tables: TableRegistry, messages: Messages, connection: Connection, own_id: int
    ) -> None:
        self._tables, self._messages, self._connection, self._own_id = tables, messages, connection, own_id

    def _in(self, channel_id: int) -> TableMessages | None:
        table = self._tables.by_channel.get(channel_id)
        return self._messages.by_table[table.id] if table else None

    def _shown_in(self, channel_id: int) -> list[TableMessages]:
        return self._messages.in_channel(channel_id, self._tables.by_channel.get(channel_id))

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        await self._connection.note(shard_id, connected=False)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        await self._connection.note(shard_id, connected=True)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.flags.ephemeral:
            return
        ours = message.author.id == self._own_id
        tall = ours and message.flags.components_v2  # A ping is plain text.
        for messages in self._shown_in(message.channel.id):
            if ours:
                messages.publisher.message_seen(str(message.nonce), message.id)
            messages.posted(message.id, tall=tall)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        for messages in self._shown_in(event.channel_id):
            messages.deleted(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for messages in self._shown_in(event.channel_id):
            for message_id in event.message_ids:
                messages.deleted(message_id)

    async def _close_table(self, channel_id: int) -> None:
        await self._tables.in_channel(channel_id)
        if messages := self._in(channel_id):
            await messages.publisher.channel_deleted()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_table(channel.id)
        for thread in channel.guild.threads:
            if thread.parent_id == channel.id:
                await self._close_table(thread.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_table(event.thread_id)


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Upkeep(bot.tables, bot.messages, bot.connection, bot.user.id if bot.user else 0))
