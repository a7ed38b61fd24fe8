"""One interaction, from its arrival to its answer: a command, a button or a select."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from inspect import signature
from typing import TYPE_CHECKING, Any, TypeVar, cast

import discord

from cogs import wire
from cogs.language import language_of
from cogs.live.table import LiveTable
from cogs.reply import Reply
from cogs.ui import controls
from cogs.ui.blocks import Screen, notice
from cogs.ui.voice import Voice, clean_name
from game import seating
from game.refusal import Refusal
from game.seats import Presence
from game.table import Table
from storage import settings
from storage.database import StorageError

if TYPE_CHECKING:
    from cogs.client import Hollywood

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

# What the bot needs in a channel, in the order that a refusal names them.
PERMISSIONS = ("view_channel", "send_messages", "send_messages_in_threads", "attach_files", "embed_links")
_CONTROLS: dict[str, tuple[Callable[..., Awaitable[None]], int, bool]] = {}


def on(verb: str, *, table: bool = True) -> Callable[[Handler], Handler]:
    """Register a control's handler. It gets the click and the id's arguments, less the table's id."""

    def register(handler: Handler) -> Handler:
        _CONTROLS[verb] = handler, len(signature(handler).parameters) - 1, table
        return handler

    return register


class Click:
    def __init__(self, bot: Hollywood, interaction: discord.Interaction) -> None:
        data = cast(dict[str, Any], interaction.data or {})
        self.custom_id: str = data.get("custom_id", "")
        self.values: list[str] = data.get("values", [])
        self.bot, self.hall, self.database = bot, bot.hall, bot.hall.database
        self.interaction = interaction
        self.reply = Reply(interaction)
        self.user_id, self.name = interaction.user.id, clean_name(interaction.user.display_name)
        self.guild_id, self.channel_id = interaction.guild_id or 0, interaction.channel_id or 0
        self.language = language_of(interaction.locale)
        self.table_id: int | None = None  # The table that the control names, if any.
        self._live: LiveTable | None = None

    @property
    def live(self) -> LiveTable:
        assert self._live is not None
        return self._live

    @property
    def table(self) -> Table:
        return self.live.table

    @property
    def voice(self) -> Voice:
        return self._live.panels.voice(self.user_id, self.language) if self._live else Voice(self.language)

    async def own_voice(self) -> Voice:
        """The voice for pages that belong to no table."""
        return self.hall.voice(self.language, await settings.read_preferences(self.database, self.user_id))

    @property
    def is_moderator(self) -> bool:
        may = self.interaction.permissions
        return may.administrator or may.manage_guild or may.manage_channels or may.manage_messages

    @property
    def is_manager(self) -> bool:
        return self.interaction.permissions.administrator or self.interaction.permissions.manage_guild

    def check_permissions(self) -> None:
        has, in_thread = (
            self.interaction.app_permissions,
            isinstance(self.interaction.channel, discord.Thread),
        )
        unneeded = "send_messages" if in_thread else "send_messages_in_threads"
        missing = [name for name in PERMISSIONS if name != unneeded and not getattr(has, name)]
        if missing and not has.administrator:
            names = [f"**{self.voice('permission-' + name.replace('_', '-'))}**" for name in missing]
            raise Refusal("permissions", names=self.voice.listed(names))

    def attach(self, live: LiveTable) -> None:
        self._live, self.table_id = live, live.table.id

    async def find_table(self) -> None:
        """Attach the table that the control names, or for a command the one in this channel."""
        if self.table_id is None:
            live = await self.hall.in_channel(self.channel_id)
        else:
            live = await self.hall.get(self.table_id)
        if live is None or not live.table.is_open:
            raise Refusal("no-table" if self.table_id is None else "table-closed")
        if (live.table.guild_id, live.table.channel_id) != (self.guild_id, self.channel_id):
            raise Refusal("wrong-channel")
        self.attach(live)

    async def change(self, edit: Callable[[Table, float], T]) -> T:
        """Change the table, and note that this player is there."""

        def with_presence(table: Table) -> T:
            if not table.is_open:
                raise Refusal("table-closed")
            now = wire.now()
            seating.notice_click(table, self.user_id, self.name, now)
            return edit(table, now)

        return await self.live.change(with_presence)

    async def look(self) -> int:
        """Note that this player is there, and give their seat. Looking works even when saving does not."""
        with suppress(StorageError):
            await self.change(lambda table, now: seating.playing(table, self.user_id))
        return seating.playing(self.table, self.user_id)

    async def show_panel(self, page: Screen | None = None, note: str = "") -> None:
        if not note:
            try:
                self.check_permissions()
            except Refusal as refusal:
                note = self.voice.refusal(refusal)
        await self.live.panels.answer(self.reply, self.user_id, self.language, page, note)

    async def tell(self, key: str, **values: str | float) -> None:
        await self.reply.show(notice(self.voice(key, **values)))

    async def refuse(self, refusal: Refusal) -> None:
        """Say why. A player gets it on their panel, along with what is possible instead."""
        message = self.voice.refusal(refusal)
        seat = self.table.seat_of(self.user_id) if self._live and self.table.round else None
        if self.reply.answered or seat is None or self.table.seats[seat].presence is Presence.LEFT:
            gone = refusal.code == "table-closed" and not self.reply.answered
            await (self.reply.show if gone else self.reply.send)(notice(message))
            return
        if (
            not self.table.seats[seat].here
            or self.table.seats[seat].timeouts
            or self.table.dealt.turn == seat
        ):
            with suppress(Refusal):
                await self.look()
        await self.show_panel(note=message)


async def _control(click: Click) -> None:
    verb, args = controls.parse(click.custom_id)
    if verb not in _CONTROLS:
        raise controls.Malformed
    handler, arity, for_table = _CONTROLS[verb]
    if len(args) != arity + for_table:
        raise controls.Malformed
    if for_table:
        click.table_id = controls.number(args.pop(0))
        await click.find_table()
    await handler(click, *args)


async def serve(
    bot: Hollywood, interaction: discord.Interaction, handler: Callable[[Click], Awaitable[None]] = _control
) -> None:
    """Run a handler, and see to it that the interaction is answered whatever happens."""
    began, click = time.perf_counter(), Click(bot, interaction)
    if task := asyncio.current_task():
        bot.answering.add(task)
        task.add_done_callback(bot.answering.discard)
    try:
        try:
            if not bot.click_limit.allows(click.user_id):
                bot.metrics.rate_limits.labels("clicks").inc()
                raise Refusal("too-fast")
            if not click.guild_id:
                raise Refusal("servers-only")
            await handler(click)
        except controls.Malformed:
            await click.refuse(Refusal("unknown-control"))
        except Refusal as refusal:
            await click.refuse(refusal)
        except StorageError as error:
            click.hall.report(click.table_id, error)
            await click.reply.send(notice(click.voice.refusal(Refusal("not-saved"))))
    except Exception as error:
        click.hall.report(click.table_id, error)
        await click.reply.send(notice(Voice(click.language).refusal(Refusal("bug"))))
    bot.metrics.click_seconds.observe(time.perf_counter() - began)
    live = click.hall.tables.get(click.table_id or 0)
    if live and live.table.channel_id == click.channel_id:
        live.publisher.lend(click.reply.token)
