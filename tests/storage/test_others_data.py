"""What is not Hollywood's stays as it is, and a backup is checked before it is called done."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import maintenance, schema
from storage.databases import sqlite
from storage.databases.database import StorageError

SAVED = Path(__file__).parents[1] / "saves" / "schema-1.db"
FOREIGN = [
    ["CREATE TABLE recipes (name TEXT)"],
    ["CREATE VIEW recipes AS SELECT 1 AS one"],
    ["CREATE TABLE schema_version (version BIGINT)"],
    ["CREATE TABLE schema_version (version BIGINT)", "INSERT INTO schema_version VALUES (1)"],
    ["CREATE TABLE schema_version (version TEXT)", "INSERT INTO schema_version VALUES ('2.1-beta')"],
    ["CREATE TABLE schema_version (version BIGINT)", "INSERT INTO schema_version VALUES (40)"],
]


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def run_sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)


async def start(url):
    await (await schema.open_database(url)).close()


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
@pytest.mark.parametrize("statements", FOREIGN)
async def test_another_programs_file_is_refused_untouched(tmp_path, sqlite_url, statements, journal):
    run_sql(tmp_path / "hollywood.db", f"PRAGMA journal_mode = {journal}", *statements)
    before = contents(tmp_path)
    for job in (maintenance.describe, start):
        with pytest.raises(StorageError, match="another program"):
            await job(sqlite_url)
    with pytest.raises(StorageError, match="another program"):
        sqlite.backup(tmp_path / "hollywood.db", tmp_path / "copy.db")
    assert contents(tmp_path) == before


async def test_the_log_of_another_program_that_crashed_is_left_for_it(tmp_path, sqlite_url):
    with closing(sqlite3.connect(tmp_path / "live.db", isolation_level=None)) as live:
        live.executescript("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name TEXT)")
        for suffix in ("", "-wal"):
            shutil.copy(tmp_path / f"live.db{suffix}", tmp_path / f"hollywood.db{suffix}")
    before = contents(tmp_path)
    with pytest.raises(StorageError, match="another program"):
        await start(sqlite_url)
    assert contents(tmp_path).items() >= before.items()


async def test_the_journal_of_another_program_that_crashed_is_left_for_it(tmp_path, sqlite_url):
    with closing(sqlite3.connect(tmp_path / "live.db", isolation_level=None)) as live:
        live.executescript(
            "CREATE TABLE recipes (name TEXT); PRAGMA cache_size = 1; "
            "BEGIN; INSERT INTO recipes VALUES (zeroblob(900000))"
        )
        for suffix in ("", "-journal"):
            shutil.copy(tmp_path / f"live.db{suffix}", tmp_path / f"hollywood.db{suffix}")
    before = contents(tmp_path)
    with pytest.raises(StorageError, match="another program"):
        await start(sqlite_url)
    assert contents(tmp_path) == before


async def test_our_own_unfinished_write_is_undone(tmp_path, sqlite_url):
    with closing(sqlite3.connect(shutil.copy(SAVED, tmp_path / "live.db"), isolation_level=None)) as live:
        live.executescript(
            "PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; "
            "BEGIN; INSERT INTO meta VALUES ('draft', zeroblob(900000))"
        )
        for suffix in ("", "-journal"):
            shutil.copy(tmp_path / f"live.db{suffix}", tmp_path / f"hollywood.db{suffix}")
    await start(sqlite_url)
    assert "sound" in await maintenance.describe(sqlite_url)


@pytest.mark.parametrize("text", ["\n", "notes " * 200], ids=["one byte", "long"])
async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path, sqlite_url, text):
    (tmp_path / "hollywood.db").write_text(text)
    with pytest.raises(StorageError, match="not a database"):
        await start(sqlite_url)
    assert contents(tmp_path) == {"hollywood.db": text.encode()}


async def test_another_programs_lock_file_is_kept(tmp_path, sqlite_url):
    (tmp_path / "hollywood.db.lock").write_text("4711")
    with pytest.raises(StorageError, match=r"hollywood\.db\.lock"):
        await start(sqlite_url)
    assert contents(tmp_path) == {"hollywood.db.lock": b"4711"}


@pytest.mark.parametrize("statements", FOREIGN)
async def test_another_programs_postgres_tables_are_refused_untouched(postgres_url, tmp_path, statements):
    database = await schema.connect(postgres_url)
    try:
        for statement in statements:
            await database.execute(statement)
        source = f"sqlite:///{shutil.copy(SAVED, tmp_path)}"
        for job in (maintenance.describe, start, lambda url: maintenance.copy_to_postgres(source, url)):
            with pytest.raises(StorageError, match="another program"):
                await job(postgres_url)
        assert await database.value("SELECT to_regclass('live_tables') IS NULL")
        await database.execute("CREATE SCHEMA hollywood")
        await start(f"{postgres_url}?search_path=hollywood")
    finally:
        await database.close()


async def test_what_a_postgres_extension_brings_is_not_in_the_way(postgres_url):
    database = await schema.connect(postgres_url)
    await database.execute("CREATE EXTENSION pg_stat_statements")
    await database.close()
    await start(postgres_url)


@pytest.mark.parametrize(
    "damage",
    ["UPDATE schema_version SET version = 'one'", "DELETE FROM schema_version", "DROP TABLE players"],
)
async def test_our_database_with_parts_missing_is_called_damaged(tmp_path, sqlite_url, damage):
    run_sql(shutil.copy(SAVED, tmp_path / "hollywood.db"), damage)
    for job in (maintenance.describe, start):
        with pytest.raises(StorageError, match="damaged"):
            await job(sqlite_url)
    with pytest.raises(StorageError, match="damaged"):
        await maintenance.backup(tmp_path / "hollywood.db", tmp_path / "copy.db")
    assert not (tmp_path / "copy.db").exists()


async def test_an_emptied_file_is_not_backed_up_but_a_newer_one_is(tmp_path):
    (source := tmp_path / "hollywood.db").touch()
    with pytest.raises(StorageError, match="is empty"):
        await maintenance.backup(source, tmp_path / "copy.db")
    run_sql(shutil.copy(SAVED, source), "INSERT INTO schema_version VALUES (999)")
    await maintenance.backup(source, tmp_path / "copy.db")


@pytest.mark.parametrize("suffix", ["-wal", "-shm", "-journal", ".lock"])
async def test_a_backup_is_not_put_where_the_next_start_would_destroy_it(tmp_path, suffix):
    shutil.copy(SAVED, source := tmp_path / "hollywood.db")
    with pytest.raises(StorageError, match="choose another"):
        await maintenance.backup(source, tmp_path / f"hollywood.db{suffix}")


async def test_a_check_tells_when_the_bot_could_not_write(tmp_path, sqlite_url, monkeypatch):
    shutil.copy(SAVED, tmp_path / "hollywood.db")
    monkeypatch.setattr("os.access", lambda *args: False)  # Root may write anywhere.
    assert "allowed to write" in await maintenance.describe(sqlite_url)


async def test_a_backup_fails_on_one_line_whichever_page_is_damaged(tmp_path, sqlite_url):
    sound, source = SAVED.read_bytes(), tmp_path / "hollywood.db"
    with closing(sqlite3.connect(f"{SAVED.as_uri()}?immutable=1", uri=True)) as saved:
        pages = saved.execute("SELECT rootpage FROM sqlite_master").fetchall()
    damaged = [sound[: (page - 1) * 4096] + b"\xff" * 4096 + sound[page * 4096 :] for (page,) in pages]
    for data in [*damaged, sound[:-8192], sound.replace(b"CREATE TABLE meta", b"CREATE \xff\xfeBLE meta")]:
        source.write_bytes(data)
        with pytest.raises(StorageError, match=r"\A.*hollywood\.db is damaged.*\Z"):
            sqlite.backup(source, tmp_path / "copy.db")
        with pytest.raises(StorageError, match=r"\A.*is damaged.*\Z"):
            await maintenance.describe(sqlite_url)
        assert contents(tmp_path) == {"hollywood.db": data}


async def test_a_backup_adds_its_one_file_and_touches_no_other(tmp_path, sqlite_url):
    await start(sqlite_url)
    for name in ("x.partial", "x.partial-journal"):
        (tmp_path / name).write_text("mine")
    (tmp_path / "link").symlink_to("unmounted")
    before = contents(tmp_path)
    with pytest.raises(StorageError, match="already exists"):
        sqlite.backup(tmp_path / "hollywood.db", tmp_path / "link")
    sqlite.backup(tmp_path / "hollywood.db", tmp_path / "x")
    assert contents(tmp_path) == before | {"x": (tmp_path / "x").read_bytes()}
    assert "sound" in await maintenance.describe(f"sqlite:///{tmp_path / 'x'}")
