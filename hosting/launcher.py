"""Makes the environment and starts the bot in it.

Nothing is installed yet, so this uses the standard library alone, and says everything in both languages.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hosting import MISCONFIGURED

_ROOT = Path(__file__).resolve().parents[1]
_INSTALLING = (
    "Installing what Hollywood needs. It can take a few minutes.\n"
    "Installerar det som Hollywood behöver. Det kan ta några minuter."
)
_NO_ENVIRONMENT = (
    "The folder .venv could not be made. Keep Hollywood in a folder of your own, such as your home folder.\n"
    "Mappen .venv gick inte att skapa. Lägg Hollywood i en egen mapp, till exempel din hemmapp.\n"
    "Debian, Ubuntu, Raspberry Pi: sudo apt install python3-venv"
)
_NOT_INSTALLED = (
    "The installation failed: see above. Check that this computer is online, and start again.\n"
    "Installationen misslyckades: se ovan. Se efter att datorn är uppkopplad och starta igen."
)
_OFFER_SET_UP = (
    "\nPress Enter to run set-up, or close the window.\n"
    "Tryck på Enter för att köra guiden, eller stäng fönstret. "
)


class Failed(Exception):
    """Its text says what to do."""


class Launcher:
    def __init__(self, root: Path) -> None:
        self._root, self._venv = root, root / ".venv"
        self._python = self._venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self._installed = self._venv / "installed-requirements.txt"
        self._unfinished = self._venv / "set-up-unfinished"

    def prepare(self) -> None:
        wanted = (self._root / "requirements.txt").read_bytes()
        up_to_date = self._installed.is_file() and self._installed.read_bytes() == wanted
        if up_to_date and self._can("import bot"):
            return
        print(_INSTALLING, flush=True)
        if self._can("import pip, sys; sys.exit(sys.version_info < (3, 11))"):
            self._install()
            # pip does not notice a package that has lost some of its files.
            mended = self._can("import bot")
        else:
            mended = False
        if not mended:
            self._make_afresh()
            self._install()
        self._installed.write_bytes(wanted)

    def start(self, arguments: Sequence[str]) -> int:
        if arguments:
            return self._bot(*arguments)
        has_settings = (self._root / ".env").exists() or os.environ.get("DISCORD_TOKEN")
        if not has_settings or (self._unfinished.exists() and sys.stdin.isatty()):
            return self._set_up()
        status = self._bot("run")
        # Someone who only double-clicks has no other way to replace a token.
        if status == MISCONFIGURED and sys.stdin.isatty():
            with suppress(EOFError):
                input(_OFFER_SET_UP)
                return self._set_up()
        return status

    def _set_up(self) -> int:
        self._unfinished.unlink(missing_ok=True)
        if status := self._bot("setup"):
            self._unfinished.touch()
        return status

    def _can(self, code: str) -> bool:
        with suppress(OSError):
            return not subprocess.run(
                [self._python, "-c", code], cwd=self._root, capture_output=True
            ).returncode
        return False

    def _make_afresh(self) -> None:
        if self._venv.is_symlink():  # What it points to is not ours to clear.
            self._venv.unlink()
        if subprocess.call([sys.executable, "-m", "venv", "--clear", self._venv]):
            raise Failed(_NO_ENVIRONMENT)

    def _install(self) -> None:
        options = ["--quiet", "--disable-pip-version-check", "--requirement", "requirements.txt"]
        if subprocess.call([self._python, "-m", "pip", "install", *options], cwd=self._root):
            raise Failed(_NOT_INSTALLED)

    def _bot(self, *arguments: str) -> int:
        with subprocess.Popen([self._python, "bot.py", *arguments], cwd=self._root) as bot:
            earlier = signal.signal(signal.SIGTERM, lambda *_: bot.terminate())
            try:
                while True:
                    # Ctrl+C reaches the bot too, which needs a moment to close.
                    with suppress(KeyboardInterrupt):
                        return bot.wait()
            finally:
                signal.signal(signal.SIGTERM, earlier)


def main(arguments: Sequence[str], root: Path = _ROOT) -> int:
    launcher = Launcher(root)
    try:
        launcher.prepare()
        return launcher.start(arguments)
    except (Failed, OSError) as error:
        print(error, file=sys.stderr)
    except KeyboardInterrupt:
        pass
    return 1
