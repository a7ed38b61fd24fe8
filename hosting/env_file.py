"""Puts the token into `.env`, and leaves the rest of its text as it is."""

import getpass
import io
import os
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from dotenv.parser import parse_stream

from runtime.setting_sources import parse_env, read_text
from runtime.settings import SettingError, Settings

_KEY = "DISCORD_TOKEN"
_ASSIGNMENT = re.compile(
    rf"(?P<key>[\s\ufeff\u200b]*(?:export[ \t]+)?'?{_KEY}\b'?)"
    r"[^\r\n]*?(?P<note>[ \t]+#[^\r\n]*)?(?=[\r\n]|\Z)",
    re.IGNORECASE,
)


def token_in(settings: dict[str, str]) -> str | None:
    with suppress(SettingError):
        parsed = Settings.parse({_KEY: settings.get(_KEY)})
        return None if parsed.token_problem() else parsed.token
    return None


def saved_token(path: Path) -> str | None:
    """Raises SettingError if the file has a fault that a new token would not mend."""
    text = read_text(path)
    parse_env(with_token(text, "any"), path)
    with suppress(SettingError):
        return token_in(parse_env(text, path))
    return None


def with_token(text: str, token: str) -> str:
    """Every line that sets the token is changed, so that no old one is left behind."""
    done, rest, found = "", text, False
    while binding := next(parse_stream(io.StringIO(rest, newline="")), None):
        # Newer releases of dotenv skip a BOM.
        end = rest.index(binding.original.string) + len(binding.original.string)
        if line := _ASSIGNMENT.match(rest):
            # One line only: after an unclosed quote, the parser takes in the lines that follow.
            done, end, found = f"{done}{line['key']}={token}{line['note'] or ''}", line.end(), True
        else:
            done += rest[:end]
        rest = rest[end:]
    if found:
        return done + rest
    newline = first[0] if (first := re.search(r"\r\n|\r|\n", text)) else os.linesep
    unfinished = text and not text.endswith(("\r", "\n"))
    return f"{text}{newline if unfinished else ''}{_KEY}={token}{newline}"


def save_token(path: Path, token: str) -> None:
    """As UTF-8, for the owner alone. The file is the old one or the new one, whenever this is stopped."""
    content = with_token(read_text(path), token).encode()
    target = path.resolve()
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=".env.", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            if sys.platform == "win32":  # There a new file takes its folder's rights, whatever its mode.
                rights = ["/inheritance:r", "/grant:r", f"{getpass.getuser()}:F"]
                subprocess.run(["icacls", name, *rights], capture_output=True, check=False)
            file.write(content)
            file.flush()
            os.fsync(handle)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)
