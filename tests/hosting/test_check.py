"""`check` names whatever would stop a start, and changes nothing."""

import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

import bot
from cogs.screens.art import text
from hosting import packages
from runtime.settings import DEFAULTS
from storage.databases import sqlite
from tests.kit.database_files import contents, crashed, query, saved

ROOT = Path(__file__).parents[2]
DATABASE = Path("hollywood.db")


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for key in DEFAULTS:
        monkeypatch.delenv(key, raising=False)
    monkeypatch.setenv("DISCORD_TOKEN", "made-up")
    saved(DATABASE)

    def run():
        before = contents(tmp_path)
        status = bot.main(["check"])
        assert contents(tmp_path) == before
        return status, capsys.readouterr().err

    return run


def copy_over(patch):
    sqlite.backup(DATABASE, Path("copy.db"))
    shutil.copy("copy.db", crashed(DATABASE))


def lose_font(patch):
    text.font.cache_clear()
    patch.setattr(text, "_FONT_FILE", Path("gone.ttf"))


def lose_database(patch):
    Path("backups").mkdir()
    DATABASE.replace("backups/hollywood-2030-01-01-000000-daily.db")


def deny(name):
    def spoil(patch):
        Path("backups").mkdir()
        Path("hollywood.db.lock").touch()
        patch.setattr(os, "access", lambda path, mode: Path(path).resolve() != Path(name).resolve())

    return spoil


def leave_free(free):
    return lambda patch: patch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free))


def test_a_sound_installation_has_no_findings(check):
    assert check() == (0, "")


@pytest.mark.parametrize(
    ("spoil", "status", "cause"),
    [
        (deny("."), 1, "may not write to"),
        (deny("hollywood.db"), 1, "may not write to"),
        (deny("hollywood.db.lock"), 1, "hollywood.db.lock"),
        (deny("backups"), 0, "no backups can be made"),
        (lambda patch: Path("backups").touch(), 0, "is not a folder"),
        (lambda patch: Path("hollywood.db.lock").write_text("7"), 1, "not Hollywood's lock"),
        (lambda patch: patch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1)), 1, "3.33 is needed"),
        (lambda patch: patch.setitem(sys.modules, "cogs.export", None), 1, "cannot be loaded"),
        (lose_font, 1, "font"),
        (leave_free(0), 1, "0 MB free"),
        (leave_free(9 * 10**6), 0, "9 MB free"),
        (lambda patch: query(DATABASE, "UPDATE live_tables SET state = '{'"), 0, "will be set aside"),
        (
            lambda patch: query(DATABASE, "UPDATE live_tables SET state = '{\"format\":99}'"),
            0,
            "newer release",
        ),
        (lambda patch: Path(".env").write_text("SHARD_COUNT=2\nSHARD_IDS=0"), 0, "cannot share"),
        (lambda patch: Path("hollywood.db.forgotten").write_text("x" * 900), 0, "who was forgotten"),
        (lambda patch: crashed(DATABASE).unlink(), 0, "its log is there"),
        (copy_over, 0, "copied over"),
        (lose_database, 1, "but it has backups"),
    ],
)
def test_each_cause_is_named(check, monkeypatch, spoil, status, cause):
    spoil(monkeypatch)
    found, said = check()
    assert cause in said
    assert found == status


def test_a_taken_port_is_a_fault_unless_the_bot_is_running(check, monkeypatch):
    with closing(socket.create_server(("127.0.0.1", 0))) as taken:
        monkeypatch.setenv("METRICS_PORT", str(taken.getsockname()[1]))
        status, said = check()
        assert (status, "cannot listen" in said) == (78, True)
        owner = sqlite.own(DATABASE)
        status, said = check()
        owner.release()
        assert (status, "in use by another Hollywood" in said) == (0, True)
    assert check() == (0, "")


def test_missing_packages_are_all_named_on_one_line():
    done = subprocess.run([sys.executable, "-S", ROOT / "bot.py", "check"], capture_output=True, text=True)
    required = re.findall(r"(?m)^[\w.-]+", (ROOT / "requirements.txt").read_text())
    assert set(required) <= set(packages.NEEDED.values())
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert all(name in done.stderr for name in required)
