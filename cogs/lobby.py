"""Everything before the deal."""

from cogs.delivery.click import Click
from cogs.delivery.client import Hollywood
from cogs.delivery.endpoints import now
from cogs.delivery.feature import Feature, on, subcommand
from cogs.delivery.joining import join
from cogs.delivery.router import Router
from cogs.screens import setup as setup_ui
from cogs.screens.controls import number
from game.commands import CallRole, ChangeComputers, ChangeSetup, Deal, Leave
from game.refusal import Refusal
from game.rules import ALL_ROUNDS, SHORT_GAME
from storage import game_night
from storage.database import Database


class Lobby(Feature):
    def __init__(self, router: Router, database: Database) -> None:
        super().__init__(router)
        self._database = database

    @subcommand("join", table=True)
    @on("join")
    async def join(self, click: Click) -> None:
        await join(click, self._database)

    @on("notnow")
    async def give_up_kept_seat(self, click: Click) -> None:
        if all(person.user_id != click.user_id for person in click.table.expected):
            raise Refusal("no-kept-seat")
        await click.submit(Leave())
        await click.tell("seat-given-up")

    @on("call", final=True)
    async def call_role(self, click: Click) -> None:
        may = click.player.seat is not None and click.table.call_role
        if may and (later := await game_night.take_call(self._database, click.guild_id, now())):
            raise Refusal("called-lately", when=later)
        await click.submit(CallRole())
        await click.show_lobby()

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
    await bot.add_cog(Lobby(bot.router, bot.database))
