"""Lets moderators take someone off the boards, and put them back."""

from collections.abc import Callable

import discord
from discord import app_commands

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.command_sync import described
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.router import Router
from cogs.screens.blocks import MAX_OPTIONS
from cogs.screens.controls import number
from cogs.screens.formatter import clean_name
from cogs.screens.results import boards
from game.refusal import Refusal
from runtime.nights import NightRegistry
from storage.boards import players
from storage.databases.database import Database

_LAST_PAGE = 10**6


class Hiding(Feature):
    def __init__(
        self, router: Router, database: Database, nights: NightRegistry, boards_changed: Callable[[int], None]
    ) -> None:
        super().__init__(router)
        self._database, self._nights, self._boards_changed = database, nights, boards_changed

    async def _show(self, click: Click, page: int = 0, note: str = "") -> None:
        if note:
            self._nights.refresh_server(click.guild_id)
            self._boards_changed(click.guild_id)
        found = await players.read_hidden(self._database, click.guild_id, page * MAX_OPTIONS, MAX_OPTIONS + 1)
        if page and not found:
            await self._show(click, 0, note)
        else:
            more = len(found) > MAX_OPTIONS
            await click.reply.show(boards.hidden_players(click.fmt, found[:MAX_OPTIONS], page, more, note))

    @subcommand("hide", Who.MODERATOR)
    @app_commands.describe(player=described("option-hidden"))
    async def hide(self, click: Click, player: discord.User | None = None) -> None:
        if player:
            await players.hide(self._database, click.guild_id, player.id, clean_name(player.display_name))
        await self._show(click, note=click.fmt("hidden-done") if player else "")

    @on("hide", Who.MODERATOR, table=False)
    async def hide_chosen(self, click: Click) -> None:
        if not await players.hide(self._database, click.guild_id, number("".join(click.values))):
            raise Refusal("no-records")
        await self._show(click, note=click.fmt("hidden-done"))

    @on("unhide", Who.MODERATOR, table=False)
    async def unhide(self, click: Click) -> None:
        await players.unhide(self._database, click.guild_id, number("".join(click.values)))
        await self._show(click, note=click.fmt("hidden-undone"))

    @on("hidden", Who.MODERATOR, table=False)
    async def browse(self, click: Click, page: str) -> None:
        await self._show(click, number(page, _LAST_PAGE))


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Hiding(bot.router, bot.database, bot.nights, bot.boards_changed))
