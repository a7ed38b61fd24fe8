"""Finds the token in what was pasted, and knows the portal's other codes by their shapes."""

import re

from runtime.settings import tidy

_TOKEN = r"[\w-]+\.[\w-]+\.[\w-]+"
_MIX_UPS = {
    "application-id": r"\d{17,20}",
    "public-key": r"[0-9a-fA-F]{64}",
    "client-secret": r"[\w-]{32}",
    "link": r"https?://.*",
}


def cleaned(pasted: str) -> str:
    text = tidy(re.sub(r"\x1b\[20[01]~", "", pasted))  # Some terminals mark where a paste begins and ends.
    text = re.sub(r"(?i)^(?:export\s+|set\s+)?DISCORD_TOKEN\s*[=:]|\s#.*", "", text)
    text = "".join(tidy(re.sub(r"(?i)^bot\s+", "", tidy(text))).strip("`<>").split())
    # Nothing shows when it is pasted, so people paste again.
    repeated = re.fullmatch(r"(.{14,}?)\1+", text)
    return repeated[1] if repeated and not mix_up(repeated[1]) else text


def mix_up(text: str) -> str | None:
    """What it is instead, unless it has a token's shape."""
    if re.fullmatch(_TOKEN, text, re.ASCII):
        return None
    if not text.strip("\x16"):  # Ctrl+V, in a console where that does not paste.
        return "nothing"
    return next((name for name, shape in _MIX_UPS.items() if re.fullmatch(shape, text)), "unknown")
