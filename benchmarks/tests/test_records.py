import json
import sys

from benchmarks import records


def test_the_export_writes_both_kinds_of_file():
    found = records.measure("export", 200)
    assert found["csv_files"] == found["xlsx_files"] == 1
    assert found["csv_largest_mb"] * 2**20 > 200 * 40


def test_the_migration_is_given_as_a_median_and_a_range(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["records", "migration", "--rows", "200", "--runs", "2", "--json"])
    records.main()
    found = json.loads(capsys.readouterr().out)
    assert found["spread"]["seconds"]["min"] <= found["seconds"] <= found["spread"]["seconds"]["max"]
