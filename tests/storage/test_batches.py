import asyncio
from unittest.mock import Mock

import pytest

from storage.databases.batches import Batches
from storage.schema import connect


@pytest.fixture
async def database(database_url):
    database = await connect(database_url)
    yield database
    await database.close()


async def test_batches_of_every_size_change_their_rows_with_only_a_few_statements(database, monkeypatch):
    await database.execute("CREATE TABLE counts (id BIGINT PRIMARY KEY, count BIGINT)")
    for number in range(64):
        await database.execute("INSERT INTO counts VALUES (?, 0)", number)
    statement = "UPDATE counts SET count = count + 1 FROM (VALUES {rows}) AS rows WHERE id = rows.column1"
    batches = Batches(database, statement, "(CAST(? AS BIGINT))", asyncio.Lock())
    monkeypatch.setattr(database, "execute", Mock(side_effect=database.execute))
    for size in range(1, 65):
        assert all(await asyncio.gather(*[batches.add([number]) for number in range(size)]))
    assert await database.fetch("SELECT count FROM counts ORDER BY id") == [(64 - n,) for n in range(64)]
    assert len({call.args[0] for call in database.execute.call_args_list}) == 4
