"""A channel on the simulated Discord, with people who play from what they see."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import simcord

from cogs.delivery.messages.taps import READING_SECONDS
from cogs.screens.language import language_of, translate
from demo.player import Choice, Panel
from demo.simulator import Discord
from tests.kit.fingers import mean_every_tap
from tests.kit.player import live_controls, too_soon, words

Member = simcord.MemberActor
_LONGEST_GAME = 20_000


class SimulatedGame:
    def __init__(
        self, env: Discord, guild: simcord.GuildHandle, channel: simcord.ChannelHandle | None = None
    ) -> None:
        self.env, self.guild = env, guild
        self.channel = channel or guild.create_text_channel("cards")
        self.people: list[Member] = []
        self.clicks: Counter[str] = Counter()
        mean_every_tap(env.bot)

    def person(self, name: str, locale: str = "en-US", **options: Any) -> Member:
        member = self.guild.add_member(self.env.create_user(name), **options)
        self.env.locales[member.id] = locale
        return member

    def language(self, member: Member) -> str:
        return language_of(self.env.locales.get(member.id))

    async def command(self, member: Member, name: str, /, **options: Any) -> simcord.InteractionResult:
        return await member.slash(self.channel, f"hollywood {name}", **options)

    def public(self) -> list[Any]:
        return self.env.messages(self.channel)

    def private(self, member: Member) -> list[Any]:
        return [
            message for message in self.env.messages(self.channel, member) if not message.visible_to(None)
        ]

    def below(self, message: Any, viewer: Member | None = None) -> int:
        """How many messages lie below this one."""
        return sum(each.id > message.id for each in self.env.messages(self.channel, viewer))

    def find(self, key: str, member: Member | None = None, /, **values: str | int) -> tuple[Any, str] | None:
        """The newest button with this label in either language: a public one, or the member's own."""
        labels = tuple(translate(language, f"button-{key}", **values) for language in ("en", "sv"))
        for message in reversed(self.private(member) if member else self.public()):
            for control in live_controls(message.components):
                if control.get("label", "").startswith(labels):
                    return message, control["custom_id"]
        return None

    async def press(
        self, member: Member, key: str, *, private: bool = False, **values: str | int
    ) -> simcord.InteractionResult:
        found = self.find(key, member if private else None, **values)
        if found is None:
            raise LookupError(f"no {key} button")
        return await self.env.press(member, *found)

    async def seat(self, people: Sequence[Member], **options: Any) -> None:
        """Open a lobby, with the first as host."""
        self.people = list(people)
        await self.command(people[0], "start", **options)
        for member in people[1:]:
            await self.press(member, "join")

    async def deal(self) -> None:
        await self.press(self.people[0], "deal")

    def panel_message(self, member: Member) -> Any:
        title = f"**{translate(self.language(member), 'hand-title')}**"
        return next((m for m in reversed(self.private(member)) if title in words(m.components)), None)

    def panel(self, member: Member) -> Panel:
        message = self.panel_message(member)
        return Panel(message.components if message else [], self.language(member))

    async def make(self, member: Member, choice: Choice) -> simcord.InteractionResult:
        self.clicks[choice.kind] += 1
        result = await self.env.press(member, self.panel_message(member), choice.custom_id, choice.values)
        if too_soon(self.panel(member).text):
            await self.env.advance_time(READING_SECONDS)
        return result

    async def step(self, think: float = 0) -> bool:
        """Let one person make the move that their panel offers. If nobody has one, let a second pass."""
        for member in self.people:
            if self.panel(member).choice():
                await self.env.advance_time(think)
                if choice := self.panel(member).choice():
                    await self.make(member, choice)
                return True
        await self.env.advance_time(1.25)
        return False

    async def play(self, until: Callable[[], object] | None = None, think: float = 0) -> None:
        """Play until the condition holds, or the final standings are posted."""
        done, idle = until or (lambda: self.find("rematch")), 0
        for _ in range(_LONGEST_GAME):
            if done():
                return
            idle = 0 if await self.step(think) else idle + 1
            if idle and idle % 15 == 0 and self.find("hand"):
                # A panel that has gone quiet may have lost its token.
                for member in self.people:
                    self.clicks["hand"] += 1
                    await self.press(member, "hand")
        raise TimeoutError("the game did not get there")
