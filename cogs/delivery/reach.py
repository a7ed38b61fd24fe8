"""Tells a table who has not been shown the game as it stands, so that its clocks wait for them."""

import asyncio

from cogs.delivery.outbox import Outbox
from cogs.delivery.panels import Panels
from cogs.delivery.publisher import Publisher
from game.commands import OutOfTouch, UpcardShown
from game.table_view import Status
from runtime.clocks import monotonic
from runtime.running import RunningTable

# Slower than this is failing. It is less than the shortest steal window and the grace before it.
_LATE_AFTER = 5
# One panel that fails for this long counts as dismissed, so that it cannot hold the table.
_PANEL_PATIENCE = 180


class Reach:
    def __init__(self, table: RunningTable, outbox: Outbox, publisher: Publisher, panels: Panels) -> None:
        self._table, self._outbox, self._publisher, self._panels = table, outbox, publisher, panels
        view = table.view
        self._turn, self._step = (view.status, view.upcard_key), (view.step_key, view.wants_ping)
        self._turn_revision = self._step_revision = table.revision
        self._since = monotonic()
        self._late: frozenset[int] = frozenset()
        self._timer: asyncio.TimerHandle | None = None

    def changed(self) -> None:
        view = self._table.view
        turn, step = (view.status, view.upcard_key), (view.step_key, view.wants_ping)
        if turn != self._turn:
            self._turn_revision = self._table.revision
        if (turn, step) != (self._turn, self._step):
            self._turn, self._step, self._step_revision = turn, step, self._table.revision
            self.expect_delivery()

    def expect_delivery(self) -> None:
        self._since = monotonic()
        self._check_in(_LATE_AFTER)

    def _check_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds + 0.001, self._ring)

    def _ring(self) -> None:
        if not self._table.released and self._out_of_touch() | self._late:
            self._outbox.spawn(self._tell())
            if (patience := self._since + _PANEL_PATIENCE - monotonic()) > 0:
                self._check_in(patience)

    def _sees(self, user_id: int, *, on_turn: bool) -> bool:
        if on_turn and self._publisher.ping.owed:
            return False  # Their panel may have been dismissed, and Discord does not say.
        shown = self._panels.revision_shown_to(user_id)
        if shown is not None and shown >= (self._step_revision if on_turn else self._turn_revision):
            return True
        no_panel = shown is None or monotonic() - self._since >= _PANEL_PATIENCE
        return no_panel and self._publisher.message.last_sent.revision >= self._turn_revision

    def _out_of_touch(self) -> frozenset[int]:
        view, overdue = self._table.view, monotonic() - self._since >= _LATE_AFTER
        if view.status is not Status.PLAYING:
            return frozenset()
        return frozenset(
            seat.user_id
            for index, seat in enumerate(view.seats)
            if seat.user_id and seat.here and (overdue or seat.user_id in self._late)
            if not self._sees(seat.user_id, on_turn=index == view.dealt.turn)
        )

    async def _tell(self) -> None:
        if (late := self._out_of_touch()) != self._late:
            self._late = late
            await self._table.submit(OutOfTouch(late))

    async def delivered(self) -> None:
        if self._late:
            await self._tell()
        if self._publisher.current and self._panels.current and (view := self._table.view).awaits_showing:
            await self._table.submit(UpcardShown(view.upcard_key))
