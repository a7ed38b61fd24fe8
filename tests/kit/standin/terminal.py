"""The bot's real process in a pseudo-terminal, guarded as in `process`."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager, suppress
from functools import partial

from tests.kit.standin import guard, world
from tests.kit.standin.forking import ENVIRONMENT
from tests.kit.standin.process import until


class Terminal:
    def __init__(self, child, keyboard):
        self._child, self._keyboard = child, keyboard
        self._shown, self._read_to = b"", 0

    @property
    def screen(self):
        with suppress(OSError):  # Nothing more has come, or the process has ended.
            while more := os.read(self._keyboard, 4096):
                self._shown += more
        return self._shown.decode(errors="replace")

    async def shows(self, text):
        """Waits for it to come after what was last waited for."""
        await until(lambda: text in self.screen[self._read_to :], repr(text), within=40)
        self._read_to = self.screen.index(text, self._read_to) + len(text)

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    async def answer(self, question, line):
        await self.shows(question)
        self.type(f"{line}\n")

    async def ended(self):
        await until(lambda: self.screen and self._child.returncode is not None, "the process to end")
        return self._child.returncode


@asynccontextmanager
async def in_terminal(discord, folder, *arguments, **settings):
    keyboard, line = os.openpty()
    os.set_blocking(keyboard, False)
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.kit.standin.launch", str(discord.port), *arguments),
        cwd=folder,
        env=ENVIRONMENT | settings,
        preexec_fn=partial(os.login_tty, line),
    )
    os.close(line)
    terminal = Terminal(child, keyboard)
    try:
        yield terminal
    finally:
        if child.returncode is None:
            child.kill()
        await child.wait()
        print(terminal.screen)
        screen = terminal.screen
        os.close(keyboard)
    assert child.returncode != guard.REFUSED
    assert "Traceback" not in screen
    assert world.TOKEN not in screen
