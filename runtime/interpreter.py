"""Tunes Python for many tables and short pauses."""

import ctypes
import gc
import platform
import sys
from functools import cache

_TABLES_PER_COLLECTION, _MOST_TABLES_PER_COLLECTION = 300, 30_000
_QUIET = 100  # Open tables.
_MOVES_PER_SWEEP, _NEW_OBJECTS_PER_SWEEP, _NEVER = 200, 30_000, 2**31 - 1
_M_MMAP_THRESHOLD = -3
_closed = _moves = 0
_glibc = ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None


@cache
def tune() -> None:
    # A save needs the interpreter's lock several times, and by default may wait 5 ms for each.
    sys.setswitchinterval(0.0002)
    # A full collection stalls every table, so Python is left only to sweep the newest objects.
    gc.set_threshold(_NEW_OBJECTS_PER_SWEEP, _NEVER, _NEVER)
    gc.freeze()
    if _glibc:
        # Left to itself, it keeps the memory of the largest picture that has ever been drawn, twice over.
        _glibc.mallopt(_M_MMAP_THRESHOLD, 2**20)


def table_moved() -> None:
    """Moves replace objects without adding any, so Python would let the unswept ones pile up."""
    global _moves
    _moves += 1
    if _moves % _MOVES_PER_SWEEP == 0:
        gc.collect(0)
        if _glibc:
            _glibc.malloc_trim(0)  # Saves and pictures of all sizes leave holes, which it would keep.


def table_closed(tables_left: int) -> None:
    """A full collection takes time by the tables that are open, so it waits for a quiet moment if it can."""
    global _closed
    _closed += 1
    if _closed >= (_TABLES_PER_COLLECTION if tables_left <= _QUIET else _MOST_TABLES_PER_COLLECTION):
        _closed = 0
        gc.collect()
