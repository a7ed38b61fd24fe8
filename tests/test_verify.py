"""`hollywood verify`, on the record that the first release of the format wrote."""

import os
from pathlib import Path

import pytest

import bot
from game.records.record import LARGEST

RECORD = (Path(__file__).parent / "saves" / "record-1.txt").read_text()


@pytest.fixture
def verify(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", "nonsense")

    def run(data, name="record.txt"):
        if data is not None:
            Path(name).write_bytes(data)
        return bot.main(["verify", name]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "saved",
    [
        RECORD.encode(),
        RECORD.encode("utf-8-sig"),
        RECORD.replace("\n", "\r\n").encode("utf-16"),
        RECORD.replace("\n", "\r").encode(),
        RECORD.replace("\n", " \n\n").rstrip().encode(),
        f"# Spelat på söndagen\n{RECORD}".encode("cp1252"),
    ],
    ids=range(6),
)
def test_a_record_verifies_however_it_was_saved(verify, saved, tmp_path):
    status, out, err = verify(saved)
    assert (status, err) == (0, "")
    assert RECORD.partition("commitment ")[2][:32] in out
    assert [path.name for path in tmp_path.iterdir()] == ["record.txt"]


@pytest.mark.parametrize(
    ("saved", "problem"),
    [
        (RECORD.replace("dealer", "\x1b[2Jdealer", 1).encode(), r"line 11, '\x1b[2Jdealer"),
        (RECORD[: len(RECORD) // 2].rpartition("\n")[0].encode(), "cut short"),
        (RECORD.encode() + b" " * LARGEST, "over 2 MB"),
        (bytes(range(256)), "not a record"),
        (b"\r" * LARGEST, "not a record"),
        (b"", "not a record"),
        (None, "No such file"),
    ],
    ids=range(7),
)
def test_a_bad_file_fails_with_one_line_that_names_the_cause(verify, saved, problem):
    status, out, err = verify(saved)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert problem in err


def test_a_folder_and_a_device_are_refused(verify):
    for name in (".", os.devnull):
        assert "not a file" in verify(None, name)[2]
