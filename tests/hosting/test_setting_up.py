import os
import platform
import ssl
from types import SimpleNamespace

import aiohttp
import pytest

import bot
from hosting import dialogue, env_file, pasting, wizard
from runtime.settings import DEFAULTS, SettingError

TOKEN = "made-up.secret_value.123"


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for key in DEFAULTS:
        monkeypatch.delenv(key, raising=False)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "pasted",
    [
        " @ ",
        '"@"',
        "“@”",
        "`@`",
        "Bot @",
        "DISCORD_TOKEN=@",
        "export discord_token = 'Bot @' # ours",
        "@@",
        "\x1b[200~@\x1b[201~",
        "\u200b@\xa0",
    ],
)
def test_a_token_is_found_however_it_is_pasted(pasted):
    assert pasting.cleaned(pasted.replace("@", TOKEN)) == TOKEN


@pytest.mark.parametrize(
    ("pasted", "named"),
    [
        ("1234567890123456789", "application-id"),
        ("0123456789abcdef" * 4, "public-key"),
        ("x-Y_" * 8, "client-secret"),
        ("https://example.invalid/a.b", "link"),
        ("half.token", "unknown"),
        ("å.ä.ö", "unknown"),
        ("\x16", "nothing"),
        (TOKEN, None),
    ],
)
def test_a_mix_up_is_named(pasted, named):
    assert pasting.mix_up(pasting.cleaned(pasted)) == named


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Vår\r\nA=1", "# Vår\r\nA=1\r\nDISCORD_TOKEN=@\r\n"),
        ("A=1\rDISCORD_TOKEN=old\r\r", "A=1\rDISCORD_TOKEN=@\r\r"),
        ("\n export discord_token = 'old'  # ours\nA=1\n\n", "\n export discord_token=@  # ours\nA=1\n\n"),
        (
            "DISCORD_TOKEN=a\n#DISCORD_TOKEN=b\nDISCORD_TOKEN=",
            "DISCORD_TOKEN=@\n#DISCORD_TOKEN=b\nDISCORD_TOKEN=@",
        ),
        ('DISCORD_TOKEN="old\nA="1"\n', 'DISCORD_TOKEN=@\nA="1"\n'),
        (
            'A="\nDISCORD_TOKEN=x"\nDISCORD_TOKEN_2=y\n',
            'A="\nDISCORD_TOKEN=x"\nDISCORD_TOKEN_2=y\nDISCORD_TOKEN=@\n',
        ),
    ],
)
def test_saving_the_token_keeps_everything_else(path, encoding, before, after):
    path.write_bytes(before.encode(encoding))
    env_file.saved_token(path)
    env_file.save_token(path, TOKEN)
    assert path.read_bytes() == after.replace("@", TOKEN).encode()
    assert env_file.saved_token(path) == TOKEN


def test_a_fault_on_another_line_is_named_before_a_token_is_asked_for(path):
    path.write_text("DISCORD_TOKEN=\nRECORD_DAYS 30\n")
    with pytest.raises(SettingError, match="line 2"):
        env_file.saved_token(path)


@pytest.mark.skipif(os.name != "posix", reason="needs modes and links")
def test_a_linked_file_stays_linked_and_becomes_private(path):
    (real := path.with_name("real")).write_text("A=1\n")
    real.chmod(0o644)
    path.symlink_to(real)
    env_file.save_token(path, TOKEN)
    assert (path.is_symlink(), real.stat().st_mode & 0o777, env_file.saved_token(real)) == (
        True,
        0o600,
        TOKEN,
    )


def test_a_save_that_fails_leaves_the_old_file_and_no_other(path, monkeypatch):
    def full(handle):
        raise OSError

    path.write_text("A=1\n")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError):
        env_file.save_token(path, TOKEN)
    assert (path.read_text(), list(path.parent.iterdir())) == ("A=1\n", [path])


def test_set_up_without_a_terminal_says_so(path, capsys):
    assert bot.main(["setup", "--language", "en"]) == 78
    assert ("needs a terminal" in capsys.readouterr().err, path.exists()) == (True, False)


def test_a_missing_token_points_to_set_up(capsys):
    assert bot.main([]) == 78
    assert "bot.py setup" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [[], ["run"]])
def test_ctrl_c_is_a_clean_stop_with_or_without_the_command(monkeypatch, capsys, arguments):
    def interrupted(*args, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(bot, "_run", interrupted)
    assert (bot.main(arguments), capsys.readouterr().err) == (0, "")


@pytest.mark.parametrize("command", [["run"], ["setup", "--language", "en"]])
@pytest.mark.parametrize(
    ("system", "code", "cure"),
    [
        ("Darwin", 20, "Install Certificates.command"),
        ("Linux", 20, "ca-certificates"),
        ("Darwin", 9, "clock"),
    ],
)
def test_a_certificate_that_cannot_be_checked_gets_its_cure(monkeypatch, capsys, command, system, code, cure):
    async def connect(*args, **options):
        failure = ssl.SSLCertVerificationError(1, "certificate verify failed")
        failure.verify_code = code
        raise aiohttp.ClientConnectorCertificateError(SimpleNamespace(host="", port=0, is_ssl=True), failure)

    monkeypatch.setattr(aiohttp.TCPConnector, "connect", connect)
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(bot, "_start_logging", lambda settings: None)
    monkeypatch.setattr(wizard, "has_terminal", lambda: True)
    monkeypatch.setattr(dialogue, "getpass", lambda question: TOKEN)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    assert bot.main(command) == 1
    assert cure in "".join(capsys.readouterr())
