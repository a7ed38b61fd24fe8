"""A database that lasts as long as a measurement."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from storage import schema


@asynccontextmanager
async def empty_database(server: str | None) -> AsyncIterator[str]:
    if server is None:
        # Beside the project, since /tmp may be in memory, where a commit costs nothing.
        with TemporaryDirectory(prefix=".load-", dir=".") as folder:
            yield f"sqlite:///{Path(folder, 'load.db')}"
        return
    name, postgres = f"hollywood_load_{secrets.token_hex(4)}", await schema.connect(server)
    await postgres.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server)._replace(path=name).geturl()
    finally:
        await postgres.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await postgres.close()
