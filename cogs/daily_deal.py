"""The daily deal: one round, with the same cards and computers for everyone that day."""

from collections.abc import Callable
from contextlib import suppress

from cogs.delivery.client import Hollywood
from cogs.delivery.http.endpoints import now
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.router import Router
from cogs.delivery.interactions.sharing import Sharing
from cogs.screens.blocks import MAX_OPTIONS, Screen
from cogs.screens.controls import number
from cogs.screens.formatter import Formatter
from cogs.screens.results import daily_deal as daily_ui
from game.commands import OpenHand, Tick
from game.refusal import Refusal
from game.round.shuffle import Key
from game.table.days import day_of
from game.table.kind import DailyDeal
from game.table.people import Person
from game.table.seats import Seat
from runtime.registry import TableRegistry
from runtime.running import RunningTable
from storage import daily, settings
from storage.boards import players
from storage.databases.database import Database, StorageError


class DailyDeals(Feature):
    def __init__(
        self,
        router: Router,
        tables: TableRegistry,
        database: Database,
        sharing: Sharing,
        boards_changed: Callable[[int], None],
    ) -> None:
        super().__init__(router)
        self._boards_changed = boards_changed
        self._tables, self._database, self._sharing = tables, database, sharing
        router.when_closed = self._show_result

    async def _running(self, click: Click) -> RunningTable | None:
        """The person's open daily deal, which follows them to any place that this process serves."""
        if table := await self._tables.in_channel(click.place.daily_key):
            await table.submit(Tick())
        return table if table and table.is_open else None

    async def _resume(self, click: Click, table: RunningTable) -> None:
        click.attach(table)
        await click.play(OpenHand(await settings.read_preferences(self._database, click.user_id)))

    async def _enter(self, click: Click, day: int) -> None:
        visit = None if click.place.venue.bot_is_member else now()
        with suppress(StorageError):
            await daily.enter(self._database, click.guild_id, day, Person(click.user_id, click.name), visit)
            self._boards_changed(click.guild_id)

    async def _deal(self, day: int) -> tuple[DailyDeal, bytes]:
        if day == day_of(now()):
            return await self._tables.deal_of(day)
        if day > day_of(now()) or (found := await daily.read_deal(self._database, day)) is None:
            raise Refusal("daily-gone")
        return found

    async def _page(self, click: Click, day: int) -> Screen:
        database, (deal, secret) = self._database, await self._deal(day)
        own = await daily.read_try(database, click.user_id, day)
        if own and now() < deal.closes_at:
            await self._enter(click, day)
        running = own and own.game_id == await self._tables.id_in_channel(click.place.daily_key)
        shown = daily_ui.Day(
            deal,
            Key(secret).commitment,
            own,
            bool(running) and now() < deal.closes_at,
            await daily.streak_before(database, click.guild_id, click.user_id, day),
            await daily.read_board(database, click.guild_id, day, click.user_id),
            await daily.day_before(database, day),
            await daily.read_earlier(database, click.guild_id, click.user_id, day, MAX_OPTIONS),
        )
        hidden = await players.is_hidden(database, click.guild_id, click.user_id)
        may_post = not (click.place.venue.is_solitary or hidden)
        return daily_ui.page(click.fmt, shown, click.user_id, now(), may_post=may_post)

    async def _show_result(self, click: Click) -> bool:
        if (day := await daily.day_of_game(self._database, click.user_id, click.table_id or 0)) is not None:
            await click.reply.show(await self._page(click, day))
        return day is not None

    @subcommand("daily", Who.ANYONE)
    async def today(self, click: Click) -> None:
        if table := await self._running(click):
            await self._resume(click, table)
        else:
            await click.reply.send(await self._page(click, day_of(now())))

    @on("daily", Who.ANYONE, table=False)
    async def show_day(self, click: Click, day: str) -> None:
        if day == "new":
            return await self.today(click)
        await click.reply.show(await self._page(click, day_of(now()) if day == "today" else number(day)))
        return None

    @on("dailyearlier", Who.ANYONE, table=False)
    async def show_earlier(self, click: Click) -> None:
        await click.reply.show(await self._page(click, number("".join(click.values))))

    async def _begin(self, click: Click, day: int) -> RunningTable | None:
        """Open the person's daily deal, or give None if they have had their try."""
        if day != day_of(now()):
            raise Refusal("daily-ended")
        own = await settings.read_preferences(self._database, click.user_id)
        try:
            table = await self._tables.open_daily(
                click.guild_id, click.place.daily_key, Seat(click.user_id, click.name, own), day
            )
        except Refusal as refusal:
            if refusal.code not in ("daily-tried", "channel-busy"):
                raise
            return await self._running(click)  # A doubled tap's first half began the deal.
        await self._enter(click, day)
        return table

    @on("dailyplay", Who.ANYONE, table=False)
    async def play(self, click: Click, day: str) -> None:
        if table := await self._running(click) or await self._begin(click, number(day)):
            await self._resume(click, table)
        elif await self._tables.id_in_channel(click.place.daily_key):
            raise Refusal("daily-elsewhere")
        else:
            await click.reply.show(await self._page(click, number(day)))

    @on("dailypost", Who.ANYONE, table=False)
    async def post(self, click: Click, day: str) -> None:
        deal, _ = await self._deal(number(day))
        own = await daily.read_try(self._database, click.user_id, deal.day)
        if own is None or own.points is None:
            raise Refusal("daily-gone")
        if await players.is_hidden(self._database, click.guild_id, click.user_id):
            raise Refusal("you-are-hidden")

        async def make() -> Screen:
            defaults = await settings.read_defaults(self._database, click.guild_id)
            return daily_ui.posted(Formatter(defaults.language or click.language), deal, own, click.name)

        await self._sharing.post(click, "daily", make)


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(DailyDeals(bot.router, bot.tables, bot.database, bot.sharing, bot.boards_changed))
