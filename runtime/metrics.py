"""Counters for the operator, and the optional endpoint that serves them."""

import logging
from collections.abc import Awaitable, Callable

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)

from runtime.settings import SettingError
from storage.databases.database import StorageError

log = logging.getLogger(__name__)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.tables = Gauge("hollywood_tables", "Tables in memory", registry=registry)
        self.tables_refused = Gauge(
            "hollywood_tables_refused", "Tables whose channel refuses the bot", registry=registry
        )
        self.click_seconds = Histogram(
            "hollywood_click_seconds",
            "From receiving a click until Discord has its answer",
            buckets=(0.025, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5, 3),
            registry=registry,
        )
        self.requests = Counter(
            "hollywood_global_requests",
            "Table requests that count against the global limit",
            registry=registry,
        )
        self.rate_limits = Counter("hollywood_rate_limits", "Waits and refusals", ["by"], registry=registry)
        self.errors = Counter("hollywood_errors", "Failures", ["kind"], registry=registry)

    def report(self, table_id: int | None, error: BaseException) -> None:
        """Log a failure, and count it."""
        where = f"table {table_id}" if table_id else "no table"
        if isinstance(error, StorageError):
            self.errors.labels("storage").inc()
            log.warning("%s: the database failed: %s", where, error)
        else:
            self.errors.labels("bug").inc()
            log.error("%s: unexpected error", where, exc_info=error)

    async def serve(
        self,
        host: str,
        port: int,
        problem: Callable[[], Awaitable[str | None]],
        remark: Callable[[], str | None],
    ) -> Callable[[], Awaitable[None]]:
        """Serve /health and /metrics. Returns the function that stops it."""
        from aiohttp import web

        async def health(request: web.Request) -> web.Response:
            found = await problem()
            lines = filter(None, (found or "ok", remark()))
            return web.Response(text="\n".join(lines) + "\n", status=503 if found else 200)

        async def metrics(request: web.Request) -> web.Response:
            return web.Response(
                body=generate_latest(self.registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
            )

        app = web.Application()
        app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            await runner.cleanup()
            raise SettingError(
                f"METRICS_HOST and METRICS_PORT: cannot listen on {host}:{port}: {error.strerror}"
            ) from None
        return runner.cleanup
