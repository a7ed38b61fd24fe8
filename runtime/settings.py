"""Settings, from a `.env` file and the environment."""

import codecs
import io
import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from dotenv.parser import parse_stream

from storage.schema import sqlite_path

PLACEHOLDER_TOKEN = "paste-your-token-here"
DEFAULTS = {
    "DISCORD_TOKEN": "",
    "DATABASE_URL": "sqlite:///hollywood.db",
    "LOG_LEVEL": "INFO",
    "MAX_TABLES_PER_SERVER": "200",
    "MAX_CLICKS_PER_MINUTE": "240",
    "SHARD_COUNT": "",
    "SHARD_IDS": "",
    "METRICS_PORT": "",
    "METRICS_HOST": "127.0.0.1",
}
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_QUOTES = "\"'“”‘’"


class SettingError(ValueError):
    """A setting is wrong. The message names it, and never quotes a secret."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database_url: str = field(repr=False)
    log_level: str
    max_tables: int
    max_clicks: int
    shard_count: int | None
    shard_ids: list[int] | None
    metrics_port: int | None
    metrics_host: str

    @classmethod
    def parse(cls, settings: Mapping[str, object]) -> "Settings":
        """Check the settings. Keys may be in any case; an empty value means the default."""
        given = {key.upper(): _tidy(value) for key, value in settings.items() if value is not None}
        values = {key: given.get(key) or default for key, default in DEFAULTS.items()}

        def number(key: str, most: int = 10**9) -> int:
            if not re.fullmatch(r"[0-9]{1,10}", values[key]) or not 1 <= int(values[key]) <= most:
                raise SettingError(f"{key} must be a whole number from 1 to {most}, not {values[key][:20]!r}")
            return int(values[key])

        token = _tidy(re.sub(r"(?i)^bot\s+", "", values["DISCORD_TOKEN"]))
        if not re.fullmatch(r"[!-~]*", token):
            raise SettingError("DISCORD_TOKEN has a space or a stray character in it; copy the token again")
        try:
            sqlite_path(values["DATABASE_URL"])
        except ValueError as error:
            raise SettingError(f"DATABASE_URL {error}") from None
        if values["LOG_LEVEL"].upper() not in _LOG_LEVELS:
            raise SettingError(f"LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}")
        shard_count = number("SHARD_COUNT") if values["SHARD_COUNT"] else None
        return cls(
            token=token,
            database_url=values["DATABASE_URL"],
            log_level=values["LOG_LEVEL"].upper(),
            max_tables=number("MAX_TABLES_PER_SERVER"),
            max_clicks=number("MAX_CLICKS_PER_MINUTE"),
            shard_count=shard_count,
            shard_ids=_shard_ids(values["SHARD_IDS"], shard_count) if values["SHARD_IDS"] else None,
            metrics_port=number("METRICS_PORT", 65535) if values["METRICS_PORT"] else None,
            metrics_host=values["METRICS_HOST"],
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
        url = re.sub(r"(://[^:/]*:).*@", r"\1****@", self.database_url)
        values = (
            "(not set)" if self.token_problem() else "****",
            re.sub(r"(password=)[^&]*", r"\1****", url)
            if urlsplit(url).scheme != "sqlite"
            else self.database_url,
            self.log_level,
            self.max_tables,
            self.max_clicks,
            self.shard_count or "(automatic)",
            ",".join(map(str, self.shard_ids)) if self.shard_ids else "(all)",
            self.metrics_port or "(off)",
            self.metrics_host,
        )
        return dict(zip(DEFAULTS, values, strict=True))


def shard_of(guild_id: int, shard_count: int) -> int:
    return (guild_id >> 22) % shard_count


def _tidy(value: object) -> str:
    return re.sub("[\u200b\ufeff]", "", str(value)).strip().strip(_QUOTES).strip()


def _shard_ids(text: str, count: int | None) -> list[int]:
    if count is None:
        raise SettingError("SHARD_IDS needs SHARD_COUNT to be set too")
    ids: set[int] = set()
    for part in text.replace(",", " ").split() or [""]:
        found = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        if not found or not int(found[1]) <= int(found[2] or found[1]) < count:
            raise SettingError(f"SHARD_IDS must list shards from 0 to {count - 1}, such as 0,1 or 0-3")
        ids.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return sorted(ids)


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    if b"\0" in raw[:2]:
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252")


def read_env_file(path: Path) -> dict[str, str]:
    try:
        source = _decode(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, UnicodeDecodeError) as error:
        raise SettingError(f"{path} cannot be read ({type(error).__name__}); save it as UTF-8") from None
    values = {}
    for binding in parse_stream(io.StringIO(source, newline=None)):
        if binding.error or (binding.key and binding.value is None):
            text = binding.original.string
            line = binding.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            key = next((f" ({key})" for key in DEFAULTS if key in text.upper()), "")
            raise SettingError(
                f"line {line} of {path}{key} is not KEY=value; check its quotes and its = sign"
            )
        if binding.key and binding.value is not None:
            values[binding.key.upper()] = binding.value
    return values


def load(path: Path, environment: Mapping[str, str]) -> dict[str, str]:
    """The file's settings, overridden by the environment's."""
    return read_env_file(path) | {key: environment[key] for key in DEFAULTS if environment.get(key)}


class RedactingFormatter(logging.Formatter):
    """Keeps the bot's token, and interaction tokens in URLs, out of every log line and traceback."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = re.sub(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"]+", r"\1****", super().format(record))
        return line.replace(self._token, "****") if self._token else line
