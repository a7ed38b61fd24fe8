"""Taking part in a game night, and looking back at those that have been played."""

from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on
from cogs.delivery.nights.publisher import NightPublisher
from cogs.screens.blocks import notice
from cogs.screens.controls import number
from cogs.screens.night import pages
from cogs.screens.night.view import NightView
from game.commands import ByPerson, Leave
from game.night import attending
from game.refusal import Refusal
from game.table.people import Person
from runtime.running import RunningTable
from storage import nights
from storage.boards import players

_LAST_PAGE = 10**6


class Nights(Feature):
    def __init__(self, bot: Hollywood) -> None:
        super().__init__(bot.router)
        self._nights, self._tables, self._database = bot.nights, bot.tables, bot.database
        self._messages = bot.night_messages

    async def _say_where_they_stand(self, click: Click, publisher: NightPublisher) -> None:
        running = publisher.running
        await click.reply.show(
            notice(pages.own_status(click.fmt, running.night, click.user_id, running.progress))
        )

    @on("nightjoin", Who.ANYONE, table=False)
    async def join(self, click: Click, night_id: str) -> None:
        publisher, person = await self._messages.clicked(click, night_id), Person(click.user_id, click.name)
        await publisher.running.submit(partial(attending.join, person=person, most=self._nights.most_people))
        await self._say_where_they_stand(click, publisher)

    async def _table_played_at(self, click: Click, publisher: NightPublisher) -> RunningTable | None:
        match = publisher.running.night.match_of(click.user_id)
        table = await self._tables.get(match.table_id) if match else None
        seat = table.view.seat_of(click.user_id) if table and table.is_open else None
        return table if table and seat is not None and table.view.seats[seat].in_game else None

    @on("nightleave", Who.ANYONE, table=False)
    async def leave(self, click: Click, night_id: str) -> None:
        publisher = await self._messages.clicked(click, night_id)
        if await self._table_played_at(click, publisher):
            await click.reply.show(pages.confirm_leaving(click.fmt, publisher.running.night))
        else:
            await self.quit(click, night_id, "after")  # Their table may be opening at this moment.

    @on("nightquit", Who.ANYONE, table=False)
    async def quit(self, click: Click, night_id: str, when: str) -> None:
        publisher = await self._messages.clicked(click, night_id)
        await publisher.running.submit(partial(attending.leave, user_id=click.user_id))
        if (table := await self._table_played_at(click, publisher)) and when != "now":
            await click.tell("night-you-finish", place=f"<#{table.channel_id}>")
            return
        if table:
            with suppress(Refusal):
                await table.submit(ByPerson(click.user_id, click.name, Leave()))
        await self._say_where_they_stand(click, publisher)

    @on("nightmore", Who.ANYONE, table=False)
    async def more(self, click: Click, night_id: str) -> None:
        view = await (await self._messages.clicked(click, night_id)).view()
        await click.reply.show(pages.more(click.fmt, view, click.user_id, moderator=click.is_moderator))

    @on("nightresult", Who.ANYONE, table=False)
    async def standings(self, click: Click, night_id: str, page: str) -> None:
        if night := await nights.read_played(self._database, click.guild_id, number(night_id)):
            view = NightView(night, await players.hidden_ids(self._database, click.guild_id))
        else:
            view = await (await self._messages.clicked(click, night_id)).view()
        await click.reply.show(pages.standings(click.fmt, view, number(page, _LAST_PAGE)))

    @on("nights", Who.ANYONE, table=False)
    async def past_nights(self, click: Click, page: str) -> None:
        index, size = number(page, _LAST_PAGE), pages.HISTORY_PAGE
        found = await nights.played(self._database, click.guild_id, index * size, size + 1)
        hidden = await players.hidden_ids(self._database, click.guild_id)
        await click.reply.show(pages.history(click.fmt, found[:size], hidden, index, len(found) > size))


class NightUpkeep(commands.Cog):
    """Follows what happens to a night's messages and its channel."""

    def __init__(self, bot: Hollywood) -> None:
        self._nights, self._messages = bot.nights, bot.night_messages

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        for publisher in self._messages.in_channel(message.channel.id) if message.author.bot else ():
            publisher.message_seen(str(message.nonce), message.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        for publisher in self._messages.in_channel(event.channel_id):
            publisher.message_deleted(event.message_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._nights.channel_deleted(channel.id)


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Nights(bot))
    await bot.add_cog(NightUpkeep(bot))
