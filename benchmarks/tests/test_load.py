import pytest

from benchmarks import stalls
from benchmarks.kit import saved_games, scenarios
from benchmarks.kit.crowd import LATENCY
from storage import snapshot
from tests.kit.hosted import hurry


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    saved_games.write(path := tmp_path_factory.mktemp("load") / "games", 18)
    return path


def test_every_table_has_its_own_cards_and_half_have_computers(games):
    tables = [snapshot.decode(line) for line in games.read_text().splitlines()]
    assert len({hand for table in tables for hand in table.round.hands}) == 4 * 18
    assert sum(all(seat.is_person for seat in table.seats) for table in tables) == 9
    assert len({table.round.number for table in tables}) > 3


async def test_the_busy_scenario_plays_and_times_the_floor(games, tmp_path, monkeypatch):
    monkeypatch.setattr("benchmarks.kit.crowd.MOVE_SECONDS", 1)
    monkeypatch.setattr(scenarios, "MOVE_SECONDS", 1)
    figures = await scenarios.busy(
        f"sqlite:///{tmp_path}/load.db", games, 18, 5
    )  # Longer than a steal window.
    assert figures["moves"] >= 25 and figures["floor_moves"] == 90 == figures["moves_offered"]
    assert figures["cpu_over_floor"] > 0 and figures["longest_stall_ms"] > 0
    assert figures["table_lag_s"] > 0 and figures["panel_lag_s"] >= LATENCY


async def test_the_other_scenarios_run(games, tmp_path, monkeypatch):
    hurry(monkeypatch)
    assert (await scenarios.resume(f"sqlite:///{tmp_path}/a.db", games, 20, 0.5))[
        "peak_requests_per_second"
    ] > 0
    assert len(await scenarios.finished_games(f"sqlite:///{tmp_path}/b.db", 5)) == 5


@pytest.mark.slow
async def test_every_heavy_job_is_done_while_tables_play(games, tmp_path, monkeypatch):
    monkeypatch.setattr("benchmarks.kit.crowd.MOVE_SECONDS", 1)
    monkeypatch.setattr(scenarios, "MOVE_SECONDS", 1)
    figures = await stalls.disturbed(f"sqlite:///{tmp_path}/load.db", games, 18, 50, 1)
    assert all(figures[f"{job}_slowest_click_ms"] > 0 for job in stalls.JOBS)
