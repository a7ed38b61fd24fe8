"""What the messages of all tables share: the request budget, and their place behind clicks."""

import asyncio

import discord

from cogs.delivery.limits import TOKEN_EDITS, Budget
from runtime.background import Background
from runtime.metrics import Metrics
from storage.saver import Saver

_WAITING_FOR_EACH_AHEAD = 200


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
        self._refreshing, self._refreshes = asyncio.Lock(), 0
        self._may_go_ahead = 0

    async def wait_for_budget(self) -> None:
        if await self.budget.wait():
            self.metrics.rate_limits.labels("budget").inc()

    async def make_way(self) -> None:
        """Await this before each refresh. They then run one at a time, with clicks going in between."""
        self._refreshes += 1
        try:
            async with self._refreshing:
                # Rendering would slow a save's thread down. With a backlog, some have to go ahead anyway.
                if (save := self._saver.newest) and not save.done():
                    if self._may_go_ahead > 0:
                        self._may_go_ahead -= 1
                    else:
                        await asyncio.wait([save])
                        self._may_go_ahead = self._refreshes // _WAITING_FOR_EACH_AHEAD
                await asyncio.sleep(0)
        finally:
            self._refreshes -= 1
