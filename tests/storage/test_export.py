import io
import pickle
from datetime import datetime
from random import Random

import pytest
from openpyxl import load_workbook
from xlsxwriter.xmlwriter import XMLwriter

from game.rules import Rules
from storage.boards import export, players, spreadsheets
from tests.storage.test_storage import GUILD, database, record  # noqa: F401

# ruff: noqa: F811 - the fixture is imported.

NAMES = ["=1+1", "007", "a;b", "https://example.com", "<r><t>x</r>", "<r>&</r>", "太郎 🎲", "{=A1}"]


async def books(database, limit):
    files = [data async for data in export.workbooks(database, GUILD, limit)]
    return files, [row for data in files for row in list(load_workbook(io.BytesIO(data)).active.rows)[1:]]


async def test_the_csv_is_as_it_was_released(database):
    await record(database, 1, {1: 0, 2: 1, -1: 2}, Rules(rounds=(1, 6)), now=61.9)
    await database.execute("UPDATE players SET name = '=ö;\"' WHERE user_id = 1")
    await database.execute("UPDATE results SET user_id = NULL WHERE user_id = 2")
    assert [data.decode() async for data in export.csv_files(database, GUILD, 10**6)] == [
        "\ufeffgame,ended_utc,season,status,standard_rules,seat,kind,user_id,name,place,away,points,steals,"
        "round1,round2,round3,round4,round5,round6\r\n"
        '\'1,1970-01-01 00:01:01,1,finished,0,1,person,\'1,"\'=ö """,1,0,0,2,0,,,,,0\r\n'
        "'1,1970-01-01 00:01:01,1,finished,0,2,person,,,2,0,10,2,5,,,,,5\r\n"
        "'1,1970-01-01 00:01:01,1,finished,0,3,computer,,Computer 1,3,0,20,2,10,,,,,10\r\n"
    ]


async def test_names_and_ids_stay_text_in_the_workbook(database):
    users = [2**62 + index for index in range(len(NAMES))]
    await record(database, 2**62 + 99, dict.fromkeys(users, 1), now=60)
    for user, name in zip(users, NAMES, strict=True):
        await players.rename(database, GUILD, user, name)
    _, rows = await books(database, 10**6)
    assert [(row[7].value, row[8].value) for row in rows] == list(zip(map(str, users), NAMES, strict=True))
    assert {row[column].data_type for row in rows for column in (0, 7, 8)} == {"s"}
    assert [rows[0][column].value for column in (0, 1, 11)] == [
        str(2**62 + 99),
        datetime.fromisoformat("1970-01-01 00:01"),
        30,
    ]


async def test_every_workbook_keeps_within_the_limit_with_names_that_do_not_compress(database, monkeypatch):
    rng, names = Random(0), []
    for game in range(1, 21):
        await record(database, game, dict.fromkeys(users := range(8 * game, 8 * game + 8), 1))
        for user in users:
            names.append("".join(chr(rng.randrange(0x20000, 0x2A6D0)) for _ in range(32)))
            await players.rename(database, GUILD, user, names[-1])
    monkeypatch.setattr(spreadsheets, "WORKBOOK_ROWS", 100)
    files, rows = await books(database, 9000)
    assert len(files) > 2
    assert max(map(len, files)) <= 9000
    assert [row[8].value for row in rows] == names


async def test_no_part_of_a_workbook_is_made_in_the_bots_process(database, monkeypatch):
    """There it would contend with clicks for the interpreter's lock, and wait for the cycle collector."""
    await record(database, 1, {1: 0, 2: 1})
    monkeypatch.setattr(XMLwriter, "__init__", lambda self: pytest.fail("XlsxWriter ran here"))
    _, rows = await books(database, 10**6)
    assert len(rows) == 2


def run_in_writer_first(code, folder, monkeypatch):
    run_it = f"import runpy; runpy.run_path({str(spreadsheets._WRITER)!r}, run_name='__main__')"
    (writer := folder / "writer.py").write_text(f"{code}\n{run_it}")
    monkeypatch.setattr(spreadsheets, "_WRITER", writer)


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [
        ("import sys; sys.argv[1] = 'nowhere'", "nowhere"),
        ("import os; os._exit(9)", "ended with code 9"),
    ],
)
async def test_a_writer_that_fails_says_why(database, tmp_path, monkeypatch, trouble, reason):
    run_in_writer_first(trouble, tmp_path, monkeypatch)
    await record(database, 1, {1: 0, 2: 1})
    with pytest.raises(OSError, match=reason):
        await books(database, 10**6)


def test_the_writer_empties_no_file(tmp_path, monkeypatch):
    """On ext4 that sends all of it to the disk as it is closed, ahead of the saves."""
    empties = "event == 'open' and 'export-' in str(a[0]) and a[2] & os.O_TRUNC and os.path.exists(a[0])"
    watch = f"import os, sys; sys.addaudithook(lambda event, a: {empties} and os._exit(3))"
    run_in_writer_first(watch, tmp_path, monkeypatch)
    assert spreadsheets._workbook("results", ["name"], [])


@pytest.mark.parametrize("trouble", ["os.kill(os.getpid(), 9)", "time.sleep(60)"])
def test_a_writer_that_is_killed_or_hangs_leaves_no_rows_behind(tmp_path, monkeypatch, trouble):
    at_the_end = f"import os, time, xlsxwriter; xlsxwriter.Workbook.close = lambda book: {trouble}"
    run_in_writer_first(at_the_end, tmp_path, monkeypatch)
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    monkeypatch.setattr(spreadsheets, "_LONGEST_WRITING", 1)
    with pytest.raises(OSError, match="its writer"):
        spreadsheets._workbook("Results", ["name"], [pickle.dumps([("someone",)])])
    assert not list(temporary.iterdir())
