import time

from benchmarks import growth
from benchmarks.kit import daily_length, past_games
from game.records import review
from storage import records
from storage.schema import open_database


async def test_every_command_gets_its_answer_and_no_review_is_remembered(monkeypatch, tmp_path):
    judged, judge = [], review.judge_round
    monkeypatch.setattr(review, "judge_round", lambda *args: judged.append(args[1]) or judge(*args))
    monkeypatch.setattr(growth, "QUICK_PAIRS", 2)
    monkeypatch.setattr(growth, "DAILY_DEALS", 1)
    monkeypatch.chdir(tmp_path)
    figures = await growth.measure(games=20, reviews=2, runs=2)
    assert judged == list(range(6)) * 4
    assert 0 < figures["record_stored_kb"]["max"] < 20
    assert all(case in "\n".join(growth.report(figures)) for case in growth.CASES)


async def test_both_readers_have_a_tenth_of_the_games_and_only_one_has_records(tmp_path):
    database = await open_database(f"sqlite:///{tmp_path / 'past.db'}")
    try:
        await past_games.fill(database, [past_games.played(0)], 100, time.time())
        names = "games", "results", "scores", "records", "readers"
        counts = [await database.value(f"SELECT COUNT(*) FROM {name}") for name in names]
        assert counts == [100, 400, 2400, 80, 320]
        for user_id, kept in ((past_games.READER, 8), (past_games.OLD_HAND, 0)):
            assert await database.value("SELECT COUNT(*) FROM results WHERE user_id = ?", user_id) == 10
            assert len(await records.latest(database, user_id, 100)) == kept
    finally:
        await database.close()


def test_a_daily_deal_takes_at_least_its_taps():
    deal = daily_length.play(day=0)
    assert deal["minutes"] * 60 > deal["taps"] * daily_length.TAP_SECONDS >= deal["turns"] * 8 > 0
