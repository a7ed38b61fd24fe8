"""Deletes the messages that have stopped being someone's panel."""

from cogs.delivery.http import faults
from cogs.delivery.http.faults import Fault
from cogs.delivery.http.reply import Sent
from cogs.delivery.http.retrying import back_off, retry
from cogs.delivery.messages.chatter import Chatter
from cogs.delivery.messages.panel_state import Panel
from cogs.delivery.messages.shared_sending import SharedSending

_TRIES = 3


class OldPanels:
    def __init__(self, sending: SharedSending, chatter: Chatter) -> None:
        self._sending, self._chatter = sending, chatter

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
        await old.token.pace.wait()
        if panel.is_in(old) or not old.token.alive:
            return False
        await old.token.delete(old.handle)
        return True
