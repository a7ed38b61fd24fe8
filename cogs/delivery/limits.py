"""Rate limits: Discord's on us, and ours on each user."""

import asyncio
from collections import deque

from cogs.delivery.endpoints import now

GLOBAL_RATE = 40  # Of Discord's 50 a second, which leaves room for its own retries.
GLOBAL_BURST = 8
CHANNEL_REQUESTS, CHANNEL_SECONDS = 4, 5.0


class Budget:
    """Hands out turns at a steady rate. Each table waits for at most one, which bounds the queue."""

    def __init__(self, rate: float, burst: float) -> None:
        self._gap, self._slack = 1 / rate, max(burst - 1, 0) / rate
        self._next = 0.0

    async def wait(self) -> bool:
        """Wait for a turn. True if that took any time."""
        time = now()
        turn = max(self._next, time - self._slack)
        self._next = turn + self._gap
        if turn > time:
            await asyncio.sleep(turn - time)
        return turn > time


class ChannelPace:
    """Keeps one channel under Discord's five requests in five seconds."""

    def __init__(self) -> None:
        self._sent: deque[float] = deque(maxlen=CHANNEL_REQUESTS)

    def delay(self) -> float:
        return self._sent[0] + CHANNEL_SECONDS - now() if len(self._sent) == CHANNEL_REQUESTS else 0

    async def wait(self) -> None:
        if (delay := self.delay()) > 0:
            await asyncio.sleep(delay + 0.001)

    def count(self) -> None:
        self._sent.append(now())


class ClickLimit:
    """Counts each user's clicks, a minute at a time."""

    def __init__(self, per_minute: int) -> None:
        self._limit = per_minute
        self._minute = 0.0
        self._clicks: dict[int, int] = {}

    def allows(self, user_id: int) -> bool:
        if (time := now()) >= self._minute + 60:
            self._minute, self._clicks = time, {}
        clicks = self._clicks[user_id] = self._clicks.get(user_id, 0) + 1
        return clicks <= self._limit

    def refund(self, user_id: int, clicks: int) -> None:
        self._clicks[user_id] = self._clicks.get(user_id, 0) - clicks
