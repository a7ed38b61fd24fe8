"""Deletes a person's or a server's data."""

import secrets

from game.table.days import DAY
from storage import deletions, nights, settings, table_people
from storage.databases.database import Database, Session

SERVER_GRACE = 30 * DAY
_SCRUB_DUE = "scrub_due"
_BY_BOTH = "parts", "standings", "hidden", "players", "daily_entries"
_BY_PERSON = *_BY_BOTH, "preferences", "readers", "tallies", "daily_tries"
_BY_SERVER = (
    *_BY_BOTH,
    *("games", "records", "live_tables", "set_aside", "nights", "arranged_tables", "daily_posts", "servers"),
)


async def forget_person(database: Database, user_id: int) -> None:
    async with database.transaction() as session:
        await delete_person(session, user_id)
        await deletions.note(database, session, "person", user_id)


async def delete_person(session: Session, user_id: int) -> None:
    """Their score lines stay without a name or an id, so that everyone else's places still add up."""
    await session.execute("UPDATE results SET user_id = NULL WHERE user_id = ?", user_id)
    for name in _BY_PERSON:
        await session.execute(f"DELETE FROM {name} WHERE user_id = ?", user_id)
    await nights.forget(session, user_id)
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
    async with database.transaction(guild_id) as session:
        await delete_server(session, guild_id)
        await deletions.note(database, session, "server", guild_id)


async def delete_server(session: Session, guild_id: int) -> None:
    for name in ("scores", "results"):
        await session.execute(
            f"DELETE FROM {name} WHERE game_id IN (SELECT id FROM games WHERE guild_id = ?)", guild_id
        )
    await session.execute(
        "DELETE FROM readers WHERE game_id IN (SELECT game_id FROM records WHERE guild_id = ?)", guild_id
    )
    for name in ("live_tables", "set_aside"):
        await session.execute(
            f"DELETE FROM table_people WHERE table_id IN (SELECT id FROM {name} WHERE guild_id = ?)",
            guild_id,
        )
    await session.execute(
        "DELETE FROM night_people WHERE night_id IN (SELECT id FROM nights WHERE guild_id = ?)", guild_id
    )
    for name in _BY_SERVER:
        await session.execute(f"DELETE FROM {name} WHERE guild_id = ?", guild_id)
    await _note_scrub_due(session)


async def _note_scrub_due(session: Session) -> None:
    """Stored with the deletion, so that a crash cannot come between the two."""
    await settings.save_note(session, _SCRUB_DUE, secrets.token_hex(8))


async def scrub_if_due(database: Database) -> bool:
    """Clear the deletions so far out of the database's files. False if there were none."""
    if due := await settings.read_note(database, _SCRUB_DUE):
        await database.scrub()
        # A deletion made meanwhile has left another value, which stays.
        await database.execute("DELETE FROM meta WHERE name = ? AND value = ?", _SCRUB_DUE, due)
    return bool(due)
