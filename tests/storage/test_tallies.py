import asyncio
import threading
from datetime import UTC, datetime
from functools import cache

import pytest

from game.advice.judging import Lesson
from game.records import tally
from game.records.tally import UNCOUNTED, Tally
from game.rules import Rules
from runtime import tallying, workers
from runtime.metrics import Metrics
from storage import privacy, records, tallies
from storage.backups.restoring import restore
from storage.databases import sqlite
from storage.schema import open_database
from tests.kit.database_files import query, saved
from tests.kit.recorded import blundered
from tests.saves.make import SAVED_AT

SERVER, MADE = 5, Tally(2, 7.5, {Lesson.GOAL: 2}, "terms")


@cache
def careless_game():
    return blundered(1, Rules((1,)))


async def store_games(database, user_id, ids, at=SAVED_AT):
    """Copies of one careless game, each a second after the last."""
    for game_id in ids:
        table = careless_game().copy()
        table.id, table.location = game_id, table.location._replace(guild_id=SERVER)
        async with database.transaction() as session:
            await records.keep(session, table, at + game_id)
            await session.execute("UPDATE readers SET user_id = ? WHERE game_id = ?", user_id, game_id)


@pytest.fixture
async def database(database_url):
    yield (opened := await open_database(database_url))
    await opened.close()


def tallier(database):
    return tallying.Tallier(database, Metrics(), lambda: asyncio.sleep(0), lambda: SAVED_AT, 365)


@pytest.fixture
def judged(monkeypatch):
    """The thread of each round that is judged."""
    threads, real = [], tally.round_mistakes
    monkeypatch.setattr(
        tally, "round_mistakes", lambda *args: threads.append(threading.current_thread().name) or real(*args)
    )
    return threads


async def test_the_last_games_that_count_come_oldest_first(database):
    await store_games(database, 7, range(1, 26))
    await store_games(database, 8, [26])
    await database.execute("UPDATE records SET day = 1 WHERE game_id = 25")
    await database.execute("UPDATE records SET record = NULL WHERE game_id = 24")
    await tallies.keep(database, 7, 23, UNCOUNTED)
    for game_id in (22, 21):
        await tallies.keep(database, 7, game_id, MADE._replace(points=game_id))
    found = await tallies.recent(database, 7, 0)
    assert found == ([MADE._replace(points=21), MADE._replace(points=22)], list(range(3, 21)))
    assert await tallies.recent(database, 7, SAVED_AT + 22) == (found.tallies[1:], [])


async def test_a_game_is_judged_once_off_the_loop_and_again_only_by_another_judge(
    database, judged, monkeypatch
):
    await store_games(database, 7, [1, 2])
    worker = tallier(database)
    await asyncio.gather(worker.catch_up(7), worker.catch_up(7))
    await tallier(database).catch_up(7)
    before = await worker.recent(7)
    assert judged == ["reviewing_0"] * 2 and len(before.tallies) == 2 and before.tallies[0].points > 0
    monkeypatch.setattr(tally, "judge_fingerprint", lambda: "retrained")
    assert await worker.recent(7) == ([], [1, 2])
    await worker.catch_up(7)
    assert await worker.recent(7) == before
    assert await database.fetch("SELECT judge FROM tallies") == [("retrained",)] * 2


async def test_people_take_turns_and_one_too_many_is_left_for_later(database, monkeypatch):
    for user_id, ids in {7: [1, 2, 3], 8: [4], 9: [5]}.items():
        await store_games(database, user_id, ids)
    order, keep, worker = [], tallies.keep, tallier(database)
    monkeypatch.setattr(tallies, "keep", lambda *args: order.append(args[1]) or keep(*args))
    monkeypatch.setattr(tallying, "MOST_PEOPLE", 2)
    await asyncio.gather(*map(worker.catch_up, (7, 8, 9)))
    assert sorted(order) == [7, 7, 7, 8] and order[-1] == 7
    await worker.catch_up(9)
    assert order[-1] == 9


async def test_no_step_comes_between_those_of_a_review():
    order = []

    async def review():
        for _ in range(3):
            await workers.review(order.append, "review")

    await asyncio.gather(review(), workers.behind_reviews(order.append, "tally"))
    assert order == ["review"] * 3 + ["tally"]


DELETIONS = {
    "person": lambda database: privacy.forget_person(database, 7),
    "server": lambda database: privacy.forget_server(database, SERVER),
    "age": lambda database: records.prune(database, SAVED_AT + 9),
}


@pytest.mark.parametrize("delete", DELETIONS.values(), ids=DELETIONS)
async def test_a_deletion_takes_what_is_stored_and_what_is_being_worked_out(database, delete, monkeypatch):
    await store_games(database, 7, [1, 2, 3])
    await tallies.keep(database, 7, 3, MADE)
    keep = tallies.keep

    async def deleted_just_before(*args):
        await delete(database)
        await keep(*args)

    monkeypatch.setattr(tallies, "keep", deleted_just_before)
    await tallier(database).catch_up(7)
    assert await database.fetch("SELECT * FROM tallies") == []


async def test_a_deletion_that_has_yet_to_commit_is_not_overtaken(database):
    await store_games(database, 7, [1])
    async with database.transaction() as session:
        await privacy.delete_person(session, 7)
        keeping = asyncio.create_task(tallies.keep(database, 7, 1, MADE))
        await asyncio.wait([keeping], timeout=0.1)
    await keeping
    assert await database.fetch("SELECT * FROM tallies") == []


async def test_a_damaged_record_is_passed_over_once(database, logged_errors):
    await store_games(database, 7, [1, 2])
    await database.execute("UPDATE records SET record = 'AAAA' WHERE game_id = 2")
    for _ in range(2):
        await tallier(database).catch_up(7)
    found = await tallier(database).recent(7)
    assert (len(found.tallies), found.untallied) == (1, [])
    assert logged_errors() == ["table 2: its record does not play again"]


async def test_a_released_game_counts_and_a_restore_does_not_undo_forget(tmp_path):
    path, copy = saved(tmp_path / "hollywood.db", 5), tmp_path / "copy.db"
    database = await open_database(f"sqlite:///{path}")
    for user_id in (160, 161):
        await tallier(database).catch_up(user_id)
    sqlite.backup(path, copy)
    await privacy.forget_person(database, 160)
    await database.close()
    assert query(copy, "SELECT user_id, rounds FROM tallies") == [(160, 2), (161, 2)]
    await restore(copy, path, datetime(2030, 1, 1, tzinfo=UTC))
    assert query(path, "SELECT user_id FROM tallies") == [(161,)]
