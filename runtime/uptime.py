"""Notes when this process can be reached, and works out what a saved table has missed since its save.

A table's time is saved only with a move. The ledger is what makes an outage outlast a restart.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress

from game.commands import ClockJumped, Interrupted, Signal
from runtime.clocks import JumpDetector
from runtime.settings import shard_of
from storage import uptime as ledger
from storage.databases.database import Database, StorageError
from storage.tables import Saved
from storage.uptime import Span

log = logging.getLogger(__name__)

BEAT_SECONDS = 10  # A crash gives back at most this much too much.
_LAST_WRITE_SECONDS = 1
_CLOCKS_DIFFER_BY = 1  # On two hosts.


def gaps(spans: Iterable[Span], start: float, end: float) -> list[float]:
    """The length of each stretch between these two times that no span covers."""
    found, reached = [], start
    for began, ended in [*sorted((each.began, each.ended) for each in spans), (end, end)]:
        if (gap := min(began, end) - reached) > 0:
            found.append(gap)
        reached = max(reached, ended)
    return found


class Uptime:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now, self._jumps = database, now, JumpDetector(now)
        self._open: dict[int, Span] = {}  # By shard.
        self._unwritten: list[Span] = []  # They have ended.
        self._pruned = False
        self.on_coming_up: list[Callable[[], None]] = []
        self.also_needed: Callable[[], bool] = bool  # Whether a clock runs on something other than a table.

    def came_up(self, shard: int, shard_count: int) -> None:
        self._extend()
        self._open.setdefault(shard, self._new_span(shard, shard_count))
        for listener in self.on_coming_up:
            listener()

    def went_down(self, shard: int, for_seconds: float) -> None:
        self._extend()
        if span := self._open.pop(shard, None):
            self._end(span, span.ended - for_seconds)

    def start_over(self) -> None:
        """No shard has been up yet, after all."""
        self._open, self._unwritten = {}, []

    def _new_span(self, shard: int, shard_count: int) -> Span:
        return Span(secrets.randbits(62), shard_count, shard, now := self._now(), now)

    def _end(self, span: Span, wall: float) -> None:
        self._unwritten.append(span._replace(ended=max(span.began, wall)))
        self._pruned = False

    def _extend(self) -> float:
        """Bring the open spans up to now, which is returned. A jump of the wall clock is no uptime."""
        if jump := self._jumps.take():
            for shard, span in self._open.items():
                self._end(span, self._now() - jump)
                self._open[shard] = self._new_span(shard, span.shard_count)
        now = self._now()
        self._open = {shard: span._replace(ended=now) for shard, span in self._open.items()}
        return now

    async def gaps_since(self, guild_id: int, wall: float) -> list[float]:
        """The length of each outage that the server has had since then."""
        spans = {each.id: each for each in await ledger.since(self._database, guild_id, wall)}
        now = self._extend()
        for own in (*self._unwritten, *self._open.values()):
            if shard_of(guild_id, own.shard_count) == own.shard:
                spans[own.id] = own
        return gaps(spans.values(), wall, now)

    async def missed(self, saved: Saved) -> list[Signal] | None:
        """What to tell a table that has just been read. None if its save does not say when it was made."""
        if saved.reached is None:
            return None
        lost = await self.gaps_since(saved.table.guild_id, saved.reached)
        if (now := self._now()) < saved.reached - _CLOCKS_DIFFER_BY:
            return [ClockJumped(now - saved.reached)]
        if not lost:
            return []
        # Many short outages do not make a long one, after which people are called.
        return [ClockJumped(sum(lost) - max(lost)), Interrupted(max(lost))]

    async def beat(self, *, has_tables: bool) -> None:
        """With no table there is nothing to give time back to, and the database may sleep."""
        now, ended = self._extend(), len(self._unwritten)
        try:
            if (has_tables or self.also_needed()) and (spans := [*self._unwritten, *self._open.values()]):
                await ledger.write(self._database, spans)
                if not self._pruned:
                    await ledger.prune(self._database, now)
                    self._pruned = True
        except StorageError as error:
            log.debug("the uptime was not noted: %s", error)  # The next beat makes up for it.
        else:
            del self._unwritten[:ended]

    async def stop(self, *, has_tables: bool) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LAST_WRITE_SECONDS):
                await self.beat(has_tables=has_tables)
