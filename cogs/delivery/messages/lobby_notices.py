"""Deletes what players were privately refused in a lobby, since little of it is true afterwards."""

from contextlib import suppress

from cogs.delivery.http import faults
from cogs.delivery.http.reply import Sent
from cogs.delivery.messages.chatter import Chatter
from cogs.delivery.messages.shared_sending import SharedSending
from game.table_view import Status
from runtime.running import RunningTable


class LobbyNotices:
    __slots__ = ("_chatter", "_notices", "_sending", "_table")

    def __init__(self, table: RunningTable, sending: SharedSending, chatter: Chatter) -> None:
        self._table, self._sending, self._chatter = table, sending, chatter
        self._notices: tuple[tuple[int, Sent], ...] = ()  # Each with its reader.

    def add(self, reader: int, notice: Sent) -> None:
        self._notices = (*(each for each in self._notices if each[1].token.alive), (reader, notice))
        self.changed()  # The deal may have come while it was on its way.

    def changed(self) -> None:
        if self._notices and self._table.view.status is not Status.LOBBY:
            for reader, notice in self._notices:
                self._sending.spawn(self._delete(reader, notice))
            self._notices = ()

    async def _delete(self, reader: int, notice: Sent) -> None:
        with suppress(*faults.FAILURES):  # Its reader can dismiss it, and may have.
            if notice.token.alive:
                await notice.token.delete(notice.handle)
                self._chatter.remove(notice.id or 0, reader)
