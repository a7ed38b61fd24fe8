import asyncio
from dataclasses import replace
from random import Random

import pytest

from game import parse_cards
from game.refusal import Refusal
from game.rules import Rules
from game.table.people import Tenure
from game.table.roster import Roster
from game.table.seats import Preferences, Seat, Setup, Speed, Wait
from game.table.sheets import Sheet
from game.table.table import Location, Status, Table
from storage import privacy, schema, settings, table_people, tables
from storage.boards import export, players
from storage.boards.leaderboard import Query, Sort, read_page
from storage.boards.results import ALL_TIME, Board
from storage.boards.stats import read_stats
from storage.databases import postgres
from storage.databases.database import StorageError
from storage.posts import Posts
from storage.saver import Conflict, Saver
from storage.schema import open_database
from tests.kit.positions import dealt_table, placed, step

GUILD = 2**62 + 5


@pytest.fixture
async def database(database_url):
    database = await open_database(database_url)
    yield database
    await database.close()


async def record(database, id, fives, rules=None, status=Status.FINISHED, change=None, now=None):
    """A game in which each user id (negative for a computer) held that many five-point cards every round."""
    rules = rules or Rules()
    seats = tuple(Seat(user, f"p{user}") if user > 0 else Seat(None, str(-user)) for user in fives)
    table = Table(id, Location(GUILD, id), Setup(rules), Roster(seats))
    await tables.create(database, table, limit=9)
    hands = tuple(tuple(parse_cards("2S " * count)) for count in fives.values())
    table.sheets, table.status = (
        tuple(Sheet(number, hands, (1,) * len(seats)) for number in rules.rounds),
        status,
    )
    tenures = tuple(
        Tenure(user, seat, turns=10, rounds=rules.rounds) for seat, user in enumerate(fives) if user > 0
    )
    table.roster = replace(table.roster, tenures=tenures, seat_turns=(10,) * len(seats))
    if change:
        change(table)
    await Saver(database).save(table, 0, now or id)
    return table


async def board(database, sort=Sort.WINS, which=Board.PEOPLE):
    return (await read_page(database, GUILD, Query(which, ALL_TIME, sort), 0)).entries


async def test_sqlite_is_in_wal_mode_with_full_sync(sqlite_url):
    database = await open_database(sqlite_url)
    assert [await database.value(f"PRAGMA {name}") for name in ("journal_mode", "synchronous")] == ["wal", 2]
    await database.close()


async def test_a_failed_transaction_keeps_nothing_while_others_commit(database):
    async def fails():
        async with database.transaction() as session:
            await session.execute("INSERT INTO meta VALUES ('half', 'done')")
            await asyncio.sleep(0.01)
            await session.execute("INSERT INTO nowhere VALUES (1)")

    outcomes = await asyncio.gather(
        fails(), settings.save_note(database, "whole", "'; --?"), return_exceptions=True
    )
    assert isinstance(outcomes[0], StorageError)
    assert await database.fetch("SELECT * FROM meta") == [("whole", "'; --?")]


async def test_a_channel_has_one_open_table(database):
    table = dealt_table(2, Random(0))
    await tables.create(database, table, limit=9)
    with pytest.raises(Refusal, match="channel-busy"):
        await tables.create(database, replace(table, id=2), limit=9)
    await Saver(database).save(replace(table, status=Status.ENDED), 0, 0)
    await tables.create(database, replace(table, id=2), limit=9)
    assert await tables.id_in_channel(database, table.channel_id) == 2


async def test_saves_are_fenced_one_by_one_within_a_batch(database):
    rng, saver = Random(0), Saver(database)
    games = [placed(dealt_table(2, rng), number, 0) for number in range(1, 101)]
    for table in games:
        await tables.create(database, table, limit=9)
        step(table, rng)
    outcomes = await asyncio.gather(
        *(saver.save(table, int(table.id % 7 == 0), 0, same_people=True) for table in games),
        return_exceptions=True,
    )
    for table, outcome in zip(games, outcomes, strict=True):
        saved = await tables.load(database, table.id)
        assert (
            isinstance(outcome, Conflict)
            == (table.id % 7 == 0)
            == (saved.table != table)
            == (saved.revision == 0)
        )


async def test_batches_of_moves_and_of_posts_never_overlap(database, monkeypatch):
    """PostgreSQL would lock their rows in different orders, and fail one of them as a deadlock."""
    table, execute, running, seen = dealt_table(2, Random(0)), database.execute, [], []
    await tables.create(database, table, limit=9)

    async def watched(*args):
        running.append(args)
        changed = await execute(*args)
        seen.append(len(running))
        running.remove(args)
        return changed

    monkeypatch.setattr(database, "execute", watched)
    saver = Saver(database)
    await asyncio.gather(saver.save(table, 0, 0, same_people=True), saver.save_posts(table.id, Posts(5)))
    assert seen == [1, 1]


async def test_a_commit_whose_answer_is_lost_counts_as_saved(database, monkeypatch):
    table, execute = dealt_table(2, Random(0)), database.execute
    await tables.create(database, table, limit=9)

    async def lost(*args):
        await execute(*args)
        raise StorageError("connection lost")

    monkeypatch.setattr(database, "execute", lost)
    await Saver(database).save(table, 0, 0, same_people=True)
    assert await tables.revision_of(database, table.id) == 1


async def test_a_result_is_recorded_exactly_once(database):
    table = await record(database, 1, {1: 0, 2: 3})
    with pytest.raises(Conflict):
        await Saver(database).save(table, 0, 0)
    await Saver(database).save(table, 1, 0)
    assert [
        (e.name, e.standing.games, e.standing.wins, e.standing.points) for e in await board(database)
    ] == [
        ("p1", 1, 1, 0),
        ("p2", 1, 0, 90),
    ]


async def test_ratings_count_only_places_among_people(database):
    await record(database, 1, {1: 1, 2: 2})
    await record(database, 2, {3: 5, -1: 0, 4: 9, -2: 7})
    await record(database, 3, {5: 0, -1: 9})
    await record(database, 4, {6: 1, 7: 1})
    ratings = {entry.user_id: entry.standing.rating for entry in await board(database, Sort.RATING)}
    assert ratings[1] == ratings[3] > ratings[6] == ratings[7] > ratings[2] == ratings[4]
    assert 5 not in ratings
    assert [
        (e.user_id, e.standing.wins, e.standing.rating) for e in await board(database, which=Board.SOLO)
    ] == [(5, 1, None)]
    assert [(e.user_id, e.place) for e in await board(database)] == [
        (1, 1),
        (6, 1),
        (7, 1),
        (3, 4),
        (2, 4),
        (4, 4),
    ]


async def test_the_average_needs_three_standard_games_and_lowest_comes_first(database):
    await record(database, 1, {1: 9, 2: 0}, Rules(rounds=(1, 2, 6)))
    await record(database, 2, {1: 9, 2: 0}, Rules(jokers=3))
    await record(database, 3, {1: 9, 2: 0}, status=Status.ENDED)
    for id in (4, 5, 6):
        assert await board(database, Sort.AVERAGE) == []
        await record(database, id, {1: 1, 2: 2})
    assert [(e.user_id, e.standing.average) for e in await board(database, Sort.AVERAGE)] == [(1, 5), (2, 10)]
    stats = (await read_stats(database, GUILD, 1))[Board.PEOPLE]
    assert stats[:6] == (5, 3, 30, 27, 0, 27)
    assert (stats.averages[1], stats.averages[3], len(stats.ratings)) == (21, 15, 5)


async def test_a_long_export_is_split_between_games(database):
    for id in range(1, 8):
        await record(database, id, {1: 0, 2: 1})
    files = [data async for data in export.csv_files(database, GUILD, 700)]
    assert len(files) > 1
    assert all(len(data) <= 700 and data.count(b"\n") % 2 == 1 for data in files)
    assert sum(data.count(b"finished") for data in files) == 14


async def test_settings_seasons_and_forgetting(database):
    own, defaults = (
        Preferences(Wait.NEVER, text_only=True, large_cards=True, speed=Speed.QUICK),
        Setup(Rules(steal_limit=0), language="sv"),
    )
    await settings.save_preferences(database, 1, own)
    await settings.save_defaults(database, GUILD, defaults)
    assert (await settings.read_preferences(database, 1), await settings.read_defaults(database, GUILD)) == (
        own,
        defaults,
    )
    assert [await settings.start_season(database, GUILD, 2) for _ in range(2)] == [True, False]
    await record(database, 1, {1: 0, 11: 1})
    assert (
        await table_people.tables_naming(database, 1),
        await table_people.tables_naming(database, 111),
    ) == ([1], [])
    await players.hide(database, GUILD, 1)
    await privacy.forget_person(database, 1)
    assert await database.fetch("SELECT user_id FROM parts UNION ALL SELECT user_id FROM hidden") == [(11,)]
    assert [(e.user_id, e.standing.wins) for e in await board(database)] == [(11, 0)]
    await players.hide(database, GUILD, 11)
    await privacy.forget_server(database, GUILD)
    await privacy.scrub_if_due(database)
    await database.execute(
        "DELETE FROM meta WHERE name = 'deletions_reached'"
    )  # A count, which names nobody.
    assert [await database.value(f"SELECT COUNT(*) FROM {name}") for name in schema.KEYS] == [0] * 25


async def test_the_copy_covers_every_table(database):
    async with database.session() as session:
        assert await session.table_names() == {*schema.KEYS, "schema_version"}


async def test_a_newer_schema_is_refused(database, database_url):
    await database.execute("INSERT INTO schema_version VALUES (999)")
    with pytest.raises(StorageError, match="newer version"):
        await open_database(database_url)


async def test_a_question_mark_is_a_parameter_only_outside_literals_and_comments(database):
    sql = """SELECT 'why?', 'it''s ?' || ? AS "a?" /* ? */, CAST(? AS BIGINT) -- isn't it?"""
    assert await database.fetch(sql, "!", 7) == [("why?", "it's ?!", 7)]


async def test_a_migration_may_hold_any_text_in_its_literals(database_url, tmp_path, monkeypatch):
    (script := tmp_path / "next.sql").write_text(
        "-- It's a comment; with a stop.\n"
        "INSERT INTO meta VALUES ('a;b', '-- no comment?'); /* ; */ INSERT INTO meta VALUES ('c', 'it''s;')\n"
        "-- The last statement has no semicolon."
    )
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, script])
    database = await open_database(database_url)
    rows = await database.fetch("SELECT * FROM meta ORDER BY name")
    await database.close()
    assert rows == [("a;b", "-- no comment?"), ("c", "it's;")]


async def test_a_migration_may_outlast_the_usual_limit_on_a_statement(postgres_url, monkeypatch, tmp_path):
    (slow := tmp_path / "slow.sql").write_text("SELECT pg_sleep(1.5);")
    monkeypatch.setattr(postgres, "TIMEOUT_SECONDS", 1)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, slow])
    database = await schema.open_database(postgres_url)
    assert await database.value("SELECT MAX(version) FROM schema_version") == len(schema.MIGRATIONS)
    await database.close()
