"""Setting up a family's own rounds: the list of them, and the modals."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

from cogs.screens.blocks import (
    GOLD,
    Block,
    Form,
    Screen,
    Style,
    box,
    button,
    choice_field,
    chunks,
    option,
    row,
    select,
    small,
    text,
    text_field,
)
from cogs.screens.controls import Malformed, control, number
from cogs.screens.formatter import Formatter
from cogs.screens.options.undo import Change, undo_button
from game import rules_code
from game.rules import (
    HAND_SIZES,
    MAX_ROUNDS,
    RUN_COUNTS,
    RUN_SIZES,
    SET_COUNTS,
    SET_SIZE,
    Contract,
    Goal,
    Rules,
    require_room,
)
from game.table_view import PlayerView

_CHOICES = {
    "sets": SET_COUNTS,
    "runs": RUN_COUNTS,
    "length": RUN_SIZES,
    "dealt": HAND_SIZES,
    "whole": range(2),
}
_ACROSS = 4


class Draft(NamedTuple):
    """A round as it was filled in, which may be one that cannot be played."""

    sets: int
    runs: int
    length: int
    dealt: int
    whole: int

    @classmethod
    def of(cls, contract: Contract) -> "Draft":
        goal = contract.goal
        return cls(goal.sets, goal.runs, goal.run_size, contract.cards, int(goal.whole_hand))

    @classmethod
    def filled_in(cls, fields: Mapping[str, str]) -> "Draft":
        values = {name: number(fields.get(name, "")) for name in _CHOICES}
        if any(value not in _CHOICES[name] for name, value in values.items()):
            raise Malformed
        return cls(**values)

    @classmethod
    def unpacked(cls, packed: str) -> "Draft":
        return cls.filled_in(dict(zip(_CHOICES, packed.split("."), strict=False)))

    @property
    def packed(self) -> str:
        return ".".join(map(str, self))

    def contract(self) -> Contract:
        """Raises `Impossible`. A length means nothing without runs, so it is left at the usual."""
        whole = bool(self.whole)
        require_room(self.sets * SET_SIZE + self.runs * self.length, self.dealt)
        goal = (
            Goal(self.sets, self.runs, self.length, whole) if self.runs else Goal(self.sets, whole_hand=whole)
        )
        return Contract(goal, self.dealt)


def edition(rules: Rules) -> int:
    """Changes with the rounds, after which a round's number may mean another."""
    return zlib.crc32(" ".join(Draft.of(each).packed for each in rules.contracts).encode())


def is_current(seen: int, rules: Rules) -> bool:
    """Older messages have the number of rounds for an edition."""
    return seen in (edition(rules), len(rules.contracts))


def _move_select(fmt: Formatter, at: tuple[int, int], named: Mapping[int, str], moving: int) -> Block:
    """Asks first which round, and then where to."""
    if moving not in named:
        rounds = [option(f"{n}: {name}", n) for n, name in named.items()]
        return select(fmt("pick-move-round"), control("moveround", *at, ""), rounds)
    places = [
        option(
            fmt("place-before" if n < moving else "place-after" if n > moving else "place-same", number=n), n
        )
        for n in named
    ]
    return select(fmt("pick-place", number=moving), control("moveround", *at, moving), places)


def page(
    fmt: Formatter,
    player: PlayerView,
    refused: tuple[int, Draft] | None = None,
    change: Change | None = None,
    moving: int = 0,
) -> Screen:
    table, rules = player.table, player.table.setup.rules
    at, count = (table.id, edition(rules)), len(rules.contracts)
    named = {n: fmt.contract(each) for n, each in enumerate(rules.contracts, 1)}
    lines = [
        f"**{n}** · {name}" if n in rules.rounds else f"**{n}** · ~~{name}~~ ({fmt('round-left-out')})"
        for n, name in named.items()
    ]
    edits = [button(f"✏️ {n}", control("round", *at, n, "")) for n in named]
    removable = [option(f"{n}: {name}", n) for n, name in named.items()]
    again = refused and button(
        fmt("button-fix-round", number=refused[0]),
        control("round", *at, refused[0], refused[1].packed),
        Style.BLUE,
    )
    add = button(fmt("button-add-round"), control("round", *at, count + 1, ""), live=count < MAX_ROUNDS)
    undo = undo_button(fmt, change, rules, "setback", table.id, "own")
    blocks = box(
        GOLD,
        text(f"### {fmt('own-rounds-title')}", *lines, small(fmt("own-rounds-help"))),
        row(again or None),
        *(row(*part) for part in chunks(edits, _ACROSS)),
        _move_select(fmt, at, named, moving) if count > 1 else None,
        select(fmt("pick-remove-round"), control("dropround", *at), removable) if count > 1 else None,
        row(add, button(fmt("button-done"), control("setup", table.id)), undo),
    )
    return Screen(blocks)


def round_form(fmt: Formatter, table_id: int, rules: Rules, round_number: int, draft: Draft) -> Form:
    fields = [
        choice_field(
            fmt(f"field-{name}"),
            name,
            [option(fmt(f"choice-{name}", count=each), each, each == value) for each in _CHOICES[name]],
        )
        for name, value in draft._asdict().items()
    ]
    title = fmt("round-form", number=round_number)
    return Form(title, control("setround", table_id, edition(rules), round_number), fields)


def code_form(fmt: Formatter, table_id: int) -> Form:
    field = text_field(fmt("field-code"), "code", "H1-…", rules_code.LONGEST_PASTE)
    return Form(fmt("button-paste-code"), control("pasted", table_id), [field])
