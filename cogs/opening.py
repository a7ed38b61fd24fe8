"""Opening a table, in this channel or a thread of its own, and finding those that are open."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from discord import app_commands
from discord.app_commands import Choice

from cogs.delivery.client import Hollywood
from cogs.delivery.http import faults
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.command_sync import described
from cogs.delivery.interactions.feature import Feature, on, subcommand
from cogs.delivery.interactions.joining import join, thread_instead, welcome
from cogs.delivery.interactions.router import Router
from cogs.delivery.messages.messages import Messages
from cogs.delivery.messages.panel_state import Page
from cogs.screens.blocks import notice
from cogs.screens.controls import Malformed, number
from cogs.screens.formatter import Formatter, escape
from cogs.screens.language import LANGUAGES
from cogs.screens.options import setup as setup_ui
from cogs.screens.table import directory
from game import reach
from game.commands import ByPerson, Deal, Join, Opening, Tick
from game.refusal import Refusal
from game.rules import MAX_SEATS
from game.table.paces import Pace
from game.table.people import Person
from game.table.seats import Seat, Setup
from game.table_view import Status
from runtime.registry import TableRegistry
from runtime.running import RunningTable
from storage import settings, threads_and_calls
from storage.boards import history
from storage.databases.database import Database, StorageError

_COMPUTERS_WHEN_ALONE = 3
_BUSY = ("channel-busy", "channel-abandoned")


async def _tell_of_mending(click: Click, opening: Opening) -> None:
    if note := setup_ui.mending(click.fmt, opening.setup.rules):
        await click.reply.send(notice(note))


class Openings(Feature):
    def __init__(self, router: Router, tables: TableRegistry, messages: Messages, database: Database) -> None:
        super().__init__(router)
        self._tables, self._messages, self._database = tables, messages, database
        self._users_opening_threads: set[int] = set()
        self._rematch_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def _opening(self, click: Click, setup: Setup, computers: int) -> Opening:
        host = Seat(click.user_id, click.name, await settings.read_preferences(self._database, click.user_id))
        venue = click.place.venue
        calls = await threads_and_calls.read(self._database, click.guild_id)
        role = calls.call_role if venue.bot_is_member else None
        computers = computers or _COMPUTERS_WHEN_ALONE * venue.is_solitary
        return Opening(
            replace(setup, language=setup.language or click.language),
            host,
            computers,
            call_role=role,
            venue=venue,
        )

    async def _new(self, click: Click, computers: int, pace: str | None, language: str | None) -> Opening:
        setup = await settings.read_defaults(self._database, click.guild_id)
        setup = replace(setup, pace=Pace(pace or setup.pace), language=language or setup.language)
        return await self._opening(click, setup, computers)

    async def _rematch(self, click: Click, game_id: int) -> Opening:
        game = await history.read_game(self._database, click.guild_id, game_id)
        if game is None or all(result.user_id != click.user_id for result in game.results):
            raise Refusal("rematch-players")
        opening = await self._opening(
            click, game.setup, sum(bool(result.computer) for result in game.results)
        )
        others = [
            Person(r.user_id, r.name or "?") for r in game.results if r.user_id and r.user_id != click.user_id
        ]
        if opening.venue.is_solitary:
            return opening
        order = tuple(result.user_id for result in game.results if result.user_id or result.computer)
        return opening._replace(expected=tuple(others), order=order)

    async def _open(
        self, click: Click, channel_id: int, opening: Opening, game_id: int | None
    ) -> RunningTable:
        """A game's players are called to its first rematch only."""
        first = bool(game_id and not await threads_and_calls.read_rematch(self._database, game_id))
        setup = replace(opening.setup, rules=reach.mended(opening.setup.rules))
        table = await self._tables.open(
            click.guild_id, channel_id, opening._replace(setup=setup, call_expected=first)
        )
        if game_id:
            with suppress(StorageError):  # The table is open, and must be shown.
                await threads_and_calls.save_rematch(self._database, game_id, table.id)
        return table

    async def _open_here(self, click: Click, opening: Opening, game_id: int | None = None) -> None:
        click.check_permissions()
        await self._tables.check_free(click.channel_id)
        click.attach(await self._open(click, click.channel_id, opening, game_id))
        if opening.venue.has_public_messages:
            await click.publisher.answer(click.reply, anew=True)
            page = await self._offer_last_rules(click) if game_id is None else None
            click.panels.promise(
                click.user_id, click.language, click.reply.token, page or await welcome(click, self._database)
            )
        else:
            await click.play(Deal(click.id))
        if link := click.place.link_to_add_bot:
            await click.reply.send(notice(click.fmt("access-add-bot", link=link)))
        await _tell_of_mending(click, opening)

    async def _offer_last_rules(self, click: Click) -> Page | None:
        with suppress(StorageError):
            last = await settings.read_last_rules(self._database, click.user_id)
            if last and last != click.table.setup.rules:
                return partial(setup_ui.last_rules_offer, last=last)
        return None

    async def _open_thread(self, click: Click, opening: Opening, game_id: int | None = None) -> None:
        if (parent := click.place.thread_parent) is None:
            raise Refusal("no-threads-here")
        click.check_permissions(new_thread=True)
        click.require_may_post()
        self._tables.check_room(click.guild_id, click.user_id)  # An empty thread could not be deleted.
        if click.user_id in self._users_opening_threads:
            raise Refusal("stale")
        self._users_opening_threads.add(click.user_id)
        try:
            fmt = Formatter(opening.setup.language)
            try:
                thread = await click.channel_of(parent).open_thread(fmt("thread-name", name=click.name))
            except faults.FAILURES as error:
                raise Refusal("thread-failed", reason=faults.describe(error)) from None
            table = await self._open(click, thread, opening._replace(call_host=True), game_id)
            self._messages.by_table[table.id].publisher.refresh()
            opened = notice(fmt("thread-opened", name=escape(click.name), thread=f"<#{thread}>"))
            if click.reply.on_private:
                await click.reply.show(opened)
            elif not (await click.reply.publish(opened) or click.reply.may_have_published):
                # The thread took so long that the answer was deferred, and can now only be private.
                await click.reply.send(opened)
                await click.announce(opened)
            await _tell_of_mending(click, opening)
        finally:
            self._users_opening_threads.discard(click.user_id)

    @subcommand("start", Who.ANYONE)
    @app_commands.describe(
        computers=described("option-computers"),
        pace=described("option-pace"),
        language=described("option-language"),
        thread=described("option-thread"),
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
        thread: bool | None = None,
    ) -> None:
        opening, no_thread = await self._new(click, computers, pace, language), None
        if not opening.venue.has_public_messages:
            running = await self._tables.in_channel(click.channel_id)
            offer = directory.solo_offer(click.fmt, running.view if running else None, computers)
            await click.reply.send(offer)
            return None
        if thread:
            return await self._open_thread(click, opening)
        # Someone who is in a thread already has chosen that one.
        by_default = thread is None and click.place.thread_parent == click.channel_id
        if by_default and (await threads_and_calls.read(self._database, click.guild_id)).threads:
            try:
                return await self._open_thread(click, opening)
            except Refusal as refusal:
                if refusal.code not in ("permissions", "thread-failed"):
                    raise
                no_thread = refusal
        try:
            await self._open_here(click, opening)
        except Refusal as refusal:
            if refusal.code not in _BUSY:
                raise
            return await thread_instead(click, refusal, computers, pace or "", language or "", "")
        if no_thread:
            await click.reply.send(notice(f"{click.fmt('thread-skipped')}\n{click.fmt.refusal(no_thread)}"))
        return None

    @on("alone", Who.ANYONE, table=False)
    async def play_alone(self, click: Click, computers: str) -> None:
        if running := await self._tables.in_channel(click.channel_id):
            click.attach(running)
            await join(click, self._database)
        else:
            await self._open_here(click, await self._new(click, number(computers, MAX_SEATS), None, None))

    @on("thread", Who.ANYONE, table=False)
    async def open_in_thread(self, click: Click, computers: str, pace: str, language: str, game: str) -> None:
        if pace not in ("", *Pace) or language not in ("", *LANGUAGES):
            raise Malformed
        if game:
            await self._play_again(click, number(game), in_thread=True)
        else:
            await self._open_thread(
                click, await self._new(click, number(computers, MAX_SEATS), pace, language)
            )

    @on("rematch", Who.ANYONE, table=False)
    async def rematch(self, click: Click, game_id: str) -> None:
        """Opens a lobby like the last one. The others can press the same button to sit down."""
        await self._play_again(click, number(game_id), in_thread=False)

    async def _play_again(self, click: Click, game_id: int, *, in_thread: bool) -> None:
        opening = await self._rematch(click, game_id)
        async with self._rematch_locks.setdefault(game_id, asyncio.Lock()):
            table = await self._shared_rematch(game_id) if opening.venue.has_public_messages else None
            if table is None:
                try:
                    await (self._open_thread if in_thread else self._open_here)(click, opening, game_id)
                except Refusal as refusal:
                    if refusal.code not in _BUSY:
                        raise
                    await thread_instead(click, refusal, 0, "", "", game_id)
                return
        await self._join_rematch(click, table, opening.host)

    async def _shared_rematch(self, game_id: int) -> RunningTable | None:
        table = await self._tables.get(await threads_and_calls.read_rematch(self._database, game_id))
        if table:
            await table.submit(Tick())
        return table if table and table.is_open and table.view.venue.has_public_messages else None

    async def _join_rematch(self, click: Click, table: RunningTable, seat: Seat) -> None:
        place = f"<#{table.channel_id}>"
        if table.view.status is not Status.LOBBY:
            raise Refusal("rematch-begun", place=place)
        if table.channel_id == click.channel_id:
            click.attach(table)
            await join(click, self._database)
            return
        if not table.has_seated(click.user_id):
            await table.submit(ByPerson(click.user_id, click.name, Join(seat.preferences), False))
        seated = notice(click.fmt("rematch-seated", place=place))
        await (click.reply.show if click.reply.on_private else click.reply.send)(seated)

    @subcommand("tables", Who.ANYONE)
    async def list_tables(self, click: Click) -> None:
        listings = [
            directory.Listing(each.view, each.guild_id, each.channel_id, each.posts.message_id)
            for each in self._tables.of_server(click.guild_id)
            if each.channel_id == click.channel_id
            or click.place.user_may_see(each.channel_id, seated=each.has_seated(click.user_id))
        ]
        await click.reply.send(directory.tables(click.fmt, listings, click.user_id))


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(Openings(bot.router, bot.tables, bot.messages, bot.database))
