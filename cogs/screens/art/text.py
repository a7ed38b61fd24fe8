"""The font, and making any text drawable in it."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

from anyascii import anyascii
from PIL import ImageFont

CAP_HEIGHT = 0.711  # A capital's height, as a share of the font's size.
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
    return anyascii(character) if character.isalnum() else ""


def _has_glyph(character: str) -> bool:
    if unicodedata.category(character)[0] in "CM":  # Controls, and accents with no letter to join.
        return False
    return any(_glyph(character)) and _glyph(character) != _glyph(_NO_GLYPH)


def _symbol_in_words(character: str) -> str:
    if own := _drawable_character(character):
        return own
    if unicodedata.category(character) != "So":
        return ""
    words = anyascii(character)  # An emoji comes as :its_name:, and a flag as two letters.
    return f" {words.strip(':').replace('_', ' ')} " if len(words) > 2 else words


def drawable(text: str) -> str:
    """The text on one line, with letters that the font lacks in Latin ones; "?" if nothing is left.

    Emojis are spelled out only where there are no letters, since they would crowd a name out.
    """
    text = unicodedata.normalize("NFC", text[:_LONGEST])
    kept = "".join(map(_drawable_character, text))
    if not any(map(str.isalnum, kept)):
        kept = "".join(map(_symbol_in_words, text))
    return " ".join(kept[:_LONGEST].split()) or "?"


def told_apart(
    names: Sequence[str], fitted: Callable[[str], tuple[str, int]], mark: Callable[[int], str] = "#{}".format
) -> list[str]:
    """The names, with their place in the list before those that would look the same once fitted."""
    labels = list(names)
    for _ in names:  # A numbered name can in turn look like someone else's.
        shown = [fitted(label)[0] for label in labels]
        alike = [index for index, each in enumerate(shown) if shown.count(each) > 1]
        if not alike:
            break
        for index in alike:
            labels[index] = f"{mark(index + 1)} {drawable(names[index])}"
    return labels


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
