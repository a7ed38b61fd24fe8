"""Shows what a heavy job does to the other tables: `python -m benchmarks.stalls`. Linux only."""

import argparse
import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import discord

from benchmarks.arena import positive
from benchmarks.kit import past_games, saved_games, scenarios
from benchmarks.kit.crowd import Figures, drive
from cogs.delivery.client import Hollywood
from game.night import attending, organising
from game.night.night import MOST_PEOPLE, Programme
from game.table.people import Person as Player
from game.table.seats import Setup
from hosting.backups import look_after
from storage import schema
from storage.backups.folder import BackupFolder
from tests.kit.transport import Person, Transport

_CLUB = 10**6  # A server and channel that no busy table has.
_MANAGER = Person(_CLUB, past_games.SERVER, _CLUB + 1, discord.Permissions(manage_guild=True).value)
Job = Callable[[Hollywood, Transport], Awaitable[None]]


async def _nothing(bot: Hollywood, transport: Transport) -> None:
    pass


async def _forget(bot: Hollywood, transport: Transport) -> None:
    person = _MANAGER._replace(id=past_games.READER)
    await transport.command(bot, person, "forget")
    question = transport.panels[person.id]
    await transport.click(bot, person, question, "h1:forget")
    await scenarios.until(lambda: transport.panels[person.id] != question)
    await asyncio.sleep(1)  # For the scrub, or as much of it as is done while tables play.


async def _export(bot: Hollywood, transport: Transport) -> None:
    sent: list[str] = []
    transport.on_panel = lambda user_id, blocks: sent.append(blocks) if user_id == _MANAGER.id else None
    await transport.command(bot, _MANAGER, "export")
    await scenarios.until(lambda: any(".xlsx" in each for each in sent))
    export = bot.get_cog("Export")
    await scenarios.until(lambda: not vars(export)["_running"])  # A long history has several workbooks.
    transport.on_panel = None


async def _backup(bot: Hollywood, transport: Transport) -> None:
    path = schema.sqlite_path(bot.config.database_url)
    assert path is not None
    await look_after(folder := BackupFolder(path), wanted=True)
    assert folder.newest()


async def _night(bot: Hollywood, transport: Transport) -> None:
    await transport.command(bot, Person(_CLUB, _CLUB << 22, _CLUB), "rules")  # So that the server is known.
    running = await bot.nights.draft(_CLUB << 22, _CLUB, Programme(Setup(language="en"), time.time(), "UTC"))
    await running.submit(organising.posted)
    for number in range(MOST_PEOPLE):
        await running.submit(partial(attending.join, person=Player(_CLUB * 10 + number, f"player{number}")))
    await running.submit(partial(organising.dealt_now, game=1, rng=bot.tables.services.rng))
    await scenarios.until(lambda: not running.night.unopened)


JOBS: dict[str, Job] = {
    "nothing": _nothing,
    "night": _night,
    "backup": _backup,
    "export": _export,
    "forget": _forget,
}


async def disturbed(url: str, games: Path, tables: int, history: int, seconds: float) -> Figures:
    """Play goes on in spells of `seconds` until each job is done."""
    transport, found = Transport(), Figures()
    await scenarios.first_start(url, transport, games, tables, posted=False)
    database = await schema.open_database(url)
    await past_games.fill(database, [past_games.played(seed) for seed in (1, 2, 3)], history, time.time())
    await database.close()
    async with scenarios.running(url, transport) as bot:
        crowd = await scenarios.sit_down(bot, transport, tables)
        for name, job in JOBS.items():
            async with scenarios.watching_for_stalls() as stalls:
                work, slowest = asyncio.ensure_future(job(bot, transport)), 0.0
                while not (slowest and work.done()):
                    slowest = max(
                        slowest,
                        (await drive(transport, tables, seconds, crowd.move, crowd.chat))["slowest_ms"],
                    )
                await work
            found |= {f"{name}_slowest_click_ms": slowest, f"{name}_stall_ms": stalls["longest_stall_ms"]}
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.stalls", description=__doc__)
    parser.add_argument("--runs", type=positive, default=3, help="default: %(default)s")
    parser.add_argument("--tables", type=positive, default=200, help="that are busy; default: %(default)s")
    parser.add_argument("--games", type=positive, default=10_000, help="in the history; default: %(default)s")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        saved_games.write(games := Path(folder, "games"), args.tables)
        runs = [scenarios.run(disturbed, None, games, args.tables, args.games, 5) for _ in range(args.runs)]
    figures = {name: [median(each := [run[name] for run in runs]), min(each), max(each)] for name in runs[0]}
    lines = ("{:28}{:8.0f}  ({:.0f} to {:.0f})".format(name, *each) for name, each in figures.items())
    print(json.dumps(figures) if args.json else "\n".join(lines))


if __name__ == "__main__":
    main()
