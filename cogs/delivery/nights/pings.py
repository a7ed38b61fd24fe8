"""A night's pings. Their nonces are the same in every process."""

from collections.abc import Hashable
from dataclasses import replace

from cogs.delivery.http import endpoints, faults
from cogs.delivery.http.faults import Fault
from cogs.delivery.messages.channel import Channel
from cogs.screens.formatter import Formatter
from cogs.screens.night import calls
from game.night.night import Why
from runtime.running_night import RunningNight

_CALL = "call"
_NONCE_LIFE = 120  # Discord promises "a few minutes".


class Pings:
    def __init__(self, running: RunningNight, channel: Channel) -> None:
        self._running, self._channel = running, channel

    async def _note(self, serial: int, calling_at: float | None = None) -> None:
        await self._running.save_posts(replace(self._running.posts, calls=serial, calling_at=calling_at))

    async def found(self, purpose: Hashable) -> None:
        if isinstance(purpose, tuple) and purpose[0] == _CALL:
            await self._note(max(self._running.posts.calls, purpose[1]))

    async def post(self) -> None:
        running = self._running
        sent_at, call = running.posts.calling_at, running.night.owed_call(running.posts.calls)
        if sent_at and call and call.why is not Why.CHECK_IN and endpoints.now() > sent_at + _NONCE_LIFE:
            # A stop came before its answer, and Discord would no longer know it for the same.
            # Only a call to check in is worth the risk, since those who miss it get no seat.
            await self._note(running.posts.calls + 1)
        # A ping speaks of the message above it, so it waits for that.
        while running.posts.edition == running.night.edition and running.night.owed_call(running.posts.calls):
            await self._channel.wait_turn()
            if not (call := running.night.owed_call(running.posts.calls)):
                return
            screen = calls.render(Formatter(running.night.programme.setup.language), running.night, call)
            try:
                await self._note(call.serial - 1, endpoints.now())
                await self._channel.post(screen, (_CALL, call.serial), f"{running.night.id:x}c{call.serial}")
            except Exception as error:
                given_up = faults.fault_of(error) is Fault.REJECTED
                await self._note(call.serial if given_up else call.serial - 1)
                raise
            await self._note(call.serial)
