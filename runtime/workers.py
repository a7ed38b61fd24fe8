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


async def draw(work: Callable[[*Args], T], *args: *Args) -> T:
    return await asyncio.get_running_loop().run_in_executor(_drawing, work, *args)


async def think(work: Callable[[*Args], T], *args: *Args) -> T:
    return await asyncio.get_running_loop().run_in_executor(_thinking, work, *args)


async def review(work: Callable[[*Args], T], *args: *Args) -> T:
    return await asyncio.get_running_loop().run_in_executor(_reviewing, work, *args)
