"""Sitting down, and dealing."""

from contextlib import suppress
from dataclasses import replace

from cogs.delivery.client import Hollywood
from cogs.delivery.http.endpoints import now
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.joining import join
from cogs.delivery.interactions.router import Router
from cogs.screens.controls import number
from game.commands import CallRole, ChangeComputers, Deal, Leave
from game.refusal import Refusal
from game.rules import STANDARD
from storage import settings, threads_and_calls
from storage.databases.database import Database, StorageError


class Lobby(Feature):
    def __init__(self, router: Router, database: Database) -> None:
        super().__init__(router)
        self._database = database

    @subcommand("join", Who.ANYONE, table=True)
    @on("join", Who.ANYONE)
    async def join(self, click: Click) -> None:
        await join(click, self._database)

    @on("notnow", Who.EXPECTED)
    async def give_up_kept_seat(self, click: Click) -> None:
        await click.submit(Leave())
        await click.tell("seat-given-up")

    @on("call", Who.SEATED, final=True)
    async def call_role(self, click: Click) -> None:
        if click.table.call_role and (
            later := await threads_and_calls.take_call(self._database, click.guild_id, now())
        ):
            raise Refusal("called-lately", when=later)
        await click.submit(CallRole())
        await click.show_lobby()

    @on("deal", Who.DEALER)
    async def deal(self, click: Click) -> None:
        await click.submit(Deal(click.id))
        await click.show_lobby()
        rules = click.table.setup.rules
        # A standard or short game in between must not cost a family its rules.
        if click.user_id == click.table.host and replace(rules, rounds=rules.all_rounds) != STANDARD:
            with suppress(StorageError):
                await settings.save_last_rules(self._database, click.user_id, rules)

    @on("add", Who.HOST)
    async def add_computer(self, click: Click, seen: str) -> None:
        await click.submit(ChangeComputers(add=True, seen=number(seen)))
        await click.show_lobby()

    @on("remove", Who.HOST)
    async def remove_computer(self, click: Click, seen: str) -> None:
        await click.submit(ChangeComputers(add=False, seen=number(seen)))
        await click.show_lobby()


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Lobby(bot.router, bot.database))
