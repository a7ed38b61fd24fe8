"""Seeds a database, starts the real process on it, and plays from the panels."""

import asyncio
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from random import Random

from cogs.delivery.messages.taps import READING_SECONDS
from demo.player import Panel
from game.table.paces import Pace
from game.table.reminders import Reminders
from game.table.seats import Preferences, Seat, Setup, Wait
from game.table.table import Location
from storage import snapshot, tables
from storage.schema import open_database
from storage.settings import save_preferences
from tests.kit.player import too_soon
from tests.kit.positions import dealt_table, just_clicked, reseated
from tests.kit.rigged_game import stack
from tests.kit.shortcuts import EMOJI_NAMES
from tests.kit.standin import guard, world
from tests.kit.standin.launch import CLOCK_AHEAD
from tests.kit.standin.process import Process, until
from tests.kit.standin.server import Discord

NAMES = ("Ada", "Bo", "Cleo", "Dag", "Eva", "Finn", "Gun", "Hugo")


def _name(index):
    lap, place = divmod(index, len(NAMES))
    return f"{NAMES[place]}{lap + 1}" if lap else NAMES[place]


def verbs(message):
    return {control["custom_id"].split(":")[1]: control for control in message.controls}


def is_table(message):
    return not message.viewer and bool({"steal", "deal", "resume"} & verbs(message).keys())


def is_ping(message):
    return not message.viewer and "<@" in message.text and "your turn" in message.text


def is_sheet(message):
    return not message.viewer and "### 📋" in message.text


class Game:
    """One channel, and the people who play there. They are named by their seats."""

    def __init__(self, discord, database, people, **where):
        self._discord, self._database = discord, database
        self.channel = discord.add_channel(**where)
        self.people = [world.Person(world.snowflake(), _name(index)) for index in range(people)]

    def saved(self):
        """The table as the database has it, or None once it is gone."""
        with closing(sqlite3.connect(f"{self._database.as_uri()}?mode=ro", uri=True)) as connection:
            sql = "SELECT state FROM live_tables WHERE channel_id = ?"
            row = connection.execute(sql, [int(self.channel.id)]).fetchone()
        return row and snapshot.decode(row[0])

    def public(self, kind):
        return list(filter(kind, self._discord.messages.seen_by(None, self.channel)))

    def ever_posted(self, kind):
        return [
            each for each in self._discord.messages.history if each.channel == self.channel and kind(each)
        ]

    def table(self):
        return next(reversed(self.public(is_table)), None)

    def shown_turn(self):
        """The finished rounds and turns, according to the public table's Steal button."""
        steal = (table := self.table()) and verbs(table).get("steal")
        return steal and tuple(map(int, steal["custom_id"].split(":")[3].split(".")))

    async def table_catches_up(self, within=10):
        def current():
            table = self.saved()
            return self.shown_turn() == (len(table.sheets), table.dealt.turns)

        await until(current, "the public table to show this turn", within)

    def panel(self, seat):
        private = self._discord.messages.seen_by(self.people[seat].id, self.channel)
        return next((message for message in reversed(private) if message.controls), None)

    def choice(self, seat):
        return (panel := self.panel(seat)) and Panel(panel.components, "en").choice()

    async def command(self, seat, name, **options):
        return await self._discord.interactions.command(self.people[seat], self.channel, name, **options)

    async def press(self, seat, message, verb):
        custom_id = verbs(message)[verb]["custom_id"]
        return await self._discord.interactions.press(self.people[seat], message, custom_id)

    async def open_hands(self, *seats):
        for seat in seats or range(len(self.people)):
            await self.command(seat, "hand")
            await until(lambda seat=seat: self.panel(seat), f"seat {seat}'s panel")

    async def move(self, seat, within=10):
        """Makes the move that the panel offers next, and returns it."""
        choice = await until(lambda: self.choice(seat), f"seat {seat}'s panel to offer a move", within)
        person, panel = self.people[seat], self.panel(seat)

        def refused():
            return too_soon(panel.text)

        click = await self._discord.interactions.press(person, panel, choice.custom_id, choice.values)
        if click.answered.is_set():
            # A slow answer is deferred, and the panel follows.
            await until(lambda: self.choice(seat) != choice or refused(), f"{choice.label} to be taken")
        if refused():
            await asyncio.sleep(READING_SECONDS)
            return await self.move(seat, within) if self.choice(seat) else choice
        return choice

    async def turn(self, seat, within=10):
        while (await self.move(seat, within)).kind not in ("discard", "discard-anyway"):
            pass

    async def turns(self, count):
        for _ in range(count):
            await self.turn(self.saved().dealt.turn)

    async def play_until(self, condition, within):
        """Everyone answers whatever their panel offers."""
        async with asyncio.timeout(within):
            while not condition():
                for seat in range(len(self.people)):
                    if self.choice(seat):
                        await self.move(seat)
                await asyncio.sleep(0.01)


class Wire:
    """A stand-in, a bot process, and its database."""

    def __init__(self, discord, folder):
        self.discord, self.bot, self.fail = discord, Process(folder), discord.faults.add
        self.database = folder / "hollywood.db"
        self._seeded, self._settings = {}, {}

    def channel(self, people, **where):
        """A channel with no table."""
        return Game(self.discord, self.database, people, **where)

    def seed(self, *hands, people=2, pace=Pace.FAST, wait=Wait.NEVER, computer=None, pinged=False, **layout):
        """A game with seat 0 on turn. Any `hands` and `layout` stack the deck."""
        game = self.channel(people)
        table = dealt_table(people, Random(len(self._seeded)), Setup(pace=pace, language="en"))
        if hands or layout:
            stack(table, hands, **layout)
        seats = [Seat(int(person.id), person.name, Preferences(wait)) for person in game.people]
        if computer is not None:
            seats[computer] = Seat(None, "1")
        table = replace(
            table,
            id=len(self._seeded) + 1,
            location=Location(int(world.GUILD), int(game.channel.id)),
            round=replace(table.round, turn=0, dealer=people - 1),
        )
        table = just_clicked(reseated(table, seats), time.time())
        self._seeded[game] = replace(table, reminders=Reminders(pings=int(pinged)))
        return game

    async def launch(self, *, has_emojis=True, **settings):
        """Starts the process. Emojis that arrive in mid-test would change every message."""
        if has_emojis:
            for name in EMOJI_NAMES:
                self.discord.add_emoji(name)
        database = await open_database(f"sqlite:///{self.database}")
        for table in self._seeded.values():
            await tables.create(database, table, limit=len(self._seeded))
            for seat in table.seats:
                if seat.is_person:
                    await save_preferences(database, seat.user_id, seat.preferences)
        await database.close()
        self._settings = {"MAX_CLICKS_PER_MINUTE": "100000"} | settings
        await self.bot.start(self.discord.port, self._settings)

    async def restart(self, later_by=0, down_for=0):
        """After a kill -9. The new process's clock is so many seconds ahead."""
        await self.bot.kill()
        await until(lambda: not self.discord.gateway.link, "the gateway to notice")
        await asyncio.sleep(down_for)
        await self.bot.start(self.discord.port, self._settings | {CLOCK_AHEAD: str(later_by)})
        await self.online()

    async def online(self):
        def ready():
            assert self.bot.status is None, "the process has ended"
            return self.discord.gateway.link and self.discord.commands

        await until(ready, "the bot to log in", within=40)

    async def start(self, **settings):
        """Starts the process, and waits until the seeded games have their tables and panels."""
        await self.launch(**settings)
        await self.online()
        for game, table in self._seeded.items():
            await until(game.table, "the table to be posted")
            await game.open_hands(*[index for index, seat in enumerate(table.seats) if seat.is_person])


@asynccontextmanager
async def wired(folder):
    """Whatever a test is about, the bot must stay on loopback, send valid requests and log no bug."""
    async with Discord() as discord:
        wire = Wire(discord, folder)
        try:
            yield wire
        finally:
            await wire.bot.kill()
            # pytest shows these if the test has failed.
            print(wire.bot.stderr[-6000:])
            for request in discord.requests[-40:]:
                print(f"{request.at - discord.requests[0].at:7.2f} {request}")
    assert wire.bot.status != guard.REFUSED
    assert not discord.complaints
    for sign_of_a_bug in ("unexpected error", "never retrieved", "Ignoring exception", world.TOKEN):
        assert sign_of_a_bug not in wire.bot.stderr
