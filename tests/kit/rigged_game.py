"""The real bot on SimCord, with ways to stack the deck."""

from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random
from unittest.mock import patch

import discord

from bot import create_bot
from cogs.delivery.http import endpoints
from cogs.delivery.interactions.click import Click
from demo.simulator import simulate
from game.cards import parse_cards, without
from game.melds import make_runs, make_set
from game.referee import flow
from game.refusal import Refusal
from game.round.state import Phase, Round
from storage.schema import sqlite_path
from tests.kit.fingers import mean_every_tap
from tests.kit.player import controls, live_controls, words
from tests.kit.shortcuts import EMOJI_NAMES, empty_database
from tests.kit.simulated_game import SimulatedGame

JUNK = [
    "2S 4S 6H 8H 10C QC KD 3D 5C JH",
    "2H 4H 6C 8C 10D QD KS 3S 5D JS",
    "2C 4D 6D 8S 10S QS KH 3H 5S JD",
    "2D 4C 6S 8D 10H QH KC 3C 5H JC",
]


def meld(text):
    try:
        return make_set(parse_cards(text))
    except Refusal:
        return make_runs(parse_cards(text))[0]


def stack(table, hands, upcard="9D", draws="", melds=(), number=None, turn=0):
    """Replace the round. `melds` are (owner, cards); `draws` come off the stock in order."""
    held = [
        tuple(sorted(parse_cards(hands[i] if i < len(hands) and hands[i] else JUNK[i])))
        for i in range(len(table.seats))
    ]
    laid = tuple(meld(cards) for _, cards in melds)
    top, up = parse_cards(draws), tuple(parse_cards(upcard))
    used = [card for pile in (*held, top, up, *(each.cards for each in laid)) for card in pile]
    seats, table.recording = len(held), None  # No secret gives these cards.
    if number:
        rounds = tuple(n for n in range(1, 7) if n >= number)
        table.setup = replace(table.setup, rules=replace(table.setup.rules, rounds=rounds))
    stock = (*without(table.setup.rules.pack(seats), used), *reversed(top))
    table.round = Round(
        table.setup.rules, number or 1, (turn - 1) % seats, turn, held, stock, up,
        [()] * seats, [None] * seats, [0] * seats, Phase.DRAW,
        melds=laid, owners=tuple(owner for owner, _ in melds),
    )  # fmt: skip


def plain(text):
    return text.replace("\ufe0e", "")


def text_of(result):
    """What an interaction was answered with."""
    assert result.acknowledged
    return plain(
        "\n".join(words(message.components) for message in [result.response, *result.followups] if message)
    )


class RiggedGame(SimulatedGame):
    def __init__(self, env, settings, guild=None, channel=None):
        super().__init__(env, guild or env.create_guild(), channel)
        self.settings = settings

    @property
    def bot(self):
        return self.env.bot

    @property
    def running(self):
        return self.bot.tables.by_channel[self.channel.id]

    @property
    def table(self):
        """The whole state, which the bot itself keeps out of reach."""
        return self.running._table

    @property
    def messages(self):
        return self.bot.messages.by_table[self.running.id]

    def hand(self, seat):
        return " ".join(map(str, self.table.round.hands[seat]))

    def next_door(self, channel=None):
        return RiggedGame(self.env, self.settings, self.guild, channel)

    def moderator(self):
        role = self.guild.create_role(
            "mods", permissions=discord.Permissions(manage_guild=True, manage_messages=True)
        )
        return self.person("moderator", roles=[role])

    async def sit(self, people=3, **options):
        await self.seat(
            [self.person(name) for name in ("north", "east", "south", "west")[:people]], **options
        )
        return self.people

    async def begin(self, people=3, *hands, start=None, **layout):
        """A game in which the first person is on turn, with these cards."""
        await self.sit(people, **(start or {}))
        await self.deal()
        await self.stack(*hands, **layout)
        return self.people

    async def stack(self, *hands, **layout):
        async def rig():
            table, running = self.table.copy(), self.running
            stack(table, hands, **layout)
            flow.begin_turn(table, table.now(endpoints.now()))
            await self.bot.tables.services.saver.save(table, running.revision, endpoints.now())
            running._adopt(table, running.revision + 1)

        await self.env.as_bot(rig())
        for member in self.people:
            await self.command(member, "hand")

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, after=0):
        rng = self.bot.tables.services.rng
        await self.env.as_bot(self.bot.close())  # It notes the time, and only the bot's own is simulated.
        if after:
            await self.wait(after)
        await self.env.restart_bot(create_bot(self.settings))
        self.bot.tables.services.rng = rng
        mean_every_tap(self.bot)

    def table_message(self):
        return next(
            message for message in self.public() if message.id == self.messages.publisher.posts.message_id
        )

    def table_text(self):
        return plain(words(self.table_message().components))

    def public_text(self):
        return plain("\n".join(message.content + words(message.components) for message in self.public()))

    def newest(self, member):
        return self.private(member)[-1]

    def text(self, member):
        return plain(words(self.newest(member).components))

    def labels(self, member):
        return [
            plain(c.get("label") or c["placeholder"]) for c in live_controls(self.newest(member).components)
        ]

    def control(self, member, label):
        found = live_controls(self.newest(member).components)
        named = [(plain(c.get("label") or c["placeholder"]), c) for c in found]
        return next(
            c for name, c in sorted(named, key=lambda each: each[0] != label) if name.startswith(label)
        )

    async def tap(self, member, label):
        """Press a button on the member's newest private message."""
        return text_of(
            await self.env.press(member, self.newest(member), self.control(member, label)["custom_id"])
        )

    async def choose(self, member, *labels, select=None):
        """Pick options by label, in the select that has the first one."""
        for menu in controls(self.newest(member).components):
            options = [(plain(option["label"]), option["value"]) for option in menu.get("options", [])]
            if (
                (menu.get("placeholder") == select)
                if select
                else any(name.startswith(labels[0]) for name, _ in options)
            ):
                picked = [
                    options.pop([name.startswith(label) for name, _ in options].index(True))[1]
                    for label in labels
                ]
                assert menu["min_values"] <= len(picked) <= menu["max_values"]
                return text_of(await self.env.press(member, self.newest(member), menu["custom_id"], picked))
        raise LookupError(labels)

    async def say(self, member, name, /, **options):
        return text_of(await self.command(member, name, **options))

    async def rows(self, sql, *args):
        return await self.bot.database.fetch(sql, *args)


@asynccontextmanager
async def rigged_game(settings, seed=1, *, has_emojis=True):
    bot = create_bot(settings)
    if (file := sqlite_path(bot.config.database_url)) and not file.exists():
        file.write_bytes(await empty_database())
    # A click's id comes from the wall clock, so it would give each run other cards.
    with patch.object(Click, "id", property(lambda click: 1)):
        async with simulate(bot, EMOJI_NAMES if has_emojis else ()) as env:
            if file:
                await bot.database.fetch("PRAGMA synchronous = OFF")  # No power is cut here.
            env.bot.tables.services.rng = Random(seed)
            yield RiggedGame(env, settings)
