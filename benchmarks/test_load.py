from benchmarks import scenarios


async def test_the_busy_scenario_plays_on_the_current_schema(tmp_path):
    figures = await scenarios.busy(tmp_path, 20, 5)
    assert figures["moves"] >= 10 and figures["table_lag_s"] > 0
