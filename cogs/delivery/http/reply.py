"""Answers one interaction, always within Discord's three seconds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import discord

from cogs.delivery.http import endpoints, faults
from cogs.delivery.http.endpoints import Json, Token
from cogs.delivery.http.faults import Fault
from cogs.delivery.http.retrying import retry
from cogs.screens.blocks import Form, Screen
from game.table.venue import Venue

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
_QUICK_UPLOAD = 200_000
_TRIES, _LONGEST_WAIT = 3, 3


class Sent(NamedTuple):
    """A message, and the means to edit it."""

    token: Token
    handle: int | None  # What the token knows it as.
    id: int | None
    uploads: Sequence[Json] = ()


_Request = Callable[[], Awaitable[Sent | None]]


class Reply:
    """If the answer is slow, the interaction is deferred and the answer follows.

    A failure to reach Discord is logged and gives None: by then any move is already saved.
    """

    def __init__(self, interaction: discord.Interaction, venue: Venue) -> None:
        self._channel_id = interaction.channel_id
        self.may_be_public = venue.has_public_messages
        self._has_channel = venue.posts_freely
        self.clicked_id = interaction.message.id if interaction.message else None
        self.on_private = bool(interaction.message and interaction.message.flags.ephemeral)
        self.clicked_is_deleted = False  # A tap takes time to arrive, and can outlive its message.
        self.on_ping = bool(interaction.message and interaction.message.content)
        self.token = Token(interaction, venue)
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        self._deferring: asyncio.Task[object] | None = None
        self._acknowledged = False
        self._thinking = False
        self.answered = self.failed = self.may_have_published = False
        self.sent_privately: dict[int, bool] = {}  # Whether each is tall, by its id.

    def clicked(self, message_id: int | None) -> bool:
        return self.clicked_id is not None and self.clicked_id == message_id

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._attempt(self._defer))

    async def _defer(self) -> None:
        if not self._acknowledged:
            # A command shows a private "thinking"; a control just stops spinning.
            self._thinking = self.clicked_id is None
            await self.token.defer(thinking=self._thinking)

    def _wait_after(self, error: Exception, failures: int) -> float | None:
        fault, wait = faults.fault_of(error), faults.asked_wait(error)
        self._acknowledged |= fault is Fault.ANSWERED
        hopeful = fault in (Fault.PASSING, Fault.ANSWERED) and failures < _TRIES and wait <= _LONGEST_WAIT
        return wait if hopeful else None

    async def _attempt(self, request: _Request, *, may_be_gone: bool = False) -> Sent | None:
        try:
            sent = await retry(request, self._wait_after)
        except faults.FAILURES as error:
            fault = faults.fault_of(error)
            if may_be_gone and fault is Fault.MESSAGE_GONE:
                self.clicked_is_deleted = True  # The token can still answer with a new message.
                return None
            level = logging.ERROR if fault is Fault.REJECTED else logging.WARNING
            log.log(level, "channel %s: an answer failed: %s", self._channel_id, faults.describe(error))
            self.token.drop()
            self.failed = True
            return None
        self._acknowledged = True
        return sent

    async def _answer(self, request: _Request, *, slow: bool = False, in_place: bool = False) -> Sent | None:
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        elif slow:
            await self._attempt(self._defer)
        sent = (
            await self._attempt(request, may_be_gone=in_place and self.on_private)
            if self.token.alive
            else None
        )
        self.answered = True
        return sent

    async def publish(self, screen: Screen) -> Sent | None:
        """Answer with a new public message. If that cannot be done in time, nothing is posted.

        A follow-up has no nonce, so the caller should then use the channel.
        """
        tried = False

        async def request() -> Sent | None:
            nonlocal tried
            if tried and not self._acknowledged and (message := await self._posted_after_all()):
                return as_sent(message)
            if not self._acknowledged:
                tried = True
                return as_sent(await self.token.answer(screen, private=False))
            if tried:
                # It was posted, and only word of it was lost.
                return as_sent(await self.token.fetch_answer())
            if self._thinking:
                await self.token.delete(None)
                self._thinking = False
            return None

        def as_sent(message: Json) -> Sent | None:
            if self._has_channel and endpoints.is_private(message):
                return None  # Discord has forced that.
            return Sent(self.token, None, int(message["id"]), endpoints.uploads_of(message))

        screen = await endpoints.drawn(screen)
        sent = await self._answer(request)
        self.may_have_published = tried and sent is None
        return sent

    async def _posted_after_all(self) -> Json | None:
        with suppress(*faults.FAILURES):
            return await self.token.fetch_answer()
        return None

    async def send(self, screen: Screen) -> Sent | None:
        """Answer with a new private message."""
        tried = posting = False

        async def request() -> Sent | None:
            nonlocal tried, posting
            if not self._acknowledged:
                tried = True
                return Sent(self.token, None, int((await self.token.answer(screen, private=True))["id"]))
            if self._thinking or tried:
                # If an earlier try got through, that is the message.
                message = await self.token.edit(None, screen)
                self._thinking = False
                return Sent(self.token, None, int(message["id"]))
            if posting:
                return None  # A follow-up has no nonce, and the last try may have got through.
            try:
                message_id = int((await self.token.post(screen, private=True))["id"])
            except faults.FAILURES as error:
                posting = faults.in_doubt(error)
                raise
            return Sent(self.token, message_id, message_id)

        screen = await endpoints.drawn(screen)
        # A large file may take longer to upload than Discord waits.
        slow = bool(screen.upload and len(screen.upload.args[0]) > _QUICK_UPLOAD)
        if (sent := await self._answer(request, slow=slow)) and sent.id:
            self.sent_privately[sent.id] = screen.tall
        return sent

    async def update(self, screen: Screen) -> Sent | None:
        """Answer by changing the clicked message."""

        async def request() -> Sent:
            if self._acknowledged:
                await self.token.edit(None, screen)
            else:
                await self.token.answer_in_place(screen)
            return Sent(self.token, None, self.clicked_id)

        screen = await endpoints.drawn(screen)
        if (sent := await self._answer(request, in_place=True)) and sent.id and self.on_private:
            self.sent_privately[sent.id] = screen.tall
        return sent

    async def acknowledge(self) -> None:
        """Answer a control by changing nothing."""
        await self._answer(self._defer)

    async def remove_clicked(self) -> None:
        """Answer by deleting the clicked message. Anything else follows."""

        async def request() -> None:
            await self.token.delete(None)

        await self._answer(request, slow=True)

    async def ask(self, form: Form) -> bool:
        """Answer with a modal. False if the click had to be deferred, after which none can open."""
        in_time = self._deferring is None

        async def request() -> None:
            if not self._acknowledged:
                await self.token.open_form(form)

        if in_time:
            await self._answer(request)
        return in_time

    async def show(self, screen: Screen) -> Sent | None:
        """Answer privately: in place if a private message was clicked and is there, and otherwise anew."""
        if self.on_private and not (self.answered or self.clicked_is_deleted):
            sent = await self.update(screen)
            if not self.clicked_is_deleted:
                return sent
        return await self.send(screen)
