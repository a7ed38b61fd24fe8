"""Names the packages that are missing. It runs before they are imported, so it needs none of them."""

import sys
from importlib.util import find_spec

NEEDED = {
    "discord": "discord.py",
    "aiohttp": "aiohttp",
    "aiosqlite": "aiosqlite",
    "anyascii": "anyascii",
    "filelock": "filelock",
    "fluent": "fluent.runtime",
    "msgspec": "msgspec",
    "openskill": "openskill",
    "orjson": "orjson",  # discord.py writes JSON with it where it is installed.
    "PIL": "pillow",
    "prometheus_client": "prometheus-client",
    "dotenv": "python-dotenv",
    "tzdata": "tzdata",
    "xlsxwriter": "XlsxWriter",
    "yarl": "yarl",
}


def require_packages() -> None:
    if missing := [package for module, package in NEEDED.items() if not find_spec(module)]:
        sys.exit(
            f"This Python lacks {', '.join(missing)}: run {sys.executable} -m pip install -r requirements.txt"
        )
