"""The bot's real process, as its host sees it."""

import asyncio
import socket
import time

import aiohttp

from tests.kit.standin.forking import Forked
from tests.kit.standin.guard import HOST
from tests.kit.standin.launch import OBEYED
from tests.kit.standin.world import TOKEN


async def until(condition, what, within=20):
    """Waits for `condition()` to give something true, and returns that."""
    ends = time.monotonic() + within
    while True:
        found = condition()
        if found := await found if asyncio.iscoroutine(found) else found:
            return found
        assert time.monotonic() < ends, f"waited {within} s for {what}"
        await asyncio.sleep(0.03)


def _free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


class Process:
    def __init__(self, folder):
        self._folder, self._port = folder, _free_port()
        self._child = None
        self._out, self._err = [], []

    @property
    def stdout(self):
        return "".join(self._out)

    @property
    def stderr(self):
        return "".join(self._err)

    @property
    def status(self):
        return self._child and self._child.returncode

    async def start(self, discord_port, settings):
        settings = {"DISCORD_TOKEN": TOKEN, "METRICS_PORT": str(self._port)} | settings
        self._child = await Forked().start(discord_port, self._folder, settings)
        self._reading = asyncio.gather(
            self._collect(self._child.stdout, self._out), self._collect(self._child.stderr, self._err)
        )

    @staticmethod
    async def _collect(stream, lines):
        async for line in stream:
            lines.append(line.decode(errors="replace"))

    async def ended(self, within=20):
        """The exit status."""
        await until(lambda: self.status is not None, "the process to end", within)
        await self._reading
        self._child.close()
        return self.status

    async def terminate(self):
        self._child.terminate()
        return await self.ended(within=8)

    async def kill(self):
        if self._child:
            if self.status is None:
                self._child.kill()
            await self.ended()

    async def order(self, order):
        """One of the orders that `launch` takes."""
        obeyed = self.stdout.count(OBEYED)
        self._child.stdin.write(f"{order}\n".encode())
        await until(lambda: self.stdout.count(OBEYED) > obeyed, order)

    async def _get(self, path):
        try:
            async with aiohttp.request("GET", f"http://{HOST}:{self._port}{path}") as response:
                return response.status, await response.text()
        except aiohttp.ClientConnectionError:
            return None, ""

    async def health(self):
        return (await self._get("/health"))[0]

    async def health_becomes(self, status, within=20):
        """Returns the reason that /health gives."""

        async def reason():
            found, text = await self._get("/health")
            return found == status and text

        return await until(reason, f"/health to say {status}", within)

    async def metric(self, name):
        """A sample's value. The name includes any labels."""
        lines = (await self._get("/metrics"))[1].splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))
