"""Rate limits: Discord's on us, and ours on each user."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import Self

from runtime.clocks import monotonic

GLOBAL_RATE = 44  # Of Discord's 50 a second, which leaves room for a burst and a probe.
GLOBAL_BURST = 4
# Edits of tables by token are free of Discord's limit, but would take the processor from the players' hands.
TOKEN_EDITS = 30  # a second
# (requests, seconds). Each is under the reported limit beside it, and so even that no wait reaches 3 s.
CHANNEL_PACE = 2, 2.55  # 5 in 5 s
OLD_MESSAGE_PACE = 1, 2.05  # 3 in 6 s
TOKEN_PACE = 4, 2.05  # 5 in 2 s


class Budget:
    """Hands out turns at a steady rate, in order.

    Each table waits for at most one, which bounds the queue.
    """

    def __init__(self, rate: float, burst: float) -> None:
        self._gap, self._slack = 1 / rate, max(burst - 1, 0) / rate
        self._next = -inf

    @classmethod
    def of_bot(cls, share: float) -> Self:
        """The global limit, for a process that has this share of the shards."""
        return cls(GLOBAL_RATE * share, GLOBAL_BURST * share)

    def backlog(self) -> float:
        """How long the next turn would take to come."""
        return max(0.0, self._next - monotonic())

    async def wait(self) -> bool:
        """Wait for a turn. True if that took any time."""
        time = monotonic()
        turn = max(self._next, time - self._slack)
        self._next = turn + self._gap
        if turn > time:
            await asyncio.sleep(turn - time)
        return turn > time


class Gate(Budget):
    """A budget that also counts the turns as they are taken, since a busy loop wakes many waiters at once."""

    def __init__(self, rate: float, burst: float) -> None:
        super().__init__(rate, burst)
        self._taken: deque[float] = deque(maxlen=max(1, int(rate + burst)))
        self._seconds = max(1, 1 / (rate + burst))

    async def wait(self) -> bool:
        waited, taken = await super().wait(), self._taken
        while len(taken) == taken.maxlen and (left := taken[0] + self._seconds - monotonic()) > 0:
            await asyncio.sleep(left + 0.001)
        taken.append(monotonic())
        return waited


class RateWindow:
    """So many requests in so many seconds.

    Each counts from its answer, since it may arrive at any time before.
    """

    __slots__ = ("_ended", "_requests", "_seconds", "_under_way")

    def __init__(self, requests: int, seconds: float) -> None:
        self._requests, self._seconds = requests, seconds
        self._ended: tuple[float, ...] = ()
        self._under_way = 0

    def delay(self) -> float:
        if (room := self._requests - self._under_way) <= 0:
            return self._seconds
        return self._ended[-room] + self._seconds - monotonic() if len(self._ended) >= room else 0

    async def wait(self) -> None:
        while (delay := self.delay()) > 0:
            await asyncio.sleep(delay + 0.001)

    @contextmanager
    def counting(self) -> Iterator[None]:
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1
            self._ended = (*self._ended, monotonic())[-self._requests :]


class ClickLimit:
    """Counts each user's clicks, a minute at a time."""

    def __init__(self, per_minute: int) -> None:
        self._limit = per_minute
        self._minute = -inf
        self._clicks: dict[int, int] = {}

    def allows(self, user_id: int) -> bool:
        if (time := monotonic()) >= self._minute + 60:
            self._minute, self._clicks = time, {}
        clicks = self._clicks[user_id] = self._clicks.get(user_id, 0) + 1
        return clicks <= self._limit

    def refund(self, user_id: int, clicks: int) -> None:
        self._clicks[user_id] = self._clicks.get(user_id, 0) - clicks
