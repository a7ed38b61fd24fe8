"""Work that must stay off the event loop.

One thread for each kind: more would only contend with the loop for the interpreter's lock.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

_drawing = ThreadPoolExecutor(1, "drawing")
_thinking = ThreadPoolExecutor(1, "thinking")
_reviewing = ThreadPoolExecutor(1, "reviewing")  # So that no computer's move waits for a review.
_BETWEEN_STEPS = 0.1  # Seconds. A review's next step comes sooner than this.
_reviews_running, _reviewed_lately = 0, False


async def draw(work: Callable[[*Args], T], *args: *Args) -> T:
    return await asyncio.get_running_loop().run_in_executor(_drawing, work, *args)


async def think(work: Callable[[*Args], T], *args: *Args) -> T:
    return await asyncio.get_running_loop().run_in_executor(_thinking, work, *args)


async def review(work: Callable[[*Args], T], *args: *Args) -> T:
    global _reviews_running, _reviewed_lately
    _reviews_running += 1
    try:
        return await asyncio.get_running_loop().run_in_executor(_reviewing, work, *args)
    finally:
        _reviews_running, _reviewed_lately = _reviews_running - 1, True


async def behind_reviews(work: Callable[[*Args], T], *args: *Args) -> T:
    """For work that no click waits for. It has the reviews' thread while they leave it idle."""
    global _reviewed_lately
    while _reviews_running or _reviewed_lately:
        _reviewed_lately = False
        await asyncio.sleep(_BETWEEN_STEPS)
    return await asyncio.get_running_loop().run_in_executor(_reviewing, work, *args)
