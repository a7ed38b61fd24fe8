"""Hollywood for Discord. `create_bot` and `main` are the public names."""

import argparse
import asyncio
import logging
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

if __name__ == "__main__":
    from hosting.packages import require_packages

    require_packages()

import discord

from cogs import VERSION
from cogs.delivery.client import Hollywood
from cogs.delivery.session import PORTAL, Unreachable, stay_online
from hosting import MISCONFIGURED, backups
from hosting.check import check
from hosting.wizard import set_up
from runtime import console, setting_sources, verifying
from runtime import settings as config
from runtime.console import say, warn
from runtime.settings import SettingError, Settings
from storage import maintenance, schema
from storage.databases.database import StorageError

__all__ = ["create_bot", "main"]

_FEATURES = (
    *("opening", "lobby", "house_rules", "play", "laying", "plans", "seats", "tempo", "succession"),
    *("rules", "guide", "boards", "reviews", "daily_deal", "open_days", "daily_post", "hiding", "export"),
    *("settings", "channel_test", "night", "night_organising", "privacy", "upkeep"),
)
_CLOSING_SECONDS = 4
_ENV_FILE = Path(".env")
_FAILED = {
    "backup": "No backup was made",
    "restore": "Nothing was restored",
    "copy-to-postgres": "Nothing was copied",
}


def create_bot(settings: Mapping[str, object]) -> Hollywood:
    """The unstarted bot, from the keys of `.env.example`. Raises ValueError naming a bad one."""
    return _wired(Settings.parse(settings))


def _wired(settings: Settings) -> Hollywood:
    return Hollywood(settings, [f"cogs.{feature}" for feature in _FEATURES])


def _start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(config.RedactingFormatter(settings.token))
    # The libraries stay above DEBUG, where they would log whole messages and queries, hands included.
    logging.basicConfig(level=max(logging.INFO, getattr(logging, settings.log_level)), handlers=[handler])
    for name in ("cogs", "hosting", "runtime", "storage"):
        logging.getLogger(name).setLevel(settings.log_level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def _serve(bot: Hollywood) -> None:
    """Run until a signal arrives or the connection is given up."""

    def print_links() -> None:
        say(f"Invite the bot to a server: {bot.invite_url}")
        if bot.user_install_url:
            say(f"Add it to your account, to play anywhere: {bot.user_install_url}")

    async def run() -> None:
        await backups.open_storage(bot)
        await stay_online(bot, print_links)

    running = asyncio.create_task(run())
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(number, running.cancel)
    try:
        await asyncio.wait([running])
    finally:
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), _CLOSING_SECONDS)
    if not running.cancelled():
        running.result()


def _token_advice(settings: Settings) -> str | None:
    if not (problem := settings.token_problem()):
        return None
    if misnamed := setting_sources.misnamed_file(_ENV_FILE):
        return f"{problem}, and {misnamed}"
    return f"{problem}: run `python bot.py setup`, or put a token from {PORTAL} in .env"


def _run(settings: Settings, *, or_demo: bool) -> int:
    if advice := _token_advice(settings):
        if not or_demo:
            raise SettingError(f"{advice}, or try the demo command.")
        say(f"{advice}.\nMeanwhile, here is the practice table.")
        return _demo(None, None, open_browser=True)
    _start_logging(settings)
    try:
        asyncio.run(_serve(_wired(settings)))
    except Unreachable as error:
        warn(error)
        return 1
    return 0


def _demo(port: int | None, language: str | None, *, open_browser: bool, people: int = 1) -> int:
    try:
        from demo.practice import practise
    except ModuleNotFoundError as error:
        raise SettingError(
            f"The practice table needs the demo extra ({error.name} is missing): pip install '.[demo]'"
        ) from None
    return practise(create_bot, port, language, open_browser=open_browser, people=people)


def _backup(settings: Settings, target: Path) -> int:
    if (source := schema.sqlite_path(settings.database_url)) is None:
        raise SettingError("DATABASE_URL is PostgreSQL: back it up with pg_dump.")
    asyncio.run(maintenance.backup(source, target))
    say(f"Copied {source} to {target}, and checked the copy.")
    return 0


def _copy(settings: Settings, target_url: str) -> int:
    if not target_url.startswith(schema.POSTGRES_SCHEMES):
        raise SettingError("The target must be a postgresql:// address.")
    for name, rows in asyncio.run(maintenance.copy_to_postgres(settings.database_url, target_url)).items():
        say(f"{name}: {rows}")
    say("Copied and verified. Point DATABASE_URL at PostgreSQL and start the bot.")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hollywood",
        description="Hosts Hollywood, a Swedish contract rummy, on Discord.",
        epilog="Settings come from .env in the current folder; the environment wins.",
    )
    parser.add_argument("--version", action="version", version=f"hollywood {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    parser.set_defaults(command="run", or_demo=False)  # Any earlier, and no command would mean None.
    setup = commands.add_parser("setup", help="connect the bot to Discord step by step, and start it")
    setup.add_argument("--language", choices=("en", "sv"), help="default: ask")
    run = commands.add_parser("run", help="connect to Discord (the default)")
    run.add_argument(
        "--or-demo", action="store_true", help="without a token, open the practice table instead"
    )
    demo = commands.add_parser("demo", help="play against computers in the browser, with no token")
    demo.add_argument("--port", type=int, help="the loopback port (default: a free one)")
    demo.add_argument("--language", choices=("en", "sv"), help="default: your system's")
    demo.add_argument(
        "--people", type=int, default=1, metavar="N", help="seat 1 to 8 people, and switch between them"
    )
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    commands.add_parser("check", help="find what would stop the bot, without Discord")
    backup = commands.add_parser("backup", help="copy the SQLite database, also while games run")
    backup.add_argument("file", type=Path, metavar="FILE")
    restore = commands.add_parser("restore", help="put a backup in the SQLite database's place")
    restore.add_argument("file", type=Path, metavar="FILE")
    copy = commands.add_parser(
        "copy-to-postgres", help="copy the SQLite database into an empty PostgreSQL one"
    )
    copy.add_argument("url", metavar="URL")
    verify = commands.add_parser("verify", help="check a downloaded record's shuffle, moves and scores")
    verify.add_argument("file", type=Path, metavar="FILE")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    with console.forgiving():
        return _carry_out(_parser().parse_args(argv))


def _carry_out(args: argparse.Namespace) -> int:
    try:
        if args.command == "setup":
            if not (token := set_up(_ENV_FILE, args.language)):
                return 1
            args.command, os.environ["DISCORD_TOKEN"] = "run", token
        if args.command == "demo":
            return _demo(args.port, args.language, open_browser=not args.no_browser, people=args.people)
        if args.command == "verify":
            return verifying.verify_file(args.file)
        given = setting_sources.load(_ENV_FILE, os.environ)
        settings = Settings.parse(given)
        told_with_token = settings.token_problem() and args.command in ("run", "check")
        if not told_with_token and (misnamed := setting_sources.misnamed_file(_ENV_FILE)):
            warn(f"Warning: {misnamed}")
        match args.command:
            case "check":
                return check(settings, given, _FEATURES, _token_advice(settings))
            case "restore":
                return backups.restore(settings, args.file)
            case "backup":
                return _backup(settings, args.file)
            case "copy-to-postgres":
                return _copy(settings, args.url)
        return _run(settings, or_demo=args.or_demo)
    except SettingError as error:
        warn(error)
        return MISCONFIGURED
    except StorageError as error:
        warn(f"{_FAILED.get(args.command, 'Database (DATABASE_URL)')}: {error}")
        return 1
    except KeyboardInterrupt:
        if args.command in ("run", "demo"):
            return 0
        warn("Interrupted before it was done.")
        return 1


if __name__ == "__main__":
    sys.exit(main())
