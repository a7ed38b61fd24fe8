import asyncio
import hashlib
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import discord
import pytest

from bot import create_bot
from game.night.scoring import standings
from game.records import replay
from storage import maintenance, nights, privacy, records, schema, settings, table_people, tables
from storage.databases.database import StorageError
from storage.databases.postgres import _Session
from tests.kit.cases import quick
from tests.kit.database_files import left_by_its_release
from tests.kit.hosted import clock_set_to, hurry, play, seated
from tests.kit.player import controls
from tests.kit.transport import Transport, people_at
from tests.saves.make import HOUSE, NIGHTS, SAVED_AT
from tests.saves.make_nights import THREAD

SAVES = sorted((Path(__file__).parents[1] / "saves").glob("schema-*.db"))
FIRST_WITH_NIGHTS = SAVES[0].with_name("schema-8.db")
RELEASED = {
    "schema-1.db": "0981a0a3cec6456dc7679b220175e8aa8291c5bb70617486df40b9cdfaf04dd9",
    "schema-4.db": "2d55efd8c91eaba802b1c57b6fc0bf174986e414223555cd8ca286aa96a70403",
}
# Migration 2 rates the games again, and 3 moves the rounds to `scores`: see test_rating and test_rounds.
REWORKED_FROM_SCHEMA_1 = {
    "results": {"rating", *(f"round{number}" for number in range(1, 7))},
    "standings": {"mu", "sigma", "rating"},
}


def test_the_current_schema_has_a_stored_database():
    assert f"schema-{len(schema.MIGRATIONS)}.db" in [path.name for path in SAVES]


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_database_is_never_made_again(name):
    assert hashlib.sha256(SAVES[0].with_name(name).read_bytes()).hexdigest() == RELEASED[name]


def rows_of(path):
    """Each table's rows, under a query that asks for the columns that it has now."""
    found = {}
    with closing(sqlite3.connect(path)) as source:
        [(version,)] = source.execute("SELECT MAX(version) FROM schema_version")
        reworked = REWORKED_FROM_SCHEMA_1 if version == 1 else {}
        for (name,) in source.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            columns = [column for _, column, *_ in source.execute(f"PRAGMA table_info({name})")]
            sql = f"SELECT {', '.join(c for c in columns if c not in reworked.get(name, ()))} FROM {name}"
            found[name] = sql, Counter(source.execute(sql))
    del found["schema_version"]
    return found


@pytest.mark.parametrize("saved", SAVES, ids=lambda path: path.name)
async def test_migration_keeps_every_row_of_every_table(saved, database_url, tmp_path):
    before = rows_of(shutil.copy(saved, tmp_path / "hollywood.db"))
    filled = {"live_tables", "games", "results", "standings", "players"}
    if saved.name not in ("schema-1.db", "schema-3.db"):
        filled |= {"scores", "parts", "records", "readers", "daily_deals", "daily_tries", "daily_entries"}
    assert filled <= {name for name, (_, rows) in before.items() if rows}
    if database_url.startswith("postgres"):
        await left_by_its_release(tmp_path / "hollywood.db", database_url)
    database = await schema.open_database(database_url)
    try:
        assert await database.fetch("SELECT MAX(version) FROM schema_version") == [(len(schema.MIGRATIONS),)]
        for name, (sql, rows) in before.items():
            assert Counter(await database.fetch(sql)) == rows, name
    finally:
        await database.close()


@pytest.mark.parametrize(
    "saved", quick(SAVES, *map(SAVES[0].with_name, RELEASED), SAVES[-1]), ids=lambda path: path.name
)
async def test_every_stored_game_opens_and_is_played_to_the_end(saved, database_url, tmp_path, monkeypatch):
    shutil.copy(saved, tmp_path / "hollywood.db")
    later = {"schema-1.db": [], "schema-3.db": [14]}.get(saved.name, [14, 15])
    has_records = 15 in later
    if database_url.startswith("postgres") and saved != SAVES[-1]:
        await left_by_its_release(tmp_path / "hollywood.db", database_url)
    elif database_url.startswith("postgres"):
        copied = await maintenance.copy_to_postgres(f"sqlite:///{tmp_path}/hollywood.db", database_url)
        assert (copied["live_tables"], copied["results"]) == (
            13 + len(later) + 3 * has_records + 1,  # The last is a night's.
            6 + 3 * has_records,
        )
    hurry(monkeypatch)
    behind = time.time() - SAVED_AT
    monkeypatch.setattr(discord.utils, "utcnow", lambda: datetime.fromtimestamp(time.time() - behind, UTC))
    database = await schema.open_database(database_url)
    games = [(await tables.load(database, number)).table for number in (*range(1, 12), *later)]
    assert {type(table.round.held).__name__ for table in games[1:]} == {
        "NoneType",
        "Discard",
        "LayDown",
        "LayOff",
    }
    assert await settings.read_defaults(database, 1 << 22) == HOUSE
    await database.close()

    transport = Transport()
    async with create_bot({"DATABASE_URL": database_url, "MAX_CLICKS_PER_MINUTE": 10**6}) as bot:
        await transport.connect(bot)

        async def finish(table):
            people = seated(table)
            await transport.command(bot, people[0], "resume" if table.round else "table")
            if not table.round:
                lobby = transport.tables[table.channel_id]
                await transport.click(bot, people[0], lobby, controls(lobby.blocks)[2]["custom_id"])

            async def over():
                return table.id not in bot.tables.by_id

            await play(transport, lambda: [bot], people, over)

        await asyncio.gather(*map(finish, games))
        rows = await bot.database.fetch("SELECT status FROM games ORDER BY id")
        assert rows == [("finished",)] * 12 + [("ended",)] + [("finished",)] * (len(later) + has_records)
        for table_id in (15, 16, 18) if has_records else ():
            assert replay.verify((await records.read(bot.database, table_id * 10, table_id)).text()).finished
        if has_records:
            assert bot.tables.by_id[17].view.kind.par == 10
        for table in games:
            kept = await bot.database.fetch(
                "SELECT points FROM scores WHERE game_id = ? AND round = 1 ORDER BY seat", table.id
            )
            assert not table.sheets or tuple(points for (points,) in kept) == table.sheets[0].points


@pytest.mark.parametrize("saved", SAVES[SAVES.index(FIRST_WITH_NIGHTS) :], ids=lambda path: path.name)
async def test_a_stored_night_is_played_to_its_podium(saved, database_url, tmp_path, monkeypatch):
    shutil.copy(saved, tmp_path / "hollywood.db")
    if database_url.startswith("postgres"):
        await left_by_its_release(tmp_path / "hollywood.db", database_url)
    hurry(monkeypatch)
    transport, people = (
        Transport(),
        [each._replace(channel_id=NIGHTS + THREAD) for each in people_at(NIGHTS, 2)],
    )
    with clock_set_to(SAVED_AT):
        async with create_bot({"DATABASE_URL": database_url, "MAX_CLICKS_PER_MINUTE": 10**6}) as bot:
            await transport.connect(bot)

            async def over():
                return len(await nights.played(bot.database, NIGHTS << 22, 0, 5)) == 2

            await play(transport, lambda: [bot], people, over)
            newest, oldest = await nights.played(bot.database, NIGHTS << 22, 0, 5)
            assert [(each.entrant.name, each.points) for each in standings(oldest)] == [
                ("player0", 24),
                ("player1", 0),
            ]
            assert sum(each.points for each in standings(newest)) == 48
            assert (await bot.nights.in_channel(NIGHTS)).night.starts_at == SAVED_AT + 7 * 86400


async def test_the_copy_refuses_a_used_target_and_keeps_nothing_of_a_bad_copy(
    postgres_url, tmp_path, monkeypatch
):
    source = f"sqlite:///{shutil.copy(SAVES[-1], tmp_path)}"
    with monkeypatch.context() as patch:
        insert = _Session.execute_many
        patch.setattr(
            _Session,
            "execute_many",
            lambda self, sql, rows: insert(self, sql, rows[: -1 if "results" in sql else None]),
        )
        with pytest.raises(StorageError, match="results differs"):
            await maintenance.copy_to_postgres(source, postgres_url)
    await maintenance.copy_to_postgres(source, postgres_url)
    with pytest.raises(StorageError, match="not empty"):
        await maintenance.copy_to_postgres(source, postgres_url)


@pytest.mark.parametrize("saved", SAVES, ids=lambda path: path.name)
async def test_forget_can_find_everyone_in_every_stored_game(saved, database_url, tmp_path):
    shutil.copy(saved, tmp_path / "hollywood.db")
    if database_url.startswith("postgres"):
        await left_by_its_release(tmp_path / "hollywood.db", database_url)
    database = await schema.open_database(database_url)
    games = [(await tables.load(database, id)).table for id, _ in await tables.index(database)]
    named = {(table.id, user_id) for table in games for user_id in table.people()}
    assert len(named) > 30 and set(await database.fetch("SELECT * FROM table_people")) == named
    await database.close()


async def test_forget_finds_a_game_that_an_older_release_saved_after_the_migration(tmp_path):
    database = await schema.open_database(f"sqlite:///{shutil.copy(SAVES[0], tmp_path)}")
    await database.execute("DELETE FROM table_people")
    for user_id in (await tables.load(database, 2)).table.people():
        assert await table_people.tables_naming(database, user_id) == [2]
    await database.execute("DELETE FROM live_tables")
    await privacy.forget_person(database, user_id)
    assert not await database.fetch("SELECT * FROM table_people WHERE user_id = ?", user_id)
    await database.close()


@pytest.mark.parametrize("saved", SAVES, ids=lambda path: path.name)
async def test_nobody_is_left_in_the_bytes_of_an_older_releases_file(saved, tmp_path):
    database = await schema.open_database(f"sqlite:///{shutil.copy(saved, tmp_path)}")
    names = {name.encode() for (name,) in await database.fetch("SELECT name FROM players") if len(name) > 3}
    for place_id in await privacy.everywhere(database):
        await privacy.forget_server(database, place_id)
    await privacy.scrub_if_due(database)
    left = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    await database.check_integrity()
    await database.close()
    assert names and not [name for name in names if name in left]
