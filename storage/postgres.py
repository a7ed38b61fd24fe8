"""PostgreSQL, for a bot that runs as several processes."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from storage.database import Database, Duplicate, Row, Session, StorageError
from storage.sql_text import numbered

POOL_SIZE = 8
TIMEOUT_SECONDS = 10


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except asyncpg.UniqueViolationError as error:
        raise Duplicate(str(error)) from error
    except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
        # The first line only: the detail that follows can quote a row, and so a hand.
        reason = str(error).partition("\n")[0] or type(error).__name__
        raise StorageError(f"PostgreSQL: {reason}") from None


class _Session(Session):
    def __init__(self, connection: PoolConnectionProxy[asyncpg.Record]) -> None:
        self._connection = connection

    async def fetch(self, sql: str, *args: object) -> list[Row]:
        return [tuple(row) for row in await self._connection.fetch(numbered(sql), *args)]

    async def execute(self, sql: str, *args: object) -> int:
        changed = (await self._connection.execute(numbered(sql), *args)).rpartition(" ")[2]
        return int(changed) if changed.isdigit() else 0

    async def execute_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        await self._connection.executemany(numbered(sql), rows)

    async def table_names(self) -> set[str]:
        rows = await self.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        return {name for (name,) in rows}


async def _keep_state(connection: object) -> None:
    """Sessions leave nothing behind, so the pool can skip its reset query."""


class Postgres(Database):
    def __init__(self, pool: asyncpg.Pool[asyncpg.Record]) -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> Postgres:
        try:
            with _explained():
                pool = await asyncpg.create_pool(
                    url,
                    min_size=1,
                    max_size=POOL_SIZE,
                    timeout=TIMEOUT_SECONDS,
                    command_timeout=TIMEOUT_SECONDS,
                    max_inactive_connection_lifetime=0,
                    reset=_keep_state,
                )
        except ValueError:
            raise StorageError("the PostgreSQL address is malformed") from None
        return cls(pool)

    @asynccontextmanager
    async def session(self) -> AsyncIterator[Session]:
        with _explained():
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
                yield _Session(connection)

    @asynccontextmanager
    async def transaction(self, lock: int | None = None) -> AsyncIterator[Session]:
        with _explained():
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection, connection.transaction():
                if lock is not None:
                    await connection.execute("SELECT pg_advisory_xact_lock($1)", lock)
                yield _Session(connection)

    async def close(self) -> None:
        await self._pool.close()
