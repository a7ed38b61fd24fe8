from benchmarks import clicks


async def test_a_game_at_a_human_pace_spends_few_clicks_and_requests():
    figures = await clicks.measure(people=4, games=1)
    assert 1.9 < figures["interactions_per_turn"] <= 2.3
    assert figures["global_requests_per_turn"] <= 2.5  # An edit for each draw and discard, and the sheets.
