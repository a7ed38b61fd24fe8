"""Why players cannot play, if they cannot."""

import asyncio
from math import inf

from cogs.delivery.connection.connection import Connection
from cogs.delivery.interactions.command_sync import CommandSync
from cogs.delivery.interactions.router import Router
from cogs.delivery.messages.messages import Messages
from runtime.clocks import monotonic
from storage.databases.database import Database, StorageError
from storage.saver import Saver
from storage.settings import save_note

_DATABASE_SECONDS = 3
_FAILURE_COUNTS_FOR = 30  # With no move to show that it has passed.
_ANSWERS_FAILED = 3


class Health:
    def __init__(
        self,
        database: Database,
        saver: Saver,
        connection: Connection,
        router: Router,
        commands: CommandSync,
        messages: Messages,
    ) -> None:
        self._database, self._saver, self._connection = database, saver, connection
        self._router, self._commands, self._messages = router, commands, messages
        self._write_failed_at = -inf

    async def _storage_problem(self) -> str | None:
        try:
            # A full or read-only database still answers reads. The write is not cancelled if it is slow.
            writing = asyncio.ensure_future(save_note(self._database, "health", str(monotonic())))
            await asyncio.wait_for(asyncio.shield(writing), _DATABASE_SECONDS)
        except TimeoutError:
            return "the database does not answer"
        except StorageError as error:
            self._write_failed_at = monotonic()
            return f"the database cannot be written: {error}"
        # If this check met the same fault, its success now shows that the fault is over.
        failure = self._saver.failure
        if failure and failure.at > max(self._write_failed_at, monotonic() - _FAILURE_COUNTS_FOR):
            return f"moves cannot be saved: {failure.reason}"
        return None

    def remark(self) -> str | None:
        """Not a problem of the bot's: no restart cures it, and any server's manager could cause it."""
        count = self._messages.count_refused()
        return f"{count} table{'s' * (count > 1)} where the channel refuses the bot" if count else None

    async def problem(self) -> str | None:
        if found := await self._storage_problem() or await self._connection.problem():
            return found
        unanswered = self._router.unanswered
        if len(unanswered) >= _ANSWERS_FAILED and monotonic() - unanswered[-1] < 2 * _FAILURE_COUNTS_FOR:
            return "clicks cannot be answered"
        return "Discord has not accepted the commands" if self._commands.missing else None
