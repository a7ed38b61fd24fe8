"""Personal settings, and a server's defaults."""

from dataclasses import replace

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.router import Router
from cogs.screens.blocks import Screen
from cogs.screens.controls import Malformed, number
from cogs.screens.options import setup as setup_ui
from cogs.screens.options.undo import Change, restored
from cogs.screens.table import parts
from game import reach
from game.commands import Prefer
from game.refusal import Refusal
from game.table.seats import Preferences
from runtime.registry import TableRegistry
from storage import settings, threads_and_calls
from storage.databases.database import Database


class SettingsPages(Feature):
    def __init__(self, router: Router, tables: TableRegistry, database: Database) -> None:
        super().__init__(router)
        self._tables, self._database = tables, database

    async def _adopt(self, user_id: int, preferences: Preferences) -> None:
        await settings.save_preferences(self._database, user_id, preferences)
        await self._tables.broadcast(Prefer(user_id, preferences), lambda table: table.has_seated(user_id))

    async def _page(self, click: Click) -> Screen:
        own = await settings.read_preferences(self._database, click.user_id)
        table = await self._tables.in_channel(click.channel_id)
        screen = setup_ui.preferences(
            click.fmt, own, manager=click.is_manager, server=click.place.venue.bot_is_member
        )
        return screen.with_row(parts.to_hand(click.fmt, table.view if table else None, click.user_id))

    @subcommand("settings", Who.ANYONE)
    @on("own", Who.ANYONE, table=False)
    async def open_settings(self, click: Click) -> None:
        await click.reply.send(await self._page(click))

    @on("settings", Who.ANYONE, table=False)
    async def show_settings(self, click: Click) -> None:
        await click.reply.show(await self._page(click))

    @on("prefer", Who.ANYONE, table=False)
    async def prefer(self, click: Click, field: str) -> None:
        own = await settings.read_preferences(self._database, click.user_id)
        await self._adopt(click.user_id, setup_ui.preferred(own, field, click.values))
        await self.show_settings(click)

    @on("sort", Who.SEATED)
    async def sort(self, click: Click, by_rank: str) -> None:
        await self._adopt(click.user_id, replace((await click.look()).preferences, by_rank=by_rank == "1"))
        await click.show_panel(note=click.fmt("sorted-by-rank" if by_rank == "1" else "sorted-by-suit"))

    async def _show_defaults(self, click: Click, change: Change | None = None) -> None:
        defaults = await settings.read_defaults(self._database, click.guild_id)
        last = await settings.read_last_rules(self._database, click.user_id)
        await click.reply.show(
            setup_ui.server_defaults(
                click.fmt, defaults, last, change, server=click.place.venue.bot_is_member
            )
        )

    @on("defaults", Who.MANAGER, table=False)
    async def show_defaults(self, click: Click) -> None:
        await self._show_defaults(click)

    @on("default", Who.MANAGER, table=False)
    async def choose_default(self, click: Click, field: str) -> None:
        defaults = await settings.read_defaults(self._database, click.guild_id)
        changed = defaults.changed(setup_ui.chosen(defaults, field, click.values))
        reach.check_change(defaults.rules, changed.rules)
        await settings.save_defaults(self._database, click.guild_id, changed)
        await self._show_defaults(click, Change(defaults.rules, changed.rules) if field == "preset" else None)

    @on("defaultback", Who.MANAGER, table=False)
    async def undo_default(self, click: Click, before: str, after: str) -> None:
        defaults = await settings.read_defaults(self._database, click.guild_id)
        rules = restored(before, after, defaults.rules)
        await settings.save_defaults(self._database, click.guild_id, replace(defaults, rules=rules))
        await self._show_defaults(click)

    @on("night", Who.MANAGER, table=False)
    async def show_threads_and_calls(self, click: Click) -> None:
        calls = await threads_and_calls.read(self._database, click.guild_id)
        silent = calls.call_role is not None and click.place.cannot_notify(calls.call_role)
        await click.reply.show(setup_ui.threads_and_calls(click.fmt, calls, silent_role=silent))

    @on("nightset", Who.MANAGER, table=False)
    async def set_threads_and_calls(self, click: Click, field: str) -> None:
        calls, chosen = await threads_and_calls.read(self._database, click.guild_id), "".join(click.values)
        if field == "threads":
            calls = calls._replace(threads=chosen == "1")
        elif field != "role":
            raise Malformed
        elif chosen == str(click.guild_id):
            raise Refusal("role-everyone")
        else:
            calls = calls._replace(call_role=number(chosen) if chosen else None)
        await threads_and_calls.save(self._database, click.guild_id, calls)
        await self.show_threads_and_calls(click)

    @on("cancel", Who.ANYONE, table=False)
    async def cancel(self, click: Click) -> None:
        await click.tell("cancelled")


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(SettingsPages(bot.router, bot.tables, bot.database))
