"""`setup`: from no app at all to a bot that can be started and invited."""

import os
from pathlib import Path

import discord

from cogs.delivery.http import certificates, faults
from cogs.delivery.interactions.place import invite_url
from cogs.delivery.session import PORTAL
from cogs.screens.language import system_language
from hosting import application, env_file, pasting
from hosting.application import Fields
from hosting.dialogue import Dialogue, has_terminal
from runtime import setting_sources
from runtime.console import say
from runtime.settings import SettingError


class _CannotGoOn(Exception):
    """Its text says why, in the host's language."""


def set_up(path: Path, language: str | None) -> str | None:
    """The token to start the bot with, or None if set-up was stopped."""
    talk = Dialogue(language or system_language())
    if not has_terminal():
        raise SettingError(talk.words("no-terminal"))
    saved, stopped = env_file.saved_token(path), "stopped"
    try:
        if not language:
            talk.choose_language()
        token, app = _working_token(talk, path, saved)
        # Before any other question, since the portal shows a token only once.
        _save(talk, path, token)
        stopped = "stopped-saved"
        _clear_obstacles(talk, token, app)
        app = _improve(talk, token, app)
    except (KeyboardInterrupt, EOFError):
        talk.tell(stopped)
        return None
    except _CannotGoOn as reason:
        say(f"\n{reason}")
        return None
    if not application.joins_servers(app):
        talk.tell("no-guild-install", page=_page(app, "installation"))
    talk.tell("done", link=invite_url(int(app["id"])))
    return token


def _page(app: Fields, name: str) -> str:
    return f"{PORTAL}/{app['id']}/{name}"


def _working_token(talk: Dialogue, path: Path, saved: str | None) -> tuple[str, Fields]:
    talk.tell("again" if saved else "portal", portal=PORTAL)
    while True:
        token = pasting.cleaned(talk.ask_unseen("paste-or-keep" if saved else "paste")) or saved or ""
        if token != saved and (mix_up := pasting.mix_up(token)):
            talk.tell(f"pasted-{mix_up}")
        elif app := _app_of(talk, token, keep_in=None if saved else path):
            talk.tell("accepted", name=app["name"])
            return token, app
        else:
            talk.tell("rejected", portal=PORTAL)
            saved = None if token == saved else saved


def _app_of(talk: Dialogue, token: str, keep_in: Path | None) -> Fields | None:
    """A token that cannot be checked is kept for the next run, unless it would replace another."""
    talk.tell("checking")
    while True:
        try:
            return application.read(token)
        except discord.LoginFailure:
            return None
        except faults.FAILURES as error:
            if keep_in:
                _save(talk, keep_in, token)
                keep_in = None
            # Python reads its certificates once, so trying again in this process would not help.
            if advice := certificates.advice(error, talk.language):
                raise _CannotGoOn(advice) from None
            talk.tell("unreachable", reason=faults.describe(error))
            talk.ask("try-again")


def _save(talk: Dialogue, path: Path, token: str) -> None:
    while True:
        try:
            env_file.save_token(path, token)
            break
        except OSError as error:
            talk.tell("not-saved", file=str(path.absolute()), reason=error.strerror or type(error).__name__)
            talk.ask("try-again")
    talk.tell("saved", file=str(path.absolute()))
    if env_file.token_in(setting_sources.load(path, os.environ)) != token:
        talk.tell("overridden")


def _clear_obstacles(talk: Dialogue, token: str, app: Fields) -> None:
    if app.get("interactions_endpoint_url"):
        talk.tell("endpoint")
        if not (talk.agrees("endpoint-remove") and _change(talk, token, {"interactions_endpoint_url": None})):
            talk.tell("endpoint-kept", page=_page(app, "information"))
    if app.get("bot_require_code_grant"):  # Only the portal can change it.
        talk.tell("code-grant", page=_page(app, "bot"))
        talk.ask("go-on")


def _improve(talk: Dialogue, token: str, app: Fields) -> Fields:
    if not (fields := application.improvements(app, talk.language)):
        return app
    talk.tell("offer")
    for field in fields:
        say(f"  - {talk.words(f'offer-{field}')}")
    return (talk.agrees("offer-accept") and _change(talk, token, fields)) or app


def _change(talk: Dialogue, token: str, fields: Fields) -> Fields | None:
    try:
        app = application.change(token, fields)
    except (discord.LoginFailure, *faults.FAILURES) as error:
        talk.tell("not-changed", reason=faults.describe(error))
        return None
    talk.tell("changed")
    return app
