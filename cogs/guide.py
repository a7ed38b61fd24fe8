"""The guided round. Its buttons carry all of its state, so it needs no table and is stored nowhere."""

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on
from cogs.delivery.interactions.router import Router
from cogs.delivery.messages.emojis import CardEmojis
from cogs.screens.controls import number
from cogs.screens.learning import guide
from storage import settings
from storage.databases.database import Database


class Guide(Feature):
    def __init__(self, router: Router, database: Database, emojis: CardEmojis) -> None:
        super().__init__(router)
        self._database, self._emojis = database, emojis

    @on("guide", Who.ANYONE, table=False)
    async def show_step(self, click: Click, step: str) -> None:
        own = await settings.read_preferences(self._database, click.user_id)
        fmt = self._emojis.formatter(click.language, own)
        if step == "new":
            await click.reply.send(guide.render(fmt, 0))
        else:
            await click.reply.show(guide.render(fmt, number(step, guide.SCREENS)))


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Guide(bot.router, bot.database, bot.card_emojis))
