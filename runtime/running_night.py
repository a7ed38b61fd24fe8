"""One running night: its lock, its save and its timer. It opens its tables, and hears how they end."""

import asyncio
import logging
from collections.abc import Callable, Collection
from functools import partial

from game import arranged
from game.night import schedule
from game.night.night import Attendance, Entrant, Match, Night
from game.night.progress import Progress, progress_of
from game.refusal import Refusal
from game.table.days import HOUR
from game.table.kind import Arranged
from game.table.seats import Presence, Seat
from game.table.table import Location
from runtime.local_time import next_weekly
from runtime.refresher import Refresher
from runtime.registry import TableRegistry, new_id
from runtime.running import RunningTable, Subscriber
from storage import arranged as stored_tables
from storage import nights, settings
from storage.databases.database import StorageError
from storage.nights import NightPosts, SavedNight
from storage.saver import Conflict

log = logging.getLogger(__name__)

Change = Callable[[Night, float], Night]  # It gets the time, and may raise a Refusal.
_ATTEMPTS = 4
_RETRY = 10


class RunningNight(Subscriber):
    def __init__(
        self, tables: TableRegistry, saved: SavedNight, admit: Callable[[SavedNight], object]
    ) -> None:
        """`admit` takes next week's night."""
        self._tables, self._services, self._admit = tables, tables.services, admit
        self.night, self.revision, self.posts = saved
        self.progress: dict[int, Progress] = {}  # By table id.
        self.listeners: list[Callable[[RunningNight], None]] = []
        self.let_go = False
        self._lock = asyncio.Lock()
        self._unsaved_since: float | None = None
        self._posts_lock = asyncio.Lock()
        self._stored_posts: NightPosts | None = self.posts  # None while that is unknown.
        self._refresher = Refresher(self._move_on, self._services.background.spawn, self._failed)

    def wake(self) -> None:
        self._refresher.wake()

    def tell_listeners(self) -> None:
        for listener in self.listeners:
            listener(self)

    def release(self) -> None:
        if not self.let_go:
            self.let_go = True
            self._refresher.stop()
            self.tell_listeners()

    async def submit(self, change: Change) -> None:
        """Make the change, save it, and only then adopt it.

        After a StorageError it may have been saved all the same, so the night is read again.
        """
        async with self._lock:
            await self._submit(change)

    async def _submit(self, change: Change) -> None:
        if self._unsaved_since:
            await self._reload()
        for _ in range(_ATTEMPTS):
            if self.let_go:
                raise Refusal("night-over")
            try:
                return await self._commit(change)
            except Conflict:
                await self._reload()
            except Refusal:
                if not await self._reload():  # Another process may have moved it on.
                    raise
            except StorageError:
                self._unsaved_since = self._unsaved_since or self._services.now()
                self.wake()  # To learn how it went, and how long the trouble lasts.
                raise
        raise StorageError("another process keeps saving this night")

    async def _outages(self) -> list[float]:
        night, services = self.night, self._services
        if not (night.clock_runs and services.gateway.is_up(night.guild_id)):
            return []
        gaps = await services.uptime.gaps_since(night.guild_id, night.counted_to)
        # While nothing can be saved, nobody can check in either.
        unsaved = services.now() - max(self._unsaved_since, night.counted_to) if self._unsaved_since else 0
        return [unsaved] if unsaved > sum(gaps) else gaps

    async def _commit(self, change: Change) -> None:
        outages, now = await self._outages(), self._services.now()
        night, successor = change(schedule.after_outage(self.night, now, outages), now), None
        if night == self.night and not self._unsaved_since:  # Only a save shows that saving works again.
            return
        if self.night.is_open and not night.is_open and night.programme.weekly:
            starts_at = next_weekly(night.programme.starts_at, night.programme.zone, now + HOUR)
            successor = schedule.repeated(night, new_id(), starts_at)
        await nights.save(self._services.database, night, self.revision, successor)
        self._unsaved_since = None
        self._adopt(night, self.revision + 1)
        if successor:
            self._admit(SavedNight(successor))

    def _adopt(self, night: Night, revision: int) -> None:
        if night.stage is not self.night.stage:
            log.info("night %s: %s, %d games dealt", night.id, night.stage, len(night.games))
        self.night, self.revision = night, revision
        self.wake()
        self.tell_listeners()

    async def _reload(self) -> bool:
        """Whether there was anything new."""
        database, stored_posts = self._services.database, self._stored_posts
        saved, successor = await nights.load(database, self.night.id), None
        if saved and saved.revision == self.revision:
            return False
        has_ended = not (saved and saved.night.is_open)
        if has_ended and (next_id := await nights.id_in_channel(database, self.night.channel_id)):
            successor = await nights.load(database, next_id)
        if saved is None:
            self.release()
        else:
            if self.posts == stored_posts:  # Otherwise this process knows of later ones.
                self.posts = self._stored_posts = saved.posts
            self._adopt(saved.night, saved.revision)
        if successor:
            self._admit(successor)
        return True

    async def catch_up(self) -> None:
        async with self._lock:
            await self._reload()

    async def save_posts(self, posts: NightPosts) -> None:
        """This process goes by them even if they cannot be saved, and so posts nothing twice."""
        self.posts = posts
        try:
            await self._store_posts()
        except StorageError:
            self.wake()
            raise

    async def _store_posts(self) -> None:
        async with self._posts_lock:
            if (posts := self.posts) != self._stored_posts:
                self._stored_posts = None
                await nights.save_posts(self._services.database, self.night.id, posts)
                self._stored_posts = posts

    async def retire(self) -> None:
        async with self._lock:
            try:
                await nights.retire(self._services.database, self.night, self.revision)
            except Conflict:
                await self._reload()
            else:
                self.release()

    async def _seat(self, entrant: Entrant, number: int) -> Seat:
        if entrant.user_id is None or entrant.attendance is Attendance.REMOVED:
            return Seat(None, str(number), presence=Presence.LEFT)
        own = await settings.read_preferences(self._services.database, entrant.user_id)
        here = entrant.attendance is Attendance.HERE
        return Seat(entrant.user_id, entrant.name, own, Presence.HERE if here else Presence.LEFT)

    async def open_table(self, match: Match, thread_id: int) -> None:
        async with self._lock:  # So that nobody leaves, or is forgotten, meanwhile.
            await self._reload()  # Nor has been, by another process.
            night, programme = self.night, self.night.programme
            if self.let_go or match not in night.unopened:
                return
            seats = [await self._seat(each, number) for number, each in enumerate(night.seated_at(match), 1)]
            now, location = self._services.now(), Location(night.guild_id, thread_id)
            kind = Arranged(night.channel_id, programme.minutes and now + 60 * programme.minutes)
            dealt = arranged.dealt(
                match.table_id, location, programme.setup, kind, seats, self._tables.new_secret(), now
            )
            await self._tables.add(dealt)
            # Under the same lock, or the wait for threads could run out on a table that is dealt.
            await self._submit(lambda night, now: schedule.opened(night, match.table_id, thread_id))
        await self.follow(match)

    async def follow(self, match: Match) -> bool:
        """Take in all that has become of its table. False if there has never been one."""
        table = await self._tables.get(match.table_id)
        if table and self not in table.subscribers:
            table.subscribers.append(self)
            table.announce()  # No click has shown it, and its save may have gone unanswered.
        if table and table.is_open and match.thread_id:
            return True
        if (entry := await stored_tables.read(self._services.database, match.table_id)) is None:
            return False
        outcome = entry.outcome or (None if entry.is_saved else arranged.unplayed(len(match.seats)))

        def taken_in(night: Night, now: float) -> Night:
            night = schedule.opened(night, match.table_id, entry.channel_id)
            return schedule.finished(night, now, match.table_id, outcome) if outcome else night

        await self.submit(taken_in)
        return True

    def changed(self, table: RunningTable, only_for: Collection[int] | None) -> None:
        if self.let_go or only_for is not None:
            return
        if not table.is_open:
            self.wake()
        elif (progress := progress_of(table.view)) != self.progress.get(table.id):
            self.progress[table.id] = progress
            self.tell_listeners()

    def released(self, table: RunningTable) -> None:
        self.wake()

    async def _move_on(self) -> None:
        services, guild_id = self._services, self.night.guild_id
        self._refresher.retry_in(_RETRY)  # Unless this pass gets to its end.
        for match in self.night.unfinished:
            await self.follow(match)
        is_due = self.night.deadline is not None and self.night.deadline <= services.now()
        if is_due and not services.gateway.is_proven(guild_id):
            await services.gateway.prove(guild_id)
        if not services.gateway.is_up(guild_id):
            return
        await self.submit(partial(schedule.advance, rng=services.rng) if is_due else _as_it_is)
        await self._store_posts()
        if self.night.deadline is None:
            self._refresher.cancel_retry()
        else:  # Within the hour, in case the clock is set or the machine sleeps.
            self._refresher.retry_in(min(HOUR, self.night.deadline - services.now()) + 0.001)

    def _failed(self, error: Exception) -> None:
        if not self.let_go:
            self._services.metrics.report(None, error)


def _as_it_is(night: Night, now: float) -> Night:
    """Submitting this gives back any outage."""
    return night
