from collections import Counter

from benchmarks import clicks


async def test_a_game_at_a_human_pace_spends_few_clicks_and_requests():
    figures = await clicks.measure(people=4, games=1)
    assert 1.9 < figures["interactions_per_turn"] <= 2.3
    assert figures["global_requests_per_turn"] <= 2.5  # An edit for each draw and discard, and the sheets.


async def test_each_thinking_time_is_reported_and_the_plain_keys_are_for_four_seconds(monkeypatch):
    async def game(people, think):
        return clicks._Played(Counter(draw=10, discard=10), 10, 10 * think, people)

    monkeypatch.setattr(clicks, "_game", game)
    results = await clicks.compare(2, clicks.THINKING_TIMES)
    assert results["four_people"]["window_seconds_per_turn"] == 4
    held = {
        think: tables["four_people"]["window_seconds_per_turn"]["median"]
        for think, tables in results["by_think_seconds"].items()
    }
    assert held == {"1": 1, "4": 4, "15": 15}
    assert "15 s before each click" in "\n".join(clicks.report(results))
