"""Deletes the messages that have stopped being someone's panel, without failing a tap on one."""

from cogs.delivery.http import faults
from cogs.delivery.http.faults import Fault
from cogs.delivery.http.reply import Reply, Sent
from cogs.delivery.http.retrying import back_off, retry
from cogs.delivery.messages.chatter import Chatter
from cogs.delivery.messages.panel_state import Panel
from cogs.delivery.messages.shared_sending import SharedSending
from cogs.screens.blocks import Screen

_TRIES = 3
_REMEMBERED = 16  # Two moves of a full table's panels. A tap on an older one costs a refused request.


class OldPanels:
    def __init__(self, sending: SharedSending, chatter: Chatter) -> None:
        self._sending, self._chatter = sending, chatter
        self._deleted: tuple[int | None, ...] = ()  # The newest ids, each from when its deletion is sent.
        self._answering: list[Reply] = []
        self._postponed: list[tuple[Panel, Sent]] = []  # Each has a tap that is being answered in place.

    async def show(self, reply: Reply, screen: Screen) -> Sent | None:
        """Answer privately. The clicked message is not deleted meanwhile, nor edited if it has been."""
        reply.clicked_is_deleted |= any(map(reply.clicked, self._deleted))
        self._answering.append(reply)
        try:
            return await reply.show(screen)
        finally:
            self._answering.remove(reply)
            while self._postponed:
                self.delete(*self._postponed.pop())

    def delete(self, panel: Panel, old: Sent) -> None:
        self._sending.spawn(self._delete(panel, old))

    async def _delete(self, panel: Panel, old: Sent) -> None:
        try:
            if not await retry(lambda: self._try_to_delete(panel, old), back_off, tries=_TRIES):
                return
        except faults.FAILURES as error:
            if faults.fault_of(error) is not Fault.PASSING:
                return
        self._chatter.remove(old.id or 0, panel.user_id)
        if panel.is_in(old):
            panel.moving = True
            panel.refresher.wake()

    async def _try_to_delete(self, panel: Panel, old: Sent) -> bool:
        """False if it is left alone, such as when a tap has made it the panel again."""
        await old.token.window.wait()
        if panel.is_in(old) or not old.token.alive:
            return False
        if panel.message and any(reply.clicked(old.id) for reply in self._answering):
            self._postponed.append((panel, old))
            return False
        self._deleted = (*self._deleted[1 - _REMEMBERED :], old.id)
        try:
            await old.token.delete(old.handle)
        except faults.FAILURES:
            self._deleted = tuple(id for id in self._deleted if id != old.id)
            raise
        return True
