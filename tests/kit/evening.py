"""A game night on SimCord, run from what its messages show."""

import simcord

from tests.kit.player import live_controls, words
from tests.kit.rigged_game import plain, text_of


class Evening:
    def __init__(self, sim):
        self.sim, self.organiser, self.people = sim, sim.moderator(), []

    @property
    def running(self):
        return next(each for each in self.sim.bot.nights.by_id.values() if each.night.is_open)

    @property
    def night(self):
        return self.running.night

    def boards(self):
        return [message for message in self.sim.public() if not message.content]

    def board(self):
        return plain(words(self.boards()[-1].components))

    def pings(self):
        return [message.content for message in self.sim.public() if "<@" in message.content]

    def pinged(self, start):
        """Those whom each ping with these words has named."""
        found = [each for each in self.pings() if start in each]
        return [{member.name for member in self.people if f"<@{member.id}>" in each} for each in found]

    def guests(self, count):
        new = [self.sim.person(f"p{len(self.people) + n}") for n in range(count)]
        self.people += new
        return new

    async def settle(self):
        await self.sim.wait(12)

    async def press(self, member, label):
        board = self.boards()[-1]
        control = next(each for each in live_controls(board.components) if each["label"] == label)
        return text_of(await self.sim.env.press(member, board, control["custom_id"]))

    async def post(self, people=0, *choices, when="in 2 hours", **options):
        await self.sim.command(self.organiser, "night", when=when, **options)
        for label in choices:
            await self.sim.choose(self.organiser, label)
        await self.sim.tap(self.organiser, "Post sign-up")
        await self.settle()
        for member in self.guests(people):
            await self.press(member, "Sign up")
        await self.settle()
        return self.people

    async def organise(self, *labels):
        await self.sim.command(self.organiser, "night")
        for label in ("Organise", *labels):
            said = await self.sim.tap(self.organiser, label)
        return said

    async def check_in(self, people=None):
        await self.organise("Start early", "Open check-in")
        await self.settle()
        for member in self.people if people is None else people:
            await self.press(member, "I'm here")

    async def begin(self, people, *choices, **options):
        await self.post(people, *choices, **options)
        await self.check_in()
        await self.organise("Deal now")
        await self.settle()
        return self.people

    def tables(self):
        """Each thread of the latest game, with its people in the order of their seats."""
        by_id, found = {member.id: member for member in self.people}, []
        for match in self.night.games[-1]:
            env = self.sim.env
            thread = self.sim.next_door(
                simcord.ChannelHandle(env, self.sim.guild, env.backend.get_channel(match.thread_id))
            )
            thread.people = [by_id.get(each.user_id) for each in self.night.seated_at(match)]
            found.append(thread)
        return found

    async def finish(self, table):
        """Its first seat goes out at once. The others are left with 5, 10, 15 and 20 points."""
        table.people = [each for each in table.people if each and table.table.roster.plays(each.id)]
        hands = ["7S", "2S", "2H 3H", "2C 3C 4C", "2D 3D 4D 5D"][: len(table.table.seats)]
        await table.stack(*hands, melds=[(0, "7H 7D 7C")], number=6, draws="KS")
        await table.play(until=lambda: table.channel.id not in self.sim.bot.tables.by_channel)

    async def finish_game(self):
        for table in self.tables():
            await self.finish(table)
        await self.settle()
