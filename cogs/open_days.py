"""Notes each day on which the bot could be reached, since only such a day can break a streak."""

from functools import partial

from discord.ext import commands

from cogs.delivery.client import Hollywood
from cogs.delivery.http.endpoints import now
from game.table.days import DAY, day_of
from runtime.refresher import Refresher
from storage import open_days
from storage.databases.database import StorageError

_RETRY = 300


class OpenDays(commands.Cog):
    def __init__(self, bot: Hollywood) -> None:
        self._bot = bot
        self._noted: dict[int, int] = {}  # Each shard's latest day.
        self._refresher = Refresher(self._note, bot.background.spawn, partial(bot.metrics.report, None))

    # A machine that has slept connects anew, and its timer is then late.
    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener()
    async def on_ready(self, shard_id: int = 0) -> None:
        self._refresher.wake()

    async def cog_unload(self) -> None:
        self._refresher.stop()

    async def _note(self) -> None:
        bot, day = self._bot, day_of(now())
        count = bot.shard_count or 1
        shards = bot.shard_ids or range(count)
        try:
            for shard in shards:
                if self._noted.get(shard) != day and await bot.connection.reaches(shard << 22):
                    await open_days.note(bot.database, day, count, shard)
                    self._noted[shard] = day
        except StorageError as error:
            bot.metrics.report(None, error)
        done = all(self._noted.get(shard) == day for shard in shards)
        self._refresher.retry_in((day + 1) * DAY - now() + 1 if done else _RETRY)


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(OpenDays(bot))
