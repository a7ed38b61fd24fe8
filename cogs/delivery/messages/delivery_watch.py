"""Tells a table who has not been shown the game as it stands, so that its clocks wait for them."""

import asyncio

from cogs.delivery.messages.panels import Panels
from cogs.delivery.messages.publisher import Publisher
from cogs.delivery.messages.shared_sending import SharedSending
from game.commands import OutOfTouch, UpcardShown
from game.table_view import Status
from runtime.clocks import monotonic
from runtime.running import RunningTable

# Slower than this is failing. It is less than the shortest steal window and the grace before it.
_LATE_AFTER = 5
# A move made later than this before its limit wins no time by being slow to be shown.
_LAST_MOMENT = 1.5
# One panel that fails for this long counts as dismissed, so that it cannot hold the table.
_PANEL_PATIENCE = 180


class DeliveryWatch:
    def __init__(
        self, table: RunningTable, sending: SharedSending, publisher: Publisher, panels: Panels
    ) -> None:
        self._table, self._sending, self._publisher, self._panels = table, sending, publisher, panels
        view = table.view
        self._turn, self._step = view.turn_key, (view.step_key, view.call)
        self._turn_revision = self._step_revision = table.revision
        self._turn_since = self._step_since = monotonic()
        self._late: frozenset[int] = frozenset()
        self._timer: asyncio.TimerHandle | None = None

    def changed(self) -> None:
        view = self._table.view
        turn, step = view.turn_key, (view.step_key, view.call)
        if turn != self._turn:
            self._turn_revision, self._turn_since = self._table.revision, monotonic()
        if (turn, step) != (self._turn, self._step):
            self._turn, self._step, self._step_revision = turn, step, self._table.revision
            self.expect_delivery()

    def expect_delivery(self) -> None:
        self._step_since = monotonic()
        self._check_at(self._step_since + _LATE_AFTER)

    def _check_at(self, time: float) -> None:
        """A check that is due sooner stays, and sets the next."""
        if self._table.released:
            return
        if self._timer and self._timer.when() > time:
            self._timer.cancel()
        elif self._timer:
            return
        self._timer = asyncio.get_running_loop().call_at(time + 0.001, self._ring)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _ring(self) -> None:
        self._timer = None
        waits = [_LATE_AFTER]
        if self._out_of_touch() | self._late:
            self._sending.spawn(self._tell())
            waits.append(_PANEL_PATIENCE)
        times = [since + wait for since in (self._turn_since, self._step_since) for wait in waits]
        if later := [time for time in times if time > monotonic()]:
            self._check_at(min(later))

    def objection(self) -> OutOfTouch | None:
        """A time limit is about to run out, so there is no more waiting to see whether a message is late."""
        if (late := self._out_of_touch(_LAST_MOMENT)) == self._late:
            return None
        self._late = late
        self._check_at(monotonic())
        self._publisher.refresh()
        return self._news()

    def _news(self) -> OutOfTouch:
        return OutOfTouch(self._late, monotonic() - self._step_since)

    def _sees(self, user_id: int, waited: float, *, on_turn: bool) -> bool:
        patient = waited < _PANEL_PATIENCE
        if on_turn and patient and self._publisher.ping.on_its_way:
            return False  # Their panel may have been dismissed, and Discord does not say.
        shown = self._panels.revision_shown_to(user_id)
        if shown is not None and shown >= (self._step_revision if on_turn else self._turn_revision):
            return True
        if on_turn and shown is None and (self._publisher.ping.posted or self._table.view.turn_noticed):
            return True  # Having been told outlasts a restart, which forgets what the table shows.
        if on_turn and shown is None and self._publisher.ping.owed and self._publisher.posts_by_token:
            return False  # They can be told after someone's next click.
        no_panel = shown is None or not patient
        return no_panel and self._publisher.message.last_sent.revision >= self._turn_revision

    def _out_of_touch(self, late_after: float = _LATE_AFTER) -> frozenset[int]:
        view, found = self._table.view, set()
        for index, seat in enumerate(view.seats if view.status is Status.PLAYING else ()):
            on_turn = index == view.dealt.turn
            waited = monotonic() - (self._step_since if on_turn else self._turn_since)
            overdue = waited >= late_after or seat.user_id in self._late
            if (
                seat.user_id
                and seat.here
                and overdue
                and not self._sees(seat.user_id, waited, on_turn=on_turn)
            ):
                found.add(seat.user_id)
        return frozenset(found)

    async def _tell(self) -> None:
        if (late := self._out_of_touch()) != self._late:
            self._late = late
            await self._table.submit(self._news())

    async def delivered(self) -> None:
        if self._late:
            await self._tell()
        if self._publisher.current and self._panels.current and (view := self._table.view).awaits_showing:
            await self._table.submit(UpcardShown(view.upcard_key))
