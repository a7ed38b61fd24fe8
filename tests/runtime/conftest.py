import pytest

from tests.kit.headless import headless_tables


@pytest.fixture
async def tables(sqlite_url):
    async with headless_tables(sqlite_url) as tables:
        yield tables
