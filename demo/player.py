"""A player who knows only what their panel shows, and takes the moves that it offers."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cogs.screens.blocks import Block, Kind, Style, walk
from cogs.screens.formatter import SUIT_SIGNS
from cogs.screens.language import translate
from game.cards import JOKER, SUIT_LETTERS, Card, parse_card

_CARD = re.compile(rf"<:(\w+)_\d+b?:\d+>|(?<!\()\b(10|[2-9AJQK])([{SUIT_SIGNS}])|🃏")
_MOST_CARDS_TO_STEAL_WITH = 12
_PROMPTS_AFTER_A_DRAW = (
    "discard",
    "discard-spare",
    "lay-or-discard",
    "lay-down",
    "lay-off",
    "new-meld",
    "swap",
)


class Choice(NamedTuple):
    kind: str  # The catalogue key of the label, less its prefix.
    label: str
    custom_id: str
    values: list[str] | None = None


def cards_in(text: str) -> list[Card]:
    return [
        parse_card(found[1] or found[2] + SUIT_LETTERS[SUIT_SIGNS.index(found[3])])
        if found.lastindex
        else JOKER
        for found in _CARD.finditer(text)
    ]


@cache
def _start_of(language: str, key: str, count: str | int) -> str:
    unknown = dict.fromkeys(("card", "cards", "meld", "seconds"), "\0")
    return translate(language, key, count=count, **unknown).partition("\0")[0]


class Panel:
    """A hand panel, as read in one language."""

    def __init__(self, blocks: Sequence[Block], language: str) -> None:
        everything, title = walk(blocks), f"**{translate(language, 'hand-title')}**"
        texts = [block["content"] for block in everything if "content" in block]
        self._language, self.text = language, "\n".join(texts)
        self._controls = [block for block in everything if "custom_id" in block and not block.get("disabled")]
        section = next((text for text in texts if title in text), "")
        self._groups = section.splitlines()[2:]  # After the goal and the title.

    @property
    def hand(self) -> list[Card]:
        return cards_in("\n".join(self._groups))

    def _start(self, key: str, count: str | int = "\0") -> str:
        return _start_of(self._language, key, count)

    def _button(self, kind: str, style: int | None = None) -> Choice | None:
        start = self._start(f"button-{kind}"), self._start(f"button-{kind}", count=2)
        for control in self._controls:
            if control.get("label", "").startswith(start) and style in (None, control["style"]):
                return Choice(kind, control["label"], control["custom_id"])
        return None

    def _lay_off_select(self) -> Choice | None:
        for control in self._controls:
            if control.get("placeholder") == self._start("pick-lay-off"):
                first = control["options"][0]
                return Choice("lay-off", first["label"], control["custom_id"], [first["value"]])
        return None

    def _discard(self) -> Choice | None:
        if not any(self._start(f"prompt-{key}") in self.text for key in _PROMPTS_AFTER_A_DRAW):
            return None
        card = max(cards_in(self._groups[-1]), key=lambda card: (card is not JOKER, card.points))
        for control in self._controls:
            for item in control.get("options", [control]):
                if len(item["label"]) <= 4 and cards_in(item["label"]) == [card]:
                    values = [item["value"]] if control["type"] == Kind.SELECT else None
                    return Choice("discard", item["label"], control["custom_id"], values)
        return None

    def _answer(self) -> Choice | None:
        """Steals a card that helps while the hand is small, and answers whenever the table waits."""
        if self._start("steal-time") not in self.text:
            return None
        down = self._start("goal-down") in self.text
        keen = len(self.hand) < _MOST_CARDS_TO_STEAL_WITH and not down
        return (self._button("steal", Style.GREEN) if keen else None) or self._button("pass")

    def choice(self) -> Choice | None:
        advised = self._button("hint")
        for kind in (
            "discard-anyway",
            "lay-down-and-off",
            "lay-down",
            "new-meld",
            "swap",
            "lay-off-all",
            "lay-off",
        ):
            only_if_advised = kind == "swap" or (advised and kind != "discard-anyway")
            if found := self._button(kind, Style.GREEN if only_if_advised else None):
                return found
        picked_up = self._button("take", Style.GREEN) or self._button("draw")
        return picked_up or self._lay_off_select() or self._discard() or self._answer()
