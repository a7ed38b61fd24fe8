"""Tries in one channel each kind of request that a table makes, and takes it all away again."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from cogs.delivery.http import endpoints, faults, limits
from cogs.delivery.http.faults import Fault
from cogs.delivery.http.retrying import back_off, retry
from cogs.delivery.interactions.click import Click
from cogs.delivery.messages.channel import TABLE, Channel, TryAgain
from cogs.screens.blocks import Screen
from cogs.screens.formatter import Formatter
from cogs.screens.options import channel_test as ui
from cogs.screens.options.channel_test import Cause, Finding, Mark, Step

T = TypeVar("T")

_FAILURES = (*faults.FAILURES, TryAgain)
_TRIES, _LONGEST_WAIT = 2, 10
_BESIDE_A_TABLE = 1, 5.1  # What a table's own pace leaves of a channel's limit.
_CAUSES = {
    50001: Cause.NO_ACCESS,
    faults.THREAD_LOCKED: Cause.LOCKED,
    200000: Cause.AUTOMOD,
    200001: Cause.AUTOMOD,
}
_REJECTED = {Step.KEEP: Cause.NOT_KEPT, Step.EMOJI: Cause.EMOJI_REFUSED}
_PASSED, _NEEDS_EARLIER = Finding(Mark.PASSED), Finding(Mark.SKIPPED, Cause.NEEDS_EARLIER)


def _behind(error: Exception) -> Exception:
    """A channel hides a token's refusal from a table, which only has to try another way."""
    hidden = error.__context__ if isinstance(error, TryAgain) else None
    return hidden if isinstance(hidden, Exception) else error


class Trial:
    def __init__(self, click: Click, fmt: Formatter, has_table: Callable[[], bool]) -> None:
        self._click, self._fmt, self._has_table = click, fmt, has_table
        self._here = click.channel_of(click.place.channel_id)
        self._spare_room = limits.RateWindow(*_BESIDE_A_TABLE)
        self._posted: list[tuple[Channel, int]] = []
        self._thread: tuple[Channel, int] | None = None
        self._doubt: Exception | None = None  # A request that may have made something of unknown id.
        self._message_id = 0
        self.findings: dict[Step, Finding] = {}

    def passed(self, step: Step) -> bool:
        return self.findings.get(step) == _PASSED

    async def _send(self, channel: Channel, request: Callable[[], Awaitable[T]], tries: int = _TRIES) -> T:
        async def paced() -> T:
            if self._has_table():
                await self._spare_room.wait()
            channel.clicked(self._click.reply)  # Where the bot is no member, that token is all there is.
            with self._spare_room.counting():
                return await request()

        return await retry(paced, partial(back_off, longest_asked_wait=_LONGEST_WAIT), tries=tries)

    async def _make(self, channel: Channel, request: Callable[[], Awaitable[T]], tries: int) -> T:
        try:
            return await self._send(channel, request, tries)
        except faults.FAILURES as error:
            self._doubt = error if faults.in_doubt(error) else self._doubt
            raise

    async def _post(self, channel: Channel, screen: Screen, purpose: str) -> int:
        async def request() -> int:
            await channel.wait_turn()
            return (await channel.post(screen, purpose)).id

        has_nonce = self._click.place.venue.posts_freely
        message_id = await self._make(channel, request, _TRIES if has_nonce else 1)
        self._posted.append((channel, message_id))
        return message_id

    async def _edit(self, step: Step) -> None:
        async def request() -> None:
            await self._here.wait_turn(self._message_id)
            await self._here.edit(self._message_id, ui.sample(self._fmt, step), kept)

        kept = self._here.pictures(self._message_id) if step is Step.KEEP else []
        await self._send(self._here, request)

    async def _open_thread(self, parent_id: int) -> None:
        parent = self._click.channel_of(parent_id)
        thread_id = await self._make(parent, partial(parent.open_thread, self._fmt("test-title")), 1)
        self._thread = parent, thread_id
        await self._post(self._click.channel_of(thread_id), ui.sample(self._fmt, Step.THREAD), TABLE)

    async def _carry_out(self, step: Step) -> Finding:
        place, fmt = self._click.place, self._fmt
        match step:
            case Step.PERMISSIONS if not place.venue.bot_is_member:
                return Finding(Mark.SKIPPED, Cause.NOT_NEEDED)
            case Step.PERMISSIONS if missing := place.missing_permissions(new_thread=False):
                return Finding(Mark.FAILED, Cause.LACKS, permissions=missing)
            case Step.POST:
                self._message_id = await self._post(self._here, ui.sample(fmt, step), TABLE)
            case Step.KEEP if self.passed(Step.PICTURE) and not self._here.pictures(self._message_id):
                return Finding(Mark.FAILED, Cause.NOT_KEPT)
            case Step.EDIT | Step.PICTURE | Step.KEEP:
                if not self.passed(Step.PICTURE if step is Step.KEEP else Step.POST):
                    return _NEEDS_EARLIER
                await self._edit(step)
            case Step.EMOJI if fmt.deck is None:
                return Finding(Mark.FAILED, Cause.NO_EMOJIS)
            case Step.EMOJI:
                with endpoints.without_text_cards():
                    await self._post(self._here, ui.sample(fmt, step), step)
            case Step.PING:
                await self._post(self._here, ui.ping(fmt, self._click.user_id), step)
            case Step.THREAD:
                if place.thread_parent is None:
                    return Finding(Mark.SKIPPED, Cause.NO_THREADS)
                await self._open_thread(place.thread_parent)
        return _PASSED

    def _explained(self, step: Step, error: Exception) -> Finding:
        fault, told = faults.fault_of(error), faults.describe(error)
        if isinstance(error, discord.HTTPException) and error.code in _CAUSES:
            return Finding(Mark.FAILED, _CAUSES[error.code], told)
        if fault is Fault.BARRED:
            missing = self._click.place.missing_permissions(new_thread=step is Step.THREAD)
            return Finding(Mark.FAILED, Cause.LACKS if missing else Cause.FORBIDDEN, told, missing)
        causes = {
            Fault.PASSING: Cause.UNREACHABLE,
            Fault.MESSAGE_GONE: Cause.DELETED,
            Fault.REJECTED: _REJECTED.get(step, Cause.UNKNOWN),
        }
        return Finding(Mark.FAILED, causes.get(fault, Cause.UNKNOWN), told)

    async def take(self, step: Step) -> None:
        try:
            self.findings[step] = await self._carry_out(step)
        except _FAILURES as error:
            self.findings[step] = self._explained(step, _behind(error))

    async def _remove_thread(self, parent: Channel, thread_id: int) -> Finding:
        """Deleting takes Manage Threads, but whoever has made a thread may archive it."""
        thread = self._click.channel_of(thread_id)
        with suppress(*_FAILURES):  # Discord's own line about the thread, if that has the same id.
            await self._send(parent, partial(parent.delete, thread_id))
        try:
            await self._send(thread, thread.delete_thread)
        except faults.FAILURES as error:
            if faults.fault_of(error) is not Fault.CHANNEL_GONE:
                await self._send(thread, thread.archive_thread)
                return Finding(Mark.PARTLY, Cause.THREAD_ARCHIVED, faults.describe(error))
        return Finding(Mark.PASSED, Cause.THREAD_DELETED)

    async def clean_up(self) -> None:
        found, failure = _PASSED, self._doubt
        for channel, message_id in self._posted:
            try:
                await self._send(channel, partial(channel.delete, message_id, or_raise=True))
            except _FAILURES as error:
                failure = error
        try:
            if self._thread:
                found = await self._remove_thread(*self._thread)
        except _FAILURES as error:
            failure = error
        if failure:
            found = Finding(Mark.FAILED, Cause.LEFT_BEHIND, faults.describe(_behind(failure)))
        self.findings[Step.CLEAN] = found
