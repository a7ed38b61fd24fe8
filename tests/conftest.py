import asyncio
import logging
import os
import secrets
from functools import cache

import asyncpg
import pytest

from cogs.screens import art
from tests.kit.rigged_game import rigged_game

cached_card_emoji = cache(art.card_emoji)


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """The bot catches its own bugs and logs them, so an error in the log is a failure."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(logging.Formatter().format(record) for record in errors)


@pytest.fixture
def logged_errors(caplog):
    """Takes the errors logged so far, which the test then answers for."""

    def take():
        errors = [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]
        caplog.clear()
        return errors

    return take


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'hollywood.db'}"


@pytest.fixture
def postgres_url():
    server = os.environ.get("TEST_POSTGRES_URL")
    if not server:
        pytest.skip("set TEST_POSTGRES_URL to a PostgreSQL server where the tests may create databases")
    name = f"hollywood_test_{secrets.token_hex(6)}"

    async def run(sql):
        connection = await asyncpg.connect(server)
        await connection.execute(sql)
        await connection.close()

    def apart(sql):
        loop = asyncio.new_event_loop()
        loop.run_until_complete(run(sql))
        loop.close()

    apart(f"CREATE DATABASE {name}")
    yield f"{server.rpartition('/')[0]}/{name}"
    apart(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def sim(sqlite_url, monkeypatch):
    monkeypatch.setattr(art, "card_emoji", cached_card_emoji)
    async with rigged_game({"DATABASE_URL": sqlite_url}) as sim:
        yield sim
