"""A game night's channel, worked by its people from what they see. The first of them organises."""

import re
import time

from tests.kit.standin.harness import Game, verbs
from tests.kit.standin.process import until


def is_board(message):
    return not message.viewer and "nightmore" in verbs(message)


def is_podium(message):
    return not message.viewer and "🏆" in message.text and "nightresult" in verbs(message)


def is_final(message):
    return not message.viewer and "🏆" in message.text and "leaders" in verbs(message)


def was_table(message):
    """Also once it has been closed."""
    return not message.viewer and "h1:steal" in str(message.posted)


def is_seating(message):
    return "this is your table" in message.text


def is_check_in(message):
    return bool(message.mentioned) and "nightjoin" in verbs(message)


def is_farewell(message):
    return "Game night is over" in message.text


class Evening(Game):
    def __init__(self, wire, people):
        super().__init__(wire.discord, wire.database, people)
        self.people[0] = self.people[0]._replace(manages=True)

    def ids(self, seats):
        return {self.people[seat].id for seat in seats}

    def threads(self):
        return self._discord.guild.threads_in(self.channel)

    def in_threads(self, kind):
        """All that was ever posted there, oldest first."""
        history = self._discord.messages.history
        return [each for each in history if each.channel.parent == self.channel.id and kind(each)]

    def board(self):
        return next(reversed(self.public(is_board)), None)

    async def shows(self, words, within=20):
        def found():
            return (board := self.board()) and words in board.text and board

        return await until(found, f"the night's message to say {words!r}", within)

    def time_shown(self):
        return int(re.search(r"<t:(\d+):R>", self.board().text)[1])

    def seconds_shown(self):
        return self.time_shown() - time.time()

    async def _outcome(self, click):
        """The private page that a click led to."""
        assert click.answered.is_set(), "the click was not answered"

        def page():
            private = self._discord.messages.seen_by(click.person.id, self.channel)
            return private and private[-1].text and private[-1]

        return await until(page, "a private answer")

    async def tap(self, seat, message, *labels):
        """Presses each button in turn, on the page that the one before it gave."""
        for label in labels:

            def button(message=message, label=label):
                return next((each for each in message.controls if each.get("label") == label), None)

            custom_id = (await until(button, f"a button {label!r} on {message.text!r}"))["custom_id"]
            click = await self._discord.interactions.press(self.people[seat], message, custom_id)
            message = await self._outcome(click)
        return message

    async def _choose(self, page, field, value):
        (select,) = [each for each in page.controls if each["custom_id"].endswith(f":{field}")]
        await self._discord.interactions.press(self.people[0], page, select["custom_id"], [value])

    async def draft(self, when, games):
        """Of games of one round, with no steals, since a discard waits seconds for those."""
        page = await self._outcome(await self.command(0, "night", when=when, games=games))
        await self._choose(page := await self.tap(0, page, "House rules"), "rounds", "1")
        await self._choose(page, "steals", "0")
        return await self.tap(0, page, "Back")

    async def post(self, when, games=1):
        await self.tap(0, await self.draft(when, games), "Post sign-up")

    async def join(self, seats, message=None):
        for seat in seats:
            await self._outcome(await self.press(seat, message or self.board(), "nightjoin"))

    async def check_in(self, seats):
        """To a night of one game, which is about to start."""
        await self.post("in 10 min")
        await self.join(seats, await self.shows("Check-in is open"))

    async def organise(self, *labels):
        return await self.tap(0, await self._outcome(await self.command(0, "night")), "Organise", *labels)

    async def seated(self, people, after=0, within=30):
        """The pings that call so many people to their tables, past the first `after`."""

        def pings():
            found = self.in_threads(is_seating)[after:]
            return sum(len(each.mentioned) for each in found) >= people and found

        return await until(pings, f"{people} people to be called to their tables", within)
