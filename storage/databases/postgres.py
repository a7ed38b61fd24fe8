"""PostgreSQL, for a bot that runs as several processes."""

from __future__ import annotations

import logging
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from storage.databases.database import Database, Duplicate, Row, Session, StorageError
from storage.databases.postgres_address import PostgresAddress
from storage.databases.sql_text import numbered

log = logging.getLogger(__name__)

POOL_SIZE = 8
TIMEOUT_SECONDS = 10
IDLE_SECONDS = 60  # Routers drop a quiet connection after a few minutes, and tell neither end.
_MIGRATION_SECONDS = 3600
_CACHED_STATEMENTS = 100
_PASSWORD_ADVICE = "check the user and password in the address, where a % is written %25"
# What an extension brings is nobody's data, and hosts install some in every database.
_TABLE_NAMES = (
    "SELECT relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace "
    "WHERE nspname = current_schema() AND relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT EXISTS "
    "(SELECT FROM pg_depend WHERE classid = c.tableoid AND objid = c.oid AND deptype = 'e')"
)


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


def _why_not_connected(error: Exception) -> str:
    reason = str(error).partition("\n")[0]
    if option := re.search(r'(?:configuration|startup) parameter:? "?([\w.]+)', reason):
        return f"the server refuses an option; remove {option[1]} from the address"
    if isinstance(error, asyncpg.PostgresError) and "authentication failed" in reason:
        return f"{reason}; {_PASSWORD_ADVICE}"
    if isinstance(error, TimeoutError):
        return f"no answer in {TIMEOUT_SECONDS} s; check the host and port in the address"
    if isinstance(error, FileNotFoundError | PermissionError):
        return f"{reason}; check the socket or the certificate files that the address names"
    if isinstance(error, asyncpg.PostgresError | asyncpg.InterfaceError | OSError):
        return f"cannot connect: {reason}"
    # The driver trips over a missing password or a server of another kind, and may quote the address.
    return f"cannot connect ({type(error).__name__}); check the host and port, and {_PASSWORD_ADVICE}"


async def _probe(dsn: str, ssl: bool | None) -> tuple[bool, str]:
    """Whether a pooler is in between, and the database's encoding."""
    connection = await asyncpg.connect(
        dsn, ssl=ssl, timeout=TIMEOUT_SECONDS, command_timeout=TIMEOUT_SECONDS, statement_cache_size=0
    )
    try:
        [(pid, encoding)] = await connection.fetch("SELECT pg_backend_pid(), getdatabaseencoding()::text")
        # A pooler makes up the process id that it greets with, since any server process may answer.
        return pid != connection.get_server_pid(), encoding
    finally:
        await connection.close()


class _Session(Session):
    def __init__(self, connection: PoolConnectionProxy[asyncpg.Record]) -> None:
        self._connection = connection
        self._seconds: float = TIMEOUT_SECONDS

    def be_patient(self) -> None:
        self._seconds = _MIGRATION_SECONDS

    async def fetch(self, sql: str, *args: object) -> list[Row]:
        return [
            tuple(row) for row in await self._connection.fetch(numbered(sql), *args, timeout=self._seconds)
        ]

    async def execute(self, sql: str, *args: object) -> int:
        changed = (await self._connection.execute(numbered(sql), *args, timeout=self._seconds)).rpartition(
            " "
        )[2]
        return int(changed) if changed.isdigit() else 0

    async def execute_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        await self._connection.executemany(numbered(sql), rows, timeout=self._seconds)

    async def table_names(self) -> set[str]:
        return {name for (name,) in await self.fetch(_TABLE_NAMES)}


async def _keep_state(connection: object) -> None:
    """Sessions leave nothing behind, so the pool can skip its reset query."""


class Postgres(Database):
    def __init__(self, pool: asyncpg.Pool[asyncpg.Record]) -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> Postgres:
        try:
            address = PostgresAddress.parse(url)
        except ValueError as error:
            raise StorageError(f"the PostgreSQL address {error}") from None
        ssl = address.system_certificates or None
        try:
            behind_pooler, encoding = await _probe(address.dsn, ssl)
            pool = await asyncpg.create_pool(
                address.dsn,
                ssl=ssl,
                min_size=0,
                max_size=POOL_SIZE,
                timeout=TIMEOUT_SECONDS,
                command_timeout=TIMEOUT_SECONDS,
                max_inactive_connection_lifetime=IDLE_SECONDS,
                reset=_keep_state,
                # A prepared statement lives in one server process.
                statement_cache_size=0 if behind_pooler else _CACHED_STATEMENTS,
            )
        except Exception as error:
            raise StorageError(f"PostgreSQL: {_why_not_connected(error)}") from None
        if encoding not in ("UTF8", "SQL_ASCII"):
            log.warning("the database is in %s, which cannot hold every name; use one in UTF8", encoding)
        if address.wants_channel_binding:
            log.warning(
                "channel_binding=require is ignored, since the driver lacks it; to have the server's "
                "identity checked, write sslmode=verify-full&sslrootcert=system instead"
            )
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

    async def scrub(self) -> None:
        """The server's files are its own: autovacuum frees the space of deleted rows."""

    async def close(self) -> None:
        await self._pool.close()
