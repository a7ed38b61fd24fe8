"""Requests to one table's channel: paced, and through an interaction token wherever one will do."""

from __future__ import annotations

import secrets
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from cogs import wire
from cogs.live.limits import ChannelPace
from cogs.reply import Sent
from cogs.ui.blocks import Screen
from cogs.wire import Fault, Token

if TYPE_CHECKING:
    from cogs.live.hall import Hall

T = TypeVar("T")


class TryAgain(Exception):
    """The request failed in a way that the next try avoids, such as by going without a dead token."""


class Channel:
    def __init__(self, hall: Hall, channel_id: int, guild_id: int) -> None:
        self._hall = hall
        self._channel = hall.client.get_partial_messageable(channel_id, guild_id=guild_id)
        self._pace = ChannelPace()
        self._editors: dict[int, Sent] = {}
        self._nonce = secrets.randbits(48)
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

    async def wait_turn(self, *, by_token: bool) -> None:
        """Call before each request, and render after it, so that the newest state is what gets sent."""
        await self._pace.wait()
        if not by_token and await self._hall.budget.wait():
            self._hall.metrics.rate_limits.labels("budget").inc()

    async def _request(self, token: Token | None, request: Callable[[], Awaitable[T]]) -> T:
        if token is None:
            self._hall.metrics.requests.inc()
        try:
            return await request()
        except wire.FAILURES as error:
            if token and wire.fault_of(error) in (Fault.TOKEN_DEAD, Fault.BARRED):
                token.drop()
                raise TryAgain from None
            raise
        finally:
            self._pace.count()

    async def post(self, screen: Screen) -> int:
        token = self.poster()

        async def request() -> int:
            if token:
                message_id = await token.post(screen)
                self.remember(Sent(token, message_id, message_id))
                return message_id
            # With the same nonce, Discord posts only once when the answer to an earlier try was lost.
            nonce = f"{self._nonce ^ hash(repr(screen.blocks)) & (2**64 - 1):x}"
            message = await self._channel.send(nonce=nonce, **await wire.for_send(screen))
            return int(message.id)

        message_id = await self._request(token, request)
        self._nonce += 1
        return message_id

    async def edit(self, message_id: int, screen: Screen, *, keep_upload: bool) -> None:
        editor = self.editor(message_id)

        async def request() -> None:
            if editor:
                await editor.token.edit(editor.handle, screen, keep_upload=keep_upload)
            else:
                fields = await wire.for_edit(screen, keep_upload=keep_upload)
                await self._channel.get_partial_message(message_id).edit(**fields)

        await self._request(editor.token if editor else None, request)

    async def delete(self, message_id: int) -> None:
        """Delete a message. One that is already gone, or out of reach, is left at that."""
        await self.wait_turn(by_token=bool(self.editor(message_id)))
        editor = self.editor(message_id)

        async def request() -> None:
            await (
                editor.token.delete(editor.handle)
                if editor
                else self._channel.get_partial_message(message_id).delete()
            )

        try:
            await self._request(editor.token if editor else None, request)
        except wire.FAILURES as error:
            if wire.fault_of(error) is Fault.PASSING:
                raise
        self._editors.pop(message_id, None)
