"""Takes each interaction to its handler, and sees to it that it is answered whatever happens."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

import discord
from discord import app_commands

from cogs.delivery.http.limits import ClickLimit
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.command_sync import described
from cogs.delivery.interactions.doubled_taps import DoubledTaps, tap_of
from cogs.delivery.messages.messages import Messages
from cogs.screens import controls
from cogs.screens.blocks import notice
from cogs.screens.formatter import Formatter
from game.refusal import Refusal
from runtime.clocks import monotonic
from runtime.metrics import Metrics
from runtime.registry import TableRegistry
from storage.databases.database import StorageError

_ANSWER_GRACE = 1.5


class Control(NamedTuple):
    handler: Callable[..., Awaitable[None]]
    arity: int  # The id's arguments, less any table's id.
    at_table: bool
    final: bool  # What it does cannot be taken back.


class Router:
    def __init__(
        self, tables: TableRegistry, messages: Messages, limit: ClickLimit, metrics: Metrics
    ) -> None:
        self._tables, self._messages, self._limit, self._metrics = tables, messages, limit, metrics
        self._answering: set[asyncio.Task[object]] = set()
        self.unanswered: deque[float] = deque(maxlen=10)  # The times of the latest failed answers in a row.
        self.doubled_taps = DoubledTaps()
        self.controls: dict[str, Control] = {}
        # May answer a click on a closed table, and says whether it did.
        self.when_closed: Callable[[Click], Awaitable[bool]] | None = None
        self.group = app_commands.Group(
            name="hollywood",
            description=described("command-hollywood"),
        )

    async def find_table_or_deal(self, click: Click, belongs: Callable[[Click], bool]) -> None:
        """Attach the person's daily deal, if any, unless the command `belongs` to the channel's table."""
        daily = await self._tables.daily_in_hand(click.place.daily_key, click.channel_id, click.user_id)
        if daily is None:
            await self.find_table(click)
            return
        with suppress(Refusal):
            await self.find_table(click)
            if belongs(click):
                return
        click.attach(daily)

    async def find_table(self, click: Click) -> None:
        """Attach the table that the control names, or for a command the one in its channel."""
        if click.table_id is None:
            table = await self._tables.in_channel(click.channel_id)
            if table is None and click.channel_id != click.place.channel_id:
                table = await self._tables.in_channel(click.place.channel_id)
        else:
            table = await self._tables.get(click.table_id)
        if table is None or not table.is_open:
            raise Refusal("no-table" if click.table_id is None else "table-closed")
        if not click.place.has(table.guild_id, table.channel_id):
            raise Refusal("wrong-channel")
        click.attach(table)

    async def _press(self, click: Click) -> None:
        verb, args = controls.parse(click.custom_id)
        control = self.controls.get(verb)
        if control is None or len(args) != control.arity + control.at_table:
            raise controls.Malformed
        try:
            if control.at_table:
                click.table_id = controls.number(args.pop(0))
                await self.find_table(click)
            if control.final and click.too_soon:
                raise Refusal("too-soon")
            await control.handler(click, *args)
        except Refusal as refusal:
            if not (refusal.code == "table-closed" and self.when_closed and await self.when_closed(click)):
                raise

    async def serve(
        self, interaction: discord.Interaction, command: Callable[[Click], Awaitable[None]] | None = None
    ) -> None:
        """Run a slash command's handler, or else that of the control that was used."""
        began, click = time.perf_counter(), Click(interaction, self._messages)
        if task := asyncio.current_task():
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
        try:
            if (tap := tap_of(interaction)) is None:
                await self._handle(click, command or self._press)
            elif self.doubled_taps.is_second_half(tap):
                await click.reply.acknowledge()
            else:
                with self.doubled_taps.answering(tap):
                    await self._handle(click, self._press)
        except Exception as error:
            self._metrics.report(click.table_id, error)
            await click.reply.send(notice(Formatter(click.language).refusal(Refusal("bug"))))
        self._metrics.click_seconds.observe(time.perf_counter() - began)
        if click.reply.failed:
            self.unanswered.append(monotonic())
        else:
            self.unanswered.clear()
        messages = self._messages.by_table.get(click.table_id or 0)
        if messages and click.place.has(messages.table.guild_id, messages.table.channel_id):
            messages.answered(click.reply, click.place.access)
        own = self._tables.by_channel.get(click.channel_id)
        for message_id, tall in click.reply.sent_privately.items():
            for each in self._messages.in_channel(click.place.channel_id, own):
                each.posted(message_id, click.user_id, tall=tall)

    async def _handle(self, click: Click, handler: Callable[[Click], Awaitable[None]]) -> None:
        try:
            if not self._limit.allows(click.user_id):
                self._metrics.rate_limits.labels("clicks").inc()
                raise Refusal("too-fast")
            await handler(click)
        except controls.Malformed:
            await click.refuse(Refusal("unknown-control"))
        except Refusal as refusal:
            await click.refuse(refusal)
        except StorageError as error:
            self._metrics.report(click.table_id, error)
            await click.reply.send(notice(click.fmt.refusal(Refusal("not-saved"))))

    async def finish(self) -> None:
        """Give the clicks that are being answered a moment to get there."""
        if waiting := self._answering - {asyncio.current_task()}:
            await asyncio.wait(waiting, timeout=_ANSWER_GRACE)
