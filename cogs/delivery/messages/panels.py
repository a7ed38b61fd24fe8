"""Keeps each player's private panel up to date and in sight, while its token lives."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from math import inf

from cogs.delivery.http import faults
from cogs.delivery.http.endpoints import Token
from cogs.delivery.http.faults import Fault
from cogs.delivery.http.reply import Reply, Sent
from cogs.delivery.messages.chatter import Chatter
from cogs.delivery.messages.emojis import CardEmojis
from cogs.delivery.messages.old_panels import OldPanels
from cogs.delivery.messages.panel_state import Page, Panel, must_act, situation_of
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.delivery.messages.taps import TapGuard
from cogs.screens.blocks import Screen
from cogs.screens.formatter import Formatter
from cogs.screens.hand import panel as panel_ui
from game.advice.reading import keepsake
from game.table_view import Phase, PlayerView, Status
from runtime.clicks_first import Urgency
from runtime.clocks import monotonic
from runtime.refresher import Refresher
from runtime.running import RunningTable

log = logging.getLogger(__name__)

_CHOOSING_SECONDS = 30  # Someone who takes longer than this after a tap has looked away.


class Panels:
    def __init__(
        self,
        table: RunningTable,
        sending: SharedSending,
        emojis: CardEmojis,
        chatter: Chatter,
        delivered: Callable[[], Awaitable[None]],
    ) -> None:
        self._table, self._sending, self._emojis, self._delivered = table, sending, emojis, delivered
        self._chatter = chatter
        self._panels: dict[int, Panel] = {}
        self._old = OldPanels(sending, chatter)
        self._dealt = table.view.round is not None
        self._turn = table.view.turn_key

    def _panel_of(self, user_id: int, language: str) -> Panel:
        if (panel := self._panels.get(user_id)) is None:
            panel = self._panels[user_id] = Panel(user_id, language)
            panel.refresher = Refresher(
                partial(self._try_push, panel),
                self._sending.spawn,
                self._report,
                behind=self._sending.clicks_first,
                may_start=panel.may_be_pushed_now,
                when_idle=self._after_sending,
            )
            panel.refresher.awaited = user_id == self._awaited_user()
        return panel

    def _report(self, error: Exception) -> None:
        self._sending.metrics.report(self._table.id, error)

    def stop_when_settled(self) -> None:
        """The table is released. A panel that is still owed the game's end stops once it has got that."""
        for panel in self._panels.values():
            if panel.settled:
                panel.refresher.stop()

    async def _after_sending(self) -> None:
        if self._table.released:
            self.stop_when_settled()
        await self._delivered()

    @property
    def anyone_choosing(self) -> bool:
        return any(panel.busy for panel in self._panels.values())

    def too_soon(self, user_id: int, reply: Reply, custom_id: str) -> bool:
        panel = self._panels.get(user_id)
        return bool(
            panel and panel.message and reply.clicked(panel.message.id) and panel.guard.too_soon(custom_id)
        )

    @property
    def current(self) -> bool:
        return all(panel.settled for panel in self._panels.values())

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
        screen = (panel.page or panel_ui.render)(self.formatter(player, panel.language), player)
        panel.reading = player.round and keepsake(player.round)
        return screen

    def promise(self, user_id: int, language: str, token: Token, page: Page | None = None) -> None:
        """Use this token to hand the player their panel at the deal, which saves them a click.

        With a `page`, they get that at once.
        """
        if token.alive:
            panel = self._panel_of(user_id, language)
            if panel.pinned and not panel.editable:
                return  # They may have got a panel whose answer was lost.
            panel.token, panel.language = token, language
            if page:
                panel.page, panel.choosing_in = page, situation_of(self._table.view_for(user_id))
            panel.refresher.wake()

    def drop(self, user_id: int, unless: Reply | None = None) -> None:
        """Delete the panel of someone who has no seat any more, `unless` that is the message to answer in."""
        if (panel := self._panels.pop(user_id, None)) is None:
            return
        panel.refresher.stop()
        if panel.message and not (unless and unless.clicked(panel.message.id)):
            self._old.delete(panel, panel.message)
            panel.token = panel.message = None

    async def answer(
        self, reply: Reply, user_id: int, language: str, page: Page | None, note: str, tapped: str
    ) -> None:
        """Answer a click with the panel, or with one of its pages. That message is kept fresh from now on."""
        panel = self._panel_of(user_id, language)
        panel.language, panel.page, panel.note = language, page, note
        panel.moving = panel.pinned = panel.refresher.stale = False
        panel.refresher.cancel_retry()
        panel.failures = 0
        player = self._table.view_for(user_id)
        screen, own = self._render(panel, player), player.round
        panel.choosing_in = situation_of(player) if page or screen.mid_choice else None
        panel.sight.offer(screen, as_page=page is not None)
        if reply.on_private:
            panel.sight.tapped_at = monotonic()
        mid_turn = own and own.on_turn and own.public.phase is Phase.PLAY and not own.held
        panel.busy_until = monotonic() + _CHOOSING_SECONDS if page or mid_turn else 0
        panel.busy_in = player.table.upcard_key if mid_turn else None
        if not (panel.message and reply.clicked(panel.message.id)):
            panel.guard = TapGuard()
        # The note is left out of the record, so it stays until something else changes.
        with panel.last_sent.writing(screen, self._table.revision), panel.guard.changing(screen, tapped):
            if sent := await self._old.show(reply, screen.with_notice(note) if note else screen):
                self._settle_in(panel, sent)
            else:
                panel.last_sent.forget()
                panel.last_sent.revision = -1
        panel.unanswered = not sent
        if panel.refresher.stale or not panel.last_sent.known:
            panel.refresher.wake()
        self._keep_in_sight(panel)
        await self._after_sending()

    def _settle_in(self, panel: Panel, sent: Sent) -> None:
        """Make this message the panel. The one before must not go on looking live."""
        if panel.message and panel.message.id != sent.id:
            self._old.delete(panel, panel.message)
        panel.token, panel.message = sent.token, sent

    def follow(self, message_id: int) -> None:
        """A table or a sheet has come unasked, and the panels of those who wait go below it too."""
        for panel in self._panels.values():
            panel.sight.belongs_below = max(panel.sight.belongs_below, message_id)
        self.posted(message_id, tall=True)

    def posted(self, message_id: int, viewer: int | None = None, *, tall: bool) -> None:
        self._chatter.add(message_id, viewer, tall=tall)
        for panel in self._panels.values():
            if viewer == panel.user_id and panel.message and panel.message.id != message_id:
                panel.sight.tapped_at = monotonic()  # Their finger is on that page.
            if viewer in (None, panel.user_id):
                self._keep_in_sight(panel)

    def _moves_at(self, panel: Panel) -> float:
        message, table = panel.message, self._table.view
        if not (message and message.id and panel.token and panel.token.can_post) or panel.pinned:
            return inf
        seat = table.seat_of(panel.user_id)
        if not (table.is_open and table.round) or seat is None or not table.seats[seat].here:
            return inf
        return panel.sight.moves_at(
            self._chatter.below(message.id, panel.user_id),
            lambda: must_act(self._table.view_for(panel.user_id)),
            follows=message.id < panel.sight.belongs_below and not panel.page,
        )

    def _keep_in_sight(self, panel: Panel) -> None:
        """Call whenever the panel, or what lies below it, has changed."""
        if (time := self._moves_at(panel)) <= monotonic():
            panel.refresher.wake()
        elif time < inf:
            panel.refresher.look_again_at(time)

    def refresh(self, only: Collection[int] | None = None) -> None:
        just_dealt = not self._dealt and self._table.view.round is not None
        self._dealt |= just_dealt
        table, awaited = self._table.view, self._awaited_user()
        # With a new turn comes the offer of a steal, which must not wait behind lesser news.
        earlier, self._turn = self._turn, table.turn_key
        urgency = Urgency.MINOR if self._turn == earlier else Urgency.USUAL
        for panel in self._panels.values():
            if just_dealt:  # Every hand begins last, below whatever was read in the lobby.
                panel.sight.belongs_below, panel.busy_until = self._chatter.newest(panel.user_id), 0
            panel.refresher.awaited = panel.user_id == awaited
            if only is None or panel.user_id in only:
                panel.refresher.wake(urgency)

    def _awaited_user(self) -> int | None:
        """The one on turn, whose panel the whole table waits for."""
        table = self._table.view
        return table.round and table.seats[table.round.turn].user_id

    async def _try_push(self, panel: Panel) -> None:
        token = panel.token
        assert token is not None
        try:
            await self._push(panel, token)
            panel.failures = 0
            self._keep_in_sight(panel)
        except faults.FAILURES as error:
            self._push_failed(panel, token, error)
        panel.refresher.stale |= panel.message is not None and not panel.last_sent.known

    def _push_failed(self, panel: Panel, token: Token, error: Exception) -> None:
        self._sending.metrics.errors.labels("discord").inc()
        fault, panel.refresher.stale = faults.fault_of(error), True
        if fault is not Fault.PASSING:
            level = logging.ERROR if fault is Fault.REJECTED else logging.DEBUG
            log.log(level, "table %s: a panel is lost: %s", self._table.id, faults.describe(error))
            # The next try posts the panel anew if the player has a newer token, and otherwise gives up.
            (panel.editable.token if panel.editable else token).drop()
        elif token is panel.token:
            panel.failures += 1
            panel.refresher.retry_in(faults.retry_delay(error, panel.failures))

    async def _push(self, panel: Panel, token: Token) -> None:
        if not token.alive:
            panel.token = None
            return
        player = self._table.view_for(panel.user_id)
        if player.seat is None:
            self.drop(panel.user_id)
            panel.token = None
            return
        if not (panel.message or panel.page) and player.table.status is not Status.PLAYING:
            return
        situation = situation_of(player)
        if panel.choosing_in and situation.interrupts(panel.choosing_in):
            panel.page = panel.choosing_in = None
            panel.sight.select_until = -inf
        stays = self._stays(panel)
        if stays and panel.choosing_in and not panel.page and panel.last_sent.known:
            panel.last_sent.revision = self._table.revision
            return  # An edit would close their select.
        # The table's moving depends on this, so it must not depend on their cards.
        if panel.busy_in not in (None, player.table.upcard_key):
            panel.busy_until = 0
        screen = self._render(panel, player)
        if not (stays or token.can_post):
            panel.token = None
            return
        if not panel.last_sent.still_shows(screen, self._table.revision):
            panel.note = ""
        elif stays:
            return
        with panel.last_sent.writing(screen, self._table.revision), panel.guard.changing(screen):
            if stays:
                await stays.token.edit(stays.handle, screen)
            else:
                self._settle_in(panel, await self._post(panel, token, screen))
        if screen.mid_choice and panel.last_sent.known:
            panel.choosing_in = situation

    async def _post(self, panel: Panel, token: Token, screen: Screen) -> Sent:
        screen = screen.with_notice(panel.note) if panel.note else screen
        try:
            message_id = int((await token.post(screen, private=True))["id"])
        except faults.FAILURES as error:
            if faults.in_doubt(error):
                # A follow-up has no nonce, so another try could give them two hands.
                panel.pinned = True
                if not panel.editable:
                    token.drop()
                    panel.token = None  # A token that has been promised meanwhile must not post either.
            raise
        panel.moving = False
        if panel.message:
            panel.sight.moved_at = monotonic()
        return Sent(token, message_id, message_id)

    def _stays(self, panel: Panel) -> Sent | None:
        """The message to edit, or None if it is time for a new one."""
        if not panel.editable or panel.pinned or not (panel.token and panel.token.can_post):
            return panel.editable
        return None if panel.moving or self._moves_at(panel) <= monotonic() else panel.message
