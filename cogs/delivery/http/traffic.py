"""Watches every HTTP exchange with Discord, beneath discord.py.

Left to itself, discord.py sleeps and retries on a 429 or a 5xx. It then posts follow-ups twice, forgets long
waits, and blocks for good if it is cancelled asleep. So those answers are raised from here before it sees
them. A wait is kept here too: whatever it covers is refused before it is sent, and its caller tries again.
"""

import asyncio
import json
import math
import re
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from typing import Any, NamedTuple

import aiohttp
import discord
from yarl import URL

from cogs.delivery.http.faults import EDIT_CAP, Throttled, UnexpectedPage
from cogs.delivery.http.limits import Budget
from runtime.clocks import monotonic
from runtime.metrics import Metrics

REQUEST_SECONDS = 10
_UNSTATED_WAIT = 60
_LEFT_TO_THE_LIBRARY = 30  # It sits out an emptied bucket itself, but not for longer than this.
_RESETS_THAT_THE_LIBRARY_RETRIES = 54, 10054  # On macOS and Windows.
_FAILURES_IN_A_ROW, _RETRIES_COME_WITHIN = 4, 60
_EVERYTHING, _BOT_TOKEN = "everything", "bot token"


class _Limit(NamedTuple):
    task: asyncio.Task[Any] | None
    timeout: asyncio.Timeout
    seconds: float


_limit: ContextVar[_Limit | None] = ContextVar("limit", default=None)


@asynccontextmanager
async def in_time(seconds: float = REQUEST_SECONDS, *, only_requests: bool = False) -> AsyncIterator[None]:
    """Give up on a request that hangs.

    Once its answer is in, nothing is cancelled, whatever discord.py does next.
    """
    async with asyncio.timeout(None if only_requests else seconds) as timeout:
        earlier = _limit.set(_Limit(asyncio.current_task(), timeout, seconds))
        try:
            yield
        finally:
            _limit.reset(earlier)


def _time_limit(*, running: bool) -> None:
    if (limit := _limit.get()) and limit.task is asyncio.current_task() and not limit.timeout.expired():
        limit.timeout.reschedule(monotonic() + limit.seconds if running else None)


def _seconds(*stated: object) -> float | None:
    for each in stated:
        with suppress(TypeError, ValueError):
            if math.isfinite(seconds := float(each)):  # type: ignore[arg-type]
                return seconds
    return None


class _Target(NamedTuple):
    route: str  # With its ids left out.
    owner: str  # The channel, application or token that its bucket belongs to.
    path: str
    by_token: bool

    @property
    def is_message(self) -> bool:
        return self.by_token or "/channels/" in self.path

    @classmethod
    def of(cls, method: str, url: URL) -> "_Target | None":
        if not (found := re.match(r"/api/v\d+/(\w+)/?([^/]*)/?([^/]*)", url.path)):
            return None
        if found[1] in ("webhooks", "interactions"):
            return cls(found[1], found[3], url.path, by_token=True)
        return cls(f"{method} {re.sub(r'[0-9]+', '', url.path)}", found[2], url.path, by_token=False)


class Traffic:
    def __init__(self, metrics: Metrics, gate: Budget) -> None:
        self._metrics, self._gate = metrics, gate
        self._waits: dict[Hashable, tuple[float, int]] = {}  # Until when, and the error's code.
        self._buckets: dict[str, str] = {}  # Discord may put several routes in one.
        self.answered_at = self.failed_at = -math.inf
        self._message_failures, self._message_failed_at = 0, -math.inf
        self.hooks = aiohttp.TraceConfig()
        self.hooks.on_request_start.append(self._start)
        self.hooks.on_request_end.append(self._end)
        self.hooks.on_request_exception.append(self._failed)

    def _left(self, scope: Hashable) -> float:
        return max(0.0, self._waits.get(scope, (-math.inf, 0))[0] - monotonic())

    @property
    def banned_for(self) -> float:
        return self._left(_EVERYTHING)

    @property
    def bot_waits_for(self) -> float:
        return self._left(_BOT_TOKEN)

    @property
    def messages_fail(self) -> bool:
        """Whether the latest tries to post, edit or answer have all failed, and are still going on."""
        recent = monotonic() - self._message_failed_at < _RETRIES_COME_WITHIN
        return recent and self._message_failures >= _FAILURES_IN_A_ROW

    def _bucket(self, target: _Target) -> Hashable:
        return self._buckets.get(target.route, target.route), target.owner

    def _hold(self, scope: Hashable, seconds: float, code: int = 0) -> None:
        self._waits = {each: wait for each, wait in self._waits.items() if self._left(each)}
        self._waits[scope] = monotonic() + max(seconds, self._left(scope)), code

    async def _start(
        self, session: object, context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if target := _Target.of(request.method, request.url):
            if not target.is_message:
                await self._gate.wait()  # The tables' own requests have passed it already.
            scopes = [
                _EVERYTHING,
                self._bucket(target),
                (target.route, target.owner),
                (request.method, target.path),
            ]
            scope = max(scopes if target.by_token else [*scopes, _BOT_TOKEN], key=self._left)
            _time_limit(running=not self._left(scope))
            if left := self._left(scope):
                raise Throttled(left, self._waits[scope][1])

    async def _end(self, session: object, context: object, request: aiohttp.TraceRequestEndParams) -> None:
        if not (target := _Target.of(request.method, request.url)):
            return
        response, headers = request.response, request.response.headers
        body = await response.read()
        _time_limit(running=False)
        if "X-RateLimit-Bucket" in headers and not target.by_token:
            self._buckets[target.route] = headers["X-RateLimit-Bucket"]
        from_discord = response.content_type == "application/json" or response.status in (204, 413)
        if from_discord and response.status < 500:
            self.answered_at = monotonic()
            self._message_failures *= not target.is_message
        if response.status == 429:
            raise self._throttled(target, request, body)
        if response.status >= 500:
            raise discord.DiscordServerError(response, "")
        if not from_discord:
            raise UnexpectedPage
        emptied_for = headers.get("X-RateLimit-Remaining") == "0" and _seconds(
            headers.get("X-RateLimit-Reset-After")
        )
        if emptied_for and emptied_for > _LEFT_TO_THE_LIBRARY:
            self._hold(self._bucket(target), emptied_for)

    def _throttled(self, target: _Target, request: aiohttp.TraceRequestEndParams, body: bytes) -> Throttled:
        self._metrics.rate_limits.labels("discord").inc()
        headers, said = request.response.headers, {}
        with suppress(ValueError, TypeError):
            said = dict(json.loads(body))
        seconds = _seconds(said.get("retry_after"), headers.get("Retry-After"), _UNSTATED_WAIT) or 0
        scope, code = self._bucket(target), EDIT_CAP if said.get("code") == EDIT_CAP else 0
        if "retry_after" not in said:
            scope = _EVERYTHING  # The proxy in front of Discord has banned this address.
        elif said.get("global"):
            scope = _EVERYTHING if target.by_token else _BOT_TOKEN
        elif code:
            scope = request.method, target.path
        self._hold(scope, seconds, code)
        return Throttled(seconds, code)

    async def _failed(
        self, session: object, context: object, request: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if not (target := _Target.of(request.method, request.url)):
            return
        _time_limit(running=False)
        if self.banned_for or not isinstance(request.exception, Throttled):
            self.failed_at = monotonic()
            if target.is_message:
                self._message_failures, self._message_failed_at = self._message_failures + 1, monotonic()
        if getattr(request.exception, "errno", None) in _RESETS_THAT_THE_LIBRARY_RETRIES:
            raise aiohttp.ServerDisconnectedError
