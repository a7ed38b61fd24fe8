"""Makes again, in a database that has been brought back, the deletions that came after it was copied."""

import time
from pathlib import Path
from random import SystemRandom

from game import referee
from game.commands import Forget
from storage import deletions, privacy, table_people, tables
from storage.databases.database import Database
from storage.saver import Saver

Seat = tuple[int, int]  # A game's id, and a seat in it.


async def catch_up(database: Database, listed_beside: Path) -> int:
    """Returns how many people and places it deleted. No table may be running."""
    missed = await deletions.since(listed_beside, await deletions.reached(database))
    if not missed:
        return 0
    places = [
        id for id in await privacy.everywhere(database) if deletions.fingerprint("server", id) in missed
    ]
    people = [id for id in await privacy.everyone(database) if deletions.fingerprint("person", id) in missed]
    for place_id in places:
        async with database.transaction() as session:
            await privacy.delete_server(session, place_id)
    for user_id in people:
        await _forget(database, user_id)
    await deletions.reach(database, max(missed.values()))
    return len(places) + len(people)


async def nameless_seats(database: Database) -> set[Seat]:
    sql = "SELECT game_id, seat FROM results WHERE user_id IS NULL AND computer IS NULL"
    return {(game_id, seat) for game_id, seat in await database.fetch(sql)}


async def forget_holders(database: Database, seats: set[Seat]) -> int:
    """Older releases kept no list, so a seat that has lost its name since is the only trace."""
    sql, people = "SELECT user_id FROM results WHERE game_id = ? AND seat = ?", set()
    for seat in seats:
        if user_id := await database.value(sql, *seat):
            people.add(user_id)
    for user_id in people:
        await _forget(database, user_id)
    return len(people)


async def _forget(database: Database, user_id: int) -> None:
    for table_id in await table_people.tables_naming(database, user_id):
        if saved := await tables.load(database, table_id):
            wall = saved.reached or time.time()  # As of its save, so that nobody's time runs out.
            table = referee.apply(saved.table, Forget(user_id), wall, SystemRandom())
            await Saver(database).save(table, saved.revision, wall)
    async with database.transaction() as session:
        await privacy.delete_person(session, user_id)
        await privacy.delete_server(session, -user_id)  # Their DM with the bot.
