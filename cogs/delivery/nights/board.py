"""A night's one standing message. Its nonces are the same in every process."""

from collections.abc import Callable, Container, Hashable
from dataclasses import replace

from cogs.delivery.http import faults
from cogs.delivery.http.faults import Fault
from cogs.delivery.messages.channel import Channel
from cogs.screens.blocks import Screen
from cogs.screens.formatter import Formatter
from cogs.screens.night import board
from cogs.screens.night.view import NightView
from runtime.running_night import RunningNight

_BOARD = "board"


class Board:
    def __init__(
        self,
        running: RunningNight,
        channel: Channel,
        view: Callable[[Container[int]], NightView],
    ) -> None:
        self._running, self._channel, self._view = running, channel, view
        self._shown: Screen | None = None
        self._lost: int | None = None  # A message that is deleted, or can no longer be edited.
        self._strays: set[int] = set()
        self._pictures = True
        # A stop may have come just after a post, which Discord would answer with as it was then.
        self._in_doubt = running.posts.edition != running.night.edition

    def _render(self, hidden: Container[int]) -> Screen:
        view = self._view(hidden)
        fmt = Formatter(view.night.programme.setup.language, text_only=not self._pictures)
        return board.render(fmt, view)

    def deleted(self, message_id: int) -> bool:
        if ours := message_id == self._running.posts.message_id:
            self._lost = message_id
        return ours

    def pressed(self, message_id: int) -> None:
        """An older one may be from a post whose answer and nonce were both lost. A newer is on its way in."""
        if message_id < (self._running.posts.message_id or 0):
            self._strays.add(message_id)

    def _editable(self, edition: int) -> int | None:
        posts = self._running.posts
        return posts.message_id if posts.edition == edition and posts.message_id != self._lost else None

    async def show(self, hidden: Container[int]) -> None:
        edition = self._running.night.edition
        if self._editable(edition) and self._render(hidden) == self._shown:
            return
        await self._channel.wait_turn(self._editable(edition))
        if self._running.night.edition != edition:
            return  # The next pass opens its threads first.
        screen, self._shown = self._render(hidden), None
        try:
            await self._send(edition, screen)
        except faults.FAILURES as error:
            fault = faults.fault_of(error)
            if fault in (Fault.MESSAGE_GONE, Fault.NOT_EDITABLE) and self._editable(edition):
                self._lost = self._running.posts.message_id
            elif fault in (Fault.BARRED, Fault.REJECTED) and screen.upload:
                self._pictures = False
            else:
                raise
        if self._shown is None:
            await self.show(hidden)

    async def _send(self, edition: int, screen: Screen) -> None:
        if message_id := self._editable(edition):
            await self._channel.edit(message_id, screen, [])
        else:
            # Named by the message that it replaces, so that a try for an older edition counts too.
            nonce = f"{self._running.night.id:x}b{(self._running.posts.message_id or 0) % 2**28:x}"
            posted = await self._channel.post(screen, (_BOARD, nonce), nonce)
            await self._adopt(posted.id, edition)
            in_doubt, self._in_doubt = self._in_doubt, False
            if in_doubt or not posted.as_sent:
                return
        self._shown = screen

    async def found(self, purpose: Hashable, message_id: int) -> None:
        if isinstance(purpose, tuple) and purpose[0] == _BOARD:
            await self._adopt(message_id, self._running.night.edition)

    async def _adopt(self, message_id: int, edition: int) -> None:
        posts = self._running.posts
        litter = (*posts.litter, *filter(None, {posts.message_id} - {message_id}))
        await self._running.save_posts(replace(posts, message_id=message_id, edition=edition, litter=litter))

    async def tidy(self) -> None:
        while litter := self._running.posts.litter:
            await self._channel.delete(litter[0])
            await self._running.save_posts(replace(self._running.posts, litter=litter[1:]))
            self._strays.discard(litter[0])
        for message_id in list(self._strays):
            await self._channel.delete(message_id)
            self._strays.discard(message_id)
