"""Prints to a console that may lack a letter, be full or be closed. None of that stops the program."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO


def say(text: str) -> None:
    _write(sys.stdout, f"{text}\n")


def warn(problem: object) -> None:
    _write(sys.stderr, f"{' '.join(str(problem).splitlines())}\n")


@contextmanager
def forgiving() -> Iterator[None]:
    """Covers what libraries print as well."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        yield
    finally:
        for stream in (sys.stdout, sys.stderr):
            _write(stream, "")


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        # Python flushes again at exit, and would then fail the whole run.
        with suppress(OSError):
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, stream.fileno())
            os.close(nowhere)
