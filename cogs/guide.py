"""The guided round. Its buttons carry all of its state, so it needs no table and is stored nowhere."""

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on
from cogs.delivery.interactions.joining import welcome
from cogs.delivery.interactions.router import Router
from cogs.delivery.messages.emojis import CardEmojis
from cogs.screens.blocks import notice
from cogs.screens.controls import number
from cogs.screens.learning import guide
from cogs.screens.table import public
from runtime.registry import TableRegistry
from storage import settings
from storage.databases.database import Database


class Guide(Feature):
    def __init__(self, router: Router, tables: TableRegistry, database: Database, emojis: CardEmojis) -> None:
        super().__init__(router)
        self._tables, self._database, self._emojis = tables, database, emojis

    @on("guide", Who.ANYONE, table=False)
    async def show_step(self, click: Click, step: str) -> None:
        own = await settings.read_preferences(self._database, click.user_id)
        fmt = self._emojis.formatter(click.language, own)
        here = await self._tables.in_channel(click.channel_id)
        at = 0 if step == "new" else number(step, guide.SCREENS)
        screen = guide.render(fmt, at, here.id if here and here.is_open else None)
        await (click.reply.send if step == "new" else click.reply.show)(screen)

    @on("totable", Who.ANYONE)
    async def go_to_table(self, click: Click) -> None:
        """The lobby may be far up the channel by now, so a copy of it takes the guide's place."""
        await welcome(click, self._database)  # Uses up the offer, so that Join does not make it.
        fmt, player = click.fmt, click.player
        if player.seat is not None:
            await click.look()
            await click.show_lobby()
        elif player.table.round is None:
            await click.reply.show(public.render(fmt, player.table))
        else:
            await click.reply.show(
                notice(f"{fmt('refused-already-dealt')} {fmt(f'refused-{player.why_no_seat}')}")
            )


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Guide(bot.router, bot.tables, bot.database, bot.card_emojis))
