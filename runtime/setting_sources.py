"""Where settings come from: a `.env` file, and the environment."""

import codecs
import io
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from dotenv.parser import parse_stream

from runtime.settings import DEFAULTS, PLACEHOLDER_TOKEN, SettingError, tidy
from storage.schema import sqlite_path

# What Notepad, TextEdit and browsers make of ".env", and the example filled in where it lay.
_MISNAMED = (".env.txt", "env.txt", "env", ".env.env", ".env.rtf", ".env.example")


def load(path: Path, environment: Mapping[str, str]) -> dict[str, str]:
    """The file's settings, overridden by the environment's."""
    return read_env_file(path) | _read_environment(environment)


def misnamed_file(path: Path) -> str | None:
    """Advice, if the settings seem to have been saved beside `path` under another name."""
    for name in _MISNAMED:
        with suppress(OSError, UnicodeDecodeError):
            other = path.with_name(name)
            text = _decode(other.read_bytes()) if other.is_file() else ""
            untouched = name == ".env.example" and PLACEHOLDER_TOKEN in text
            if not untouched and any(key in text.upper() for key in DEFAULTS):
                return f"{name} is not read: its settings belong in a file named exactly {path.name}"
    return None


def _read_environment(environment: Mapping[str, str]) -> dict[str, str]:
    """Docker and systemd pass on a file's lines with their comments, so those are read as in `.env`."""
    values = {}
    for name in sorted(environment, key=DEFAULTS.__contains__):  # The exact spelling comes last, and wins.
        key, raw = tidy(name).upper(), environment[name]
        if key in DEFAULTS and tidy(value := _uncommented(raw)):
            values[key] = raw if key == "DATABASE_URL" and _names_a_file(raw) else value
    return values


def _uncommented(raw: str) -> str:
    quoted = re.fullmatch(r"""(["'])(.*?)\1\s*(?:#.*)?""", raw.strip())
    return quoted[2] if quoted else re.sub(r"(?:^|\s)#.*", "", raw)


def _names_a_file(url: str) -> bool:
    """Games that are already kept under a name with " #" in it must not be left behind."""
    with suppress(ValueError, OSError):
        return bool((path := sqlite_path(tidy(url))) and path.is_file())
    return False


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return raw.decode("utf-32")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    if b"\0" in raw[:2]:
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252")


def read_text(path: Path) -> str:
    try:
        if path.is_dir():
            raise SettingError(f"{path} is a folder; move it away, and put the settings in a file so named")
        return _decode(path.read_bytes())
    except FileNotFoundError:
        if path.is_symlink():
            raise SettingError(f"{path} is a link to a file that does not exist") from None
        return ""
    except OSError as error:
        raise SettingError(f"{path} cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SettingError(f"{path} cannot be read; save it as UTF-8") from None


def read_env_file(path: Path) -> dict[str, str]:
    return parse_env(read_text(path), path)


def parse_env(content: str, path: Path) -> dict[str, str]:
    values = {}
    for binding in parse_stream(io.StringIO(content, newline=None)):
        if binding.error or (binding.key and binding.value is None):
            text = binding.original.string
            line = binding.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            key = next((f" ({key})" for key in DEFAULTS if key in text.upper()), "")
            raise SettingError(
                f"line {line} of {path}{key} is not KEY=value; check its quotes and its = sign"
            )
        if binding.key and binding.value is not None:
            # Older releases of dotenv take the comment in "KEY= # note" for the value.
            only_comment = re.match(r"[^=]*=\s+#", binding.original.string)
            values[tidy(binding.key).upper()] = "" if only_comment else binding.value
    return values
