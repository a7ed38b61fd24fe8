"""Reads SQL just far enough to tell code from literals and comments."""

import re
from functools import lru_cache
from itertools import count

# A doubled quote inside a literal reads as two literals side by side, which comes to the same.
_QUOTED = r"""'[^']*'|"[^"]*\""""
_COMMENT = r"--[^\n]*|/\*.*?\*/"
_TOKEN = re.compile(rf"(?P<comment>{_COMMENT})|{_QUOTED}|.", re.DOTALL)


def statements(script: str) -> list[str]:
    """The script's statements, without their comments."""
    found = [""]
    for token in _TOKEN.finditer(script):
        if token[0] == ";":
            found.append("")
        else:
            found[-1] += " " if token["comment"] else token[0]
    return [statement.strip() for statement in found if statement.strip()]


@lru_cache(maxsize=256)
def numbered(sql: str) -> str:
    """With PostgreSQL's `$1`, `$2`… for the `?` marks."""
    numbers = count(1)
    return _TOKEN.sub(lambda token: f"${next(numbers)}" if token[0] == "?" else token[0], sql)
