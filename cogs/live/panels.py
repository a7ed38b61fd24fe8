"""Keeps each player's private panel up to date while its token lives."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from cogs import wire
from cogs.live.surface import Surface
from cogs.reply import Reply, Sent
from cogs.ui import panel as panel_ui
from cogs.ui.blocks import Screen, notice, small
from cogs.ui.voice import Voice
from cogs.wire import Fault, Token
from game import clock
from game.table import Status

if TYPE_CHECKING:
    from cogs.live.table import LiveTable

log = logging.getLogger(__name__)

_RETRIES = 6


class Situation(NamedTuple):
    """What a player must not miss."""

    position: tuple[object, ...]
    awaited_for: str | None = None  # The upcard that the table waits for their answer to.

    def interrupts(self, earlier: Situation) -> bool:
        return self.position != earlier.position or self.awaited_for not in (None, earlier.awaited_for)


@dataclass(slots=True)
class Panel:
    user_id: int
    language: str
    token: Token | None = None
    message: Sent | None = None  # None while there is only a token to post it with.
    vacated: list[tuple[Sent, str]] = field(
        default_factory=list
    )  # Older panels, and the text to leave there.
    surface: Surface = field(default_factory=Surface)
    engrossed_in: Situation | None = None  # Set while the player has a page open, or a select.
    farewell: str | None = None  # Set when the panel is to move down, leaving any such text behind.
    pushing: bool = False
    stale: bool = False


class Panels:
    def __init__(self, live: LiveTable) -> None:
        self._live = live
        self._panels: dict[int, Panel] = {}

    @property
    def current(self) -> bool:
        return not any(panel.pushing or panel.surface.writers for panel in self._panels.values())

    def voice(self, user_id: int, language: str) -> Voice:
        table = self._live.table
        seat = table.seat_of(user_id)
        return self._live.hall.voice(language, None if seat is None else table.seats[seat].preferences)

    def _render(self, panel: Panel) -> Screen:
        table = self._live.table
        return panel_ui.render(self.voice(panel.user_id, panel.language), table, table.seat_of(panel.user_id))

    def _situation(self, panel: Panel) -> Situation:
        table = self._live.table
        seat = table.seat_of(panel.user_id)
        if seat is None or table.round is None:
            return Situation((table.status, seat is None))
        step = table.round.turn == seat and table.step_key
        position = table.status, len(table.sheets), table.seats[seat].presence, step
        return Situation(position, table.upcard_key if clock.waits_for(table, seat) else None)

    def promise(self, user_id: int, language: str, token: Token) -> None:
        """Use this token to hand the player their panel at the deal, which saves them a click."""
        old = self._panels.get(user_id)
        if token.alive and not (self._live.table.round and old and old.token):
            self._panels[user_id] = Panel(user_id, language, token)
            self.refresh()

    def drop(self, user_id: int) -> None:
        self._panels.pop(user_id, None)

    async def answer(self, reply: Reply, user_id: int, language: str, page: Screen | None, note: str) -> None:
        """Answer a click with the panel, or with one of its pages. That message is kept fresh from now on."""
        panel = self._panels.setdefault(user_id, Panel(user_id, language))
        panel.language, panel.farewell, panel.stale = language, None, False
        screen = page or self._render(panel)
        panel.engrossed_in = self._situation(panel) if screen.engrossing else None
        # The note is left out of the record, so it stays until something else changes.
        with panel.surface.writing(screen):
            if sent := await reply.show(screen.with_notice(note) if note else screen):
                self._settle_in(panel, sent)
            else:
                panel.surface.forget()
        if panel.stale or panel.vacated or not panel.surface.known:
            self._refresh(panel)
        self._live.check_shown()

    def _settle_in(self, panel: Panel, sent: Sent, farewell: str | None = None) -> None:
        """Make this message the panel. The one before must not go on looking live."""
        if panel.message and panel.message.id != sent.id:
            moved = small(self.voice(panel.user_id, panel.language)("panel-moved"))
            panel.vacated = [*panel.vacated[-2:], (panel.message, farewell or moved)]
        panel.token, panel.message = sent.token, sent
        panel.vacated = [(old, text) for old, text in panel.vacated if old.id != sent.id]

    def move_down(self, *, new_round: bool) -> None:
        """Post the panels again, below a public message that would push them out of sight."""
        table = self._live.table
        for panel in self._panels.values():
            seat = table.seat_of(panel.user_id)
            if seat is not None and table.seats[seat].here and panel.message and not panel.engrossed_in:
                voice = self.voice(panel.user_id, panel.language)
                panel.farewell = panel_ui.left_with(voice, table, seat) if new_round else panel.farewell or ""
                self._refresh(panel)

    def refresh(self, only: int | None = None) -> None:
        for panel in self._panels.values():
            if only in (None, panel.user_id):
                self._refresh(panel)

    def _refresh(self, panel: Panel) -> None:
        panel.stale = True
        if not panel.pushing and not panel.surface.writers and panel.token:
            panel.pushing = True
            self._live.hall.spawn(self._keep_fresh(panel))

    async def _keep_fresh(self, panel: Panel) -> None:
        failures = 0
        try:
            while panel.stale:
                await self._live.hall.make_way()
                if not panel.stale or panel.surface.writers or not (token := panel.token):
                    break
                panel.stale = False
                try:
                    await self._push(panel, token)
                    await self._vacate(panel)
                except wire.FAILURES as error:
                    self._live.hall.metrics.errors.labels("discord").inc()
                    fault, failures, panel.stale = wire.fault_of(error), failures + 1, True
                    if fault is Fault.PASSING and failures <= _RETRIES:
                        await asyncio.sleep(2 ** (failures - 1))
                    else:
                        level = logging.ERROR if fault is Fault.REJECTED else logging.DEBUG
                        log.log(
                            level, "table %s: a panel is lost: %s", self._live.table.id, wire.describe(error)
                        )
                        token.drop()
                panel.stale |= panel.message is not None and not panel.surface.known
        except Exception as error:
            self._live.hall.report(self._live.table.id, error)
        finally:
            panel.pushing = False
        self._live.check_shown()

    async def _push(self, panel: Panel, token: Token) -> None:
        if not token.alive:
            panel.token = None
            return
        if not panel.message and self._live.table.status is not Status.PLAYING:
            return
        situation = self._situation(panel)
        if panel.engrossed_in and panel.surface.known and not situation.interrupts(panel.engrossed_in):
            return  # An edit would close their select, or their page.
        screen, farewell = self._render(panel), panel.farewell
        stays = panel.message if farewell is None else None
        if stays and panel.surface.shows(screen):
            return
        panel.engrossed_in = None
        with panel.surface.writing(screen):
            if stays:
                await token.edit(stays.handle, screen)
            else:
                message_id = await token.post(screen, private=True)
                self._settle_in(panel, Sent(token, message_id, message_id), farewell)
                panel.farewell = None
        if screen.engrossing and panel.surface.known:
            panel.engrossed_in = situation

    async def _vacate(self, panel: Panel) -> None:
        while panel.vacated:
            old, farewell = panel.vacated.pop()
            if old.token.alive:
                with suppress(*wire.FAILURES):
                    await old.token.edit(old.handle, notice(farewell))
            if panel.surface.writers or (panel.message and panel.message.id == old.id):
                panel.surface.forget()  # They clicked it meanwhile, and that edit may have landed last.
