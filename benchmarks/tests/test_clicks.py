from collections import Counter

from benchmarks import clicks
from game.table.seats import Speed


async def test_a_game_at_a_human_pace_spends_few_clicks_and_requests():
    figures = await clicks.measure(people=4, games=1)
    assert 1.9 < figures["interactions_per_turn"] <= 2.3
    assert figures["global_requests_per_turn"] <= 2.5  # An edit for each draw and discard, and the sheets.


async def test_a_person_alone_waits_little_at_the_fastest_speed():
    assert await clicks.waiting_share(Speed.INSTANT) < 0.15


async def test_each_thinking_time_is_reported_and_the_plain_keys_are_for_four_seconds(monkeypatch):
    async def game(people, think):
        return clicks._Played(Counter(draw=10, discard=10), 10, 10 * think, people)

    async def waiting_share(speed):
        return len(speed) / 10

    monkeypatch.setattr(clicks, "_game", game)
    monkeypatch.setattr(clicks, "waiting_share", waiting_share)
    results = await clicks.compare(2, clicks.THINKING_TIMES)
    assert results["four_people"]["window_seconds_per_turn"] == 4
    held = {
        think: tables["four_people"]["window_seconds_per_turn"]["median"]
        for think, tables in results["by_think_seconds"].items()
    }
    assert held == {"1": 1, "4": 4, "15": 15}
    assert results["waiting_share_alone"]["instant"]["median"] == 0.7
    assert "15 s before each click" in "\n".join(clicks.report(results))
