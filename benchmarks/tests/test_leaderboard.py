from benchmarks import leaderboard


async def test_both_pages_are_timed_at_both_sizes(monkeypatch):
    monkeypatch.setattr(leaderboard, "SIZES", {"100k": 200, "1m": 2000})
    figures = await leaderboard.measure(runs=2)
    assert set(figures) == {"first_page_ms", "last_page_ms"}
    assert all(set(page) == {"100k", "1m", "ratio", "spread"} for page in figures.values())
