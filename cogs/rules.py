"""The rules pages."""

from dataclasses import replace

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.router import Router
from cogs.delivery.messages.emojis import CardEmojis
from cogs.screens.blocks import Screen
from cogs.screens.controls import number
from cogs.screens.learning import rules as rules_ui
from cogs.screens.table import parts
from game import reach
from game.rules import STANDARD
from runtime.registry import TableRegistry
from storage import settings
from storage.databases.database import Database

_DAILY_FORGOTTEN_AFTER = 600


class RulesPages(Feature):
    def __init__(self, router: Router, tables: TableRegistry, database: Database, emojis: CardEmojis) -> None:
        super().__init__(router)
        self._tables, self._database, self._emojis = tables, database, emojis

    async def _page(self, click: Click, page: int) -> Screen:
        running = await self._tables.daily_in_hand(click.place.daily_key, click.channel_id, click.user_id)
        if running is None or running.idle_seconds > _DAILY_FORGOTTEN_AFTER:
            running = await self._tables.in_channel(click.channel_id)
        here = running.view if running and running.is_open else None
        own = (each.view for each in self._tables.of_server(click.guild_id) if each.has_seated(click.user_id))
        table = here or next((each for each in own if each.is_open), None)
        fmt = self._emojis.formatter(
            click.language, await settings.read_preferences(self._database, click.user_id)
        )
        if table:
            whose = table.kind.title or ("rules-this-table" if here else "rules-your-table")
            screen = rules_ui.render(fmt, page, table, whose)
        else:
            defaults = await settings.read_defaults(self._database, click.guild_id)
            rules = reach.mended(defaults.rules)
            whose = "button-defaults" if click.place.venue.bot_is_member else "button-defaults-here"
            screen = rules_ui.render(
                fmt, page, None, "" if rules == STANDARD else whose, replace(defaults, rules=rules)
            )
        return screen.with_row(parts.to_hand(fmt, here, click.user_id))

    @subcommand("rules", Who.ANYONE)
    @on("how", Who.ANYONE, table=False)
    async def open_rules(self, click: Click) -> None:
        await click.reply.send(await self._page(click, 0))

    @on("rules", Who.ANYONE, table=False)
    async def turn_page(self, click: Click, page: str) -> None:
        await click.reply.show(await self._page(click, number(page, len(rules_ui.PAGES))))


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(RulesPages(bot.router, bot.tables, bot.database, bot.card_emojis))
