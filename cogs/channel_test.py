"""Test this channel: a manager finds out whether a table would work here, and why not."""

import asyncio
import platform
from contextlib import suppress
from functools import partial

import discord

from cogs import VERSION
from cogs.delivery.client import Hollywood
from cogs.delivery.http import faults
from cogs.delivery.http.reply import Sent
from cogs.delivery.http.retrying import back_off, retry
from cogs.delivery.interactions.access import Who
from cogs.delivery.interactions.click import Click
from cogs.delivery.interactions.feature import Feature, on
from cogs.delivery.interactions.router import Router
from cogs.delivery.interactions.trial import Trial
from cogs.delivery.messages.emojis import CardEmojis
from cogs.screens.blocks import Screen, notice
from cogs.screens.controls import Malformed
from cogs.screens.formatter import Formatter
from cogs.screens.options import channel_test as ui
from cogs.screens.options.channel_test import Cause, Finding, Mark, Step
from game.refusal import Refusal
from runtime.background import Background
from runtime.registry import TableRegistry

_ANSWER_SECONDS = 180
_FOR_EYES = {Step.PICTURE: Cause.UNSEEN_PICTURE, Step.EMOJI: Cause.UNSEEN_EMOJI, Step.PING: Cause.UNSEEN_PING}


def _facts(click: Click) -> list[str]:
    return [
        f"Hollywood {VERSION}",
        f"discord.py {discord.__version__}",
        f"Python {platform.python_version()}, {platform.system()}",
        f"place: {click.place.venue}, {click.place.channel_type}",
    ]


class _Run:
    """One test, as the person who started it follows it."""

    def __init__(self, click: Click, trial: Trial) -> None:
        self.user_id, self._fmt, self._facts, self._trial = click.user_id, click.fmt, _facts(click), trial
        self.answers: dict[Step, bool | None] = {}
        self.asking = False

    def screen(self) -> Screen:
        findings = self._trial.findings
        if Step.CLEAN in findings:
            return ui.result(self._fmt, self._facts, findings)
        return (
            ui.questions(self._fmt, findings, self.answers)
            if self.asking
            else ui.progress(self._fmt, findings)
        )

    async def _show(self, page: Sent) -> None:
        with suppress(*faults.FAILURES):  # The page may have been dismissed.
            await retry(
                lambda: page.token.edit(page.handle, self.screen()),
                partial(back_off, longest_asked_wait=10),
                tries=3,
            )

    async def _ask(self, page: Sent) -> None:
        findings = self._trial.findings
        self.answers = dict.fromkeys(filter(self._trial.passed, _FOR_EYES))
        if not self.answers:
            return
        findings.update(dict.fromkeys(self.answers, Finding(Mark.UNCONFIRMED)))
        self.asking = True
        await self._show(page)
        for _ in range(_ANSWER_SECONDS):
            if self.asking:
                await asyncio.sleep(1)
        self.asking = False
        for step, seen in self.answers.items():
            if seen is None:
                findings[step] = Finding(Mark.UNCONFIRMED, Cause.NO_ANSWER)
            else:
                findings[step] = Finding(Mark.PASSED) if seen else Finding(Mark.FAILED, _FOR_EYES[step])
        await self._show(page)

    async def carry_out(self, page: Sent) -> None:
        try:
            for step in Step:
                if step is not Step.CLEAN:
                    await self._trial.take(step)
                    await self._show(page)
            await self._ask(page)
        finally:
            await self._trial.clean_up()
        await self._show(page)


class ChannelTest(Feature):
    def __init__(
        self, router: Router, tables: TableRegistry, emojis: CardEmojis, background: Background
    ) -> None:
        super().__init__(router)
        self._tables, self._emojis, self._background = tables, emojis, background
        self._runs: dict[int, _Run] = {}  # By channel.

    @on("test", Who.MANAGER, table=False)
    async def press(self, click: Click, what: str) -> None:
        if what == "start":
            await self._start(click)
        elif what == "sample":
            await click.reply.send(notice(click.fmt("test-sample")))
        else:
            await self._answer(click, what)

    async def _start(self, click: Click) -> None:
        channel_id = click.place.channel_id
        if not click.place.venue.has_public_messages:
            raise Refusal("test-private")
        if channel_id in self._runs:
            raise Refusal("test-running")
        fmt = Formatter(click.language, self._emojis.deck)
        trial = Trial(click, fmt, lambda: channel_id in self._tables.by_channel)
        run = self._runs[channel_id] = _Run(click, trial)
        page = None
        try:
            page = await click.reply.show(run.screen())
        finally:
            self._background.spawn(self._follow(channel_id, run, page))

    async def _follow(self, channel_id: int, run: _Run, page: Sent | None) -> None:
        try:
            if page:
                await run.carry_out(page)
        finally:
            del self._runs[channel_id]

    async def _answer(self, click: Click, what: str) -> None:
        run = self._runs.get(click.place.channel_id)
        if not (run and run.asking and run.user_id == click.user_id):
            raise Refusal("test-over")
        step, _, word = what.partition(".")
        if step in run.answers and word in ("yes", "no"):
            run.answers[Step(step)] = word == "yes"
        elif what != "skip":
            raise Malformed
        if what == "skip" or None not in run.answers.values():
            run.asking = False
            await click.reply.acknowledge()  # The run itself changes the page from here on.
        else:
            await click.reply.show(run.screen())


async def setup(bot: Hollywood) -> None:
    await bot.add_cog(ChannelTest(bot.router, bot.tables, bot.card_emojis, bot.background))
