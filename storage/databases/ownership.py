"""Tells Hollywood's database from another program's, by the names of its tables."""

from collections.abc import Set

from storage.databases.database import StorageError

# Every release has both. Many programs have a schema_version.
_MARKS = {"schema_version", "live_tables"}


class NotOurs(StorageError):
    """The database is another program's."""


def require_ours_or_empty(tables: Set[str], where: object) -> None:
    if tables and not tables >= _MARKS:
        raise NotOurs(
            f"{where} holds another program's data (such as {min(tables)!r}), and was left as it is; "
            "give Hollywood a database of its own"
        )
