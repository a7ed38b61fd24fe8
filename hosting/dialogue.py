"""Questions and answers in a terminal."""

import sys
from contextlib import suppress
from getpass import getpass

from cogs.screens.language import LANGUAGES, translate
from runtime.console import say

_ANSWERS = dict.fromkeys(("y", "yes", "j", "ja"), True) | dict.fromkeys(("n", "no", "nej"), False)
_LANGUAGE_NAMES = {
    "en": ("1", "e", "en", "english", "engelska"),
    "sv": ("2", "s", "sv", "svenska", "swedish"),
}


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


class Dialogue:
    """Each question can raise KeyboardInterrupt or EOFError."""

    def __init__(self, language: str) -> None:
        self.language = language

    def words(self, key: str, **values: str) -> str:
        return translate(self.language, f"setup-{key}", **values)

    def tell(self, key: str, **values: str) -> None:
        say(f"\n{self.words(key, **values)}")

    def ask(self, key: str) -> str:
        return _answer(self.words(key))

    def ask_unseen(self, key: str) -> str:
        while True:
            with suppress(UnicodeDecodeError):
                return getpass(f"\n{self.words(key)} ")

    def agrees(self, key: str) -> bool:
        """Enter alone is no answer, since it may have come along with what was pasted."""
        while (answer := self.ask(key)) not in _ANSWERS:
            pass
        return _ANSWERS[answer]

    def choose_language(self) -> None:
        while answer := _answer(f"1 English, 2 Svenska (Enter = {LANGUAGES[self.language]}):"):
            for language, names in _LANGUAGE_NAMES.items():
                if answer in names:
                    self.language = language
                    return


def _answer(question: str) -> str:
    while True:
        with suppress(UnicodeDecodeError):
            return input(f"{question} ").strip().lower()
