"""Rewrites a request that is ready to be sent, so that its cards are text instead of emojis."""

import re
from typing import Any

from cogs.screens.formatter import Formatter
from game.cards import parse_card

_EMOJI = re.compile(r"<:(\w+):\d+>")  # A name cannot look like this, since names are escaped.


def _sign(emoji_name: str) -> str:
    return Formatter("en").label(parse_card(emoji_name.partition("_")[0]))


def with_text_cards(json: Any) -> Any:
    if isinstance(json, list):
        return [with_text_cards(each) for each in json]
    if not isinstance(json, dict):
        return json
    plain = {key: with_text_cards(value) for key, value in json.items()}
    if "content" in plain:
        plain["content"] = _EMOJI.sub(lambda found: _sign(found[1]), plain["content"])
    if "id" in plain.get("emoji", ()):
        sign, label = _sign(plain.pop("emoji")["name"]), plain.get("label", "")
        plain["label"] = label if sign in label else f"{label} {sign}".strip()
    return plain
