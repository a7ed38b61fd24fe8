"""What is known of one player's panel, and of what they are doing with it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from cogs.delivery.http.endpoints import Token
from cogs.delivery.http.reply import Sent
from cogs.delivery.messages.last_sent import LastSent
from cogs.delivery.messages.sight import Sight
from cogs.delivery.messages.taps import TapGuard
from cogs.screens.blocks import Screen
from cogs.screens.formatter import Formatter
from game.advice.reading import worth_a_look
from game.table_view import PlayerView, Status
from runtime.clocks import monotonic
from runtime.refresher import Refresher

Page = Callable[[Formatter, PlayerView], Screen]


class Situation(NamedTuple):
    """What a player must not miss."""

    position: tuple[object, ...]
    awaited_for: str | None = None  # The upcard that the table waits for their answer to.

    def interrupts(self, earlier: Situation) -> bool:
        return self.position != earlier.position or self.awaited_for not in (None, earlier.awaited_for)


def situation_of(player: PlayerView) -> Situation:
    table, own = player.table, player.round
    if own is None:
        return Situation((table.status, player.seat is None))
    position = (
        table.status,
        len(table.sheets),
        table.seats[own.seat].presence,
        own.on_turn and not player.plan and table.step_key,
    )
    return Situation(position, table.upcard_key if player.awaited else None)


def must_act(player: PlayerView) -> bool:
    """Whether it is their move, or they are offered a card that helps."""
    own, table = player.round, player.table
    if own is None or table.status is not Status.PLAYING or not table.seats[own.seat].here:
        return False
    if own.on_turn:
        return not (own.held or player.plan)
    unanswered = own.may_steal and not (own.claimed or own.passed)
    return player.awaited or (unanswered and worth_a_look(own))


@dataclass(slots=True)
class Panel:
    user_id: int
    language: str
    refresher: Refresher = field(init=False)
    token: Token | None = None  # The newest, to post with.
    message: Sent | None = None  # None while there is only a token to post it with.
    last_sent: LastSent = field(default_factory=LastSent)
    guard: TapGuard = field(default_factory=TapGuard)
    page: Page | None = None
    note: str = ""  # Shown on it until something else changes.
    sight: Sight = field(default_factory=Sight)
    choosing_in: Situation | None = None  # Set while the player has a page open, or a select.
    busy_until: float = 0  # Until then, the table does not come down on them.
    busy_in: str | None = None  # The turn whose end cuts `busy_until` short.
    moving: bool = False  # Its message has been deleted, so it is to be posted again.
    pinned: bool = False  # A move has failed, so there is no other before their next click.
    unanswered: bool = False  # Their last click got no answer.
    failures: int = 0
    reading: object = None  # Held so that it is not worked out again.

    def is_in(self, sent: Sent) -> bool:
        return self.message is not None and self.message.id == sent.id

    def may_be_pushed_now(self) -> bool:
        """If only its token's pace is in the way, it is woken when that allows."""
        if self.token is None or self.last_sent.writers or self.refresher.retry_pending:
            return False
        if (delay := self.token.window.delay()) > 0:
            # Not a sleep, since their next click brings a token that need not wait.
            self.refresher.retry_in(delay + 0.001)
        return delay <= 0

    @property
    def settled(self) -> bool:
        """Whether nothing is being sent to it, or waits to be."""
        return not (self.refresher.running or self.refresher.retry_pending or self.last_sent.writers)

    @property
    def busy(self) -> bool:
        return monotonic() < self.busy_until

    @property
    def editable(self) -> Sent | None:
        return self.message if self.message and self.message.token.alive else None
