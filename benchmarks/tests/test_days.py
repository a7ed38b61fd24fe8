from benchmarks import days


def test_plans_shorten_a_game_across_time_zones():
    zones = days.ZONES["stockholm_new_york_tokyo"]
    assert days.game_days(0, zones, 3, lingers=False) <= 14 < days.game_days(0, zones, 0, lingers=False)
