"""Requests to one table's channel: paced, within the budget, and never posted twice."""

import secrets
from collections.abc import Awaitable, Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

import discord

from cogs.delivery.http import endpoints, faults, limits
from cogs.delivery.http.endpoints import Json, Token
from cogs.delivery.http.faults import Fault
from cogs.delivery.http.reply import Reply, Sent
from cogs.delivery.http.retrying import back_off, retry
from cogs.delivery.messages.bar import Bar
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.screens.blocks import Screen
from game.table.venue import Venue

T = TypeVar("T")

TABLE = "table"  # The purpose of the one message that is edited.
_OLD_AFTER = 3600 - 60
_EARLIER_TOKENS = 2  # A visitor's token has five posts, which may not reach to a game's standings.
_POSTS_IN_DOUBT = 4
_TRIES, _LONGEST_WAIT = 3, 10


class TryAgain(Exception):
    """The request failed in a way that the next try avoids, such as by going without a dead token."""


class Posted(NamedTuple):
    id: int
    as_sent: bool  # False if an earlier try, which may have said something else, is what got through.


class Tried(NamedTuple):
    purpose: Hashable
    has_picture: bool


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
        self.bar = Bar()
        self.resting = False  # The bot's own token is not used until the next click.
        self.last_tried = Tried(None, False)
        self._spare_tokens: tuple[Token, ...] = ()  # To post with while barred, the best first.

    @property
    def posts_by_token(self) -> bool:
        return self._venue.posts_by_token or self.bar.stands

    @property
    def barred(self) -> bool:
        return self.resting or self.bar.stands or not self._venue.posts_freely

    def refused(self, error: Exception) -> None:
        if isinstance(error, discord.HTTPException) and error.status != 401:
            self.bar.refused(error.code)
        else:
            self.resting = True  # The fault is the token's, and no player can cure it.

    def clicked(self, reply: Reply) -> None:
        self.resting = False
        self.bar.clicked()
        # Everyone else sees a follow-up to a private panel as a reply to a deleted message. That is
        # put up with only where there is no other way.
        if self._venue.has_public_messages and reply.may_be_public:
            better = self._spare_tokens[:1] if reply.on_private and not self.barred else ()
            earlier = self._spare_tokens[:_EARLIER_TOKENS] if self.barred else ()
            self._spare_tokens = (*better, reply.token, *earlier)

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
        return next((each for each in self._spare_tokens if each.can_post), None) if self.barred else None

    @property
    def can_post(self) -> bool:
        return not self.barred or self._poster() is not None

    def can_edit(self, message_id: int) -> bool:
        return not self.barred or self._editor(message_id) is not None

    def shut(self) -> None:
        """Make no more requests of any kind until the next click."""
        self.resting, self._spare_tokens, self._editors = True, (), {}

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
        await self._sending.pass_gate()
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

    async def _post_by(self, token: Token, screen: Screen) -> Json:
        # A follow-up has no nonce, so one that fails is not tried again.
        spare, self._spare_tokens = self._spare_tokens, ()
        try:
            message = await self._send_by(token, token.post(screen))
        except TryAgain:
            self._spare_tokens = self._spare_tokens or spare  # It surely posted nothing.
            raise
        id = int(message["id"])
        if endpoints.is_private(message):  # Discord has forced that, so nobody else has been told.
            with suppress(*faults.FAILURES):
                await token.delete(id)
            raise TryAgain
        self._spare_tokens = self._spare_tokens or spare
        self._editors[id] = Sent(token, id, id)
        return message

    async def _post_as_bot(self, screen: Screen, purpose: Hashable, nonce: str = "") -> tuple[Json, bool]:
        attempt = self._attempts.get(purpose) or _Attempt(nonce or secrets.token_hex(12))
        self._attempts = dict(list(self._attempts.items())[-_POSTS_IN_DOUBT:]) | {purpose: attempt}
        as_sent = not attempt.failed
        try:
            message = await self._send_globally(lambda: self._channel.post(screen, attempt.nonce))
        finally:
            attempt.failed = True
        del self._attempts[purpose]
        return message, as_sent

    async def try_again(self, screen: Screen, purpose: Hashable) -> None:
        """Post with the bot's own token, in spite of the bar."""
        await self._window.wait()
        await self._sending.wait_for_budget()
        self.last_tried = Tried(purpose, False)
        await self._post_as_bot(screen, purpose)

    async def post(self, screen: Screen, purpose: Hashable, nonce: str = "") -> Posted:
        """Every try for one purpose has the same nonce, so that Discord posts only one of them."""
        screen = await endpoints.drawn(screen)
        if not self.can_post:
            raise TryAgain
        self.last_tried = Tried(purpose, screen.upload is not None)
        if token := self._poster():
            message, as_sent = await self._post_by(token, screen), True
        else:
            message, as_sent = await self._post_as_bot(screen, purpose, nonce)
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
        except faults.FAILURES as error:
            if faults.fault_of(error) is Fault.BARRED:
                self.refused(error)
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
        self.last_tried = Tried(TABLE, screen.upload is not None)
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
        self.last_tried = Tried(None, False)
        try:
            if editor := self._editor(message_id):
                await self._send_by(editor.token, editor.token.delete(editor.handle))
            elif not self.barred:
                await self._send_globally(lambda: self._channel.delete(message_id))
        except faults.FAILURES as error:
            fault = faults.fault_of(error)
            gone = fault in (Fault.MESSAGE_GONE, Fault.CHANNEL_GONE)
            if fault in (Fault.PASSING, Fault.BARRED) or (or_raise and not gone):
                raise
        self._editors.pop(message_id, None)
