"""PostgreSQL as database hosts hand it out: long addresses, made-up passwords and a pooler."""

import asyncio
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlsplit

import pytest

from runtime.settings import Settings
from storage import maintenance, schema, settings
from storage.databases.database import StorageError
from storage.databases.postgres_address import PostgresAddress

SAVED = Path(__file__).parents[1] / "saves" / "schema-1.db"
PASSWORDS = ["se@cret", "se#cret", "12/cret", "se?cret", "s@e/c?r=et", "[se:cret]", "50%secret", "sé cret+&"]


@pytest.fixture(autouse=True)
def no_other_hosts(monkeypatch):
    """A misread address must not send a piece of its password to a name server."""
    look_up = socket.getaddrinfo

    def guarded(host, *args, **options):
        assert host == urlsplit(os.environ.get("TEST_POSTGRES_URL", "")).hostname or host == "127.0.0.1"
        return look_up(host, *args, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture
def pooler(postgres_url):
    """The host, port and database of a PgBouncer in transaction mode. User `uN` has the Nth password."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program:
        pytest.skip("needs pgbouncer")
    server = urlsplit(postgres_url)
    login = f"user={server.username}" + (f" password={server.password}" if server.password else "")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        users = "".join(f'"u{number}" "{password}"\n' for number, password in enumerate(PASSWORDS))
        Path(folder, "users").write_text(users, encoding="utf-8")
        Path(folder, "ini").write_text(
            f"[databases]\ngames = host={server.hostname} port={server.port or 5432} "
            f"dbname={server.path[1:]} {login}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = {folder}/users\n"
            "pool_mode = transaction\ndefault_pool_size = 2\n"
        )
        user = ["-u", "nobody"] if os.getuid() == 0 else []
        with subprocess.Popen([program, "-q", *user, f"{folder}/ini"]) as process:
            try:
                for _ in range(200):
                    with socket.socket() as probe:
                        if probe.connect_ex(("127.0.0.1", port)) == 0:
                            break
                    time.sleep(0.05)
                yield f"127.0.0.1:{port}/games"
            finally:
                process.kill()


async def test_any_password_works_typed_or_encoded_and_is_never_shown(pooler):
    for number, password in enumerate(PASSWORDS):
        for written in (password, quote(password, safe="")):
            url = f"postgresql://u{number}:{written}@{pooler}"
            assert "empty" in await maintenance.describe(url)
            shown = Settings.parse({"DATABASE_URL": url}).shown()["DATABASE_URL"]
            assert shown == f"postgresql://u{number}:****@{pooler}"


@pytest.mark.parametrize("login", ["u0:wrong%41", "u0"])
async def test_a_wrong_or_missing_password_is_named(pooler, login):
    with pytest.raises(StorageError, match="%25"):
        await maintenance.describe(f"postgresql://{login}@{pooler}")


async def test_a_pooler_in_transaction_mode_works(pooler, tmp_path):
    url = f"postgresql://u0:se%40cret@{pooler}"
    await maintenance.copy_to_postgres(f"sqlite:///{shutil.copy(SAVED, tmp_path)}", url)
    database = await schema.open_database(url)

    async def work(number):
        await settings.save_note(database, f"n{number}", str(number))
        async with database.transaction(number % 3) as session:
            return await session.value("SELECT value FROM meta WHERE name = ?", f"n{number}")

    try:
        assert await asyncio.gather(*map(work, range(200))) == [str(number) for number in range(200)]
    finally:
        await database.close()


async def test_a_direct_connection_keeps_its_prepared_statements(postgres_url):
    database = await schema.connect(postgres_url)
    prepared = await database.value("SELECT COUNT(*) FROM pg_prepared_statements")
    await database.close()
    assert prepared > 0


@pytest.mark.parametrize(
    "options",
    [
        "sslmode=prefer&channel_binding=prefer",
        "pgbouncer=true&connection_limit=1&schema=public&supa=base-pooler.x",
        "connect_timeout=10&keepalives=1&gssencmode=disable&ssl=false&",
        "application_name=me@home&options=-c%20statement_timeout%3D5000",
    ],
)
async def test_options_meant_for_other_drivers_do_no_harm(postgres_url, options):
    assert "empty" in await maintenance.describe(f"{postgres_url}?{options}")


async def test_required_channel_binding_is_not_dropped_in_silence(postgres_url, caplog):
    assert "empty" in await maintenance.describe(f"{postgres_url}?sslmode=prefer&channel_binding=require")
    assert "channel_binding" in caplog.text


@pytest.mark.parametrize(
    "options", ["channel_binding=require", "ssl=true", "sslmode=no-verify", "sslrootcert=system"]
)
async def test_an_address_that_asks_for_tls_never_connects_without(pooler, options):
    with pytest.raises(StorageError, match="rejected SSL"):
        await maintenance.describe(f"postgresql://u0:se%40cret@{pooler}?{options}")


async def test_an_unknown_option_is_to_be_removed(postgres_url, pooler):
    for url in (postgres_url, f"postgresql://u0:se%40cret@{pooler}"):
        with pytest.raises(StorageError, match="remove colour from the address"):
            await maintenance.describe(f"{url}?colour=red")


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://",
        "postgres://me:p%40ss@a:1,[::1]:2/db?target_session_attrs=read-write",
        "postgresql:///db?host=%2Frun%2Fpostgresql",
        "postgresql://%2Frun%2Fpostgresql/db",
        "postgresql://me:pw@host/my@db",
        "postgresql://host:5432/db?user=me%40server&sslrootcert=%2Fca.pem",
    ],
)
def test_an_address_that_the_driver_reads_rightly_is_passed_on(url):
    assert PostgresAddress.parse(url).dsn == url


@pytest.mark.parametrize("answer", [b"", b"HTTP/1.1 400 Bad Request\r\n\r\n", b"R\0\0\0\x04"])
async def test_something_else_on_the_port_is_a_storage_error(answer):
    async def reply(reader, writer):
        await reader.read(8)
        writer.write(answer)
        writer.close()

    async with await asyncio.start_server(reply, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        with pytest.raises(StorageError):
            await maintenance.describe(f"postgresql://me@127.0.0.1:{port}/db?sslmode=disable")


@pytest.mark.parametrize(
    ("option", "advice"),
    [
        ("search_path=missing", "create the schema"),
        ("role=pg_monitor", "GRANT CREATE ON SCHEMA public"),
        ("default_transaction_read_only=on", "read-only"),
    ],
)
async def test_a_check_finds_what_would_stop_the_first_start(postgres_url, option, advice):
    database = await schema.connect(postgres_url)
    await database.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")  # As from PostgreSQL 15.
    await database.close()
    with pytest.raises(StorageError, match=advice):
        await maintenance.describe(f"{postgres_url}?{option}")


async def test_an_encoding_that_cannot_hold_every_name_is_pointed_out(postgres_url, caplog):
    name = f"{urlsplit(postgres_url).path[1:]}_latin"
    database = await schema.connect(postgres_url)
    await database.execute(f"CREATE DATABASE {name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")
    try:
        await maintenance.describe(f"{postgres_url}_latin")
    finally:
        await database.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await database.close()
    assert "LATIN1" in caplog.text
