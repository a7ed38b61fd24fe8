"""Which messages a table has in its channel."""

from dataclasses import dataclass

from storage.database import Database


@dataclass(slots=True)
class Posts:
    """What the channel has been sent."""

    message_id: int | None = None
    ping_id: int | None = None
    sheets: int = 0  # The final standings count as one more.
    notices: int = 0


async def save_posts(database: Database, table_id: int, posts: Posts) -> None:
    await database.execute(
        "UPDATE live_tables SET message_id = ?, ping_id = ?, sheets_posted = ?, notices_posted = ? "
        "WHERE id = ?",
        *(posts.message_id, posts.ping_id, posts.sheets, posts.notices, table_id),
    )
