"""Goes through a person's last games for their statistics, behind everything else."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from game.records import record, tally
from game.table.days import DAY
from runtime import workers
from runtime.clocks import monotonic
from runtime.metrics import Metrics
from storage import records, tallies
from storage.databases.database import Database, StorageError

log = logging.getLogger(__name__)

MOST_PEOPLE = 20
_LONGEST_REST = 1  # Seconds. A game that took longer was mostly waiting for others.


class Tallier:
    """One game at a time, with the people who wait taking turns. It rests for as long as it works."""

    def __init__(
        self,
        database: Database,
        metrics: Metrics,
        make_way: Callable[[], Awaitable[None]],
        wall: Callable[[], float],
        record_days: int,
    ) -> None:
        self._database, self._metrics, self._make_way = database, metrics, make_way
        self._wall, self._record_days = wall, record_days
        self._turn, self._rested_at = asyncio.Lock(), 0.0
        self._under_way: dict[int, asyncio.Event] = {}

    async def recent(self, user_id: int) -> tallies.Recent:
        return await tallies.recent(self._database, user_id, self._wall() - self._record_days * DAY)

    async def catch_up(self, user_id: int) -> None:
        """Games stay untallied if too many people are waiting, or the database fails."""
        if done := self._under_way.get(user_id):
            await done.wait()
        elif len(self._under_way) < MOST_PEOPLE:
            self._under_way[user_id] = asyncio.Event()
            try:
                for _ in range(tallies.LOOKED_AT):
                    if not (untallied := (await self.recent(user_id)).untallied):
                        break
                    await self._take_turn(user_id, untallied[-1])
            except StorageError as error:
                self._metrics.report(None, error)
            finally:
                self._under_way.pop(user_id).set()

    async def _take_turn(self, user_id: int, game_id: int) -> None:
        async with self._turn:
            await asyncio.sleep(max(0, self._rested_at - monotonic()))
            began = monotonic()
            if stored := await records.read(self._database, user_id, game_id):
                made = await self._tally(stored)
                await self._make_way()
                await tallies.keep(self._database, user_id, game_id, made)
            self._rested_at = monotonic() + min(_LONGEST_REST, monotonic() - began)

    async def _tally(self, stored: records.StoredRecord) -> tally.Tally:
        """A game that cannot be judged does not count, so that it holds up none of the others."""
        try:
            read, rounds = await workers.behind_reviews(record.read, stored.text()), []
            for index in range(len(read.rounds)):
                await self._make_way()
                rounds.append(
                    await workers.behind_reviews(
                        tally.round_mistakes, read, index, stored.seat, stored.holder
                    )
                )
            return tally.add_up(read, rounds)
        except record.BadRecord:  # Its reason may quote cards.
            log.error("table %s: its record does not play again", stored.game_id)
        except Exception as error:
            self._metrics.report(stored.game_id, error)
        return tally.UNCOUNTED
