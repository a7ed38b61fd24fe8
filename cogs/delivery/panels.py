"""Keeps each player's private panel up to date while its token lives."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from cogs.delivery import faults
from cogs.delivery.emojis import CardEmojis
from cogs.delivery.endpoints import Token
from cogs.delivery.faults import Fault
from cogs.delivery.last_sent import LastSent
from cogs.delivery.outbox import Outbox
from cogs.delivery.reply import Reply, Sent
from cogs.screens import panel as panel_ui
from cogs.screens.blocks import Screen, notice, small
from cogs.screens.formatter import Formatter
from game.table_view import PlayerView, Status
from runtime.running import RunningTable

log = logging.getLogger(__name__)


class Situation(NamedTuple):
    """What a player must not miss."""

    position: tuple[object, ...]
    awaited_for: str | None = None  # The upcard that the table waits for their answer to.

    def interrupts(self, earlier: Situation) -> bool:
        return self.position != earlier.position or self.awaited_for not in (None, earlier.awaited_for)


def _situation(player: PlayerView) -> Situation:
    table, own = player.table, player.round
    if own is None:
        return Situation((table.status, player.seat is None))
    position = table.status, len(table.sheets), table.seats[own.seat].presence, own.on_turn and table.step_key
    return Situation(position, table.upcard_key if player.awaited else None)


@dataclass(slots=True)
class Panel:
    user_id: int
    language: str
    token: Token | None = None
    message: Sent | None = None  # None while there is only a token to post it with.
    vacated: list[tuple[Sent, str]] = field(
        default_factory=list
    )  # Older panels, and the text to leave there.
    last_sent: LastSent = field(default_factory=LastSent)
    choosing_in: Situation | None = None  # Set while the player has a page open, or a select.
    farewell: str | None = None  # Set when the panel is to move down, leaving any such text behind.
    pushing: bool = False
    stale: bool = False
    unanswered: bool = False  # Their last click got no answer.
    retry: asyncio.TimerHandle | None = None
    failures: int = 0


class Panels:
    def __init__(
        self,
        table: RunningTable,
        outbox: Outbox,
        emojis: CardEmojis,
        delivered: Callable[[], Awaitable[None]],
    ) -> None:
        self._table, self._outbox, self._emojis, self._delivered = table, outbox, emojis, delivered
        self._panels: dict[int, Panel] = {}

    @property
    def current(self) -> bool:
        return not any(
            panel.pushing or panel.retry or panel.last_sent.writers for panel in self._panels.values()
        )

    def revision_shown_to(self, user_id: int) -> int | None:
        """None if they have no panel that can be kept fresh, and are not waiting for one."""
        panel = self._panels.get(user_id)
        expected = panel and (
            panel.unanswered or panel.last_sent.writers or (panel.token and panel.token.alive)
        )
        return panel.last_sent.revision if panel and expected else None

    def formatter(self, player: PlayerView, language: str) -> Formatter:
        return self._emojis.formatter(language, player.preferences)

    def _render(self, panel: Panel, player: PlayerView) -> Screen:
        return panel_ui.render(self.formatter(player, panel.language), player)

    def promise(self, user_id: int, language: str, token: Token) -> None:
        """Use this token to hand the player their panel at the deal, which saves them a click."""
        old = self._panels.get(user_id)
        if token.alive and not (self._table.view.round and old and old.token):
            self._panels[user_id] = Panel(user_id, language, token)
            self.refresh()

    def drop(self, user_id: int) -> None:
        self._panels.pop(user_id, None)

    async def answer(self, reply: Reply, user_id: int, language: str, page: Screen | None, note: str) -> None:
        """Answer a click with the panel, or with one of its pages. That message is kept fresh from now on."""
        panel = self._panels.setdefault(user_id, Panel(user_id, language))
        panel.language, panel.farewell, panel.stale = language, None, False
        if panel.retry:
            panel.retry.cancel()
        panel.retry, panel.failures = None, 0
        player = self._table.view_for(user_id)
        screen = page or self._render(panel, player)
        panel.choosing_in = _situation(player) if screen.mid_choice else None
        # The note is left out of the record, so it stays until something else changes.
        with panel.last_sent.writing(screen, self._table.revision):
            if sent := await reply.show(screen.with_notice(note) if note else screen):
                self._settle_in(panel, sent)
            else:
                panel.last_sent.forget()
                panel.last_sent.revision = -1
        panel.unanswered = not sent
        if panel.stale or panel.vacated or not panel.last_sent.known:
            self._refresh(panel)
        await self._delivered()

    def _settle_in(self, panel: Panel, sent: Sent, farewell: str | None = None) -> None:
        """Make this message the panel. The one before must not go on looking live."""
        if panel.message and panel.message.id != sent.id:
            moved = small(Formatter(panel.language)("panel-moved"))
            panel.vacated = [*panel.vacated[-2:], (panel.message, farewell or moved)]
        panel.token, panel.message = sent.token, sent
        panel.vacated = [(old, text) for old, text in panel.vacated if old.id != sent.id]

    def move_down(self, *, new_round: bool) -> None:
        """Post the panels again, below a public message that would push them out of sight."""
        table = self._table.view
        for panel in self._panels.values():
            seat = table.seat_of(panel.user_id)
            if seat is not None and table.seats[seat].here and panel.message and not panel.choosing_in:
                fmt = self.formatter(self._table.view_for(panel.user_id), panel.language)
                panel.farewell = panel_ui.left_with(fmt, table, seat) if new_round else panel.farewell or ""
                self._refresh(panel)

    def refresh(self, only: int | None = None) -> None:
        for panel in self._panels.values():
            if only in (None, panel.user_id):
                self._refresh(panel)

    def _refresh(self, panel: Panel) -> None:
        panel.stale = True
        if not (panel.pushing or panel.last_sent.writers or panel.retry) and panel.token:
            panel.pushing = True
            self._outbox.spawn(self._keep_fresh(panel))

    def _retry(self, panel: Panel) -> None:
        panel.retry = None
        self._refresh(panel)

    async def _keep_fresh(self, panel: Panel) -> None:
        try:
            while panel.stale and not panel.retry and panel.token:
                await panel.token.pace.wait()
                await self._outbox.make_way()
                if not panel.stale or panel.last_sent.writers or not (token := panel.token):
                    break
                panel.stale = False
                try:
                    await self._push(panel, token)
                    panel.failures = 0
                    await self._vacate(panel)
                except faults.FAILURES as error:
                    self._push_failed(panel, token, error)
                panel.stale |= panel.message is not None and not panel.last_sent.known
        except Exception as error:
            self._outbox.metrics.report(self._table.id, error)
        finally:
            panel.pushing = False
        await self._delivered()

    def _push_failed(self, panel: Panel, token: Token, error: Exception) -> None:
        self._outbox.metrics.errors.labels("discord").inc()
        fault, panel.stale = faults.fault_of(error), True
        if fault is not Fault.PASSING:
            level = logging.ERROR if fault is Fault.REJECTED else logging.DEBUG
            log.log(level, "table %s: a panel is lost: %s", self._table.id, faults.describe(error))
            token.drop()
        elif token is panel.token:
            panel.failures += 1
            delay = faults.retry_delay(error, panel.failures)
            panel.retry = asyncio.get_running_loop().call_later(delay, self._retry, panel)

    async def _push(self, panel: Panel, token: Token) -> None:
        if not token.alive:
            panel.token = None
            return
        player = self._table.view_for(panel.user_id)
        if player.seat is None:
            panel.token = None
            self.drop(panel.user_id)
            return
        if not panel.message and player.table.status is not Status.PLAYING:
            return
        situation = _situation(player)
        if panel.choosing_in and panel.last_sent.known and not situation.interrupts(panel.choosing_in):
            panel.last_sent.revision = self._table.revision
            return  # An edit would close their select, or their page.
        screen, farewell = self._render(panel, player), panel.farewell
        stays = panel.message if farewell is None else None
        if stays and panel.last_sent.still_shows(screen, self._table.revision):
            return
        panel.choosing_in = None
        with panel.last_sent.writing(screen, self._table.revision):
            if stays:
                await token.edit(stays.handle, screen)
            else:
                self._settle_in(panel, await self._post(panel, token, screen), farewell)
        if screen.mid_choice and panel.last_sent.known:
            panel.choosing_in = situation

    async def _post(self, panel: Panel, token: Token, screen: Screen) -> Sent:
        try:
            message_id = int((await token.post(screen, private=True))["id"])
        except faults.FAILURES as error:
            if faults.in_doubt(error):
                # A follow-up has no nonce, so another try could give them two hands.
                panel.farewell = None
                if not panel.message:
                    token.drop()
            raise
        panel.farewell = None
        return Sent(token, message_id, message_id)

    async def _vacate(self, panel: Panel) -> None:
        while panel.vacated:
            old, farewell = panel.vacated.pop()
            if old.token.alive:
                with suppress(*faults.FAILURES):
                    await old.token.edit(old.handle, notice(farewell))
            if panel.last_sent.writers or (panel.message and panel.message.id == old.id):
                panel.last_sent.forget()  # They clicked it meanwhile, and that edit may have landed last.
