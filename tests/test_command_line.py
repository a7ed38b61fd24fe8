import logging
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

import aiohttp
import pytest

import bot
from runtime import setting_sources
from runtime import settings as config
from storage.schema import open_database
from tests.kit.rigged_game import rigged_game

ROOT = Path(__file__).parents[1]
TOKEN = "made-up.secret_value-123"
CLEAN = f"DISCORD_TOKEN={TOKEN}\nDATABASE_URL=sqlite:///spelbräde.db\nMAX_TABLES_PER_SERVER=7\n"
ENVIRONMENT = {key: value for key, value in os.environ.items() if key not in config.DEFAULTS} | {
    "PYTHONPATH": str(ROOT)
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for key in config.DEFAULTS:
        monkeypatch.delenv(key, raising=False)
    return tmp_path


def run(folder, *args, **options):
    return subprocess.Popen(
        [sys.executable, *args],
        cwd=folder,
        env=ENVIRONMENT,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        **options,
    )


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r").encode(),
        re.sub(r"=(.*)", r' = "\1"  # note', CLEAN).encode(),
        re.sub(r"=(.*)", r"='\1'", CLEAN).encode(),
        re.sub(r"=(.*)", r"=“\1”", CLEAN).encode(),
        re.sub(r"(?m)^(\w+)", lambda key: f"  export {key[1].lower()}", CLEAN).encode(),
        CLEAN.replace("TOKEN=", "TOKEN=Bot ").encode(),
    ],
)
def test_a_dot_env_as_people_save_it_reads_like_a_clean_one(folder, saved):
    (folder / ".env").write_bytes(saved)
    read = config.Settings.parse(setting_sources.load(folder / ".env", {}))
    assert (read.token, read.database_url, read.max_tables) == (TOKEN, "sqlite:///spelbräde.db", 7)


def test_the_example_has_every_setting_with_its_default():
    assert setting_sources.read_env_file(ROOT / ".env.example") == config.DEFAULTS | {
        "DISCORD_TOKEN": config.PLACEHOLDER_TOKEN
    }


def test_check_masks_secrets_lets_the_environment_win_and_creates_nothing(folder, capsys, monkeypatch):
    (folder / ".env").write_text(CLEAN + "SHARD_CONT=2\n", encoding="utf-8")
    monkeypatch.setenv("MAX_TABLES_PER_SERVER", "9")
    assert bot.main(["check"]) == 0
    out, err = capsys.readouterr()
    assert "MAX_TABLES_PER_SERVER=9" in out
    assert "secret" not in out
    assert "did you mean SHARD_COUNT" in err
    assert [path.name for path in folder.iterdir()] == [".env"]
    for url in ("postgresql://me:se@cr/et@host/db", "postgresql://host/db?password=secret"):
        assert "cr" not in config.Settings.parse({"DATABASE_URL": url}).shown()["DATABASE_URL"]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("MAX_CLICKS_PER_MINUTE=lots", "MAX_CLICKS_PER_MINUTE"),
        ("METRICS_PORT=70000", "METRICS_PORT"),
        ("DATABASE_URL=mysql://x", "DATABASE_URL"),
        ("DATABASE_URL=sqlite:///no/such/folder.db", "DATABASE_URL"),
        ("DATABASE_URL=sqlite:///.env", "not a database"),
        ("SHARD_IDS=0", "SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=1-2", "SHARD_IDS"),
        ("LOG_LEVEL=loud", "LOG_LEVEL"),
        (f'DISCORD_TOKEN="{TOKEN}', "line 4 of .env (DISCORD_TOKEN)"),
        ("DISCORD_TOKEN=paste-your-token-here", "placeholder"),
    ],
)
def test_check_names_the_bad_key(folder, capsys, line, named):
    (folder / ".env").write_text(f"{CLEAN}{line}\n", encoding="utf-8")
    assert bot.main(["check"]) != 0
    error = capsys.readouterr().err
    assert named in error
    assert TOKEN not in error


def test_without_a_token_it_exits_with_one_line(folder):
    process = run(folder, ROOT / "bot.py")
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out, err.count("\n")) == (78, "", 1)
    assert "DISCORD_TOKEN is not set" in err


def test_a_rejected_token_gets_a_plain_message(folder):
    (folder / ".env").write_text(CLEAN, encoding="utf-8")
    process = run(folder, "-m", "tests.kit.offline_bot", "rejected")
    _, err = process.communicate(timeout=60)
    assert process.returncode == 78
    assert "Discord rejected DISCORD_TOKEN" in err.splitlines()[-1]
    assert "Traceback" not in err


def test_tokens_never_reach_a_log():
    error = ValueError(f"Bot {TOKEN} at /webhooks/12/aW50ZXJhY3Rpb24/messages")
    record = logging.LogRecord("discord", logging.ERROR, "", 0, "%s", (TOKEN,), (ValueError, error, None))
    line = config.RedactingFormatter(TOKEN).format(record)
    assert "ValueError: Bot **** at /webhooks/12/****/messages" in line
    assert TOKEN not in line


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_running_bot_owns_its_file_can_be_backed_up_and_stops_on_sigterm(folder, capsys):
    (folder / ".env").write_text(CLEAN, encoding="utf-8")
    with run(folder, "-m", "tests.kit.offline_bot", "play") as first:
        try:
            assert "oauth2/authorize?client_id=900" in first.stdout.readline()
            for _ in range(30):
                first.stdout.readline()
            second = run(folder, "-m", "tests.kit.offline_bot", "play")
            assert "in use by another Hollywood process" in second.communicate(timeout=60)[1]
            assert second.returncode == 1
            assert bot.main(["check"]) == 0
            assert bot.main(["backup", "copy.db"]) == 0
            assert bot.main(["backup", "copy.db"]) == 1
            assert "already exists" in capsys.readouterr().err
            first.send_signal(signal.SIGTERM)
            _, err = first.communicate(timeout=30)
        finally:
            first.kill()
    assert first.returncode == 0
    assert "Traceback" not in err
    assert not (folder / "spelbräde.db-wal").exists()
    with closing(sqlite3.connect(folder / "copy.db")) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert copy.execute("SELECT COUNT(*) FROM live_tables").fetchone()[0] > 0


async def test_a_database_from_a_newer_version_is_refused_untouched(folder):
    await (await open_database("sqlite:///hollywood.db")).close()
    with closing(sqlite3.connect("hollywood.db")) as newer, newer:
        newer.execute("PRAGMA journal_mode = DELETE")
        newer.execute("INSERT INTO schema_version VALUES (999)")
    before = (folder / "hollywood.db").read_bytes()
    (folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    for command in (["-m", "tests.kit.offline_bot", "play"], [ROOT / "bot.py", "check"]):
        assert "newer version" in run(folder, *command).communicate(timeout=60)[1]
    assert (folder / "hollywood.db").read_bytes() == before


@pytest.mark.parametrize(
    ("module", "args", "extra"), [("simcord", ["demo"], "demo"), ("asyncpg", ["check"], "postgres")]
)
def test_a_missing_extra_is_named(folder, module, args, extra):
    (folder / ".env").write_text("DATABASE_URL=postgresql://127.0.0.1/none")
    code = f"import sys, bot; sys.modules[{module!r}] = None; sys.exit(bot.main({args}))"
    assert f"the {extra} extra" in run(folder, "-c", code).communicate(timeout=60)[1]


def test_without_a_token_make_run_opens_the_practice_table(folder):
    with run(
        folder, "-c", "import bot, webbrowser; webbrowser.open = print; bot.main(['run', '--or-demo'])"
    ) as demo:
        try:
            lines = [demo.stdout.readline() for _ in range(3)]
            assert "developers/applications" in lines[0]
            assert b"channel-timeline" in urlopen(re.search(r"http://127\.0\.0\.1:\d+/", lines[2])[0]).read()
        finally:
            demo.terminate()
    assert list(folder.iterdir()) == []


async def test_health_and_metrics_are_served_on_loopback_when_asked_for(sqlite_url):
    with closing(socket.create_server(("127.0.0.1", 0))) as probe:
        port = probe.getsockname()[1]
    async with rigged_game({"DATABASE_URL": sqlite_url, "METRICS_PORT": port}) as sim:
        await sim.sit(2)
        async with aiohttp.ClientSession(
            f"http://127.0.0.1:{port}", connector=aiohttp.TCPConnector(force_close=True)
        ) as web:
            metrics = await (await web.get("/metrics")).text()
            assert (await web.get("/health")).status == 200
            await sim.bot.database.close()
            assert (await web.get("/health")).status == 503
    for line in (
        "hollywood_tables 1.0",
        "hollywood_click_seconds_count 2.0",
    ):
        assert line in metrics
