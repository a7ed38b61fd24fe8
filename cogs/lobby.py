"""Opening a table, and everything before the deal."""

from contextlib import suppress
from dataclasses import replace

from discord import app_commands
from discord.app_commands import Choice

from cogs.delivery.click import Click
from cogs.delivery.client import Hollywood
from cogs.delivery.command_sync import described
from cogs.delivery.feature import Feature, on, subcommand
from cogs.delivery.panel_state import Page
from cogs.delivery.router import Router
from cogs.screens import panel
from cogs.screens import setup as setup_ui
from cogs.screens.controls import number
from cogs.screens.language import LANGUAGES
from game.commands import ChangeComputers, ChangeSetup, Deal, Join
from game.refusal import Refusal
from game.rules import ALL_ROUNDS, SHORT_GAME
from game.seats import Pace, Seat, Setup
from game.table_view import Status
from runtime.registry import TableRegistry
from storage import history, settings
from storage.database import Database, StorageError


class Lobby(Feature):
    def __init__(self, router: Router, tables: TableRegistry, database: Database) -> None:
        super().__init__(router)
        self._tables, self._database = tables, database

    async def _welcome(self, click: Click) -> Page | None:
        with suppress(StorageError):
            if await settings.offer_guide(self._database, click.user_id):
                return panel.welcome
        return None

    async def _open(self, click: Click, setup: Setup, computers: int) -> None:
        click.check_permissions()
        setup = replace(setup, language=setup.language or click.language)
        host = Seat(click.user_id, click.name, await settings.read_preferences(self._database, click.user_id))
        click.attach(await self._tables.open(click.guild_id, click.channel_id, setup, host, computers))
        await click.publisher.answer(click.reply, anew=True)
        click.panels.promise(click.user_id, click.language, click.reply.token, await self._welcome(click))

    @subcommand("start")
    @app_commands.describe(
        computers=described("option-computers"),
        pace=described("option-pace"),
        language=described("option-language"),
    )
    @app_commands.choices(
        pace=[Choice(name=described(f"pace-{pace}"), value=pace.value) for pace in Pace],
        language=[Choice(name=name, value=code) for code, name in LANGUAGES.items()],
    )
    async def start(
        self,
        click: Click,
        computers: app_commands.Range[int, 0, 7] = 0,
        pace: str | None = None,
        language: str | None = None,
    ) -> None:
        setup = await settings.read_defaults(self._database, click.guild_id)
        setup = replace(setup, pace=Pace(pace or setup.pace), language=language or setup.language)
        await self._open(click, setup, computers)

    @on("rematch", table=False)
    async def rematch(self, click: Click, game_id: str) -> None:
        """Opens a lobby like the last one. The others press the same button to sit down."""
        game = await history.read_game(self._database, click.guild_id, number(game_id))
        if game is None or all(result.user_id != click.user_id for result in game.results):
            raise Refusal("rematch-players")
        try:
            await self._open(click, game.setup, sum(bool(result.computer) for result in game.results))
        except Refusal as refusal:
            table = await self._tables.in_channel(click.channel_id)
            if refusal.code != "channel-busy" or table is None or table.view.status is not Status.LOBBY:
                raise
            click.attach(table)
            await self.join(click)

    @on("join")
    async def join(self, click: Click) -> None:
        await click.submit(Join(await settings.read_preferences(self._database, click.user_id)))
        await (click.show_panel() if click.table.round else click.show_lobby(await self._welcome(click)))

    @on("deal")
    async def deal(self, click: Click) -> None:
        await click.submit(Deal())
        await click.show_lobby()

    @on("add")
    async def add_computer(self, click: Click, seen: str) -> None:
        await click.submit(ChangeComputers(add=True, seen=number(seen)))
        await click.show_lobby()

    @on("remove")
    async def remove_computer(self, click: Click, seen: str) -> None:
        await click.submit(ChangeComputers(add=False, seen=number(seen)))
        await click.show_lobby()

    @on("short")
    async def short_game(self, click: Click, short: str) -> None:
        await click.submit(ChangeSetup({"rounds": SHORT_GAME if short == "1" else ALL_ROUNDS}))
        await click.show_lobby()

    @on("setup")
    async def house_rules(self, click: Click) -> None:
        await click.submit(ChangeSetup({}))
        await click.show_panel(setup_ui.house_rules)

    @on("set")
    async def choose_rule(self, click: Click, field: str) -> None:
        changes = setup_ui.chosen(field, click.values)
        if changes.get("language") == "":
            changes["language"] = click.language
        await click.submit(ChangeSetup(changes))
        if click.reply.on_private:
            await click.show_panel(setup_ui.house_rules)
        else:
            await click.show_lobby()


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Lobby(bot.router, bot.tables, bot.database))
