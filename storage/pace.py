"""Lets a thread that reads the whole database leave most of a core to the clicks."""

from time import perf_counter, sleep

_SPELL, _LONGEST_REST = 0.002, 0.05
_REST_PER_WORK = 2


class Pace:
    def __init__(self) -> None:
        self._rested_at = perf_counter()

    def rest_if_due(self) -> None:
        if (worked := perf_counter() - self._rested_at) >= _SPELL:
            sleep(min(worked * _REST_PER_WORK, _LONGEST_REST))
            self._rested_at = perf_counter()
