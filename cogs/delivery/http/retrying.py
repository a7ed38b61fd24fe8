"""Tries a request to Discord again. Each caller says after which failures, and how soon."""

import asyncio
from collections.abc import Awaitable, Callable
from math import inf
from typing import TypeVar

from cogs.delivery.http import faults
from cogs.delivery.http.faults import Fault

T = TypeVar("T")

# From the latest failure and the number of failures so far, the seconds to wait. None gives up.
Policy = Callable[[Exception, int], float | None]


def back_off(error: Exception, failures: int, *, longest_asked_wait: float = inf) -> float | None:
    """The usual policy: wait longer after each passing failure, and give up at any other."""
    if faults.fault_of(error) is not Fault.PASSING or faults.asked_wait(error) > longest_asked_wait:
        return None
    return faults.retry_delay(error, failures)


async def retry(
    request: Callable[[], Awaitable[T]],
    wait_after: Policy,
    *,
    tries: float = inf,
    catching: tuple[type[Exception], ...] = faults.FAILURES,
) -> T:
    """Raises the last failure: at once if the policy gives up, and after its wait if the `tries` run out."""
    failures = 0
    while True:
        try:
            return await request()
        except catching as error:
            failures += 1
            if (seconds := wait_after(error, failures)) is None:
                raise
            await asyncio.sleep(seconds)
            if failures >= tries:
                raise
