"""Set-up against the stand-in: as the real process in a terminal, and with scripted answers."""

import asyncio
import os

import discord
import pytest

from cogs.delivery.interactions.place import INVITE_PERMISSIONS
from hosting import dialogue, env_file, wizard
from tests.kit.standin.answers import error, page
from tests.kit.standin.guard import HOST
from tests.kit.standin.terminal import in_terminal
from tests.kit.standin.world import APP, TOKEN

CTRL_C, CTRL_D = "\x03", "\x04"
SECRET = "aB3_" * 8
COMMANDS_ONLY = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
posix = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


@posix
async def test_set_up_leads_from_nothing_to_a_running_bot(wire, tmp_path):
    app = wire.discord.application
    app.settings["integration_types_config"] = {"0": COMMANDS_ONLY, "1": COMMANDS_ONLY}
    wire.discord.user_installs = True
    async with in_terminal(wire.discord, tmp_path, "setup", DISCORD_TOKEN="an.older.one") as terminal:
        await terminal.answer("(Enter = English):", "2")
        await terminal.answer("Den syns inte:", SECRET)
        await terminal.shows("Client Secret")
        assert not wire.discord.requests
        await terminal.answer("Den syns inte:", "since.been.reset")
        await terminal.shows("godtar inte")
        await terminal.answer("Den syns inte:", f' DISCORD_TOKEN="Bot {TOKEN}" ')
        await terminal.shows("miljövariabel")
        await terminal.answer("ja eller nej:", "ja")
        await terminal.shows(f"client_id={APP}&scope=bot+applications.commands&permissions=309237697536")
        await wire.online()
        terminal.type(CTRL_C)
        assert await terminal.ended() == 0
        assert SECRET not in terminal.screen
    saved = tmp_path / ".env"
    assert (saved.read_text(), saved.stat().st_mode & 0o777) == (f"DISCORD_TOKEN={TOKEN}\n", 0o600)
    assert app.settings["icon"]
    assert "omgångar" in app.settings["description"]
    server = {"scopes": ["applications.commands", "bot"], "permissions": "309237697536"}
    assert app.settings["integration_types_config"] == {
        "0": {"oauth2_install_params": server},
        "1": COMMANDS_ONLY,
    }


@posix
@pytest.mark.parametrize("key", [CTRL_C, pytest.param(CTRL_D, marks=pytest.mark.slow)])
async def test_stopping_after_the_token_keeps_it(wire, tmp_path, key):
    (tmp_path / ".env").write_text("# Ours\nRECORD_DAYS=30")
    async with in_terminal(wire.discord, tmp_path, "setup", "--language", "en") as terminal:
        await terminal.answer("It will not show:", TOKEN)
        await terminal.shows("yes or no:")
        terminal.type(key)
        await terminal.shows("the token is saved")
        assert await terminal.ended() == 1
    assert (tmp_path / ".env").read_text() == f"# Ours\nRECORD_DAYS=30\nDISCORD_TOKEN={TOKEN}\n"
    assert not wire.discord.asked("PATCH")


@pytest.fixture
def set_up(wire, tmp_path, monkeypatch, capsys):
    """Gives the answers in turn, raising those that are errors. Returns the result and what was said."""
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://{HOST}:{wire.discord.port}/api/v10")
    monkeypatch.setattr(wizard, "has_terminal", lambda: True)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)

    async def run(*answers, language="en"):
        left = list(answers)

        def answer(question):
            if isinstance(given := left.pop(0), str):
                return given
            raise given

        monkeypatch.setattr("builtins.input", answer)
        monkeypatch.setattr(dialogue, "getpass", answer)
        token = await asyncio.to_thread(wizard.set_up, tmp_path / ".env", language)
        assert not left
        return token, capsys.readouterr().out

    return run


async def test_a_second_run_keeps_the_token_and_has_nothing_to_ask(wire, set_up):
    await set_up(TOKEN, "", "yes")
    token, said = await set_up("")
    assert (token, len(wire.discord.asked("PATCH")), "Warning" in said) == (TOKEN, 1, False)


async def test_nothing_is_changed_without_consent(wire, set_up):
    wire.discord.application.settings |= {
        "interactions_endpoint_url": "https://example.invalid/",
        "bot_require_code_grant": True,
        "integration_types_config": {"1": COMMANDS_ONLY},
    }
    token, said = await set_up(TOKEN, "no", "", "no")
    assert (token, wire.discord.asked("PATCH")) == (TOKEN, [])
    for cure in ("Nobody can play until", "Requires OAuth2 Code Grant", "tick Guild Install"):
        assert cure in said


async def test_what_the_owner_has_set_stays(wire, set_up):
    pins = discord.Permissions(manage_messages=True).value
    own = {"oauth2_install_params": {"scopes": ["bot"], "permissions": str(pins)}}
    wire.discord.application.settings |= {
        "icon": "f" * 32,
        "description": "Ours",
        "interactions_endpoint_url": "https://example.invalid/",
        "integration_types_config": {"0": own},
    }
    await set_up(TOKEN, "yes", "yes")
    wanted = {"scopes": ["applications.commands", "bot"], "permissions": pins | INVITE_PERMISSIONS.value}
    assert [request.body for request in wire.discord.asked("PATCH")] == [
        {"interactions_endpoint_url": None},
        {"integration_types_config": {"0": {"oauth2_install_params": wanted}}},
    ]


@pytest.mark.parametrize("own", [{"bot_public": False}, {"custom_install_url": "https://example.invalid/"}])
async def test_an_app_without_the_portals_link_is_given_none(wire, set_up, own):
    wire.discord.application.settings |= own
    await set_up(TOKEN, "yes")
    assert wire.discord.asked("PATCH")[0].body.keys() == {"icon", "description"}


@pytest.mark.parametrize("answer", [lambda: page(200), lambda: page(502), lambda: page(403)])
async def test_trouble_at_discord_is_told_and_costs_no_second_paste(wire, set_up, answer):
    wire.fail("GET /applications/@me", answer, times=1)
    wire.fail("PATCH", lambda: error(400, 50035))
    token, said = await set_up(TOKEN, "", "yes")
    assert token == TOKEN
    assert "could not be checked" in said
    assert "did not confirm the change (HTTP 400, code 50035)" in said


@pytest.mark.parametrize("stop", [KeyboardInterrupt(), EOFError()])
@pytest.mark.parametrize("before", [(), ("1",), ("1", "since.been.reset")])
async def test_stopping_before_a_token_works_leaves_the_file(set_up, tmp_path, stop, before):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=the.old.one")
    token, said = await set_up(*before, stop, language=None)
    assert (token, "Ctrl" in said, (tmp_path / ".env").read_text()) == (
        None,
        False,
        "DISCORD_TOKEN=the.old.one",
    )


async def test_a_saved_token_that_is_rejected_is_not_sent_again(wire, set_up, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=the.old.one")
    await set_up("", "", TOKEN, "no")
    assert [request.status for request in wire.discord.requests].count(401) == 1
    assert env_file.saved_token(tmp_path / ".env") == TOKEN


@pytest.mark.parametrize("saved", ["", "the.old.one"])
async def test_a_token_that_cannot_be_checked_is_kept_but_replaces_none(wire, set_up, tmp_path, saved):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={saved}")
    wire.fail("GET", lambda: page(503))
    assert (await set_up(TOKEN, KeyboardInterrupt()))[0] is None
    assert env_file.saved_token(tmp_path / ".env") == (saved or TOKEN)
