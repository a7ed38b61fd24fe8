"""Requests to one table's channel: paced, within the budget, and never posted twice."""

import secrets
from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

import discord

from cogs.delivery.http import endpoints, faults, limits
from cogs.delivery.http.endpoints import Json, Token
from cogs.delivery.http.faults import Fault
from cogs.delivery.http.reply import Reply, Sent
from cogs.delivery.http.retrying import back_off, retry
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.screens.blocks import Screen
from game.table.venue import Venue

T = TypeVar("T")

TABLE = "table"  # The purpose of the one message that is edited.
_OLD_AFTER = 3600 - 60
_POSTS_IN_DOUBT = 4
_TRIES, _LONGEST_WAIT = 3, 10


class TryAgain(Exception):
    """The request failed in a way that the next try avoids, such as by going without a dead token."""


class Posted(NamedTuple):
    id: int
    as_sent: bool  # False if an earlier try, which may have said something else, is what got through.


@dataclass(slots=True)
class _Attempt:
    nonce: str
    failed: bool = False
    landed_as: int | None = None


class Channel:
    def __init__(self, sending: SharedSending, channel_id: int, venue: Venue) -> None:
        self._sending, self._venue = sending, venue
        self._channel = endpoints.BotChannel(sending.client, channel_id)
        self._window = limits.RateWindow(*limits.CHANNEL_PACE)
        self._old_message_window = limits.RateWindow(*limits.OLD_MESSAGE_PACE)
        self._editors: dict[int, Sent] = {}
        self._attempts: dict[Hashable, _Attempt] = {}
        self._pictures: tuple[int, list[Json]] = 0, []
        # The bot's own token was refused, or is no use here. Refusals count toward a ban, so it rests.
        self.barred = not venue.posts_freely
        self.spare_token: Token | None = None  # To post with while barred.

    def clicked(self, reply: Reply) -> None:
        self.barred = not self._venue.posts_freely
        # Everyone else sees a follow-up to a private panel as a reply to a deleted message. That is
        # put up with only where there is no other way.
        if self._venue.has_public_messages and reply.may_be_public and (self.barred or not reply.on_private):
            self.spare_token = reply.token

    def remember(self, sent: Sent) -> None:
        if sent.id:
            self._editors = {id: each for id, each in self._editors.items() if each.token.alive}
            self._editors[sent.id] = sent
            self._note_pictures(sent.id, sent.uploads)

    def _note_pictures(self, message_id: int, uploads: Sequence[Json]) -> None:
        self._pictures = message_id, list(uploads)

    def pictures(self, message_id: int) -> list[Json]:
        return self._pictures[1] if self._pictures[0] == message_id else []

    def _editor(self, message_id: int | None) -> Sent | None:
        sent = self._editors.get(message_id or 0)
        return sent if sent and sent.token.alive else None

    def _poster(self) -> Token | None:
        return self.spare_token if self.barred and self.spare_token and self.spare_token.can_post else None

    @property
    def can_post(self) -> bool:
        return not self.barred or self._poster() is not None

    def can_edit(self, message_id: int) -> bool:
        return not self.barred or self._editor(message_id) is not None

    def shut(self) -> None:
        """Make no more requests of any kind until the next click."""
        self.barred, self.spare_token, self._editors = True, None, {}

    def seen(self, nonce: str, message_id: int) -> bool:
        """The gateway has reported a post. True if its answer has been lost."""
        for attempt in self._attempts.values():
            if attempt.nonce == nonce:
                attempt.landed_as = message_id
                return attempt.failed
        return False

    def found(self) -> list[tuple[Hashable, int]]:
        """What each post was for, and its id, if it got through although its answer did not."""
        landed = [(purpose, each.landed_as) for purpose, each in self._attempts.items() if each.landed_as]
        for purpose, _ in landed:
            del self._attempts[purpose]
        return landed

    async def wait_turn(self, message_id: int | None = None) -> None:
        """Call before each post or edit, and render after it, so that the newest state is what gets sent."""
        await self._window.wait()
        if message_id and endpoints.now() - discord.utils.snowflake_time(message_id).timestamp() > _OLD_AFTER:
            await self._old_message_window.wait()
        if not (self._editor(message_id) if message_id else self._poster()):
            await self._sending.wait_for_budget()
        elif message_id:
            await self._sending.token_edits.wait()

    async def _send_globally(self, request: Callable[[], Awaitable[T]]) -> T:
        await self._sending.gate.wait()
        self._sending.metrics.requests.inc()
        with self._window.counting():
            return await request()

    async def _send_by(self, token: Token, request: Awaitable[T]) -> T:
        try:
            with self._window.counting():
                return await request
        except faults.FAILURES as error:
            if faults.fault_of(error) in (Fault.TOKEN_DEAD, Fault.BARRED):
                token.drop()
                raise TryAgain from None
            raise

    async def post(self, screen: Screen, purpose: Hashable, nonce: str = "") -> Posted:
        """Every try for one purpose has the same nonce, so that Discord posts only one of them."""
        screen = await endpoints.drawn(screen)
        if not self.can_post:
            raise TryAgain
        if token := self._poster():
            self.spare_token = None  # A follow-up has no nonce, so one that fails is not tried again.
            message, as_sent = await self._send_by(token, token.post(screen)), True
            self.spare_token = self.spare_token or token
            self._editors[int(message["id"])] = Sent(token, int(message["id"]), int(message["id"]))
        else:
            attempt = self._attempts.get(purpose) or _Attempt(nonce or secrets.token_hex(12))
            self._attempts = dict(list(self._attempts.items())[-_POSTS_IN_DOUBT:]) | {purpose: attempt}
            as_sent = not attempt.failed
            try:
                message = await self._send_globally(lambda: self._channel.post(screen, attempt.nonce))
            finally:
                attempt.failed = True
            del self._attempts[purpose]
        if purpose == TABLE:
            self._note_pictures(int(message["id"]), endpoints.uploads_of(message))
        return Posted(int(message["id"]), as_sent)

    async def announce(self, screen: Screen) -> bool:
        """Post a message that belongs to no table, with a few tries. False if that failed."""

        async def request() -> None:
            await self.wait_turn()
            await self.post(screen, "announcement")

        if not self.can_post:
            return False
        try:
            await retry(request, partial(back_off, longest_asked_wait=_LONGEST_WAIT), tries=_TRIES)
        except faults.FAILURES:
            return False
        return True

    async def open_thread(self, name: str) -> int:
        await self._sending.wait_for_budget()
        return await self._send_globally(lambda: self._channel.open_thread(name))

    async def archive_thread(self) -> None:
        await self._sending.wait_for_budget()
        await self._send_globally(self._channel.archive_thread)

    async def delete_thread(self) -> None:
        await self._sending.wait_for_budget()
        await self._send_globally(self._channel.delete_thread)

    async def edit(self, message_id: int, screen: Screen, kept: list[Json]) -> None:
        """`kept` names the picture that the message has, if it is to stay."""
        screen = screen if kept else await endpoints.drawn(screen)
        with self._old_message_window.counting():
            if editor := self._editor(message_id):
                message = await self._send_by(editor.token, editor.token.edit(editor.handle, screen, kept))
            elif self.barred:
                raise TryAgain
            else:
                message = await self._send_globally(lambda: self._channel.edit(message_id, screen, kept))
        if not kept:
            self._note_pictures(message_id, endpoints.uploads_of(message) if screen.upload else [])

    async def delete(self, message_id: int, *, or_raise: bool = False) -> None:
        """Delete a message. One that is already gone is left at that, as is a refusal unless `or_raise`."""
        if not self.can_edit(message_id):
            return
        await self.wait_turn(message_id)
        try:
            if editor := self._editor(message_id):
                await self._send_by(editor.token, editor.token.delete(editor.handle))
            elif not self.barred:
                await self._send_globally(lambda: self._channel.delete(message_id))
        except faults.FAILURES as error:
            fault = faults.fault_of(error)
            if fault is Fault.PASSING or (or_raise and fault not in (Fault.MESSAGE_GONE, Fault.CHANNEL_GONE)):
                raise
        self._editors.pop(message_id, None)
