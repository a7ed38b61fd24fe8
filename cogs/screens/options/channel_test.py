"""The channel test: what it posts, what it has found, and the report."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from cogs.screens import art
from cogs.screens.blocks import (
    GOLD,
    GREY,
    Block,
    Screen,
    Style,
    Upload,
    box,
    button,
    picture,
    row,
    small,
    text,
)
from cogs.screens.controls import control
from cogs.screens.formatter import Formatter
from game.cards import parse_cards

_CARDS = tuple(parse_cards("7H 8H 9H"))


class Step(StrEnum):
    PERMISSIONS = "permissions"
    POST = "post"
    EDIT = "edit"
    PICTURE = "picture"
    KEEP = "keep"
    EMOJI = "emoji"
    PING = "ping"
    THREAD = "thread"
    CLEAN = "clean"


class Mark(StrEnum):
    PASSED = "✅"
    FAILED = "❌"
    SKIPPED = "⏭️"
    UNCONFIRMED = "❔"
    PARTLY = "☑️"


class Cause(StrEnum):
    """Each has a sentence, with the cure if there is one."""

    LACKS = "lacks"
    NO_ACCESS = "no-access"
    FORBIDDEN = "forbidden"
    LOCKED = "locked"
    AUTOMOD = "automod"
    UNREACHABLE = "unreachable"
    DELETED = "deleted"
    NOT_KEPT = "not-kept"
    EMOJI_REFUSED = "emoji-refused"
    NO_EMOJIS = "no-emojis"
    UNKNOWN = "unknown"
    NEEDS_EARLIER = "needs-earlier"
    NO_THREADS = "no-threads"
    NOT_NEEDED = "not-needed"
    UNSEEN_PICTURE = "unseen-picture"
    UNSEEN_EMOJI = "unseen-emoji"
    UNSEEN_PING = "unseen-ping"
    NO_ANSWER = "no-answer"
    THREAD_DELETED = "thread-deleted"
    THREAD_ARCHIVED = "thread-archived"
    LEFT_BEHIND = "left-behind"


class Finding(NamedTuple):
    mark: Mark
    cause: Cause | None = None
    error: str = ""  # Discord's status and code, and none of its text.
    permissions: Sequence[str] = ()


Findings = Mapping[Step, Finding]


def sample(fmt: Formatter, step: Step) -> Screen:
    """The test's public message, as that step leaves it."""
    words = text(f"### {fmt('test-title')}", fmt(f"test-step-{step}"), small(fmt("test-sample")))
    if step in (Step.PICTURE, Step.KEEP):
        upload = Upload("test.png", art.examples_picture, ((("Hollywood", (_CARDS,)),),))
        return Screen(box(GREY, words, picture(upload, ", ".join(map(fmt.words, _CARDS)))), upload)
    if step is Step.EMOJI:
        card = _CARDS[0]
        shown = button(fmt("test-card"), control("test", "sample"), emoji=fmt.icon(card))
        return Screen(box(GREY, words, text(fmt.card(card)), row(shown)))
    return Screen(box(GREY, words))


def ping(fmt: Formatter, user_id: int) -> Screen:
    return Screen([text(fmt("test-ping", to=f"<@{user_id}>"))], mentions=(user_id,))


def _steps(fmt: Formatter, findings: Findings) -> Block:
    lines, last_said = [], ""
    for step in Step:
        found = findings.get(step)
        lines.append(f"{found.mark if found else '⏳'} {fmt(f'test-step-{step}')}")
        if found and found.cause:
            said = fmt(f"test-why-{found.cause}", names=fmt.permissions(found.permissions))
            lines.append(small(fmt("test-as-above") if said == last_said else said))
            last_said = said
    return text(f"### {fmt('test-title')}", *lines)


def progress(fmt: Formatter, findings: Findings) -> Screen:
    return Screen(box(GREY, _steps(fmt, findings), text(small(fmt("test-running")))))


def questions(fmt: Formatter, findings: Findings, answers: Mapping[Step, bool | None]) -> Screen:
    """An answered question stays, so that the others do not move under the finger."""
    blocks = []
    for step, answer in answers.items():
        choices = [
            button(fmt(f"test-{word}") + " ✓" * (answer is value), control("test", f"{step}.{word}"))
            for word, value in (("yes", True), ("no", False))
        ]
        blocks += [text(fmt(f"test-ask-{step}")), row(*choices)]
    skip = row(button(fmt("test-skip"), control("test", "skip")))
    return Screen(box(GOLD, _steps(fmt, findings), *blocks, skip))


def report(facts: Sequence[str], findings: Findings) -> str:
    """In English, for a bug report. It is made of our own words and Discord's codes alone."""
    lines = list(facts)
    for step in Step:
        found = findings[step]
        details = ", ".join(filter(None, [found.cause, *found.permissions, found.error]))
        lines.append(f"{step}: {found.mark.name.lower()}" + f" ({details})" * bool(details))
    return "\n".join(lines)


def result(fmt: Formatter, facts: Sequence[str], findings: Findings) -> Screen:
    buttons = row(
        button(fmt("test-again"), control("test", "start"), Style.BLUE),
        button(fmt("button-back"), control("settings")),
    )
    pasted = text(small(fmt("test-report")), f"```\n{report(facts, findings)}\n```")
    return Screen(box(GREY, _steps(fmt, findings), pasted, buttons))
