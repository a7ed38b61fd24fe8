"""Makes Discord show a night's true state. It works from the newest state, so a failure costs nothing."""

import logging
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from functools import partial

from cogs.delivery.http import endpoints, faults
from cogs.delivery.http.faults import Fault
from cogs.delivery.messages.channel import Channel
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.delivery.nights.board import Board
from cogs.delivery.nights.event import Event
from cogs.delivery.nights.pings import Pings
from cogs.delivery.nights.threads import Threads
from cogs.screens.night.view import NightView
from game.night import schedule
from game.night.night import Ending, Stage
from game.refusal import Refusal
from game.table.days import DAY
from game.table.venue import Venue
from runtime.clocks import monotonic
from runtime.refresher import Refresher
from runtime.registry import TableRegistry
from runtime.running_night import RunningNight
from storage.boards import players
from storage.databases.database import StorageError

log = logging.getLogger(__name__)

_Job = Callable[[], Awaitable[None]]
_REFUSED_RETRY, _LONGEST_RETRY = 30, 1800


class NightPublisher:
    def __init__(
        self,
        running: RunningNight,
        tables: TableRegistry,
        sending: SharedSending,
        may_post: Callable[[], bool],
    ) -> None:
        self.running, self._sending, self._may_post = running, sending, may_post
        self._database = tables.services.database
        self._channel = channel = Channel(sending, running.night.channel_id, Venue.SERVER)
        self._threads = Threads(running, tables, sending)
        self._board = Board(running, channel, self._view)
        self._pings, self._event = Pings(running, channel), Event(running, sending)
        # Threads come first, since Discord announces each one, and that would bury the standings.
        self._jobs = (
            self._threads.open_tables,
            self._show_board,
            self._pings.post,
            self._board.tidy,
            self._event.keep,
        )
        self._backed_off: dict[_Job, tuple[int, float]] = {}  # Failures in a row, and when to try again.
        self._refresher = Refresher(self._do_jobs, sending.spawn, partial(sending.metrics.report, None))

    async def _hidden(self) -> set[int]:
        return await players.hidden_ids(self._database, self.running.night.guild_id)

    def _view(self, hidden: Container[int]) -> NightView:
        return NightView(self.running.night, hidden, self.running.progress, self._threads.refused)

    async def view(self) -> NightView:
        return self._view(await self._hidden())

    async def _show_board(self) -> None:
        await self._board.show(await self._hidden())  # Hiding someone meanwhile brings another pass.

    def refresh(self) -> None:
        self._refresher.wake()

    def clicked(self) -> None:
        """Whatever Discord has refused may have been mended."""
        self._backed_off = {}
        self.refresh()

    def board_pressed(self, message_id: int) -> None:
        self._board.pressed(message_id)

    def stop(self) -> None:
        self._refresher.stop()

    def message_seen(self, nonce: str, message_id: int) -> None:
        if self._channel.seen(nonce, message_id):
            self.clicked()

    def message_deleted(self, message_id: int) -> None:
        if self._board.deleted(message_id):
            self.refresh()

    async def _take_in_lost_posts(self) -> None:
        for purpose, message_id in self._channel.found():
            await self._board.found(purpose, message_id)
            await self._pings.found(purpose)

    async def _do_jobs(self) -> None:
        night = self.running.night
        if night.stage is Stage.DRAFT:
            return
        if not self._may_post():
            self._refresher.retry_in(_REFUSED_RETRY)
            return
        await self._sending.make_way()
        for job in (self._event.keep,) if night.ending is Ending.UNSEEN else self._jobs:
            await self._attempt(self._take_in_lost_posts)
            await self._attempt(job)
        if night.ended_at is not None and not self._refresher.stale:
            self._backed_off.pop(self._threads.open_tables, None)
            if self._backed_off.keys() <= {self.running.retire} or endpoints.now() > night.ended_at + DAY:
                await self._attempt(self.running.retire)
        if self._backed_off:
            self._refresher.retry_in(
                min(until for _, until in self._backed_off.values()) - monotonic() + 0.001
            )

    async def _attempt(self, job: _Job) -> None:
        failures, until = self._backed_off.get(job, (0, 0))
        if self.running.let_go or until > monotonic():
            return
        self._backed_off.pop(job, None)
        try:
            await job()
            return
        except StorageError as error:
            self._sending.metrics.report(None, error)
            wait = faults.retry_delay(error, failures + 1)
        except Refusal:  # Something has changed meanwhile, such as a table opened in a thread.
            wait = 1
        except faults.FAILURES as error:
            self._sending.metrics.errors.labels("discord").inc()
            log.warning(
                "night %s: Discord refused or failed: %s", self.running.night.id, faults.describe(error)
            )
            if (fault := faults.fault_of(error)) is Fault.CHANNEL_GONE:
                with suppress(Refusal, StorageError):
                    await self.running.submit(schedule.discarded)
                    await self.running.retire()
            wait = faults.retry_delay(error, failures + 1)
            if fault is not Fault.PASSING:
                wait = (
                    _REFUSED_RETRY
                    if self.running.night.clock_runs
                    else min(_REFUSED_RETRY << failures, _LONGEST_RETRY)
                )
        self._backed_off[job] = failures + 1, monotonic() + wait
