"""What a table's channel has been sent."""

from dataclasses import dataclass


@dataclass(slots=True)
class Posts:
    message_id: int | None = None
    ping_id: int | None = None
    sheets: int = 0  # The final standings count as one more.
    notices: int = 0
    ping_key: str | None = None  # Of the call that the ping makes. Releases before schema 5 noted none.
