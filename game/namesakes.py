"""Tells apart people whose names look the same."""

import unicodedata
from collections.abc import Mapping

LONGEST_NAME = 32


def look(name: str) -> str:
    """What is left of a name without case, spacing, decorated alphabets and what cannot be seen."""
    if not name.isascii():
        plain = unicodedata.normalize("NFKC", name)
        name = "".join([each for each in plain if unicodedata.category(each) not in ("Cf", "Mn")])
    return "".join(name.casefold().split())


def marked(name: str, mark: object) -> str:
    suffix = f" ({mark})"
    return name[: LONGEST_NAME - len(suffix)].rstrip() + suffix


def aliases(names: Mapping[int, str]) -> dict[int, str]:
    """Numbered names, by user id, for those who look like someone earlier. A newcomer renames nobody."""
    taken, found = set(), {}
    for user_id, name in names.items():
        number, seen = 1, look(name)
        while seen in taken:
            number += 1
            found[user_id] = marked(name, number)
            seen = look(found[user_id])
        taken.add(seen)
    return found
