"""What the messages of all tables share: the request budget, and their place behind clicks."""

import discord

from cogs.delivery.http.limits import TOKEN_EDITS, Budget
from runtime.background import Background
from runtime.clicks_first import ClicksFirst
from runtime.metrics import Metrics


class SharedSending:
    def __init__(
        self,
        client: discord.Client,
        budget: Budget,
        gate: Budget,
        clicks_first: ClicksFirst,
        metrics: Metrics,
        background: Background,
    ) -> None:
        self.client, self.metrics, self.spawn = client, metrics, background.spawn
        # A busy loop can bunch up the budget's spaced turns, so requests also pass the gate as they leave.
        self.budget, self.gate = budget, gate
        self.token_edits = Budget(TOKEN_EDITS, TOKEN_EDITS)
        self.clicks_first, self.make_way = clicks_first, clicks_first.queue

    async def wait_for_budget(self) -> None:
        if await self.budget.wait():
            self.metrics.rate_limits.labels("budget").inc()

    async def pass_gate(self) -> None:
        """Call just before each request that counts against the global limit."""
        await self.gate.wait()
        self.metrics.requests.inc()
