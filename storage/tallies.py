"""What a person's mistakes cost in each of their last games. Only that person may be shown it."""

import json
from typing import NamedTuple

from game.advice.judging import Lesson
from game.records import tally
from game.records.tally import Tally
from storage.databases.database import Database, marks

SHOWN = 20
LOOKED_AT = 2 * SHOWN  # Some games have no round that counts.


class Recent(NamedTuple):
    tallies: list[Tally]  # Oldest first.
    untallied: list[int]  # The ids of games that the present judge has yet to go through.


async def recent(database: Database, user_id: int, since: float) -> Recent:
    """Of their last recorded games anywhere, daily deals apart."""
    rows = await database.fetch(
        "SELECT r.game_id, rounds, points, lessons, terms "
        "FROM readers r JOIN records k ON k.game_id = r.game_id "
        "LEFT JOIN tallies t ON t.user_id = r.user_id AND t.game_id = r.game_id AND judge = ? "
        "WHERE r.user_id = ? AND day IS NULL AND shown_from >= ? AND record IS NOT NULL "
        "ORDER BY ended_at DESC, r.game_id DESC LIMIT ?",
        *(tally.judge_fingerprint(), user_id, since, LOOKED_AT),
    )
    found = Recent([], [])
    for game_id, rounds, points, lessons, terms in reversed([row for row in rows if row[1] != 0][:SHOWN]):
        if rounds is None:
            found.untallied.append(game_id)
        else:
            counts = {Lesson(name): count for name, count in json.loads(lessons).items()}
            found.tallies.append(Tally(rounds, points, counts, terms))
    return found


async def keep(database: Database, user_id: int, game_id: int, made: Tally) -> None:
    """Nothing is kept if the person or the record has been deleted meanwhile."""
    async with database.transaction() as session:
        # This locks the reader's row, so a deletion comes wholly before or wholly after.
        sql = "UPDATE readers SET seat = seat WHERE user_id = ? AND game_id = ?"
        if await session.execute(sql, user_id, game_id):
            await session.execute("DELETE FROM tallies WHERE user_id = ? AND game_id = ?", user_id, game_id)
            await session.execute(
                f"INSERT INTO tallies VALUES ({marks(7)})",
                *(game_id, user_id, tally.judge_fingerprint()),
                *(made.rounds, made.points, json.dumps(made.lessons), made.terms),
            )
