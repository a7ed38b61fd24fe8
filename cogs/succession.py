"""Seats that change hands: letting someone in, giving a seat away, and removing a player."""

import discord
from discord import app_commands

from cogs.delivery.client import Hollywood
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.command_sync import described
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.joining import join
from cogs.delivery.interactions.router import Router
from cogs.screens.blocks import notice, row
from cogs.screens.controls import number
from cogs.screens.formatter import clean_name
from cogs.screens.table import parts
from game.commands import AnswerRequest, Decline, OfferSeat, Remove, WithdrawOffer
from game.refusal import Refusal
from game.table.people import Person
from storage.databases.database import Database


def _name(click: Click, player: discord.User) -> str:
    return click.fmt.person(click.table.aliases.get(player.id, player.display_name))


class Succession(Feature):
    def __init__(self, router: Router, database: Database) -> None:
        super().__init__(router)
        self._database = database

    @on("letin", Who.SEATED, final=True)
    async def let_in(self, click: Click, user_id: str) -> None:
        await click.play(AnswerRequest(number(user_id), let_in=True))

    @on("turnaway", Who.SEATED, final=True)
    async def turn_away(self, click: Click, user_id: str) -> None:
        await click.play(AnswerRequest(number(user_id), let_in=False))

    @subcommand("give", Who.SEATED, table=True, daily_unless=Who.SEATED)
    @app_commands.describe(player=described("option-heir"))
    async def give(self, click: Click, player: discord.User) -> None:
        if player.bot:
            raise Refusal("no-bots")
        await click.submit(OfferSeat(Person(player.id, clean_name(player.display_name))))
        fmt = click.fmt
        said = notice(fmt("seat-offered", name=_name(click, player)))
        await click.reply.send(
            said.with_row(row(parts.withdraw_button(fmt, click.player))).with_row(
                parts.to_hand(fmt, click.table, click.user_id)
            )
        )

    @on("ungive", Who.SEATED)
    async def withdraw_offer(self, click: Click, user_id: str) -> None:
        await click.submit(WithdrawOffer(number(user_id)))
        await click.show_panel(note=click.fmt("offer-withdrawn"))

    @on("accept", Who.SEATED_OR_OFFERED)
    async def accept(self, click: Click) -> None:
        await join(click, self._database)

    @on("decline", Who.OFFERED_OR_ASKING)
    async def decline(self, click: Click) -> None:
        await click.submit(Decline())
        await click.tell("seat-given-up")

    @subcommand("remove", Who.MODERATOR, table=True)
    @app_commands.describe(player=described("option-removed"))
    async def remove(self, click: Click, player: discord.User) -> None:
        await click.submit(Remove(player.id))
        await click.tell("you-removed", name=_name(click, player))


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Succession(bot.router, bot.database))
