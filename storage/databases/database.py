"""What the rest of storage needs from a database. Queries mark their parameters with `?`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any

Row = tuple[Any, ...]


class StorageError(Exception):
    """The database could not do what was asked. The message is fit to show an operator."""


class Duplicate(StorageError):
    """A unique key is taken."""


class Session(ABC):
    @abstractmethod
    async def fetch(self, sql: str, *args: object) -> list[Row]: ...

    @abstractmethod
    async def execute(self, sql: str, *args: object) -> int:
        """Run a statement, and return how many rows it changed."""

    @abstractmethod
    async def execute_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None: ...

    @abstractmethod
    async def table_names(self) -> set[str]: ...

    def be_patient(self) -> None:  # noqa: B027 - only a database that has a time limit needs it.
        """Let this session's statements take as long as a migration of a large database does."""

    async def value(self, sql: str, *args: object) -> Any:
        rows = await self.fetch(sql, *args)
        return rows[0][0] if rows else None


class Database(ABC):
    @abstractmethod
    def session(self) -> AbstractAsyncContextManager[Session]:
        """A connection on which each statement commits by itself."""

    @abstractmethod
    def transaction(self, lock: int | None = None) -> AbstractAsyncContextManager[Session]:
        """All or nothing. Transactions that name the same lock run one at a time."""

    @property
    def scrub_holds_up_moves(self) -> bool:
        return False

    async def empty_log(self) -> None:  # noqa: B027
        """The quick part of a scrub, after which only stray copies of deleted rows can be left."""

    @abstractmethod
    async def scrub(self) -> None:
        """Clear what has been deleted out of the files, where that is in our hands."""

    @abstractmethod
    async def close(self) -> None: ...

    async def fetch(self, sql: str, *args: object) -> list[Row]:
        async with self.session() as session:
            return await session.fetch(sql, *args)

    async def value(self, sql: str, *args: object) -> Any:
        rows = await self.fetch(sql, *args)
        return rows[0][0] if rows else None

    async def execute(self, sql: str, *args: object) -> int:
        async with self.session() as session:
            return await session.execute(sql, *args)


def marks(count: int) -> str:
    return ", ".join("?" * count)
