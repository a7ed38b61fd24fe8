"""The table's own message, which is edited to follow the game."""

import logging
from collections.abc import Callable
from math import inf

from cogs.delivery.http import faults
from cogs.delivery.http.endpoints import Token
from cogs.delivery.http.faults import Fault
from cogs.delivery.http.reply import Reply
from cogs.delivery.messages.channel import TABLE, Channel, TryAgain
from cogs.delivery.messages.last_sent import LastSent
from cogs.delivery.messages.taps import TapGuard
from cogs.screens.blocks import Screen, Upload
from runtime.clocks import monotonic
from runtime.running import RunningTable
from storage.posts import Posts

log = logging.getLogger(__name__)


class TableMessage:
    def __init__(
        self,
        table: RunningTable,
        channel: Channel,
        posts: Posts,
        litter: list[int],
        render: Callable[[], Screen],
    ) -> None:
        self._table, self._channel, self._render = table, channel, render
        self._posts, self._litter = posts, litter
        self._upload: Upload | None = None
        self._step_shown = ""
        self._keeping_refused_in: int | None = None  # The round in which Discord would not keep a picture.
        self._stray: Token | None = None  # It may have posted a table that nothing is known of.
        # The same in every process, since a stop may come before the first message's id is saved.
        self._first_nonce = "" if posts.message_id else f"{table.id:x}t"
        self.last_sent = LastSent()
        self.guard = TapGuard()
        self.wanted_anew = False
        self.posted_at = -inf

    def forget(self) -> None:
        self.last_sent.forget()
        self._upload = None

    def become(self, message_id: int | None) -> None:
        if self._posts.message_id and self._posts.message_id != message_id:
            self._litter.append(self._posts.message_id)
            self.wanted_anew = False
        if message_id != self._posts.message_id:
            self._posts.message_id, self.posted_at = message_id, monotonic()
            self._first_nonce = ""

    def found(self, message_id: int) -> None:
        """Take in a table that was posted although its answer was lost."""
        if (self._posts.message_id or 0) > message_id:
            self._litter.append(message_id)
        else:
            self.become(message_id)
            self.forget()

    async def answer(self, reply: Reply, *, anew: bool) -> None:
        screen, self._step_shown = self._render(), self._table.view.step_key
        if anew:
            self.guard = TapGuard()
        with self.last_sent.writing(screen, self._table.revision), self.guard.changing(screen):
            sent = await (reply.publish(screen) if anew else reply.update(screen))
            if sent is None:
                self.wanted_anew |= anew
                self._stray = reply.token if reply.may_have_published else self._stray
                self.forget()
            else:
                self._channel.remember(sent)
                self._upload = screen.upload
                self.become(sent.id)

    async def remove_stray(self) -> None:
        try:
            if self._stray:
                await self._stray.delete(None)
        except faults.FAILURES as error:
            if faults.fault_of(error) is Fault.PASSING:
                raise
        self._stray = None

    async def show(self, *, come_down: Callable[[], bool]) -> bool:
        """Bring the message up to date, as far as the channel allows. True if that took a new one."""
        message_id = self._posts.message_id
        editable = message_id and self._channel.can_edit(message_id)
        needed = self.wanted_anew or not editable
        anew = self._table.is_open and self._channel.can_post and (needed or come_down())
        if self.last_sent.writers or not (anew or editable):
            return False  # Any click that is being answered with the table asks again when it is done.
        # After a move it surely differs, and may well have changed again by the time that it can be sent.
        unmoved = not anew and self._table.view.step_key == self._step_shown
        if unmoved and self.last_sent.still_shows(self._render(), self._table.revision):
            return False
        await self._channel.wait_turn(None if anew else message_id)
        if self.last_sent.writers or message_id != self._posts.message_id:
            raise TryAgain
        if anew and not (needed or come_down()):
            raise TryAgain  # Someone has tapped during the wait.
        screen = self._render()
        upload, self._upload, self._step_shown = self._upload, None, self._table.view.step_key
        with self.last_sent.writing(screen, self._table.revision), self.guard.changing(screen):
            if anew or not message_id:
                may_be_older = bool(self._first_nonce and self._table.revision)
                posted = await self._channel.post(screen, TABLE, self._first_nonce)
                self.become(posted.id)
                self.wanted_anew = False
                self.guard.arrived()
                if may_be_older or not posted.as_sent:
                    raise TryAgain
            else:
                await self._edit(message_id, screen, same_picture=screen.upload == upload)
            self._upload = screen.upload
        if not self.last_sent.known:
            raise TryAgain
        return anew

    async def _edit(self, message_id: int, screen: Screen, *, same_picture: bool) -> None:
        round = len(self._table.view.sheets)
        keep = screen.upload and same_picture and self._keeping_refused_in != round
        kept = self._channel.pictures(message_id) if keep else []
        try:
            await self._channel.edit(message_id, screen, kept)
        except faults.FAILURES as error:
            fault = faults.fault_of(error)
            if fault is Fault.REJECTED and kept:
                log.warning("table %s: Discord would not keep a picture, so it is sent again", self._table.id)
                self._keeping_refused_in = round
            elif fault not in (Fault.MESSAGE_GONE, Fault.NOT_EDITABLE):
                raise
            elif self._posts.message_id == message_id:
                self._litter += [message_id] * (fault is Fault.NOT_EDITABLE)
                self._posts.message_id = None
            raise TryAgain from None
