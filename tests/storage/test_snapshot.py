"""The saved form is derived from the types. These tests see to it that nothing is left out, or renamed."""

import json
import sqlite3
from contextlib import closing
from dataclasses import astuple, fields, is_dataclass, replace
from enum import Enum
from pathlib import Path
from random import Random
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints

import msgspec
import pytest

from game import rules_code
from game.cards import Card, parse_card
from game.rules import SEVEN_ROUNDS, Contract, Goal, Rules
from game.table.link import Link
from game.table.people import PendingSeat, Person
from game.table.seats import Seat, Setup
from game.table.table import Table
from storage import snapshot, upgrades
from tests.kit.positions import dealt_table, step

SAVES = Path(__file__).parents[1] / "saves"
# Values that the types' own checks allow, where not just any will do.
FAMILY = Rules((2,), 3, 1, True, True, True, True, False, (Contract(Goal(1, 1, 5, True), 9),) * 2)


def members(kind):
    """The names and types of a record's fields, or None for any other type."""
    if is_dataclass(kind):
        names = [field.name for field in fields(kind)]
    else:
        names = getattr(kind, "_fields", getattr(kind, "__struct_fields__", None))
    return None if names is None else {name: get_type_hints(kind)[name] for name in names}


def examples(kind):
    """Values of a type, which between them fill every field of every alternative."""
    origin, args = get_origin(kind), [each for each in get_args(kind) if each not in (NoneType, ...)]
    if origin in (Union, UnionType):
        return [value for each in args for value in examples(each)]
    if origin is tuple and ... not in get_args(kind):
        return [tuple(examples(each)[0] for each in args)]
    if origin:
        return [origin(examples(args[0]))]
    if kind is Rules:
        return [FAMILY]
    if (found := members(kind)) is not None:
        choices = {name: examples(each) for name, each in found.items() if each is not Link}
        most = max(map(len, choices.values()), default=1)
        return [kind(**{name: each[at % len(each)] for name, each in choices.items()}) for at in range(most)]
    if issubclass(kind, Enum):
        return [list(kind)[-1]]
    return [{Card: parse_card("QH"), int: 7, float: 2.5, bool: True, str: "åsa", bytes: b"\xff"}[kind]]


def spelled(kind):
    inner = " ".join(map(spelled, get_args(kind)))
    if get_origin(kind) in (Union, UnionType):
        return f"either({inner})"
    return "..." if kind is ... else kind.__name__ + (f"({inner})" if inner else "")


def shape(kind, found):
    """Everything about the types that the saved form depends on."""
    for each in get_args(kind):
        shape(each, found)
    if isinstance(kind, type) and issubclass(kind, Enum):
        found[kind.__name__] = ", ".join(sorted(each.value for each in kind))
    elif not get_origin(kind) and kind is not Link and (inner := members(kind)) is not None:
        tag = getattr(getattr(kind, "__struct_config__", None), "tag", None)
        name = f"{kind.__name__} as {tag or ('list' if hasattr(kind, '_fields') else 'object')}"
        found[name] = ", ".join(f"{field}: {spelled(each)}" for field, each in inner.items())
        for each in inner.values():
            shape(each, found)
    return found


def test_every_field_of_every_value_is_saved(monkeypatch):
    monkeypatch.setattr(snapshot, "_check", lambda table: None)
    tables = examples(Table)
    assert len(tables) > 5 and all(table.roster.frozen for table in tables)
    for table in tables:
        assert snapshot.decode(snapshot.encode(table)) == table


def test_a_change_to_the_types_takes_a_new_format():
    """A renamed field would be read as its default. Add a step to `upgrades`, and store the new shape."""
    assert shape(Table, {}) == json.loads((SAVES / f"format-{upgrades.FORMAT}.json").read_text())


def test_a_table_has_at_most_twenty_fields_and_its_values_are_frozen():
    assert len(fields(Table)) <= 20
    for table in examples(Table):
        for field in fields(Table):
            assert field.name == "round" or isinstance(hash(getattr(table, field.name)), int)


def test_what_only_this_process_knows_is_not_saved():
    table = dealt_table(2, Random(0))
    text = snapshot.encode(replace(table, link=Link(5.0, frozenset({1}))))
    assert "link" not in json.loads(text)["table"] and snapshot.decode(text) == table


def test_the_family_example_changes_every_house_rule():
    assert all(getattr(FAMILY, field.name) != field.default for field in fields(Rules))


@pytest.mark.parametrize("name", [field.name for field in fields(Rules)])
def test_each_house_rule_survives_a_setup_and_a_code(name):
    own = SEVEN_ROUNDS if name == "contracts" else getattr(FAMILY, name)
    rules = Rules(**{name: own})
    assert snapshot.decode_setup(snapshot.encode_setup(Setup(rules))).rules == rules
    assert rules_code.decode(rules_code.encode(rules)) == rules


def test_released_codes_mean_what_they_meant():
    for code, meaning in json.loads((SAVES / "codes-H1.json").read_text()).items():
        assert json.loads(msgspec.json.encode(rules_code.decode(code))) == meaning


def test_people_has_everyone_whom_a_table_names():
    def someone_else(value, found):
        """The value with a new id for each person in it."""
        if isinstance(value, Person):
            found.append(Person(1000 + len(found), "name"))
            return found[-1]
        if isinstance(value, tuple) and not hasattr(value, "_fields"):
            return tuple(someone_else(each, found) for each in value)
        if not (names := members(type(value))) or isinstance(value, Rules):
            return value
        changed = {name: someone_else(getattr(value, name), found) for name in names}
        for name in changed.keys() & {"user_id", "host"}:
            changed[name] = someone_else(Person(0, ""), found).user_id
        return type(value)(**changed)

    table = someone_else(examples(Table)[0], found := [])
    table.roster, table.quotas = (
        replace(table.roster, barred=(8,)),
        replace(table.quotas, spent=((9, "ask"),)),
    )
    table.lobby = replace(table.lobby, order=(None, 10))
    assert table.people() == {8, 9, 10, *(each.user_id for each in found)}


@pytest.mark.parametrize("seed", range(3))
def test_every_position_of_a_game_survives(seed):
    rng = Random(seed)
    table = dealt_table(
        2 + 3 * seed, rng, Setup(Rules((1, 5, 6), 3, None, early_lay_off=True, joker_swap=True))
    )
    while table.is_open:
        step(table, rng)
        assert snapshot.decode(snapshot.encode(table)) == table


@pytest.mark.parametrize(
    "damage",
    [
        lambda data, table: data.update(format=0),
        lambda data, table: table.update(round=None),
        lambda data, table: table["roster"].pop("seats"),
        lambda data, table: table["roster"]["seats"].pop(),
        lambda data, table: table["roster"].update(pending=[PendingSeat(Person(5, ""), 3, 0)]),
        lambda data, table: table["votes"].update(
            proposals=[{"motion": "end", "ballot": {"ayes": [3]}, "made_at": 0}]
        ),
        lambda data, table: table["round"].update(turn=7),
        lambda data, table: table["round"].update(number=9),
        lambda data, table: table["round"].update(number=2),
        lambda data, table: table["round"].update(stock=["AS"]),
        lambda data, table: table["round"].update(discards=["1X"]),
        lambda data, table: table["round"].update(discards=[7]),
        lambda data, table: table["round"]["rules"].update(hints=False),
    ],
)
def test_a_damaged_save_is_unreadable(damage):
    data = json.loads(snapshot.encode(dealt_table(3, Random(0))))
    damage(data, data["table"])
    with pytest.raises(snapshot.Unreadable):
        snapshot.decode(json.dumps(data))


def test_a_snapshot_is_ascii_whatever_the_names():
    table = dealt_table(2, rng := Random(1))
    while not table.sheets:
        step(table, rng)
    for name in ("plain", "Åsa 🃏", "\ud83d"):
        table.put(0, Seat(1, name))
        assert snapshot.encode(table).isascii() and snapshot.decode(snapshot.encode(table)) == table


def released(**changes):
    """A running game as the release with format 3 saved it, with these keys changed."""
    with closing(sqlite3.connect(f"file:{SAVES / 'schema-4.db'}?immutable=1", uri=True)) as database:
        data = json.loads(database.execute("SELECT state FROM live_tables WHERE id = 2").fetchone()[0])
    data["people"] |= changes.pop("people", {})
    return snapshot.decode(json.dumps(data | changes))


def test_format_3_keeps_its_times_votes_and_people():
    guest = {"user": 5, "name": "guest"}
    halted = {"news": "halted", "by": guest, "to": [], "serial": 0, "role": None}
    spent = [{"user": 6, "on": "barred"}, {"user": 20, "on": "pause"}]
    table = released(
        **{"status": "paused", "paused_at": 130, "clock_began": 100, "turn_began": 90, "last_click": 80},
        **{"pings": 2, "reacted": True, "seen_at": 70, "warned": True, "slow": True},
        **{"end_votes": [1, 0], "end_noes": [2], "handover_votes": [2]},
        people={"last_act": halted, "spent": spent, "seats_frozen": True, "bids": [[guest, 1, 60]]},
    )
    clock, roster, votes = table.clock, table.roster, table.votes
    assert (clock.used.read(500), clock.stalled.read(500), clock.pause.held_until) == (30, 40, 430)
    assert (table.reminders.pings, table.reminders.noticed_at) == (2, 70)
    assert (table.idleness.since, table.idleness.warned) == (80, True)
    assert (*astuple(votes.proposals[0].ballot), votes.to_hand_over.ayes) == ((1, 0), (2,), (2,))
    assert (votes.may_hand_over, table.quotas.spent) == ("by-vote", ((20, "pause"),))
    assert (roster.barred, roster.frozen, roster.pending) == ((6,), True, (((5, "guest"), 1, 60, None),))
    assert released(clock_began=100).clock.used.read(125) == 25
