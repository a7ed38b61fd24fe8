"""However long the history that is deleted, moves are saved in between."""

from contextlib import asynccontextmanager

import pytest

from storage import nights, privacy
from storage.schema import KEYS
from tests.storage.test_night_export import match, store
from tests.storage.test_storage import GUILD, database, record  # noqa: F401

# ruff: noqa: F811 - the fixture is imported.

GAMES = 45


async def seen_meanwhile(database, deletion, sql):
    """Each count that others could read while it ran. They are given a turn after every commit."""
    seen, transaction = {await database.value(sql)}, database.transaction

    @asynccontextmanager
    async def then_others(lock=None):
        async with transaction(lock) as session:
            yield session
        seen.add(await database.value(sql))

    database.transaction = then_others
    await deletion
    return sorted(seen)


@pytest.mark.parametrize("name", ["results", "parts", "readers"])
@pytest.mark.parametrize("whole_server", [False, True])
async def test_games_go_a_few_at_a_time(database, name, whole_server):
    for game in range(1, GAMES + 1):
        await record(database, game, {1: 0, 2: 1})
    deletion = privacy.forget_server(database, GUILD) if whole_server else privacy.forget_person(database, 1)
    seen = await seen_meanwhile(database, deletion, f"SELECT COUNT(*) FROM {name} WHERE user_id = 1")
    assert seen[0] == 0 < seen[1] < seen[-1] == GAMES
    left = {name for name in KEYS if await database.value(f"SELECT COUNT(*) FROM {name}")}
    if whole_server:
        assert left == {"meta"}
    else:
        assert await database.value("SELECT COUNT(*) FROM results WHERE user_id = 2") == GAMES
        assert await database.value("SELECT COUNT(*) FROM results") == 2 * GAMES
        assert await database.fetch("SELECT DISTINCT user_id FROM standings") == [(2,)]


async def test_a_person_leaves_their_nights_a_few_at_a_time(database):
    for id in range(1, nights._BATCH + 3):
        await store(database, id, {11: "Åsa", 12: "Bo"}, (match(100 + id, {1: 0, 2: 5}),), at=id)
    sql = "SELECT COUNT(*) FROM night_people WHERE user_id = 11"
    assert await seen_meanwhile(database, privacy.forget_person(database, 11), sql) == [
        0,
        2,
        nights._BATCH + 2,
    ]
