"""From the format that spelled each key out, to the one that is derived from the table's values."""

from base64 import b64encode
from typing import Any

Json = dict[str, Any]

_SIX_ROUNDS = [
    *([sets, runs, 4, False, 10] for sets, runs in ((2, 0), (1, 1), (0, 2), (3, 0))),
    [0, 3, 3, False, 10],
    [2, 1, 4, True, 10],
]
_MODERATORS_PAUSE_HOLDS_FOR = 300


def _same(data: Json, keys: str) -> Json:
    return {key: data[key] for key in keys.split()}


def setup(data: Json) -> Json:
    data = {"further_melds": False, "face_value": False, "hints": True, "contracts": None} | data
    rules = _same(data, "rounds jokers steal_limit early_lay_off joker_swap further_melds face_value hints")
    rules["contracts"] = [
        {"goal": dict(zip(("sets", "runs", "run_size", "whole_hand"), goal, strict=True)), "cards": cards}
        for *goal, cards in data["contracts"] or _SIX_ROUNDS
    ]
    return {"rules": rules, **_same(data, "pace level language")}


def _melds(melds: list[Any]) -> list[Any]:
    return [[cards.split(), rank, suit] for cards, rank, suit in melds]


def _event(text: str) -> list[Any]:
    did, seat, cards = text.split(":")
    return [did, int(seat), cards.split()]


def _held(data: Json) -> Json:
    if "discard" in data:
        return {"type": "Discard", "card": data["discard"]}
    if "new_meld" in data:
        return {"type": "NewMeld", "meld": _melds(data["new_meld"])[0]}
    if "lay_down" in data:
        return {"type": "LayDown", "melds": _melds(data["lay_down"])}
    return {"type": "LayOff", "fits": data["lay_off"]}


def _round(data: Json, rules: Json) -> Json:
    return {
        "rules": rules,
        **_same(data, "number dealer turn steals phase turns steps owners offer discarder claims passes"),
        **{key: data[key].split() for key in ("stock", "discards")},
        **{key: [cards.split() for cards in data[key]] for key in ("hands", "fresh")},
        "outbid": [event and _event(event) for event in data["outbid"]],
        "melds": _melds(data["melds"]),
        "held": data["held"] and _held(data["held"]),
        "checkpoints": [[hand.split(), _melds(melds), events] for hand, melds, events in data["checkpoints"]],
        "events": [_event(event) for event in data["events"]],
    }


def _seat(data: Json) -> Json:
    plan = data["plan"]
    return {
        "user_id": data["user"],
        **_same(data, "name presence timeouts standing_steals report"),
        "preferences": _same(data, "wait by_rank text_only"),
        "wishes": data["wishes"].split(),
        "plan": plan and [plan[0].split(), plan[1].split(), plan[2]],
    }


def _person(data: Json) -> list[Any]:
    return [data["user"], data["name"]]


def _tenure(data: Json) -> Json:
    turns, turns_this_round = data["turns"]
    rest = _same(data, "seat dealt_in rounds outvoted removed_another ending name")
    return {"user_id": data["user"], "turns": turns, "turns_this_round": turns_this_round, **rest}


def _roster(data: Json, people: Json) -> Json:
    return {
        "seats": [_seat(seat) for seat in data["seats"]],
        "host": data["host"],
        "tenures": [_tenure(tenure) for tenure in people["tenures"]],
        "seat_turns": people["seat_turns"],
        "pending": [[_person(who), seat, until] for who, seat, until in people["bids"]],
        "barred": [each["user"] for each in people["spent"] if each["on"] == "barred"],
        "frozen": people["seats_frozen"],
    }


def _notice(data: Json) -> list[Any]:
    to = [_person(each) for each in data["to"]]
    return [data["news"], data["by"] and _person(data["by"]), to, data["serial"], data["role"]]


def _clock(data: Json, last_act: Json | None) -> Json:
    # Format 1 did not say when a game was paused, and gave a whole turn on resuming.
    paused_at, paused = data["paused_at"], data["status"] == "paused"

    def stopwatch(began: float) -> Json:
        if paused:
            return {"running_since": None, "counted": max(0, (paused_at or 0) - began)}
        return {"running_since": began, "counted": 0}

    halted = paused_at and last_act and last_act["news"] == "halted"
    here = any(seat["user"] and seat["presence"] == "here" for seat in data["seats"])
    pause = {
        "since": paused_at or data["last_click"],
        "needs_resuming": bool(here or halted),
        "held_until": paused_at + _MODERATORS_PAUSE_HOLDS_FOR if halted else None,
    }
    return {
        "used": stopwatch(data["clock_began"]),
        "stalled": stopwatch(data["turn_began"]),
        "window": _same(data, "offered_at shown_at"),
        "pause": pause if paused else None,
    }


def _proposal_to_end(data: Json) -> Json:
    """Its voters have not been called, so they get their full time."""
    ayes, noes = data["end_votes"], data["end_noes"]
    return {
        "motion": "end",
        "ballot": {"ayes": ayes, "noes": noes},
        "made_at": data["last_click"],
        "heard": ayes + noes,
    }


def _recording(secret: str, salt: int, *rest: object) -> list[Any]:
    return [[b64encode(bytes.fromhex(secret)).decode(), salt], *rest]


def from_3(data: Json) -> None:
    people, chosen, daily = data["people"], setup(data["setup"]), data["daily"]
    data["table"] = {
        **_same(data, "id status"),
        "location": [data["guild"], data["channel"], data["venue"]],
        "setup": chosen,
        "roster": _roster(data, people),
        "kind": {"type": "daily-deal", "day": daily[0], "par": daily[1]} if daily else {"type": "ordinary"},
        "lobby": {
            "opened_at": data["turn_began"],
            "host_seen_at": data["seen_at"],
            "expected": [_person(each) for each in people["expected"]],
            "call_role": people["call_role"],
        },
        "round": data["round"] and _round(data["round"], chosen["rules"]),
        "sheets": [
            [
                number,
                [hand.split() for hand in hands],
                steals,
                _melds(melds),
                owners,
                chosen["rules"]["face_value"],
            ]
            for number, hands, steals, melds, owners in data["sheets"]
        ],
        "recording": data["recording"] and _recording(*data["recording"]),
        "clock": _clock(data, people["last_act"]),
        "reminders": {
            **_same(data, "pings round_unannounced"),
            "noticed_at": data["seen_at"] if data["reacted"] else None,
        },
        "idleness": {"since": data["last_click"], "warned": data["warned"]},
        "votes": {
            "proposals": [_proposal_to_end(data)] if data["end_votes"] else [],
            "to_hand_over": {"ayes": data["handover_votes"]},
            "may_hand_over": "by-anyone" if data["overdue"] else "by-vote" if data["slow"] else "not-yet",
        },
        "quotas": {
            "spent": [[each["user"], each["on"]] for each in people["spent"] if each["on"] != "barred"]
        },
        "notices": {
            "newest": [_notice(each) for each in people["notices"]],
            "count": people["notice_count"],
            "last_act": people["last_act"] and _notice(people["last_act"]),
        },
    }
