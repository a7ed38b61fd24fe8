"""Requests to one table's channel: paced, and through an interaction token wherever one will do."""

import secrets
from collections.abc import Awaitable, Callable
from typing import TypeVar

from cogs.delivery import endpoints
from cogs.delivery.endpoints import Fault, Json, Token
from cogs.delivery.limits import ChannelPace
from cogs.delivery.outbox import Outbox
from cogs.delivery.reply import Sent
from cogs.screens.blocks import Screen

T = TypeVar("T")


class TryAgain(Exception):
    """The request failed in a way that the next try avoids, such as by going without a dead token."""


class Channel:
    def __init__(self, outbox: Outbox, channel_id: int) -> None:
        self._outbox = outbox
        self._channel = endpoints.BotChannel(outbox.client, channel_id)
        self._pace = ChannelPace()
        self._editors: dict[int, Sent] = {}
        self._posted = secrets.randbits(48)
        self._uploads: tuple[int, list[Json]] = 0, []
        self.barred = False  # The bot's own token was refused. Refusals count toward a ban, so it rests.
        self.unsure = False  # A follow-up failed, and may have been posted all the same.
        self.seen: list[int] = []  # Tables and pings that the gateway has reported.
        self.token: Token | None = None  # The newest one, for posting.

    def remember(self, sent: Sent) -> None:
        if sent.id:
            self._editors = {id: each for id, each in self._editors.items() if each.token.alive} | {
                sent.id: sent
            }

    def editor(self, message_id: int | None) -> Sent | None:
        sent = self._editors.get(message_id or 0)
        return sent if sent and sent.token.alive else None

    def poster(self) -> Token | None:
        return self.token if self.token and self.token.alive else None

    @property
    def can_post(self) -> bool:
        return not self.barred or self.poster() is not None

    def strays(self, known: tuple[int | None, ...]) -> list[int]:
        """Follow-ups that were posted although their answers were lost."""
        self.seen = [id for id in self.seen[-4:] if id not in known]
        if not (self.unsure and self.seen):
            return []
        found, self.seen, self.unsure = self.seen, [], False
        return found

    def shut(self) -> None:
        """Make no more requests of any kind until the next click."""
        self.barred, self.token, self._editors = True, None, {}

    async def wait_turn(self, *, by_token: bool) -> None:
        """Call before each request, and render after it, so that the newest state is what gets sent."""
        await self._pace.wait()
        if not by_token and await self._outbox.budget.wait():
            self._outbox.metrics.rate_limits.labels("budget").inc()

    async def _send_globally(self, request: Callable[[], Awaitable[T]]) -> T:
        await self._outbox.gate.wait()
        self._outbox.metrics.requests.inc()
        return await self._send(None, request())

    async def _send(self, token: Token | None, request: Awaitable[T]) -> T:
        try:
            return await request
        except endpoints.FAILURES as error:
            if token and endpoints.fault_of(error) in (Fault.TOKEN_DEAD, Fault.BARRED):
                token.drop()
                raise TryAgain from None
            raise
        finally:
            self._pace.count()

    async def post(self, screen: Screen, *, by_token: bool) -> int:
        if by_token and (token := self.poster()):
            unsure, self.unsure = self.unsure, True
            message_id = await self._send(token, token.post(screen))
            self.unsure = unsure
            self.remember(Sent(token, message_id, message_id))
            return message_id
        # A retry of the same message keeps its nonce.
        nonce = f"{hash((self._posted, repr(screen.blocks))):x}"
        screen = await endpoints.drawn(screen)
        message_id = await self._send_globally(lambda: self._channel.post(screen, nonce))
        self._posted += 1
        return message_id

    async def edit(self, message_id: int, screen: Screen, *, keep_upload: bool) -> None:
        kept = (self._uploads[1] if self._uploads[0] == message_id else []) if keep_upload else None
        if editor := self.editor(message_id):
            message = await self._send(editor.token, editor.token.edit(editor.handle, screen, kept))
        else:
            screen = screen if keep_upload else await endpoints.drawn(screen)
            message = await self._send_globally(lambda: self._channel.edit(message_id, screen, kept))
        if not kept:
            self._uploads = message_id, endpoints.uploads_of(message) if screen.upload else []

    async def delete(self, message_id: int) -> None:
        """Delete a message. One that is already gone, or out of reach, is left at that."""
        if self.barred and not self.editor(message_id):
            return
        await self.wait_turn(by_token=bool(self.editor(message_id)))
        try:
            if editor := self.editor(message_id):
                await self._send(editor.token, editor.token.delete(editor.handle))
            else:
                await self._send_globally(lambda: self._channel.delete(message_id))
        except endpoints.FAILURES as error:
            if endpoints.fault_of(error) is Fault.PASSING:
                raise
        self._editors.pop(message_id, None)
