import shutil
from itertools import combinations
from random import Random

import pytest

from game.table.seats import Setup
from storage import schema, snapshot
from storage.boards.rating import Entrant, Skill, rate
from storage.boards.stats import read_stats
from storage.databases.database import StorageError
from storage.schema import open_database
from tests.kit.database_files import SAVES, left_by_its_release

TOTALS = (
    "SELECT user_id, guild_id, board, period, games, wins, points, rounds, standard_games, standard_points, "
    "average FROM standings"
)
RESULTS = "SELECT game_id, seat, user_id, computer, place, away, points, steals FROM results"


def test_among_equals_a_better_place_is_never_worse_and_a_tie_is_the_same():
    rng = Random(12)
    for _ in range(1000):
        kinds = [Skill(), *(Skill(rng.uniform(0, 50), rng.uniform(0.5, 8.4)) for _ in range(2))]
        kinds, size = rng.sample(kinds, rng.randint(1, 3)), rng.randint(2, 8)
        entrants = [Entrant(rng.choice(kinds), rng.randint(1, size)) for _ in range(size)]
        ranked = sorted(zip(entrants, rate(entrants), strict=True), key=lambda each: each[0].place)
        for (first, high), (second, low) in combinations(ranked, 2):
            if first.skill == second.skill and first.place == second.place:
                assert high.rating == pytest.approx(low.rating, abs=1e-9)
            elif first.skill == second.skill:
                assert high.rating > low.rating


def test_tied_players_of_unequal_skill_draw_together():
    strong, weak = rate([Entrant(Skill(35, 4), 1), Entrant(Skill(15, 4), 1)])
    assert 15 < weak.mu < strong.mu < 35


async def schema_1(url, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        return await open_database(url)


@pytest.mark.parametrize("name", ["schema-1.db", "controls-1.db"])
async def test_released_games_are_rated_again_and_keep_their_totals(
    name, database_url, tmp_path, monkeypatch
):
    shutil.copy(SAVES / name, saved := tmp_path / "hollywood.db")
    if database_url.startswith("postgres"):
        await left_by_its_release(saved, database_url)
    old = await schema_1(database_url, monkeypatch)
    before = [set(await old.fetch(sql)) for sql in (TOTALS, RESULTS)]
    await old.close()

    database = await open_database(database_url)
    try:
        assert [set(await database.fetch(sql)) for sql in (TOTALS, RESULTS)] == before
        skills = {}
        for (game,) in await database.fetch(
            "SELECT id FROM games WHERE status = 'finished' ORDER BY ended_at, id"
        ):
            rows = await database.fetch("SELECT user_id, place FROM results WHERE game_id = ?", game)
            rated = rate([Entrant(skills.get(user, Skill()), place) for user, place in rows])
            skills |= {user: skill for (user, _), skill in zip(rows, rated, strict=True)}
        assert skills
        for user, guild, games, wins, rounds, rating in await database.fetch(
            "SELECT user_id, guild_id, games, wins, rounds, rating FROM standings"
        ):
            stats = (await read_stats(database, guild, user))["people"]
            assert (stats.games, stats.wins, stats.rounds) == (games, wins, rounds)
            assert rating == stats.ratings[-1] == pytest.approx(skills[user].rating)
    finally:
        await database.close()


async def two_months(url, monkeypatch):
    """User 1 beats user 2, and then, in a later month and season, loses to someone forgotten."""
    old = await schema_1(url, monkeypatch)
    for game, season, at, seats in ((9, 1, 1.0, (1, 2)), (5, 2, 3e6, (None, 1))):
        setup = snapshot.encode_setup(Setup())
        await old.execute("INSERT INTO games VALUES (?, 7, ?, ?, 'finished', ?)", game, season, at, setup)
        for seat, user in enumerate(seats):
            sql = "INSERT INTO results VALUES (?, ?, 7, ?, NULL, ?, 0, 30, 0, 1, 5, 5, 5, 5, 5, 5)"
            await old.execute(sql, game, seat, user, seat + 1)
    for period in ("all", "1970-01", "1970-02", "s1", "s2"):
        await old.execute(
            "INSERT INTO standings VALUES (1, 7, 'people', ?, 1, 0, 0, 6, 0, 0, 1, 1, 1, NULL)", period
        )
    await old.close()


async def test_each_period_is_rated_from_its_own_games_in_order(database_url, monkeypatch):
    await two_months(database_url, monkeypatch)
    monkeypatch.setattr("storage.boards.rerating._BATCH", 1)
    database = await open_database(database_url)
    ratings = dict(await database.fetch("SELECT period, rating FROM standings"))
    best = (await read_stats(database, 7, 1))["people"].best
    await database.close()
    won, lost = rate([Entrant(Skill(), 1), Entrant(Skill(), 2)])
    _, both = rate([Entrant(Skill(), 1), Entrant(won, 2)])
    expected = {"all": both, "1970-01": won, "s1": won, "1970-02": lost, "s2": lost}
    assert (ratings, best) == ({period: skill.rating for period, skill in expected.items()}, 30)


async def test_a_failed_python_step_leaves_the_old_schema(database_url, monkeypatch):
    async def fails(session):
        await schema.rerate(session)
        raise StorageError("disk full")

    await two_months(database_url, monkeypatch)
    monkeypatch.setitem(schema._PYTHON_STEPS, 2, fails)
    with pytest.raises(StorageError, match="disk full"):
        await open_database(database_url)
    old = await schema_1(database_url, monkeypatch)
    ratings = await old.fetch("SELECT DISTINCT rating FROM standings")
    await old.close()
    assert ratings == [(1,)]
