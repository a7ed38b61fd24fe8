"""A time limit on a whole game: the round in which it runs out is the last."""

from dataclasses import replace
from math import inf

from game.table.notices import News
from game.table.table import Table


def due(table: Table) -> float:
    limit = table.kind.last_round_from
    return limit if limit is not None and len(table.sheets) + 1 < len(table.setup.rules.rounds) else inf


def advance(table: Table, now: float) -> None:
    if table.is_open and due(table) <= now:
        rules = replace(table.setup.rules, rounds=table.setup.rules.rounds[: len(table.sheets) + 1])
        table.setup, table.round = replace(table.setup, rules=rules), replace(table.dealt, rules=rules)
        table.tell(News.LAST_ROUND)
