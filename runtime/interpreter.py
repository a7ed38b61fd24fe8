"""Tunes Python for many tables and short pauses."""

import ctypes
import gc
import platform
import sys
from functools import cache

_TABLES_PER_COLLECTION, _MOST_TABLES_PER_COLLECTION = 300, 30_000
_QUIET = 100  # Open tables.
_M_MMAP_THRESHOLD = -3
_closed = 0


@cache
def tune() -> None:
    # A save needs the interpreter's lock several times, and by default may wait 5 ms for each.
    sys.setswitchinterval(0.0002)
    # A collection stalls every table, and closed ones are freed without it. This is only a safety net.
    gc.set_threshold(1_000_000, 0, 0)
    gc.freeze()
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        # Left to itself, it keeps the memory of the largest picture that has ever been drawn, twice over.
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**20)


def table_closed(tables_left: int) -> None:
    """A collection takes time by the tables that are open, so it waits for a quiet moment if it can."""
    global _closed
    _closed += 1
    if _closed >= (_TABLES_PER_COLLECTION if tables_left <= _QUIET else _MOST_TABLES_PER_COLLECTION):
        _closed = 0
        gc.collect()
