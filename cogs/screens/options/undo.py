"""Taking back a change of rules. The button carries the rules from before and after, so nothing is stored."""

from typing import NamedTuple

from cogs.screens.blocks import Block, button
from cogs.screens.controls import Malformed, control
from cogs.screens.formatter import Formatter
from game import rules_code
from game.refusal import Refusal
from game.rules import Impossible, Rules


class Change(NamedTuple):
    before: Rules
    after: Rules


def undo_button(fmt: Formatter, change: Change | None, now: Rules, verb: str, *args: object) -> Block | None:
    if change is None or change.after != now or change.before == now:
        return None
    return button(fmt("button-undo"), control(verb, *args, *map(rules_code.encode, change)))


def restored(before: str, after: str, now: Rules) -> Rules:
    """The rules to go back to. Refused if that would also take back a later change."""
    try:
        change = Change(rules_code.decode(before), rules_code.decode(after))
    except Impossible:
        raise Malformed from None
    if now not in change:
        raise Refusal("changed-since")
    return change.before
