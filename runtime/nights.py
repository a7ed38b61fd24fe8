"""Every game night that this process runs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from game.night import attending, organising, schedule
from game.night.night import MOST_PEOPLE, Night, Programme
from game.night.seating import USUAL_SEATS
from game.refusal import Refusal
from runtime.registry import TableRegistry, new_id
from runtime.running_night import RunningNight
from storage import nights
from storage.databases.database import StorageError
from storage.saver import Conflict

_RESUME_RETRY = 10
_FOLLOW_EVERY = 60


class NightRegistry:
    def __init__(self, tables: TableRegistry, max_tables: int) -> None:
        self._tables, self._services = tables, tables.services
        self.most_people = min(MOST_PEOPLE, USUAL_SEATS * max_tables)
        self.by_id: dict[int, RunningNight] = {}
        self.on_admit: list[Callable[[RunningNight], None]] = []
        self._services.uptime.on_coming_up.append(self._wake_all)
        self._services.uptime.also_needed = lambda: any(each.night.clock_runs for each in self.by_id.values())

    def _wake_all(self) -> None:
        for running in self.by_id.values():
            running.wake()

    def _admit(self, saved: nights.SavedNight) -> RunningNight:
        if saved.night.id not in self.by_id:
            running = self.by_id[saved.night.id] = RunningNight(self._tables, saved, self._admit)
            running.listeners.append(self._drop_if_released)
            for listener in self.on_admit:
                listener(running)
            running.wake()
        return self.by_id[saved.night.id]

    def _drop_if_released(self, running: RunningNight) -> None:
        if running.let_go:
            del self.by_id[running.night.id]

    async def get(self, night_id: int) -> RunningNight | None:
        if night_id not in self.by_id:
            saved = await nights.load(self._services.database, night_id)
            return self._admit(saved) if saved and self._tables.serves(saved.night.guild_id) else None
        return self.by_id[night_id]

    async def in_channel(self, channel_id: int) -> RunningNight | None:
        """The open one."""
        night_id = await nights.id_in_channel(self._services.database, channel_id)
        return None if night_id is None else await self.get(night_id)

    async def draft(self, guild_id: int, channel_id: int, programme: Programme) -> RunningNight:
        """A new draft, or the night that someone else has just made in the channel."""
        night = organising.drafted(new_id(), guild_id, channel_id, programme, self._services.now())
        try:
            with suppress(Conflict):
                await nights.create(self._services.database, night)
        except StorageError:  # If it was saved after all, it must lapse like any other.
            self._services.background.spawn(self.resume(follow_others=False))
            raise
        if (running := await self.in_channel(channel_id)) is None:
            raise Refusal("stale")
        return running

    async def forget(self, user_id: int) -> None:
        """Before their tables, so that none is dealt with their name afterwards."""

        def forgotten(night: Night, now: float) -> Night:
            return attending.forget(night, user_id)

        for running in list(self.by_id.values()):
            if user_id in running.night.people():
                with suppress(Refusal):
                    await running.submit(forgotten)

    async def channel_deleted(self, channel_id: int) -> None:
        if running := await self.in_channel(channel_id):
            await running.submit(schedule.discarded)

    def refresh_server(self, guild_id: int) -> None:
        for running in self.by_id.values():
            if running.night.guild_id == guild_id:
                running.tell_listeners()

    def release_server(self, guild_id: int) -> None:
        for running in [each for each in self.by_id.values() if each.night.guild_id == guild_id]:
            running.release()

    async def _catch_up(self) -> None:
        """Load those that are saved, and take in what other processes have changed or deleted."""
        gone = dict(self.by_id)
        for night_id, guild_id, revision in await nights.running(self._services.database):
            gone.pop(night_id, None)
            running = await self.get(night_id) if self._tables.serves(guild_id) else None
            if running and running.revision < revision:
                await running.catch_up()
        for running in gone.values():
            running.release()

    async def resume(self, *, follow_others: bool) -> None:
        while True:
            try:
                await self._catch_up()
            except StorageError as error:
                self._services.metrics.report(None, error)
                await asyncio.sleep(_RESUME_RETRY)
                continue
            if not follow_others:
                return
            await asyncio.sleep(_FOLLOW_EVERY)
