"""Which shards can bring clicks. A table's clocks stand still while its own cannot."""

from collections.abc import Callable

from game.commands import Disconnected, Reconnected
from runtime.registry import TableRegistry
from runtime.settings import shard_of


class GatewayLines:
    def __init__(self, tables: TableRegistry, shard_count: Callable[[], int | None]) -> None:
        self._tables, self._shard_count = tables, shard_count
        self._up: dict[int, bool] = {}
        self._expected = False

    def _shard(self, guild_id: int) -> int:
        return shard_of(guild_id, self._shard_count() or 1)

    def is_up(self, guild_id: int) -> bool:
        return self._up.get(self._shard(guild_id), not self._expected)

    async def expect(self) -> None:
        """From now on a shard counts as down until it has connected."""
        self._expected = True
        await self._tables.broadcast(Disconnected(), lambda table: not self.is_up(table.guild_id))

    async def note(self, shard_id: int, *, up: bool) -> None:
        self._up[shard_id] = up
        signal = Reconnected() if up else Disconnected()
        await self._tables.broadcast(signal, lambda table: self._shard(table.guild_id) == shard_id)
