"""The guided round: the real panel, with a lesson, and with only the control that it teaches."""

import re

from cogs.screens.blocks import GOLD, Block, Kind, Screen, Style, box, button, row, small, text, walk
from cogs.screens.controls import control, parse
from cogs.screens.formatter import Formatter
from cogs.screens.hand import hand, panel
from game import guide
from game.actions import Action, Discard, Draw, LayDown, LayOff, Steal, Take
from game.cards import DECK

SCREENS = len(guide.steps()) + 1
_VERBS = {Draw: "draw", Take: "take", Steal: "steal", LayDown: "down"}


def _makes(block: Block, move: Action) -> bool:
    verb, args = parse(block["custom_id"])
    match move:
        case Discard(card):
            return (verb, args[-1]) == ("discard", str(card))
        case LayOff([fit]):
            return verb == "off" and args[-1].startswith(f"{fit.card}.{fit.meld}.")
        case LayOff():
            return verb == "all"
    return verb == _VERBS[type(move)]


def _lesson(fmt: Formatter, lesson: str) -> str:
    written = fmt(f"guide-{lesson}", mark=hand.mark_explained(fmt))
    if not fmt.spelled:
        return f"🎓 {written}"
    for card in DECK:
        written = written.replace(Formatter(fmt.language).label(card), fmt.words(card))
    return re.sub(r"(?<=\. )\w", lambda first: first[0].upper(), written)


def render(fmt: Formatter, number: int, table_id: int | None = None) -> Screen:
    """The first screen and the last lead to the channel's table, if it has one."""

    def to_table(style: int) -> Block | None:
        return button(fmt("button-to-table"), control("totable", table_id), style) if table_id else None

    if not number:
        begin = button(fmt("button-guide-begin"), control("guide", 1), Style.BLUE)
        return Screen(
            box(
                GOLD,
                text(f"### 🎓 {fmt('button-guide')}", fmt("guide-intro")),
                row(begin, to_table(Style.GREY)),
            )
        )
    player, lesson, move = guide.steps()[number - 1]
    if move is None:
        points = player.table.sheets[0].points[1]
        return Screen(
            box(
                GOLD,
                text(fmt("guide-done", count=points), "" if table_id else fmt("guide-no-table")),
                row(button(fmt("button-how"), control("rules", 0)), to_table(Style.BLUE)),
            )
        )
    (container,) = panel.render(fmt, player).blocks
    _, *cards = [block for block in container["components"] if block["type"] != Kind.ROW]
    taught = next(block for block in walk([container]) if "custom_id" in block and _makes(block, move))
    taught.update(custom_id=control("guide", number + 1), style=Style.GREEN)
    # The lesson takes the place of the panel's own prompt.
    progress = small(fmt("guide-step", step=number, count=SCREENS - 2))
    return Screen(box(GOLD, text(_lesson(fmt, lesson), progress), *cards, row(taught)))
