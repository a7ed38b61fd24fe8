"""Whatever a host sets, and wherever the output goes, the answer is one line and never a traceback."""

import locale
import os
import shutil
import socket
import subprocess
import sys

import pytest

import bot
from storage.databases import sqlite
from tests.test_command_line import ENVIRONMENT, ROOT, TOKEN, folder  # noqa: F401

pytestmark = pytest.mark.usefixtures("folder")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and links")


@pytest.fixture
def check(tmp_path, capsys):
    """Runs `check` on a .env with these lines, and returns the status and both outputs."""

    def run(*lines):
        if lines:
            (tmp_path / ".env").write_text("\n".join([f"DISCORD_TOKEN={TOKEN}", *lines]), encoding="utf-8")
        return bot.main(["check"]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ("DATABASE_URL=sqlite:///~nouser/x.db", "DATABASE_URL"),
        ("DATABASE_URL=sqlite:///a\0b.db", "DATABASE_URL"),
        ('DATABASE_URL="sqlite:///C:\\new\\table.db"', "DATABASE_URL"),
        (f"DATABASE_URL=sqlite:///{'x' * 300}.db", "too long"),
        ("DATABASE_URL=sqlite:///.", "not a file"),
        ("DATABASE_URL=postgresql://me:secret@127.0.0.1:99999/db", "port"),
        ("DATABASE_URL=postgresql://me:secret@127.0.0.1/db?port=99999", "port"),
        ("DATABASE_URL=postgresql://me:secret@[::1/db", "DATABASE_URL"),
        ("DATABASE_URL=postgresql://me:secret", "DATABASE_URL"),
        ("DATABASE_URL=sqlite:///hollywood.db?mode=rwc", "no options"),
        ("LOG_LEVEL=INFO.", "not 'INFO.'"),
        ("SHARD_COUNT=2000000\nSHARD_IDS=0-1999999", "SHARD_COUNT"),
        ("METRICS_PORT=9000\nMETRICS_HOST=127.0.0.1:9000", "METRICS_HOST"),
        ("METRICS_PORT=9000\nMETRICS_HOST=http://localhost", "METRICS_HOST"),
        ("METRICS_PORT=9000\nMETRICS_HOST=127..0.1", "METRICS_HOST"),
    ],
    ids=lambda value: ascii(value)[:60],
)
def test_a_bad_setting_gets_one_line(check, lines, named):
    status, out, err = check(lines)
    assert status != 0
    assert (named in err, err.count("\n")) == (True, 1), err
    assert "secret" not in out + err


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        ("METRICS_PORT=9000\nMETRICS_HOST=[::1]", "METRICS_HOST=::1\n"),
        ("METRICS_PORT= # off for now", "METRICS_PORT=(off)\n"),
        ("SHARD_COUNT=8\nSHARD_IDS=0 – 2, 5", "SHARD_IDS=0,1,2,5\n"),
    ],
)
def test_a_setting_with_one_meaning_is_read(check, lines, shown):
    assert shown in check(lines)[1]


@pytest.mark.parametrize(
    "line",
    [
        "DATABASE_URL=sqlite:///ours.db # our games",
        'DATABASE_URL="sqlite:///ours #1.db"  # our games',
        "DATABASE_URL='sqlite:///ours.db' # it's ours\r",
        "database_url=sqlite:///ours.db",
        "\ufeffDATABASE_URL = sqlite:///ours#1.db",
        "MAX_TABLES_PER_SERVER=7\t# few",
        "METRICS_PORT= # off",
    ],
)
def test_a_line_that_docker_passes_on_as_it_is_reads_as_in_the_file(check, monkeypatch, line):
    from_file = check(line)
    monkeypatch.setenv(*line.split("=", 1))
    assert check("") == from_file
    assert from_file[0] == 0


def test_a_blank_variable_leaves_the_files_setting(check, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", '""')
    assert "sqlite:///ours.db\n" in check("DATABASE_URL=sqlite:///ours.db")[1]


def test_a_database_that_has_a_comment_in_its_name_stays_in_use(check, monkeypatch, tmp_path):
    (tmp_path / "ours.db # games").touch()
    monkeypatch.setenv("DATABASE_URL", "sqlite:///ours.db # games")
    assert "sqlite:///ours.db # games\n" in check("")[1]


@pytest.mark.parametrize("name", [".env.txt", "env.txt", "env", ".env.example"])
@pytest.mark.parametrize("command", ["check", "run"])
def test_settings_saved_under_another_name_are_pointed_out(tmp_path, capsys, name, command):
    (tmp_path / name).write_text(f"DISCORD_TOKEN={TOKEN}")
    assert bot.main([command]) == 78
    err = capsys.readouterr().err
    assert (f"{name} is not read" in err, err.count("\n")) == (True, 1)


def test_a_misnamed_file_is_pointed_out_even_with_a_token_and_the_plain_example_never(
    check, tmp_path, monkeypatch
):
    (tmp_path / ".env.example").write_bytes((ROOT / ".env.example").read_bytes())
    assert "not read" not in check()[2]
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    (tmp_path / ".env.txt").write_text("DATABASE_URL=sqlite:///ours.db")
    assert ".env.txt is not read" in check()[2]


@posix
@pytest.mark.parametrize(
    ("make", "named"),
    [
        (lambda path: path.mkdir(), "is a folder"),
        (lambda path: path.symlink_to("gone"), "is a link"),
        (lambda path: path.symlink_to(path), "symbolic links"),
    ],
)
def test_a_dot_env_that_cannot_be_read_is_explained(check, tmp_path, make, named):
    make(tmp_path / ".env")
    status, _, err = check()
    assert (status, named in err) == (78, True), err


@pytest.mark.parametrize("port", ["99999", "-1", "taken"])
def test_a_bad_port_for_the_practice_table_is_named(capsys, port):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = port.replace("taken", str(taken.getsockname()[1]))
        assert bot.main(["demo", "--no-browser", "--port", port]) == 78
    assert "--port" in capsys.readouterr().err


def test_the_practice_table_survives_an_unknown_locale(monkeypatch):
    languages = []

    async def serve(create_bot, port, language, open_browser):
        languages.append(language)

    monkeypatch.setattr("demo.practice._serve", serve)
    monkeypatch.setattr(locale, "getlocale", lambda: locale._parse_localename("Klingon"))
    assert (bot.main(["demo"]), languages) == (0, ["en"])


def test_an_interrupted_backup_is_no_success(monkeypatch, tmp_path, capsys):
    shutil.copy(ROOT / "tests" / "saves" / "schema-1.db", tmp_path / "hollywood.db")

    def interrupt(*paths):
        raise KeyboardInterrupt

    monkeypatch.setattr(sqlite, "backup", interrupt)
    assert bot.main(["backup", "copy.db"]) == 1
    assert "Interrupted" in capsys.readouterr().err


def in_shell(command, stdout=subprocess.PIPE):
    settings = {"DISCORD_TOKEN": TOKEN, "BOT": str(ROOT / "bot.py"), "PY": sys.executable}
    return subprocess.run(
        command, shell=True, env=ENVIRONMENT | settings, stdout=stdout, stderr=subprocess.PIPE, timeout=60
    )


@posix
@pytest.mark.parametrize(
    "console",
    ["PYTHONIOENCODING=cp1252", "LC_ALL=C PYTHONUTF8=0 PYTHONCOERCECLOCALE=0"],
)
def test_a_console_that_lacks_a_letter_gets_no_traceback(tmp_path, console):
    (tmp_path / ".env").write_text("DATABASE_URL=sqlite:///游戏.db", encoding="utf-8")
    done = in_shell(f'{console} "$PY" "$BOT" check')
    assert b"DATABASE_URL" in done.stdout + done.stderr
    assert b"Traceback" not in done.stderr


@posix
@pytest.mark.parametrize("arguments", ["check", "--help", "check >&-"])
def test_output_that_nobody_reads_is_no_failure(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = in_shell(f'"$PY" "$BOT" {arguments}', writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
