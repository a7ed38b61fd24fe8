"""One running table: its lock, its save and its timer. Commands go in, and only views come out."""

import asyncio
import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from math import inf
from operator import attrgetter
from random import Random, SystemRandom

from game import referee
from game.commands import (
    ClockJumped,
    Command,
    Delayed,
    Disconnected,
    EndShown,
    Reconnected,
    Signal,
    Tick,
)
from game.computer import Level
from game.referee import timers
from game.refusal import Refusal
from game.round.state import Did, Event
from game.table.link import Link
from game.table.table import Table
from game.table_view import PlayerView, TableView, player_view, table_view
from runtime import workers
from runtime.background import Background
from runtime.clicks_first import ClicksFirst, Urgency
from runtime.clocks import JumpDetector
from runtime.metrics import Metrics
from runtime.shown_times import shown_times
from runtime.uptime import Uptime
from storage import tables
from storage.databases.database import Database, StorageError
from storage.posts import Posts
from storage.saver import Conflict, Saver
from storage.tables import Saved

log = logging.getLogger(__name__)

_ATTEMPTS = 4
_LONGEST_RETRY = 300
_TICKS_AT_ONCE = 16
_SHOWN = attrgetter(
    *("seats", "status", "setup", "time", "votes.proposals", "roster.pending"),
    *("clock.pause", "clock.window.hesitating", "reminders.pings", "reminders.recalls"),
)


class Gateway:
    """The players' way to the tables. This one never fails."""

    def is_up(self, guild_id: int) -> bool:
        return True

    def is_proven(self, guild_id: int) -> bool:
        """Whether it has just been seen to work. Until then, no time limit runs out on anyone."""
        return True

    async def prove(self, guild_id: int) -> None:
        """Find out. If it does not work, the tables are told before this returns."""


@dataclass
class TableServices:
    """What all of a process's tables run on."""

    database: Database
    saver: Saver
    metrics: Metrics
    background: Background
    now: Callable[[], float]
    gateway: Gateway = field(default_factory=Gateway)
    rng: Random = field(default_factory=SystemRandom)
    # Thousands of timers can ring together after a restart, and clicks must not queue behind them.
    ticking: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_TICKS_AT_ONCE))
    clicks_first: ClicksFirst = field(default_factory=ClicksFirst)

    def __post_init__(self) -> None:
        self.uptime = Uptime(self.database, lambda: self.now())


class Subscriber:
    """Is told of changes under the table's lock, so it must not wait. It reads the views when it is ready."""

    def changed(self, table: "RunningTable", only_for: Collection[int] | None) -> None:
        """With `only_for`, no player's view but those users' has anything new to show."""

    def times_moved(self, table: "RunningTable") -> None:
        """Nothing has changed but when the turn, a vote or anything else runs out."""

    def objection(self, table: "RunningTable") -> Signal | None:
        """A time limit is about to run out. Any news that should be taken in first."""
        return None

    def reloaded(self, table: "RunningTable") -> None:
        """Another process has moved the table, and may have posted for it."""

    def released(self, table: "RunningTable") -> None:
        """This process no longer runs the table."""


def _concerned(before: Table, after: Table) -> Collection[int] | None:
    """The user ids of the only players with anything new to see, after a draw, a held move or an answer."""
    old, new = before.round, after.round
    if not (old and new) or _SHOWN(before) != _SHOWN(after):
        return None
    if new.events != old.events and new.events != (*old.events, Event(Did.DREW, old.turn)):
        return None
    seats = {new.turn} if new.steps != old.steps else set()
    seats |= (old.claims ^ new.claims) | (old.passes ^ new.passes)
    if not seats or new.offer is not old.offer:
        return None
    return [user_id for seat in seats if (user_id := after.seats[seat].user_id)]


class RunningTable:
    def __init__(self, services: TableServices, saved: Saved, *signals: Signal) -> None:
        """`signals` tell of what happened while no process ran the table."""
        self._services, self.revision = services, saved.revision
        self._table = self._with_signals(saved.table, *signals)
        self.id, self.guild_id, self.channel_id = saved.table.id, saved.table.guild_id, saved.table.channel_id
        self.is_listed = saved.table.kind.is_listed
        self.posts = saved.posts  # As they are saved.
        self.subscribers: list[Subscriber] = []
        self.released = False
        self._viewed = saved.table
        self._view = table_view(saved.table)
        self.times_as_saved = shown_times(self._view)
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._failures = 0
        self._jumps = JumpDetector(services.now)
        self._set_timer()

    @property
    def view(self) -> TableView:
        if self._viewed is not self._table:
            same_seats = self._viewed.seats is self._table.seats
            self._viewed, self._view = (
                self._table,
                table_view(self._table, self._view if same_seats else None),
            )
        return self._view

    def view_for(self, user_id: int) -> PlayerView:
        return player_view(self._table, user_id, self.view)

    def has_seated(self, user_id: int) -> bool:
        return self._table.seat_of(user_id) is not None

    @property
    def is_open(self) -> bool:
        return self._table.is_open

    @property
    def idle_seconds(self) -> float:
        return self._table.time.at(self._services.now() - self._jumps.pending()) - self._table.idleness.since

    async def submit(self, command: Command) -> None:
        """Apply the command, save the result, and only then adopt it. If this raises, nothing has changed."""
        gateway = self._services.gateway
        if isinstance(command, Tick) and self._limit_runs_out() and not gateway.is_proven(self.guild_id):
            await gateway.prove(self.guild_id)
        async with self._lock:
            if jump := self._jumps.take():
                await self._take_in(ClockJumped(jump))
            if isinstance(command, Signal):
                await self._take_in(command)
                return
            for subscriber in self.subscribers if self._limit_runs_out() else ():
                if news := subscriber.objection(self):
                    await self._take_in(news)
            try:
                await self._commit_or_catch_up(command)
            except StorageError:
                await self._take_in(Delayed())  # Nobody should lose a turn to a move that could not be saved.
                raise

    async def catch_up(self) -> None:
        """Wait for the commands under way, and take in whatever another process has saved."""
        async with self._lock:
            if await self._moved_elsewhere():
                await self._reload()

    def _limit_runs_out(self) -> bool:
        return timers.limit_due(self._table) + self._jumps.pending() <= self._services.now()

    async def _commit_or_catch_up(self, command: Command) -> None:
        for _ in range(_ATTEMPTS):
            try:
                return await self._commit(command)
            except Conflict:
                pass
            except Refusal:
                # During a deploy another process may have moved on, and the click be right after all.
                if not await self._moved_elsewhere():
                    raise
            await self._reload()
        raise StorageError("another process keeps saving this table")

    async def save_posts(self, posts: Posts) -> None:
        """Note what the channel has been sent. The game never depends on it."""
        await self._services.saver.save_posts(self.id, posts)
        self.posts = posts

    def announce(self) -> None:
        """For a new table that no click has opened, and so nothing has shown."""
        for subscriber in self.subscribers:
            subscriber.changed(self, None)

    def release(self) -> None:
        if not self.released:
            self.released = True
            self._set_timer()
            for subscriber in self.subscribers:
                subscriber.released(self)

    def _with_signals(self, table: Table, *signals: Signal) -> Table:
        for signal in signals:
            table = referee.apply(table, signal, self._services.now(), self._services.rng)
        return table

    async def _moved_elsewhere(self) -> bool:
        try:
            return await tables.revision_of(self._services.database, self.id) not in (self.revision, None)
        except StorageError:
            return False

    async def _take_in(self, signal: Signal) -> None:
        table = self._with_signals(self._table, signal)
        if isinstance(signal, EndShown) and not table.is_open:
            await tables.remove(self._services.database, self.id)
            self.release()
        before, self._table = self._table, table
        self._set_timer()
        skipped = not table.link.is_down and (before.link.is_down or table.time != before.time)
        if skipped or timers.deadline(table) not in (timers.deadline(before), None):
            for subscriber in self.subscribers:
                subscriber.times_moved(self)

    async def _commit(self, command: Command) -> None:
        services, now = self._services, self._services.now()
        draft = referee.apply(self._table, command, now, services.rng)
        proven = services.gateway.is_proven(self.guild_id)
        # The other levels take less time than a trip to the thread does.
        if draft.setup.level is Level.HARD and timers.computer_due(draft) <= now:
            faults = await workers.think(timers.advance, draft, now, services.rng, proven)
        else:
            faults = timers.advance(draft, now, services.rng, proven)
        for fault in faults:
            services.metrics.report(self.id, fault)
        if draft != self._table:
            same_people = draft.people() == self._table.people()
            await services.saver.save(draft, self.revision, now, same_people=same_people)
            self._adopt(draft, self.revision + 1)

    async def _reload(self) -> None:
        saved = await tables.load(self._services.database, self.id)
        if saved is None:
            self.release()
            raise Refusal("table-closed")
        missed = await self._services.uptime.missed(saved) or ()
        link = self._table.link
        table = replace(saved.table, link=Link().missing(link.out_of_touch, link.cut_off_at))
        self.posts = saved.posts
        for subscriber in self.subscribers:
            subscriber.reloaded(self)
        self._adopt(self._with_signals(table, *missed, *self._standstill(saved)), saved.revision)

    def _standstill(self, saved: Saved) -> list[Signal]:
        """What the ledger cannot tell another process's save of why time stands here."""
        link, now = self._table.link, self._services.now()
        if link.down_since is None:
            return []
        if link.disconnected:
            return [Disconnected()]
        failed_at = self._table.time.on_wall(link.down_since)
        return [Disconnected(now - max(failed_at, saved.reached or failed_at)), Reconnected()]

    def _adopt(self, table: Table, revision: int) -> None:
        before = self._table
        if (table.status, len(table.sheets)) != (before.status, len(before.sheets)):
            log.info("table %s: %s, %d rounds played", table.id, table.status, len(table.sheets))
        self._table, self.revision = table, revision
        self._set_timer()
        concerned = _concerned(before, table)
        for subscriber in self.subscribers:
            subscriber.changed(self, concerned)

    def _set_timer(self, not_before: float = 0) -> None:
        if self._timer:
            self._timer.cancel()
        if not self.released and (due := timers.due(self._table)) < inf:
            delay = max(due + self._jumps.pending() - self._services.now(), not_before) + 0.001
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._services.background.spawn(self._tick())

    async def _tick(self) -> None:
        try:
            async with self._services.ticking:
                await self._services.clicks_first.queue(Urgency.AWAITED)
                await self.submit(Tick())
        except Exception as error:
            if self.released:
                return
            self._failures += 1
            # Time stands until a save works, so the database is tried often. The log is spared most tries.
            longest = timers.SAVE_RETRY if isinstance(error, StorageError) else _LONGEST_RETRY
            if 2**self._failures < longest or self._failures % (_LONGEST_RETRY // longest) == 0:
                self._services.metrics.report(self.id, error)
            await self.submit(Delayed())
            self._set_timer(min(2**self._failures, longest))
        else:
            self._failures = 0
            self._set_timer()
