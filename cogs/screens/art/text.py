"""The font, and making any text drawable in it."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

CAP_HEIGHT = 0.711  # Of the font's size.
_FONT_FILE = Path(__file__).parent / "fonts" / "RobotoCondensed-Bold.ttf"
_LONGEST = 200  # More characters than any picture has room for.
_NO_GLYPH = "\uffff"


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so text measures the same everywhere.
    return ImageFont.truetype(_FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _glyph(character: str) -> bytes:
    return bytes(font(16).getmask(character))


def _drawable_character(character: str) -> str:
    if character.isspace():
        return " "
    # The plain form rescues the decorated alphabets that are popular in names.
    for form in (character, unicodedata.normalize("NFKC", character)):
        if all(_has_glyph(each) for each in form):
            return form
    return ""


def _has_glyph(character: str) -> bool:
    if unicodedata.category(character)[0] in "CM":  # Controls, and accents with no letter to join.
        return False
    return any(_glyph(character)) and _glyph(character) != _glyph(_NO_GLYPH)


def drawable(text: str) -> str:
    """The text on one line, less what the font lacks; "?" if that was all of it."""
    kept = "".join(map(_drawable_character, unicodedata.normalize("NFC", text[:_LONGEST])))
    return " ".join(kept.split()) or "?"


def text_width(text: str, size: int) -> float:
    return font(size).getlength(text)


def fit(text: str, width: float, size: int, smallest: int | None = None) -> tuple[str, int]:
    """Drawable text and a size that fit the width: shrunk as far as `smallest`, then cut short."""
    text = drawable(text)
    while size > (smallest or size) and text_width(text, size) > width:
        size -= 1
    shown = text
    while text and text_width(shown, size) > width:
        text = text[:-1].rstrip()
        shown = text + "…"
    return shown, size
