"""The steps between the formats that spelled each key out."""

from typing import Any

Snapshot = dict[str, Any]


def from_1(data: Snapshot) -> None:
    for seat in data["seats"]:
        seat.update(by_rank=seat["by_rank"] or None, standing_steals=0, plan=None, report=None)
    data.update(
        venue="server",
        slow=bool(data["pinged"] or data["handover_votes"]),
        warned=False,
        round_unannounced=False,
    )
    data["sheets"] = [[*sheet, [], []] for sheet in data["sheets"]]
    if state := data["round"]:
        undo = state.pop("checkpoint")
        state["checkpoints"] = [undo] if undo else []
    else:
        data["turn_began"] = data["last_click"]
    data.update(
        pings=int(data.pop("pinged")), seen_at=data["turn_began"], overdue=False, paused_at=None, end_noes=[]
    )
    data["people"] = {
        "tenures": _first_tenures(data) if state else [],
        "seat_turns": [0] * len(data["seats"]) if state else [],
        **{key: [] for key in ("bids", "expected", "spent", "notices")},
        **{"seats_frozen": False, "call_role": None, "notice_count": 0, "last_act": None},
    }


def _first_tenures(data: Snapshot) -> list[Snapshot]:
    """Format 1 does not say who played each turn, so all so far count as their owners'."""
    discards = [event.split(":")[1] for event in data["round"]["events"] if event.startswith("discarded:")]
    return [
        {
            "user": seat["user"],
            "seat": index,
            "dealt_in": True,
            "turns": [0, discards.count(str(index))],
            "rounds": [sheet[0] for sheet in data["sheets"]],
            "outvoted": int(seat["presence"] == "handed"),
            "removed_another": False,
            "ending": None if seat["user"] else "forgotten",
            "name": "",
        }
        for index, seat in enumerate(data["seats"])
        if seat["user"] or seat["presence"] == "left"
    ]


def from_2(data: Snapshot) -> None:
    data.update(recording=None, daily=None)
