"""Work that nobody waits for."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from runtime.metrics import Metrics

_CLOSING_SECONDS, _LAST_MOMENT = 2, 0.1


class Background:
    """Keeps its tasks alive, reports their failures, and stops them at the end."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._tasks: set[asyncio.Task[None]] = set()
        self._closing = False

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._closing:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._metrics.report(None, error)

    async def close(self) -> None:
        self._closing = True
        for patience in (_CLOSING_SECONDS, _LAST_MOMENT):  # The second time cuts a slow clean-up short.
            for task in self._tasks:
                task.cancel()
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=patience)
