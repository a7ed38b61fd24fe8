"""Finds each of a night's tables a thread."""

from cogs.delivery.http import faults
from cogs.delivery.http.faults import Fault
from cogs.delivery.messages.channel import Channel
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.delivery.nights.guild import described_guild
from cogs.screens.formatter import Formatter
from game.refusal import Refusal
from game.table.venue import Venue
from runtime.clocks import monotonic
from runtime.registry import TableRegistry
from runtime.running_night import RunningNight

_WAIT_FOR_RESULTS = 15  # Seconds. A table that cannot post them must not hold up the next.


class Threads:
    def __init__(self, running: RunningNight, tables: TableRegistry, sending: SharedSending) -> None:
        self._running, self._tables, self._client = running, tables, sending.client
        # Its own, since threads do not count toward the limit on the channel's messages.
        self._channel = Channel(sending, running.night.channel_id, Venue.SERVER)
        self._made: dict[str, int] = {}  # The gateway may not have told of them yet.
        self._waiting_since: dict[int, float] = {}  # By the closed table's id.
        self.refused = False

    def _named(self, name: str) -> list[int]:
        """Those from an earlier game or night, or from a try whose answer was lost. Newest first."""
        night = self._running.night
        if (guild := described_guild(self._client, night.guild_id)) is None:
            return []
        own = night.channel_id, self._client.user and self._client.user.id, name
        usable = [each for each in guild.threads if not (each.locked or each.archived)]
        return sorted(
            (each.id for each in usable if (each.parent_id, each.owner_id, each.name) == own), reverse=True
        )

    def _require_quiet(self, thread_id: int) -> None:
        """The last game's score sheet and standings belong above the next table."""
        for table in self._tables.by_id.values():
            closing = table.channel_id == thread_id and not table.is_open
            if (
                closing
                and monotonic() < self._waiting_since.setdefault(table.id, monotonic()) + _WAIT_FOR_RESULTS
            ):
                raise Refusal("stale")

    async def _free_thread(self, name: str) -> int:
        for thread_id in filter(None, (self._made.pop(name, None), *self._named(name))):
            if await self._tables.id_in_channel(thread_id) is None:
                self._require_quiet(thread_id)
                return thread_id
        try:
            self._made[name] = await self._channel.open_thread(name)
        except faults.FAILURES as error:
            if not self.refused and faults.fault_of(error) is not Fault.PASSING:
                self.refused = True
                self._running.tell_listeners()
            raise
        self.refused = False
        return self._made[name]

    async def open_tables(self) -> None:
        running = self._running
        for number, match in enumerate(running.night.games[-1] if running.night.games else (), 1):
            if match in running.night.unopened and not await running.follow(match):
                name = Formatter(running.night.programme.setup.language)("night-thread", number=number)
                await running.open_table(match, await self._free_thread(name))
                self._made.pop(name, None)
