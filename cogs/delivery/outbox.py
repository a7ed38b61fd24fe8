"""What the messages of all tables share: the request budget, and their place behind clicks."""

import asyncio

import discord

from cogs.delivery.limits import TOKEN_EDITS, Budget
from runtime.background import Background
from runtime.clocks import monotonic
from runtime.metrics import Metrics
from storage.saver import Saver

_MAKES_WAY_FOR = 0.25  # Seconds. On a slow disk some click is always being saved.


class Outbox:
    def __init__(
        self,
        client: discord.Client,
        budget: Budget,
        gate: Budget,
        saver: Saver,
        metrics: Metrics,
        background: Background,
    ) -> None:
        self.client, self.metrics, self.spawn = client, metrics, background.spawn
        # A busy loop can bunch up the budget's spaced turns, so requests also pass the gate as they leave.
        self.budget, self.gate = budget, gate
        self.token_edits = Budget(TOKEN_EDITS, TOKEN_EDITS)
        self._saver = saver
        self._refreshing = asyncio.Lock()

    async def wait_for_budget(self) -> None:
        if await self.budget.wait():
            self.metrics.rate_limits.labels("budget").inc()

    async def make_way(self) -> None:
        """Await this before each refresh. They then run one at a time, with clicks going in between."""
        until = monotonic() + _MAKES_WAY_FOR
        async with self._refreshing:
            # Rendering would slow a save's thread down.
            if (save := self._saver.newest) and not save.done() and (left := until - monotonic()) > 0:
                await asyncio.wait([save], timeout=left)
            await asyncio.sleep(0)
