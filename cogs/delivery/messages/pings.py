"""Calls a player who has not noticed their turn, and takes the call away afterwards."""

from collections.abc import Callable

from cogs.delivery.http import faults
from cogs.delivery.http.faults import Fault
from cogs.delivery.messages.channel import Channel
from cogs.screens.blocks import Screen
from game.table.reminders import Why
from runtime.running import RunningTable
from storage.posts import Posts

PING = "ping"


class Ping:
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
        if posts.ping_id and posts.ping_key is None:
            posts.ping_key = self._wanted()
        self._expiry_shown = table.times_as_saved.get("expiry")
        self.given_up: str | None = None  # The call that Discord has refused for good.

    @property
    def _posted_for(self) -> str | None:
        return self._posts.ping_key if self._posts.ping_id else None

    def _wanted(self) -> str | None:
        return call.key if (call := self._table.view.call) else None

    @property
    def posted(self) -> bool:
        return self._posted_for is not None and self._posted_for == self._wanted()

    @property
    def owed(self) -> bool:
        return self._wanted() not in (None, self._posted_for, self.given_up)

    @property
    def on_its_way(self) -> bool:
        return self.owed and self._channel.can_post

    def become(self, message_id: int | None, turn: str | None) -> None:
        if self._posts.ping_id and self._posts.ping_id != message_id:
            self._litter.append(self._posts.ping_id)
        self._posts.ping_id, self._posts.ping_key = message_id, turn

    def found(self, message_id: int, turn: str) -> None:
        """Take in a ping that was posted although its answer was lost."""
        if turn == self._wanted():
            self.become(message_id, turn)
        else:
            self._litter.append(message_id)

    async def show(self) -> None:
        if self._wanted() != self._posted_for or not self._posted_for:
            self.become(None, None)
        if self.on_its_way:
            await self._channel.wait_turn()
            if turn := self._wanted():
                self._expiry_shown = int(self._table.view.expiry)
                self.become((await self._channel.post(self._render(), (PING, turn))).id, turn)
        elif (message_id := self._posts.ping_id) and self._names_wrong_expiry():
            await self._correct(message_id)

    def _names_wrong_expiry(self) -> bool:
        view = self._table.view
        warns = self.posted and view.call is not None and view.call.why is Why.EXPIRY
        return warns and self._expiry_shown != int(view.expiry)

    async def _correct(self, message_id: int) -> None:
        if not self._channel.can_edit(message_id):
            return
        await self._channel.wait_turn(message_id)
        if self._names_wrong_expiry():
            expiry = int(self._table.view.expiry)
            try:
                await self._channel.edit(message_id, self._render(), [])
            except faults.FAILURES as error:
                if faults.fault_of(error) not in (Fault.MESSAGE_GONE, Fault.NOT_EDITABLE, Fault.REJECTED):
                    raise
            self._expiry_shown = expiry
