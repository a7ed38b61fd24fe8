"""A night on the practice table, where the person at the page organises and plays beside the guests."""

from collections.abc import Callable
from typing import Any

from cogs.screens.controls import control
from demo.guests import BEAT_SECONDS, Guest
from demo.practice import Practice
from game.night.night import Night
from tests.kit.player import live_controls
from tests.kit.simulated_game import SimulatedGame


class PracticeNight:
    def __init__(self, practice: Practice) -> None:
        self._practice, self._player = practice, practice.player
        self.sim = SimulatedGame(practice.env, practice.player.guild, practice.channel)
        self._own_play = Guest(practice.env, self._player, self.sim.language(self._player))

    @property
    def night(self) -> Night:
        return self._running.night

    def board(self) -> Any:
        """The night's public message."""
        own = control("night")
        return next(
            message
            for message in reversed(self.sim.public())
            if not message.content
            and any(each["custom_id"].startswith(own) for each in live_controls(message.components))
        )

    async def wait(self, until: Callable[[], object], beats: int = 3000) -> None:
        """Until the condition holds, and the messages have caught up."""
        practice = self._practice
        for _ in range(beats):
            await practice.env.advance_time(BEAT_SECONDS)
            if until():
                return await practice.env.advance_time(10)
            await practice.guests.act()
            for thread in practice.channel.threads:
                if table := practice.bot.tables.by_channel.get(thread.id):
                    await self._own_play.play(thread)
                    await self._own_play.attend(thread, table.view)
        raise TimeoutError("the night did not get there")

    async def _choose(self, verb: str, field: str, values: list[str]) -> None:
        custom_id = control(verb, self.night.id, field)
        await self._practice.env.press(self._player, self.sim.private(self._player)[-1], custom_id, values)

    async def post(self, games: int, rounds: int, when: str = "in 2 hours") -> None:
        await self.sim.command(self._player, "night", when=when, games=games)
        [self._running] = self._practice.bot.nights.by_id.values()
        await self._choose("nightrule", "rounds", [str(number) for number in range(1, rounds + 1)])
        await self.sim.press(self._player, "back", private=True)
        await self.sim.press(self._player, "post-night", private=True)
        await self.wait(lambda: self.night.entrants)
        await self.sim.press(self._player, "sign-up")

    async def start_early(self) -> None:
        await self.sim.command(self._player, "night")
        for label in ("organise", "start-early", "open-check-in"):
            await self.sim.press(self._player, label, private=True)
        await self.wait(lambda: self.sim.find("i-am-here"))
        await self.sim.press(self._player, "i-am-here")
