"""Runs the real `bot.main` against a stand-in: `python -m tests.kit.standin.launch PORT [ARGUMENTS]`.

With no arguments, lines on standard input break the machine under it:
`clock SECONDS`, `disk full` and `disk free`.
"""

import os
import resource
import sys
import threading
import time
from datetime import UTC, datetime

from tests.kit.standin import guard

OBEYED = "obeyed"
CLOCK_AHEAD = "STANDIN_CLOCK_AHEAD"  # An environment variable, in seconds.


class Machine:
    def __init__(self):
        self._true_time, self.offset = time.time, 0.0
        self._file_limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    def time(self):
        return self._true_time() + self.offset

    def obey(self):
        # Unbuffered, since a thread that waits in sys.stdin aborts the interpreter's exit.
        while order := os.read(0, 100).decode():
            match order.split():
                case "clock", seconds:
                    self.offset += float(seconds)
                case "disk", "full":
                    resource.setrlimit(resource.RLIMIT_FSIZE, (0, self._file_limits[1]))
                case "disk", "free":
                    resource.setrlimit(resource.RLIMIT_FSIZE, self._file_limits)
            os.write(1, f"{OBEYED} {order}".encode())
        os._exit(1)  # The test has died, and nothing else would end this process.


def prepare():
    """All that is the same for every process."""
    guard.install()
    machine = Machine()
    time.time = machine.time

    # Imported only now, so that they run guarded and on the machine's clock.
    import discord

    discord.utils.utcnow = lambda: datetime.fromtimestamp(machine.time(), UTC)

    import bot  # noqa: F401
    from cogs.delivery.client import Hollywood
    from tests.kit.fingers import mean_every_tap

    setup_hook = Hollywood.setup_hook

    async def set_up(client):
        await setup_hook(client)
        mean_every_tap(client)

    Hollywood.setup_hook = set_up
    return machine


def run(machine, port, arguments=()):
    import discord
    import yarl

    import bot

    machine.offset = float(os.environ.get(CLOCK_AHEAD, 0))
    address = f"{guard.HOST}:{port}"
    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.Asset.BASE = f"http://{address}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    if not arguments:
        threading.Thread(target=machine.obey, daemon=True).start()
    return bot.main(arguments)


if __name__ == "__main__":
    sys.exit(run(prepare(), int(sys.argv[1]), sys.argv[2:]))
