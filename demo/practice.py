"""Seats one or more people at a table with computers, and serves it on loopback."""

import asyncio
import os
import re
import signal
import sys
import webbrowser
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import partial
from importlib import import_module
from importlib.resources import files
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import discord
import simcord

from cogs.delivery.client import Hollywood
from cogs.screens import art
from cogs.screens.controls import control
from cogs.screens.language import system_language, translate
from demo.guests import Guests
from demo.simulator import Discord, players_page, simulate
from game.rules import MAX_SEATS
from runtime.console import say
from runtime.settings import SettingError

# SimCord loads these only when the page is served. Importing them here names a missing extra at once.
for _module in ("markdown_it", "linkify_it", "regex"):
    import_module(_module)

_SEATS = 4
CreateBot = Callable[[Mapping[str, object]], Hollywood]


class Practice(NamedTuple):
    env: Discord
    channel: simcord.ChannelHandle
    people: list[simcord.MemberActor]
    preview: simcord.Preview
    bot: Hollywood
    guests: Guests

    @property
    def player(self) -> simcord.MemberActor:
        return self.people[0]

    async def go_live(self) -> None:
        await self.env.go_live(self.preview, self.guests.act)


OpenTable = Callable[[str, int | None], AbstractAsyncContextManager[Practice]]


def _page_words(language: str) -> dict[str, str]:
    """By their English: SimCord's own words, and the commands' descriptions, which it does not localise."""
    folder = files("cogs.screens").joinpath("locales", "en")
    catalogue = "".join(folder.joinpath(name).read_text("utf-8") for name in ("practice.ftl", "commands.ftl"))
    keys = re.findall(r"^((?:page|command|option)-[\w-]+) =", catalogue, re.MULTILINE)
    words = {translate("en", key, text="%s"): translate(language, key, text="%s") for key in keys}
    return {english: own for english, own in words.items() if english != own}


@asynccontextmanager
async def practice_table(
    create_bot: CreateBot, language: str, port: int | None = None, people: int = 1
) -> AsyncIterator[Practice]:
    """A lobby, ready to deal. Its database lasts as long as the simulated server does."""
    wording = {
        "language": language,
        "switch": translate(language, "demo-switch"),
        "places": translate(language, "demo-places"),
        "help": translate(language, "demo-help"),
        "words": _page_words(language),
    }
    with TemporaryDirectory(prefix="hollywood-practice-") as folder, players_page(wording):
        bot = create_bot({"DATABASE_URL": f"sqlite:///{Path(folder, 'practice.db')}"})
        async with simulate(bot) as env:
            guild = env.create_guild("Hollywood")
            channel = guild.create_text_channel("hollywood")
            host = guild.create_role("Host", permissions=discord.Permissions(manage_guild=True))
            page_locale = {"sv": "sv-SE"}.get(language, "en-US")

            def add_member(name: str, roles: Sequence[simcord.RoleHandle] = ()) -> simcord.MemberActor:
                member = guild.add_member(env.create_user(name), roles=roles)
                env.locales[member.id] = page_locale
                return member

            guest = translate(language, "demo-guest")
            members: list[simcord.MemberActor] = []
            for number in range(1, people + 1):
                name = guest + f" {number}" * (people > 1)
                members.append(add_member(name, roles=[] if members else [host]))
            await members[0].slash(channel, "hollywood start", computers=max(0, _SEATS - people))
            lobby = env.messages(channel)[-1]
            for member in members[1:]:
                await env.press(member, lobby, control("join", bot.tables.by_channel[channel.id].id))
            viewers = list(members)
            if people > 1:
                viewers.append(add_member(translate(language, "demo-latecomer")))
            decks = {False: bot.card_emojis.deck, True: bot.card_emojis.two_colour_deck}
            emojis = {
                f"https://cdn.simcord.invalid/emojis/{icon['id']}.png": (
                    f"{icon['name']}.png",
                    art.card_emoji(card, two_colours),
                )
                for two_colours, deck in decks.items()
                for card, icon in (deck.icons if deck else {}).items()
                if not two_colours or art.differs_in_two_colours(card)
            }
            preview = env.preview(
                channel, viewers=viewers, layout="channel", assets=emojis, locale=page_locale, port=port
            )
            env.follow_threads(preview)
            guests = Guests(
                env, bot, channel, language, (add_member(f"{guest} {people + n}") for n in count(1))
            )
            async with preview:
                yield Practice(env, channel, members, preview, bot, guests)


def _has_screen() -> bool:
    # Without one, `webbrowser` may take over the terminal with a text browser.
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


async def _serve(open_table: OpenTable, port: int | None, language: str, open_browser: bool) -> None:
    async with open_table(language, port) as practice:
        say(f"The practice table is at {practice.preview.url}\nPress Ctrl+C to stop.")
        if open_browser and _has_screen():
            await asyncio.to_thread(webbrowser.open, practice.preview.url)
        live = asyncio.create_task(practice.go_live())
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, live.cancel)
        with suppress(asyncio.CancelledError):
            await live


def practise(
    create_bot: CreateBot, port: int | None, language: str | None, *, open_browser: bool, people: int = 1
) -> int:
    if not 1 <= people <= MAX_SEATS:
        raise SettingError(f"--people must be from 1 to {MAX_SEATS}.")
    if port is not None and not 0 <= port <= 65535:
        raise SettingError("--port must be from 1 to 65535, or left out for a free one.")
    open_table = partial(practice_table, create_bot, people=people)
    try:
        asyncio.run(_serve(open_table, port, language or system_language(), open_browser))
    except (OSError, simcord.SetupError) as error:
        where = f" with --port {port}" if port else ""
        raise SettingError(f"The practice table cannot start{where}: {error}") from None
    return 0
