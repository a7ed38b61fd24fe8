"""Fills a database with one server's past games, by copying a few that were really played."""

from collections.abc import Sequence

from game.table.days import DAY
from game.table.table import Table
from storage import records, settings
from storage.boards import results
from storage.databases.database import Database
from storage.databases.postgres import Postgres
from tests.kit.recorded import Game

SERVER = 1
READER = 1  # Has every tenth game, and the first seat of those that `played` gives.
OLD_HAND = 5  # Has as many, all from before records were kept.
_SPAN = 300 * DAY  # So that no record has lapsed.


def played(seed: int) -> Table:
    """A four-seat standard game among people who play as the easy computer does."""
    return Game(seed).play()


async def store(database: Database, table: Table, now: float) -> None:
    async with database.transaction() as session:
        await records.keep(session, table, now)
        await results.record(session, table, now)


async def fill(database: Database, originals: Sequence[Table], games: int, now: float) -> None:
    """The oldest fifth have no record. The ids are scattered, as real ones are."""
    for table in originals:
        await store(database, table, now)
    old, others, few = games // 5, max(4, games // 5), len(originals)
    user = (
        f"CASE WHEN seat = 0 AND i < {old} AND i % 2 = 0 THEN {OLD_HAND} "
        f"WHEN seat = 1 AND i % 10 = 9 THEN {READER} ELSE 100 + (4 * i + seat) % {others} END"
    )
    statements = [
        "CREATE TEMPORARY TABLE copies AS WITH RECURSIVE n(i) AS "
        f"(SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {games}) "
        f"SELECT i, (1 + i * 2654435761 % 4294967296) * 1000000000 AS copy, 1 + i % {few} AS original, "
        f"{int(now) - _SPAN} + i * {_SPAN} / {games} AS ended FROM n",
        "INSERT INTO games (id, guild_id, season, ended_at, status, setup) "
        "SELECT copy, guild_id, season, ended, status, setup FROM copies JOIN games ON id = original",
        f"INSERT INTO results SELECT copy, seat, guild_id, {user}, computer, place, away, points, steals "
        "FROM copies JOIN results ON game_id = original",
        "INSERT INTO scores SELECT copy, seat, round, points FROM copies JOIN scores ON game_id = original "
        "ORDER BY copy",
        "INSERT INTO records SELECT copy, guild_id, ended, day, record "
        f"FROM copies JOIN records ON game_id = original WHERE i >= {old}",
        f"INSERT INTO readers SELECT copy, {user}, ended, seat, holder "
        f"FROM copies JOIN readers ON game_id = original WHERE i >= {old}",
        "DROP TABLE copies",
        f"DELETE FROM games WHERE id <= {few}",
        *(
            f"DELETE FROM {name} WHERE game_id <= {few}"
            for name in ("results", "scores", "parts", "records", "readers")
        ),
        "INSERT INTO players SELECT DISTINCT user_id, guild_id, 'player' || user_id FROM results "
        "WHERE user_id > 4",
    ]
    async with database.transaction() as session:
        session.be_patient()
        await settings.note_server(session, SERVER)
        for sql in statements:
            await session.execute(sql)
        if isinstance(database, Postgres):
            await session.execute("ANALYZE")  # As autovacuum would have.
