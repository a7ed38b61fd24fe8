"""The part of a saved game that is about people. Each is written as `person_mark` finds them."""

from typing import Any

from game.table.people import Ending, News, Notice, PendingSeat, Person, Quota, Tenure
from game.table.table import Table

Json = dict[str, Any]


def _write_person(person: Person) -> Json:
    return {"user": person.user_id, "name": person.name}


def _read_person(data: Json) -> Person:
    return Person(int(data["user"]), str(data["name"]))


def _write_tenure(tenure: Tenure) -> Json:
    return {
        "user": tenure.user_id,
        "seat": tenure.seat,
        "dealt_in": tenure.dealt_in,
        "turns": (tenure.turns, tenure.turns_this_round),
        "rounds": tenure.rounds,
        "outvoted": tenure.outvoted,
        "removed_another": tenure.removed_another,
        "ending": tenure.ending,
        "name": tenure.name,
    }


def _read_tenure(data: Json) -> Tenure:
    turns, turns_this_round = map(int, data["turns"])
    return Tenure(
        data["user"] and int(data["user"]),
        int(data["seat"]),
        bool(data["dealt_in"]),
        turns,
        turns_this_round,
        tuple(map(int, data["rounds"])),
        int(data["outvoted"]),
        bool(data["removed_another"]),
        data["ending"] and Ending(data["ending"]),
        str(data["name"]),
    )


def _write_notice(notice: Notice) -> Json:
    by, to = notice.by and _write_person(notice.by), [_write_person(each) for each in notice.to]
    return {"news": notice.news, "by": by, "to": to, "serial": notice.serial, "role": notice.role}


def _read_notice(data: Json) -> Notice:
    by, to = data["by"] and _read_person(data["by"]), tuple(map(_read_person, data["to"]))
    return Notice(News(data["news"]), by, to, int(data["serial"]), data["role"] and int(data["role"]))


def write(table: Table) -> Json:
    return {
        "tenures": [_write_tenure(tenure) for tenure in table.tenures],
        "seat_turns": table.seat_turns,
        "bids": [(_write_person(bid.person), bid.offered, bid.until) for bid in table.bids],
        "expected": [_write_person(person) for person in table.expected],
        "spent": [{"user": user_id, "on": what} for user_id, what in table.spent],
        "seats_frozen": table.seats_frozen,
        "call_role": table.call_role,
        "notices": [_write_notice(notice) for notice in table.notices],
        "notice_count": table.notice_count,
        "last_act": table.last_act and _write_notice(table.last_act),
    }


def read(data: Json) -> Json:
    """Fields of a Table."""
    return {
        "tenures": tuple(map(_read_tenure, data["tenures"])),
        "seat_turns": tuple(map(int, data["seat_turns"])),
        "bids": tuple(
            PendingSeat(_read_person(who), seat, float(until)) for who, seat, until in data["bids"]
        ),
        "expected": tuple(map(_read_person, data["expected"])),
        "spent": tuple((int(each["user"]), Quota(each["on"])) for each in data["spent"]),
        "seats_frozen": bool(data["seats_frozen"]),
        "call_role": data["call_role"] and int(data["call_role"]),
        "notices": tuple(map(_read_notice, data["notices"])),
        "notice_count": int(data["notice_count"]),
        "last_act": data["last_act"] and _read_notice(data["last_act"]),
    }
