"""How far one of a night's tables has come, from what anyone there can see."""

from typing import NamedTuple

from game.table_view import Status, TableView


class Progress(NamedTuple):
    step: int  # The round being played, from 1.
    rounds: int
    totals: tuple[int, ...]
    paused: bool
    players: frozenset[int] = frozenset()  # The user ids of those who have not left it.


def progress_of(table: TableView) -> Progress:
    rounds = len(table.setup.rules.rounds)
    players = frozenset(seat.person.user_id for seat in table.seats if seat.in_game)
    return Progress(len(table.sheets) + 1, rounds, table.scores, table.status is Status.PAUSED, players)
