"""Brings a saved game of an older format up to the newest, one format at a time."""

from typing import Any

Snapshot = dict[str, Any]


def _to_2(data: Snapshot) -> None:
    for seat in data["seats"]:
        seat["by_rank"] = seat["by_rank"] or None
    data["sheets"] = [[*sheet, [], []] for sheet in data["sheets"]]
    if state := data["round"]:
        undo = state.pop("checkpoint")
        state["checkpoints"] = [undo] if undo else []


_STEPS = (_to_2,)
FORMAT = len(_STEPS) + 1


def upgrade(data: Snapshot) -> None:
    for step in _STEPS[data["format"] - 1 :]:
        step(data)
