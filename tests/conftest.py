import asyncio
import gc
import logging
import os
import secrets

import asyncpg
import pytest

from tests.kit.rigged_game import rigged_game
from tests.kit.shortcuts import shortcuts


def pytest_collection_modifyitems(items):
    # These mostly wait, so they go first, while the other workers have work for the cores.
    items.sort(key=lambda item: item.path.parent.name != "wire")


@pytest.fixture(autouse=True, scope="session")
def quick_harness():
    gc.freeze()  # The collected tests last to the end, so no collection need look at them.
    with shortcuts():
        yield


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
async def sim(sqlite_url):
    async with rigged_game({"DATABASE_URL": sqlite_url}) as sim:
        yield sim
