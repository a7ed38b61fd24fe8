"""The settings: their defaults, their checks, and how they are shown without their secrets."""

import logging
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import IPv6Address

from storage.databases.postgres_address import PostgresAddress
from storage.schema import POSTGRES_SCHEMES, sqlite_path

PLACEHOLDER_TOKEN = "paste-your-token-here"
DEFAULTS = {
    "DISCORD_TOKEN": "",
    "DATABASE_URL": "sqlite:///hollywood.db",
    "BACKUPS": "on",
    "LOG_LEVEL": "INFO",
    "MAX_TABLES_PER_SERVER": "200",
    "MAX_CLICKS_PER_MINUTE": "240",
    "RECORD_DAYS": "365",
    "SHARD_COUNT": "",
    "SHARD_IDS": "",
    "METRICS_PORT": "",
    "METRICS_HOST": "127.0.0.1",
}
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_SWITCH = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(("off", "no", "false", "0"), False)
_MOST_SHARDS = 100_000  # Enough for 250 million servers.
_MOST_DAYS = 36_500
_QUOTES = "\"'“”‘’"


class SettingError(ValueError):
    """A setting is wrong. The message names it, and never quotes a secret."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database_url: str = field(repr=False)
    backups: bool
    log_level: str
    max_tables: int
    max_clicks: int
    record_days: int
    shard_count: int | None
    shard_ids: list[int] | None
    metrics_port: int | None
    metrics_host: str

    @classmethod
    def parse(cls, settings: Mapping[str, object]) -> "Settings":
        """Check the settings. Keys may be in any case; an empty value means the default."""
        given = {key.upper(): tidy(value) for key, value in settings.items() if value is not None}
        values = {key: given.get(key) or default for key, default in DEFAULTS.items()}

        def number(key: str, most: int = 10**9) -> int:
            if not re.fullmatch(r"[0-9]{1,10}", values[key]) or not 1 <= int(values[key]) <= most:
                raise SettingError(f"{key} must be a whole number from 1 to {most}, not {values[key][:20]!r}")
            return int(values[key])

        token = tidy(re.sub(r"(?i)^bot\s+", "", values["DISCORD_TOKEN"]))
        if not re.fullmatch(r"[!-~]*", token):
            raise SettingError("DISCORD_TOKEN has a space or a stray character in it; copy the token again")
        try:
            _check_database_url(values["DATABASE_URL"])
        except ValueError as error:
            raise SettingError(f"DATABASE_URL {error}") from None
        if values["LOG_LEVEL"].upper() not in _LOG_LEVELS:
            levels = ", ".join(_LOG_LEVELS)
            raise SettingError(f"LOG_LEVEL must be one of {levels}, not {values['LOG_LEVEL'][:20]!a}")
        if (backups := _SWITCH.get(values["BACKUPS"].lower())) is None:
            raise SettingError(f"BACKUPS must be on or off, not {values['BACKUPS'][:20]!a}")
        shard_count = number("SHARD_COUNT", _MOST_SHARDS) if values["SHARD_COUNT"] else None
        host = values["METRICS_HOST"]
        return cls(
            token=token,
            database_url=values["DATABASE_URL"],
            backups=backups,
            log_level=values["LOG_LEVEL"].upper(),
            max_tables=number("MAX_TABLES_PER_SERVER"),
            max_clicks=number("MAX_CLICKS_PER_MINUTE"),
            record_days=number("RECORD_DAYS", _MOST_DAYS),
            shard_count=shard_count,
            shard_ids=_shard_ids(values["SHARD_IDS"], shard_count) if values["SHARD_IDS"] else None,
            metrics_port=number("METRICS_PORT", 65535) if values["METRICS_PORT"] else None,
            metrics_host=_listening_host(host) if values["METRICS_PORT"] else host,
        )

    def token_problem(self) -> str | None:
        if not self.token:
            return "DISCORD_TOKEN is not set"
        return "DISCORD_TOKEN is still the example's placeholder" if self.token == PLACEHOLDER_TOKEN else None

    def serves(self, guild_id: int) -> bool:
        """Whether this server is on one of this process's shards."""
        if self.shard_ids is None or self.shard_count is None:
            return True
        return shard_of(guild_id, self.shard_count) in self.shard_ids

    def share(self) -> float:
        """This process's part of the whole bot."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids and self.shard_count else 1

    def shown(self) -> dict[str, object]:
        """The effective settings, without secrets."""
        values = (
            "(not set)" if self.token_problem() else "****",
            _masked(self.database_url),
            "on" if self.backups else "off",
            self.log_level,
            self.max_tables,
            self.max_clicks,
            self.record_days,
            self.shard_count or "(automatic)",
            ",".join(map(str, self.shard_ids)) if self.shard_ids else "(all)",
            self.metrics_port or "(off)",
            self.metrics_host,
        )
        return dict(zip(DEFAULTS, values, strict=True))


def shard_of(guild_id: int, shard_count: int) -> int:
    """A DM has a negative id in place of a server's, and its events go to shard 0."""
    return (max(0, guild_id) >> 22) % shard_count


def tidy(value: object) -> str:
    return re.sub("[\u200b\ufeff]", "", str(value)).strip().strip(_QUOTES).strip()


def _shard_ids(text: str, count: int | None) -> list[int]:
    if count is None:
        raise SettingError("SHARD_IDS needs SHARD_COUNT to be set too")
    ids: set[int] = set()
    for part in re.sub(r"\s*[-–]\s*", "-", text).replace(",", " ").split() or [""]:
        found = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        if not found or not int(found[1]) <= int(found[2] or found[1]) < count:
            raise SettingError(f"SHARD_IDS must list shards from 0 to {count - 1}, such as 0,1 or 0-3")
        ids.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return sorted(ids)


def _check_database_url(url: str) -> None:
    if (path := sqlite_path(url)) is None:
        PostgresAddress.parse(url)
    elif re.search(r"\?\w+=", path.name) and not os.path.lexists(path):
        # The options would become part of the name of a new, empty file.
        raise ValueError("takes no options for SQLite; remove the ? and what follows it")


def _listening_host(text: str) -> str:
    try:
        if ":" in text:
            return str(IPv6Address(text.removeprefix("[").removesuffix("]")))
        if re.fullmatch(rb"[\w.*-]+", text.encode("idna")):
            return text
    except ValueError:
        pass
    raise SettingError("METRICS_HOST must be an address or a name alone, such as 127.0.0.1 or 0.0.0.0")


def _masked(url: str) -> str:
    if not url.startswith(POSTGRES_SCHEMES):
        return url
    # Both at once, since either kind of password may hold what ends the other.
    secrets = [*re.finditer(r"://[^:/]*:(.*)@", url), *re.finditer(r"(?i)password=([^&]*)", url)]
    hidden = {index for secret in secrets for index in range(*secret.span(1))}
    return re.sub("\0+", "****", "".join("\0" if at in hidden else char for at, char in enumerate(url)))


class RedactingFormatter(logging.Formatter):
    """Keeps the bot's token, and interaction tokens in URLs, out of every log line and traceback."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = re.sub(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"]+", r"\1****", super().format(record))
        return line.replace(self._token, "****") if self._token else line
