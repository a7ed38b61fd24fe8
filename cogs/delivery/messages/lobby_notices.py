"""Deletes what people were privately refused in a lobby, once it may have stopped being true."""

from collections.abc import Callable
from contextlib import suppress
from itertools import filterfalse
from typing import NamedTuple

from cogs.delivery.http import faults
from cogs.delivery.http.reply import Sent
from cogs.delivery.messages.chatter import Chatter
from cogs.delivery.messages.shared_sending import SharedSending
from game.table_view import Status, TableView
from runtime.running import RunningTable

# The others stay while people come and go, so that there is time to read them.
_ABOUT_THE_SEATS = {
    *("host-deals", "host-only", "too-few", "too-few-alone", "table-full"),
    *("not-seated", "already-seated", "seats-kept", "no-computers", "deal-beyond-reach"),
}
_Seating = tuple[int | None, ...]


class _Notice(NamedTuple):
    reader: int
    sent: Sent
    seating: _Seating | None  # What it was true of. None if it holds for as long as the lobby.

    def holds_at(self, table: TableView) -> bool:
        return table.status is Status.LOBBY and self.seating in (None, _seating(table))


def _seating(table: TableView) -> _Seating:
    return table.host, *(seat.user_id for seat in table.seats)


class LobbyNotices:
    __slots__ = ("_chatter", "_notices", "_sending", "_table")

    def __init__(self, table: RunningTable, sending: SharedSending, chatter: Chatter) -> None:
        self._table, self._sending, self._chatter = table, sending, chatter
        self._notices: tuple[_Notice, ...] = ()

    def add(self, reader: int, sent: Sent, code: str, refused_at: TableView) -> None:
        """It replaces the reader's last. The table may have changed while it was on its way."""
        self._delete_where(lambda each: each.reader == reader)
        self._notices += (_Notice(reader, sent, _seating(refused_at) if code in _ABOUT_THE_SEATS else None),)
        self.changed()

    def changed(self) -> None:
        if self._notices:
            self._delete_where(lambda each: not each.holds_at(self._table.view))

    def _delete_where(self, is_over: Callable[[_Notice], bool]) -> None:
        deletable = [each for each in self._notices if each.sent.token.alive]
        self._notices = tuple(filterfalse(is_over, deletable))
        for each in filter(is_over, deletable):
            self._sending.spawn(self._delete(each))

    async def _delete(self, notice: _Notice) -> None:
        with suppress(*faults.FAILURES):  # Its reader can dismiss it, and may have.
            await notice.sent.token.delete(notice.sent.handle)
            self._chatter.remove(notice.sent.id or 0, notice.reader)
