"""Tells a channel that refuses the bot what is missing, and how to cure it."""

from typing import NamedTuple

from cogs.screens.blocks import Screen, notice
from cogs.screens.formatter import Formatter


class Access(NamedTuple):
    """What a click shows of why its channel might refuse the bot."""

    missing: tuple[str, ...] = ()
    invite_url: str | None = None  # If the bot is not in the server.
    private_thread: bool = False
    voice: bool = False
    in_dm: bool = False


def _cure(fmt: Formatter, access: Access, locked: bool) -> str:
    if access.invite_url:
        return fmt("access-add-bot", link=access.invite_url)
    if access.in_dm:
        return fmt("access-dm")
    if locked:
        return fmt("access-locked")
    if access.missing:
        return fmt("refused-permissions", names=fmt.permissions(access.missing))
    if access.private_thread:
        return fmt("access-private-thread")
    return fmt("access-voice" if access.voice else "access-unknown")


def refused(fmt: Formatter, access: Access, *, locked: bool) -> Screen:
    return notice(f"{fmt('access-refused')}\n{_cure(fmt, access, locked)}")


def allowed_again(fmt: Formatter) -> Screen:
    return notice(fmt("access-back"))
