"""People's preferences, servers' defaults and seasons, and the bot's own notes."""

from game.rules import Rules
from game.table.seats import Preferences, Setup, Speed, Wait
from storage import snapshot
from storage.databases.database import Database, Session

_PREFERENCES = "wait", "speed", "by_rank", "sort_chosen", "text_only", "two_colours", "large_cards"


async def read_preferences(database: Database, user_id: int) -> Preferences:
    sql = f"SELECT {', '.join(_PREFERENCES)} FROM preferences WHERE user_id = ?"
    for wait, speed, *switches in await database.fetch(sql, user_id):
        by_rank, sort_chosen, text_only, two_colours, large_cards = map(bool, switches)
        return Preferences(
            Wait(wait), by_rank if sort_chosen else None, text_only, two_colours, large_cards, Speed(speed)
        ).shared()
    return Preferences().shared()


async def save_preferences(database: Database, user_id: int, own: Preferences) -> None:
    switches = bool(own.by_rank), own.by_rank is not None, own.text_only, own.two_colours, own.large_cards
    updates = ", ".join(f"{each} = excluded.{each}" for each in _PREFERENCES)
    await database.execute(
        f"INSERT INTO preferences (user_id, {', '.join(_PREFERENCES)}) VALUES (?{', ?' * len(_PREFERENCES)}) "
        f"ON CONFLICT (user_id) DO UPDATE SET {updates}",
        *(user_id, own.wait, own.speed, *map(int, switches)),
    )


async def has_played(database: Database, user_id: int) -> bool:
    return bool(await database.fetch("SELECT 1 FROM results WHERE user_id = ? LIMIT 1", user_id))


async def offer_guide(database: Database, user_id: int) -> bool:
    """Whether to offer this person the guided round: once, and only if they have never played."""
    if await has_played(database, user_id):
        return False
    return bool(
        await database.execute(
            "INSERT INTO preferences (user_id, wait, by_rank, text_only, offered_guide) "
            "VALUES (?, ?, 0, 0, 1) "
            "ON CONFLICT (user_id) DO UPDATE SET offered_guide = 1 WHERE preferences.offered_guide = 0",
            *(user_id, Preferences().wait),
        )
    )


async def read_last_rules(database: Database, user_id: int) -> Rules | None:
    """The house rules that this person last dealt as a host."""
    text = await database.value("SELECT last_setup FROM preferences WHERE user_id = ?", user_id)
    return snapshot.decode_setup(text).rules if text else None


async def save_last_rules(database: Database, user_id: int, rules: Rules) -> None:
    await database.execute(
        "INSERT INTO preferences (user_id, wait, by_rank, text_only, last_setup) VALUES (?, ?, 0, 0, ?) "
        "ON CONFLICT (user_id) DO UPDATE SET last_setup = excluded.last_setup",
        *(user_id, Preferences().wait, snapshot.encode_setup(Setup(rules))),
    )


async def note_server(session: Session, guild_id: int) -> None:
    """Every server with stored data has a row, which is how its data is found and deleted later."""
    await session.execute("INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT DO NOTHING", guild_id)


async def read_defaults(database: Database, guild_id: int) -> Setup:
    text = await database.value("SELECT defaults FROM servers WHERE guild_id = ?", guild_id)
    return snapshot.decode_setup(text) if text else Setup()


async def save_defaults(database: Database, guild_id: int, setup: Setup) -> None:
    await database.execute(
        "INSERT INTO servers (guild_id, defaults) VALUES (?, ?) "
        "ON CONFLICT (guild_id) DO UPDATE SET defaults = excluded.defaults",
        *(guild_id, snapshot.encode_setup(setup)),
    )


async def read_zone(database: Database, guild_id: int) -> str | None:
    zone: str | None = await database.value("SELECT time_zone FROM servers WHERE guild_id = ?", guild_id)
    return zone


async def save_zone(database: Database, guild_id: int, zone: str) -> None:
    await database.execute(
        "INSERT INTO servers (guild_id, time_zone) VALUES (?, ?) "
        "ON CONFLICT (guild_id) DO UPDATE SET time_zone = excluded.time_zone",
        *(guild_id, zone),
    )


async def read_season(database: Database | Session, guild_id: int) -> int:
    return int(await database.value("SELECT season FROM servers WHERE guild_id = ?", guild_id) or 1)


async def start_season(database: Database, guild_id: int, season: int) -> bool:
    """Start this season if it is the next one, so that a doubled click starts only one."""
    async with database.transaction(guild_id) as session:
        await note_server(session, guild_id)
        sql = "UPDATE servers SET season = season + 1 WHERE guild_id = ? AND season = ?"
        return bool(await session.execute(sql, guild_id, season - 1))


async def read_note(database: Database | Session, name: str) -> str | None:
    note: str | None = await database.value("SELECT value FROM meta WHERE name = ?", name)
    return note


async def save_note(database: Database | Session, name: str, value: str) -> None:
    sql = "INSERT INTO meta VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
    await database.execute(sql, name, value)
