"""How far the public tables and the private hands are behind their games."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Collection
from statistics import quantiles

from cogs.delivery.messages.messages import Messages
from game.table_view import Status
from runtime.running import RunningTable, Subscriber


def _95th(seconds: list[float]) -> float:
    return quantiles(seconds, n=20, method="inclusive")[-1] if seconds[1:] else max(seconds)


class _TurnWatcher(Subscriber, ABC):
    def __init__(self) -> None:
        self._turns: dict[int, str] = {}
        self._seconds: list[float] = []

    def follow(self, table: RunningTable) -> None:
        self._turns[table.id] = table.view.upcard_key
        table.subscribers.append(self)

    def changed(self, table: RunningTable, only_for: Collection[int] | None) -> None:
        if table.view.status is Status.PLAYING and table.view.upcard_key != self._turns[table.id]:
            self._turns[table.id] = table.view.upcard_key
            self._turn_began(table)

    @abstractmethod
    def _turn_began(self, table: RunningTable) -> None: ...


class TableLag(_TurnWatcher):
    """Times each turn from its save until the public table shows it, or a later one."""

    def __init__(self) -> None:
        super().__init__()
        self._unshown: dict[int, dict[str, float]] = {}
        self._counting = True

    def _turn_began(self, table: RunningTable) -> None:
        waiting = self._unshown.setdefault(table.channel_id, {})
        if self._counting or waiting:
            waiting[f':{table.id}:{table.view.upcard_key}"'] = time.perf_counter() if self._counting else 0

    def sent(self, channel_id: int, components: str) -> None:
        waiting = self._unshown.get(channel_id, {})
        if "game is over" in components or any(mark in components for mark in waiting):
            for mark in list(waiting):
                if since := waiting.pop(mark):
                    self._seconds.append(time.perf_counter() - since)
                if mark in components:
                    break

    async def figures(self) -> dict[str, float]:
        """Once every turn so far has been shown."""
        self._counting = False
        while any(any(waiting.values()) for waiting in self._unshown.values()):
            await asyncio.sleep(0.1)
        return {
            "turns": len(self._seconds),
            "table_lag_s": _95th(self._seconds),
            "longest_table_lag_s": max(self._seconds),
        }


class PanelLag(_TurnWatcher):
    """Times each person's turn from its save until their hand shows it, if they need not ask for that.

    The hands that wait are timed until they next change.
    """

    def __init__(self, messages: Messages) -> None:
        super().__init__()
        self._messages = messages
        self._unshown: dict[int, tuple[str, float]] = {}
        self._stale_since: dict[int, float] = {}
        self._stale_seconds: list[float] = []

    def _turn_began(self, table: RunningTable) -> None:
        panels, now = self._messages.by_table[table.id].panels, time.perf_counter()
        for index, seat in enumerate(table.view.seats):
            if not seat.user_id or panels.revision_shown_to(seat.user_id) is None:
                continue
            if index == table.view.dealt.turn:
                self._unshown[seat.user_id] = f':{table.id}:{table.view.step_key}"', now
            elif index != table.view.dealt.discarder:
                self._stale_since.setdefault(seat.user_id, now)

    def sent(self, user_id: int, components: str) -> None:
        if (waiting := self._unshown.get(user_id)) and waiting[0] in components:
            self._seconds.append(time.perf_counter() - self._unshown.pop(user_id)[1])
        if since := self._stale_since.pop(user_id, None):
            self._stale_seconds.append(time.perf_counter() - since)

    def figures(self) -> dict[str, float]:
        return {"panel_lag_s": _95th(self._seconds), "waiting_panel_lag_s": _95th(self._stale_seconds)}
