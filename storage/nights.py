"""Game nights, running and past. Each save is fenced by revision, as a table's is."""

import json
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import msgspec

from game.night import attending
from game.night.night import Ending, Night
from game.refusal import Refusal
from storage import arranged, settings, snapshot
from storage.databases.database import Database, Duplicate, Session
from storage.saver import Conflict

log = logging.getLogger(__name__)

FORMAT = 1  # The fields' names are the format, and a test pins them.
OPEN_ON_A_SERVER = 3
_BATCH = 5
_MALFORMED = msgspec.MsgspecError, ValueError, LookupError, TypeError


@dataclass(frozen=True, slots=True)
class NightPosts:
    """What Discord has been sent."""

    message_id: int | None = None
    edition: int = 0  # Of that message.
    litter: tuple[int, ...] = ()  # Earlier editions, to delete.
    calls: int = 0
    calling_at: float | None = None  # When the next call was sent, until its answer has come.
    event_id: int | None = None
    event_at: float | None = None  # The start that the event was last given or refused for, or 0 if unknown.


class SavedNight(NamedTuple):
    night: Night
    revision: int = 0
    posts: NightPosts = NightPosts()


def encode(night: Night) -> str:
    return snapshot.dump({"format": FORMAT, "night": night})


def decode(text: str) -> Night:
    return msgspec.convert(json.loads(text)["night"], Night)


async def _write_people(session: Session, night_id: int, user_ids: set[int]) -> None:
    await session.execute("DELETE FROM night_people WHERE night_id = ?", night_id)
    await session.execute_many("INSERT INTO night_people VALUES (?, ?)", [(night_id, id) for id in user_ids])


async def _insert(session: Session, night: Night) -> None:
    await session.execute(
        "INSERT INTO nights VALUES (?, ?, ?, 1, 0, NULL, ?, ?)",
        *(night.id, night.guild_id, night.channel_id, encode(night), snapshot.dump(NightPosts())),
    )


async def create(database: Database, night: Night) -> None:
    """Raises Conflict if the channel has one."""
    try:
        async with database.transaction(night.guild_id) as session:
            await settings.note_server(session, night.guild_id)
            await _insert(session, night)
            count = "SELECT COUNT(*) FROM nights WHERE guild_id = ? AND is_open = 1"
            if await session.value(count, night.guild_id) > OPEN_ON_A_SERVER:
                raise Refusal("too-many-nights", limit=OPEN_ON_A_SERVER)
    except Duplicate:
        raise Conflict from None


async def _update(session: Session, night: Night, revision: int) -> bool:
    played_at = night.ended_at if night.ending is Ending.PLAYED else None
    saved = await session.execute(
        "UPDATE nights SET is_open = ?, revision = revision + 1, played_at = ?, state = ? "
        "WHERE id = ? AND revision = ?",
        *(int(night.is_open), played_at, encode(night), night.id, revision),
    )
    if saved:
        await _write_people(session, night.id, night.people())
    return bool(saved)


async def save(database: Database, night: Night, revision: int, successor: Night | None = None) -> None:
    """Store it as `revision + 1`, with next week's night if this one has just ended."""
    async with database.transaction(night.guild_id) as session:
        if not await _update(session, night, revision):
            raise Conflict
        if successor:
            await _insert(session, successor)


async def save_posts(database: Database, night_id: int, posts: NightPosts) -> None:
    sql = "UPDATE nights SET posts = ? WHERE id = ? AND posts IS NOT NULL"
    await database.execute(sql, snapshot.dump(posts), night_id)


async def retire(database: Database, night: Night, revision: int) -> None:
    """For one that is over and has told its channel so. Nothing is kept of it but results."""
    seated = night.seated_ever()
    results = replace(
        night, calls=(), entrants=tuple(each for each in night.entrants if each.number in seated)
    )
    async with database.transaction(night.guild_id) as session:
        if not await _update(session, results, revision):
            raise Conflict
        await arranged.drop(session, [match.table_id for game in night.games for match in game])
        await session.execute("UPDATE nights SET posts = NULL WHERE id = ?", night.id)
        if await session.execute("DELETE FROM nights WHERE id = ? AND played_at IS NULL", night.id):
            await _write_people(session, night.id, set())


async def _set_aside(session: Session, night_id: int) -> None:
    """As an unreadable table is. It frees its channel, and `forget` still finds it."""
    log.error("night %s: set aside, since it is malformed", night_id)
    await session.execute(
        "INSERT INTO set_aside SELECT id, guild_id, channel_id, 'a malformed night', state "
        "FROM nights WHERE id = ?",
        night_id,
    )
    await session.execute("INSERT INTO table_people SELECT * FROM night_people WHERE night_id = ?", night_id)
    await session.execute("DELETE FROM nights WHERE id = ?", night_id)
    await _write_people(session, night_id, set())


async def load(database: Database, night_id: int) -> SavedNight | None:
    """A running one."""
    sql = "SELECT state, revision, posts FROM nights WHERE id = ? AND posts IS NOT NULL"
    for state, revision, posts in await database.fetch(sql, night_id):
        try:
            return SavedNight(decode(state), revision, msgspec.json.decode(posts, type=NightPosts))
        except _MALFORMED:
            async with database.transaction() as session:
                await _set_aside(session, night_id)
    return None


async def running(database: Database) -> list[tuple[int, int, int]]:
    """The id, server and revision of each."""
    rows = await database.fetch("SELECT id, guild_id, revision FROM nights WHERE posts IS NOT NULL")
    return [(id, guild_id, revision) for id, guild_id, revision in rows]


async def id_in_channel(database: Database, channel_id: int) -> int | None:
    sql = "SELECT id FROM nights WHERE channel_id = ? AND is_open = 1"
    found: int | None = await database.value(sql, channel_id)
    return found


async def any_played(database: Database, guild_id: int) -> bool:
    sql = "SELECT 1 FROM nights WHERE guild_id = ? AND played_at IS NOT NULL LIMIT 1"
    return bool(await database.value(sql, guild_id))


async def played(database: Database, guild_id: int, skip: int, count: int) -> list[Night]:
    """Newest first."""
    rows = await database.fetch(
        "SELECT state FROM nights WHERE guild_id = ? AND played_at IS NOT NULL "
        "ORDER BY played_at DESC, id DESC LIMIT ? OFFSET ?",
        *(guild_id, count, skip),
    )
    return [decode(state) for (state,) in rows]


async def read_played(database: Database, guild_id: int, night_id: int) -> Night | None:
    sql = "SELECT state FROM nights WHERE id = ? AND guild_id = ? AND played_at IS NOT NULL"
    state = await database.value(sql, night_id, guild_id)
    return decode(state) if state else None


async def every_played(database: Database, guild_id: int) -> AsyncIterator[Night]:
    """Oldest first. They are read in batches, so that moves are saved in between."""
    after = -1.0, 0
    while rows := await database.fetch(
        "SELECT played_at, id, state FROM nights WHERE guild_id = ? AND (played_at, id) > (?, ?) "
        "ORDER BY played_at, id LIMIT ?",
        *(guild_id, *after, _BATCH),
    ):
        after = rows[-1][0], rows[-1][1]
        for *_, state in rows:
            yield decode(state)


async def forget_in_some(session: Session, user_id: int) -> bool:
    """Call until it is False, when no night names them. One that is saved meanwhile is read again."""
    rows = await session.fetch(
        "SELECT id, state, revision FROM nights JOIN night_people ON night_id = id WHERE user_id = ? LIMIT ?",
        *(user_id, _BATCH),
    )
    for night_id, state, revision in rows:
        try:
            await _update(session, attending.forget(decode(state), user_id), revision)
        except _MALFORMED:
            await _set_aside(session, night_id)
    return bool(rows)
