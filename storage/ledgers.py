"""What else is written when a table opens and closes, for each kind. Each is part of that transaction."""

from functools import singledispatch

from game.refusal import Refusal
from game.table.kind import Arranged, DailyDeal, Kind
from game.table.table import Table
from storage import arranged, daily, places
from storage.boards import results
from storage.databases.database import Session


@singledispatch
async def on_opening(kind: Kind, session: Session, table: Table, limit: int) -> None:
    count = "SELECT COUNT(*) FROM live_tables WHERE guild_id = ? AND is_open = 1 AND is_daily = 0"
    if await session.value(count, table.guild_id) >= limit:
        raise Refusal("too-many-tables", limit=limit)
    if not table.venue.bot_is_member:
        await places.note_visit(session, table.guild_id, table.time.on_wall(table.idleness.since))


@singledispatch
async def on_closing(kind: Kind, session: Session, table: Table, now: float) -> None:
    await results.record(session, table, now)


@on_opening.register
async def _begin_daily_deal(deal: DailyDeal, session: Session, table: Table, limit: int) -> None:
    await daily.begin(session, table, deal)


@on_closing.register
async def _finish_daily_deal(deal: DailyDeal, session: Session, table: Table, now: float) -> None:
    await daily.finish(session, table, deal)


@on_opening.register
async def _begin_arranged(kind: Arranged, session: Session, table: Table, limit: int) -> None:
    await arranged.begin(session, table)  # Its players have been promised a table, whatever the limit.


@on_closing.register
async def _finish_arranged(kind: Arranged, session: Session, table: Table, now: float) -> None:
    await results.record(session, table, now)
    await arranged.finish(session, table)
