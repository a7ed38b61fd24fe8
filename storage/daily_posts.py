"""Each server's daily post: what was chosen for it, and the claim on each day's message."""

from enum import StrEnum
from typing import NamedTuple

from storage import settings
from storage.databases.database import Database, marks

MOST_UNPLAYED = 7


class Status(StrEnum):
    OFF = "off"
    ON = "on"
    REFUSED = "refused"  # Still on, though Discord refused the last message.
    UNPLAYED = "unplayed"  # This and the next have stopped by themselves.
    NO_CHANNEL = "no-channel"

    @property
    def is_on(self) -> bool:
        return self in (Status.ON, Status.REFUSED)


class DailyPost(NamedTuple):
    guild_id: int
    language: str  # That of the manager who set it up, for a server that has chosen none.
    revision: int = 0
    channel_id: int | None = None
    hour: int = 9
    status: Status = Status.OFF
    chosen_at: float = 0  # An hour that had passed by then is not made up for.
    unplayed: int = 0  # Messages since anyone here last played.
    day: int = 0  # The deal whose message was last claimed.
    posted_in: int = 0
    claimed_at: float = 0
    message_id: int | None = 0  # None until Discord has answered, and 0 if there is nothing to edit.
    shown: str = ""  # A digest of the message, so that a restart edits nothing in vain.


_COLUMNS = ", ".join(DailyPost._fields)


async def servers(database: Database) -> list[int]:
    return [guild_id for (guild_id,) in await database.fetch("SELECT guild_id FROM daily_posts")]


async def read(database: Database, guild_id: int) -> DailyPost | None:
    for row in await database.fetch(f"SELECT {_COLUMNS} FROM daily_posts WHERE guild_id = ?", guild_id):
        post = DailyPost(*row)
        return post._replace(status=Status(post.status))
    return None


async def choose(database: Database, guild_id: int, language: str, now: float, **choices: object) -> None:
    """Change these columns only, since a message may be on its way."""
    new, changes = DailyPost(guild_id, language), "".join(f", {name} = ?" for name in choices)
    async with database.transaction(guild_id) as session:
        await settings.note_server(session, guild_id)
        await session.execute(
            f"INSERT INTO daily_posts ({_COLUMNS}) VALUES ({marks(len(new))}) ON CONFLICT DO NOTHING", *new
        )
        await session.execute(
            f"UPDATE daily_posts SET revision = revision + 1, chosen_at = ?{changes} WHERE guild_id = ?",
            *(now, *choices.values(), guild_id),
        )


async def swap(database: Database, old: DailyPost, new: DailyPost) -> DailyPost | None:
    """Store `new` and give it back, unless a manager or another process has got there since `old`."""
    new = new._replace(revision=old.revision + 1)
    changes = ", ".join(f"{name} = ?" for name in DailyPost._fields)
    sql = f"UPDATE daily_posts SET {changes} WHERE guild_id = ? AND revision = ?"
    return new if await database.execute(sql, *new, old.guild_id, old.revision) else None


async def note_message(database: Database, post: DailyPost, message_id: int, shown: str = "") -> None:
    await database.execute(
        "UPDATE daily_posts SET revision = revision + 1, message_id = ?, shown = ? "
        "WHERE guild_id = ? AND day = ?",
        *(message_id, shown, post.guild_id, post.day),
    )


async def note_failure(database: Database, post: DailyPost, status: Status) -> None:
    """The status is left alone if a manager has chosen anew meanwhile."""
    await database.execute(
        "UPDATE daily_posts SET revision = revision + 1, message_id = 0, "
        "status = CASE WHEN chosen_at = ? THEN ? ELSE status END WHERE guild_id = ? AND day = ?",
        *(post.chosen_at, status, post.guild_id, post.day),
    )
