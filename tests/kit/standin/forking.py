"""Forks the bot's processes from one that has done the imports, which are most of a start."""

import asyncio
import atexit
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache
from itertools import cycle
from pathlib import Path

from tests.kit.standin import launch

ROOT = Path(__file__).parents[3]
# Nothing else is inherited, so neither a real token nor a proxy can get in.
ENVIRONMENT = {key: os.environ[key] for key in ("PATH", "LD_LIBRARY_PATH") if key in os.environ} | {
    "PYTHONPATH": str(ROOT)
}
_STREAMS = 4  # The three standard ones, and one that tells the process's id and then its exit status.
_PARENTS = cycle((0, 1))  # A fork keeps its parent's hash seed, and a restart must get another.


@cache
def _line_to_parent(which):
    ours, theirs = socket.socketpair()
    with theirs:
        parent = subprocess.Popen(
            [sys.executable, "-m", __name__], stdin=theirs, stdout=subprocess.PIPE, env=ENVIRONMENT
        )
    atexit.register(parent.communicate)
    atexit.register(ours.close)
    return ours


class Forked:
    """As much of `asyncio.subprocess.Process` as the tests use."""

    returncode = None

    async def start(self, discord_port, folder, settings):
        ours, theirs = zip(*(socket.socketpair() for _ in range(_STREAMS)), strict=True)
        order = json.dumps([discord_port, str(folder), settings]).encode()
        socket.send_fds(_line_to_parent(next(_PARENTS)), [order], [each.fileno() for each in theirs])
        for each in theirs:
            each.close()
        streams = [await asyncio.open_connection(sock=each) for each in ours]
        _, self.stdout, self.stderr, news = (reader for reader, _ in streams)
        self._writers = [writer for _, writer in streams]
        self.stdin, self._id = self._writers[0], int(await news.readline())
        self._watching = asyncio.create_task(self._watch(news))
        return self

    async def _watch(self, news):
        self.returncode = int(await news.readline())

    def _signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self._id, number)

    def terminate(self):
        self._signal(signal.SIGTERM)

    def kill(self):
        self._signal(signal.SIGKILL)

    def close(self):
        for writer in self._writers:
            writer.close()


def _report_on(child, news):
    try:
        os.write(news, f"{child}\n".encode())
        os.write(news, f"{os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])}\n".encode())
    finally:
        os._exit(0)


def _end_after_the_children():
    with suppress(ChildProcessError):
        while True:
            os.wait()
    os._exit(0)


def _fork_on_demand():
    """Returns only in a new process, with its order."""
    with socket.socket(fileno=os.dup(0)) as line:
        while True:
            order, streams, *_ = socket.recv_fds(line, 2**16, _STREAMS)
            if not order:
                _end_after_the_children()
            if not os.fork():
                break
            for each in streams:
                os.close(each)
    *standard, news = streams
    if child := os.fork():
        _report_on(child, news)
    for number, each in enumerate(standard):
        os.dup2(each, number)
    for each in streams:
        os.close(each)
    return json.loads(order)


def _serve():
    machine = launch.prepare()
    from cogs.screens.language import LANGUAGES, translate

    for language in LANGUAGES:
        translate(language, "hand-title")  # Reads its catalogue.
    port, folder, settings = _fork_on_demand()
    os.chdir(folder)
    os.environ.update(settings)
    return launch.run(machine, port)


if __name__ == "__main__":
    sys.exit(_serve())
