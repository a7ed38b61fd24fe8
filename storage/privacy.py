"""Deletes a person's or a server's data.

Whatever grows with their history goes first, a little at a time, so that moves are saved in between.
One transaction then deletes the rest, and only that counts as the deletion.
"""

import secrets

from game.table.days import DAY
from storage import deletions, nights, settings, table_people
from storage.databases.database import Database, Session
from storage.schema import KEYS

SERVER_GRACE = 30 * DAY
_SCRUB_DUE = "scrub_due"
_BY_BOTH = "parts", "standings", "hidden", "players", "daily_entries"
_BY_PERSON = *_BY_BOTH, "preferences", "readers", "tallies", "daily_tries"
_BY_SERVER = (
    *_BY_BOTH,
    *("games", "records", "live_tables", "set_aside", "nights", "arranged_tables", "daily_posts", "servers"),
)
_PERSONS_HISTORY = "results", "parts", "readers", "daily_entries", "daily_tries"
_SERVERS_HISTORY = "games", "records", "nights", "parts", "standings", "daily_entries", "players"
# The rows that go with a table's row, and their column that has its key.
_DEPENDENTS = {
    "games": {"scores": "game_id", "results": "game_id"},
    "records": {"readers": "game_id"},
    "live_tables": {"table_people": "table_id"},
    "set_aside": {"table_people": "table_id"},
    "nights": {"night_people": "night_id"},
}
_ROWS_AT_ONCE = 40


def _removal(name: str) -> str:
    """A person's score lines stay without a name or an id, so that everyone else's places still add up."""
    return "UPDATE results SET user_id = NULL" if name == "results" else f"DELETE FROM {name}"


async def _thin_out(database: Database, name: str, column: str, id: int) -> None:
    """Remove the rows that have this id, until less than a batch is left."""
    some = f"SELECT {KEYS[name]} FROM {name} WHERE {column} = ? LIMIT {_ROWS_AT_ONCE}"
    by_key = " AND ".join(f"{each} = ?" for each in KEYS[name].split(", "))
    while len(keys := await database.fetch(some, id)) == _ROWS_AT_ONCE:
        async with database.transaction() as session:
            for dependent, reference in _DEPENDENTS.get(name, {}).items():
                await session.execute_many(f"DELETE FROM {dependent} WHERE {reference} = ?", keys)
            await session.execute_many(f"{_removal(name)} WHERE {by_key}", keys)


async def forget_person(database: Database, user_id: int) -> None:
    for name in _PERSONS_HISTORY:
        await _thin_out(database, name, "user_id", user_id)
    in_nights = True
    while in_nights:
        async with database.transaction() as session:
            in_nights = await nights.forget_in_some(session, user_id)
    async with database.transaction() as session:
        await delete_person(session, user_id)
        await deletions.note(database, session, "person", user_id)


async def delete_person(session: Session, user_id: int) -> None:
    for name in ("results", *_BY_PERSON):
        await session.execute(f"{_removal(name)} WHERE user_id = ?", user_id)
    while await nights.forget_in_some(session, user_id):
        pass
    naming = "SELECT id FROM set_aside JOIN table_people ON table_id = id WHERE user_id = ?"
    for (table_id,) in await session.fetch(naming, user_id):
        await session.execute("DELETE FROM set_aside WHERE id = ?", table_id)
        await table_people.write(session, table_id, ())
    await session.execute(  # An older release removes a game without its rows here.
        "DELETE FROM table_people WHERE user_id = ? AND table_id NOT IN (SELECT id FROM live_tables)",
        user_id,
    )
    await _note_scrub_due(session)


async def everyone(database: Database) -> set[int]:
    names = *_BY_PERSON, "results", "table_people", "night_people"
    rows = await database.fetch(" UNION ".join(f"SELECT user_id FROM {name}" for name in names))
    return {id for (id,) in rows if id is not None}


async def everywhere(database: Database) -> set[int]:
    rows = await database.fetch(" UNION ".join(f"SELECT guild_id FROM {name}" for name in _BY_SERVER))
    return {id for (id,) in rows}


async def servers(database: Database) -> dict[int, float | None]:
    """Each server with stored data, and when the bot was removed from it."""
    return {row[0]: row[1] for row in await database.fetch("SELECT guild_id, removed_at FROM servers")}


async def mark_removed(database: Database, guild_id: int, at: float | None) -> None:
    await database.execute("UPDATE servers SET removed_at = ? WHERE guild_id = ?", at, guild_id)


async def forget_server(database: Database, guild_id: int) -> None:
    for name in _SERVERS_HISTORY:
        await _thin_out(database, name, "guild_id", guild_id)
    async with database.transaction(guild_id) as session:
        await delete_server(session, guild_id)
        await deletions.note(database, session, "server", guild_id)


async def delete_server(session: Session, guild_id: int) -> None:
    for name, dependents in _DEPENDENTS.items():
        theirs = f"SELECT {KEYS[name]} FROM {name} WHERE guild_id = ?"
        for dependent, reference in dependents.items():
            await session.execute(f"DELETE FROM {dependent} WHERE {reference} IN ({theirs})", guild_id)
    for name in _BY_SERVER:
        await session.execute(f"DELETE FROM {name} WHERE guild_id = ?", guild_id)
    await _note_scrub_due(session)


async def _note_scrub_due(session: Session) -> None:
    """Stored with the deletion, so that a crash cannot come between the two."""
    await settings.save_note(session, _SCRUB_DUE, secrets.token_hex(8))


async def scrub_is_due(database: Database) -> bool:
    return bool(await settings.read_note(database, _SCRUB_DUE))


async def scrub_if_due(database: Database) -> None:
    """Clear the deletions so far out of the database's files."""
    if due := await settings.read_note(database, _SCRUB_DUE):
        await database.scrub()
        # A deletion made meanwhile has left another value, which stays.
        await database.execute("DELETE FROM meta WHERE name = ? AND value = ?", _SCRUB_DUE, due)
