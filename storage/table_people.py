"""Whom each saved game names, so that `forget` finds them all. It is written along with the game."""

import re
from collections.abc import Iterable

from storage.databases.database import Database, Session

# Up to format 3, every person was written like this. It also finds them in a game that is damaged.
_IN_OLDER_FORMATS = re.compile(r'\{"user":([0-9]{1,19}),')


async def write(session: Session, table_id: int, user_ids: Iterable[int]) -> None:
    await session.execute("DELETE FROM table_people WHERE table_id = ?", table_id)
    await session.execute_many("INSERT INTO table_people VALUES (?, ?)", [(table_id, id) for id in user_ids])


async def repair(database: Database, table_id: int, user_ids: set[int]) -> None:
    """For a game that an older release may have saved after the migration, during a deploy."""
    known = await database.fetch("SELECT user_id FROM table_people WHERE table_id = ?", table_id)
    if missing := user_ids.difference(user_id for (user_id,) in known):
        async with database.transaction() as session:
            sql = "INSERT INTO table_people VALUES (?, ?) ON CONFLICT DO NOTHING"
            await session.execute_many(sql, [(table_id, user_id) for user_id in missing])


async def tables_naming(database: Database, user_id: int) -> list[int]:
    sql = "SELECT id FROM table_people JOIN live_tables ON id = table_id WHERE user_id = ?"
    return [id for (id,) in await database.fetch(sql, user_id)]


async def fill(session: Session) -> None:
    """For the migration that makes the table."""
    for name in ("set_aside", "live_tables"):
        for (table_id,) in await session.fetch(f"SELECT id FROM {name}"):
            state = await session.value(f"SELECT state FROM {name} WHERE id = ?", table_id)
            found = {int(user_id) for user_id in _IN_OLDER_FORMATS.findall(str(state))}
            await write(session, table_id, [user_id for user_id in found if user_id < 2**63])
