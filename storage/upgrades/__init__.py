"""Brings what older releases saved up to the newest format, one format at a time.

The steps work on plain data and import nothing from `game`, so that they mean the same for good.
"""

from typing import Any

from storage.upgrades import to_format_3, to_format_4


def _from_4(data: dict[str, Any]) -> None:
    """Format 5 only adds a kind of table, and its notices."""


_STEPS = to_format_3.from_1, to_format_3.from_2, to_format_4.from_3, _from_4
FORMAT = len(_STEPS) + 1


def table(data: dict[str, Any]) -> Any:
    for step in _STEPS[data["format"] - 1 :]:
        step(data)
    return data["table"]


def setup(data: dict[str, Any]) -> Any:
    """A setup is also stored by itself. Before format 4 it had no format's number."""
    return data["setup"] if "format" in data else to_format_4.setup(data)
