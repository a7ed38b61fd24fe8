"""What can go wrong with a request to Discord, and what to make of it."""

import re
from collections.abc import Iterator
from enum import Enum, auto

import aiohttp
import discord

# What a request to Discord can raise without there being a bug here.
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
EDIT_CAP, LACKS_PERMISSION, THREAD_LOCKED = 30046, 50013, 160005
_UNKNOWN_EMOJI = 10014
_FIELDS_LOGGED = 3
_LONGEST_BACK_OFF = 15


class Throttled(discord.RateLimited):
    """Discord has asked for a wait, in answer to this request or an earlier one."""

    def __init__(self, retry_after: float, code: int = 0) -> None:
        super().__init__(retry_after)
        self.code = code


class UnexpectedPage(aiohttp.ClientError):
    """Something on the way to Discord answered in its place."""


class Fault(Enum):
    PASSING = auto()  # Worth trying again.
    ANSWERED = auto()
    TOKEN_DEAD = auto()
    MESSAGE_GONE = auto()
    NOT_EDITABLE = auto()  # Past the edit cap, or in an archived thread. A new message works.
    CHANNEL_GONE = auto()
    BARRED = auto()
    REJECTED = auto()  # Discord did not accept the request itself.


_CODES = {
    40060: Fault.ANSWERED,
    10062: Fault.TOKEN_DEAD,
    10015: Fault.TOKEN_DEAD,
    40094: Fault.TOKEN_DEAD,  # It has had its five follow-ups.
    50027: Fault.TOKEN_DEAD,
    10008: Fault.MESSAGE_GONE,
    EDIT_CAP: Fault.NOT_EDITABLE,
    50083: Fault.NOT_EDITABLE,
    10003: Fault.CHANNEL_GONE,
    THREAD_LOCKED: Fault.BARRED,
    200000: Fault.REJECTED,  # By AutoMod, whatever the status.
}


def fault_of(error: Exception) -> Fault:
    if isinstance(error, discord.HTTPException | Throttled) and error.code in _CODES:
        return _CODES[error.code]
    if not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500:
        return Fault.PASSING
    return Fault.BARRED if error.status in (401, 403) else Fault.REJECTED


def in_doubt(error: Exception) -> bool:
    """Whether the request may have taken effect all the same."""
    return fault_of(error) is Fault.PASSING and not isinstance(error, discord.RateLimited)


def asked_wait(error: Exception) -> float:
    return error.retry_after if isinstance(error, discord.RateLimited) else 0


def retry_delay(error: Exception, failures: int) -> float:
    """How long to wait after this many passing failures in a row."""
    return max(asked_wait(error), min(1 << min(failures - 1, 8), _LONGEST_BACK_OFF))


def _fields(errors: object, path: tuple[str, ...] = ()) -> Iterator[str]:
    """Each field that a 400 names, with its codes. Its messages can quote what was sent."""
    for key, inner in errors.items() if isinstance(errors, dict) else ():
        if key == "_errors":
            codes = [str(each.get("code")) for each in inner]
            named = ", ".join(code for code in codes if re.fullmatch(r"[A-Z0-9_]{4,80}", code))
            yield f"{'.'.join(path) or 'the body'} ({named})"
        else:
            yield from _fields(inner, (*path, key if re.fullmatch(r"[a-z_]{1,40}|[0-9]{1,3}", key) else "?"))


def _refused_fields(error: discord.HTTPException) -> list[str]:
    return list(_fields(getattr(error, "_errors", None)))


def blames_emoji(error: discord.HTTPException) -> bool:
    return error.code == _UNKNOWN_EMOJI or any("emoji" in each.lower() for each in _refused_fields(error))


def describe(error: Exception) -> str:
    """For logs. An error's own text can quote a token's URL, or a hand."""
    if isinstance(error, discord.HTTPException):
        fields = "; ".join(_refused_fields(error)[:_FIELDS_LOGGED])
        return f"HTTP {error.status}, code {error.code}" + (fields and f", at {fields}")
    if isinstance(error, discord.RateLimited):
        return f"asked to wait {error.retry_after:.0f} s"
    return (
        "a web page came instead of its answer" if isinstance(error, UnexpectedPage) else type(error).__name__
    )
