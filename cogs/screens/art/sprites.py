"""The table's parts, each drawn once. They are opaque and shared: paste them, never change them."""

from functools import cache, lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from PIL import Image

from cogs.screens.art.canvas import Canvas
from cogs.screens.art.colours import (
    BRASS,
    FELT,
    GOLD,
    PAPER,
    PURPLE,
    RAIL,
    Colour,
    blend,
    indexed,
    ink_of,
)
from cogs.screens.art.shapes import jester_cap, suit_shapes
from cogs.screens.art.text import fit, text_width
from game.cards import RANK_NAMES

CARD_WIDTH = 66
CARD_HEIGHT = 96  # A card and its shadow.
CARD_STEP = 48  # What shows of a covered card.
SHORT_HEIGHT = 66  # A card's height on a crowded table.
BADGE_WIDTH = 42
LABEL_HEIGHT = 38
CORNER = 20
_RADIUS = 9
_SHADOW = blend(FELT, RAIL, 5 / 7)


@lru_cache(maxsize=1024)
def card_sprite(
    rank: int, suit: int | None, joker: bool, under: Colour | None, covered: bool, two_colours: bool
) -> Image.Image:
    """A card, or a joker with as much as is known of what it stands for (rank 0 for nothing).

    `under` is the colour of the card that it overlaps, which shows behind its corners.
    """
    width = CARD_STEP if covered else CARD_WIDTH
    canvas = Canvas(width, CARD_HEIGHT, FELT)
    if under:
        _blank(canvas, -CARD_STEP, under)
    _blank(canvas, 0, PURPLE if joker else PAPER)
    x = (width + 1) / 2
    ink = PAPER if joker or suit is None else ink_of(suit, two_colours)
    if rank:
        canvas.squeezed_text(RANK_NAMES[rank], (x, 26), 46, 36, ink)
    if suit is None:
        canvas.shape(jester_cap(), (x, 66 if rank else 46), 40 if rank else width - 10, GOLD)
    elif joker:
        canvas.shape(suit_shapes()[suit], (x, 56), 20, ink)
        canvas.shape(jester_cap(), (x, 79), 23, GOLD)
    else:
        canvas.shape(suit_shapes()[suit], (x, 67), 35, ink)
    return indexed(canvas.finished())


@lru_cache(maxsize=256)
def short_card_sprite(rank: int, suit: int | None, joker: bool) -> Image.Image:
    """A card in about half the room. Its rank is as large as ever, and its colour helps the small suit."""
    canvas = Canvas(CARD_STEP, SHORT_HEIGHT, FELT)
    _blank(canvas, 0, PURPLE if joker else PAPER, CARD_STEP, SHORT_HEIGHT)
    x = CARD_STEP / 2
    ink = PAPER if joker or suit is None else ink_of(suit)
    canvas.squeezed_text(RANK_NAMES[rank], (x, 21), 46, 36, ink)
    if suit is None:
        canvas.shape(jester_cap(), (x, 50), 22, GOLD)
    else:
        canvas.shape(suit_shapes()[suit], (x, 50), 21, ink)
    return indexed(canvas.finished())


def _blank(
    canvas: Canvas, left: int, face: Colour, width: int = CARD_WIDTH, height: int = CARD_HEIGHT
) -> None:
    right, bottom = left + width, height - 3
    canvas.box((left, 3, right, height), _RADIUS, _SHADOW)
    canvas.box((left, 0, right, bottom), _RADIUS, blend(PAPER, RAIL, 0.6))
    canvas.box((left + 1.5, 1, right - 1, bottom - 1), _RADIUS - 1, face)


@lru_cache(maxsize=128)
def badge_sprite(number: int, height: int = CARD_HEIGHT) -> Image.Image:
    """A tab that sticks out from under a meld's first card."""
    canvas = Canvas(BADGE_WIDTH, height, FELT)
    y = height / 2 - 2
    canvas.box((0, y - 21, 2 * BADGE_WIDTH, y + 27), 18, _SHADOW)
    canvas.box((0, y - 24, 2 * BADGE_WIDTH, y + 24), 18, GOLD)
    canvas.squeezed_text(str(number), (BADGE_WIDTH / 2 + 1, y), 36, 32, RAIL)
    return indexed(canvas.finished())


@lru_cache(maxsize=128)
def label_sprite(text: str, width: int) -> Image.Image:
    shown, size = fit_label(text, width)
    canvas = Canvas(ceil(text_width(shown, size)) + 2, LABEL_HEIGHT, FELT, zoom=1)
    canvas.text(shown, (1, LABEL_HEIGHT / 2), size, PAPER, "l")
    return indexed(canvas.finished())


@lru_cache(maxsize=1024)
def fit_label(text: str, width: int) -> tuple[str, int]:
    return fit(text, width - 2, 30, 22)


def forget_names() -> None:
    label_sprite.cache_clear()
    fit_label.cache_clear()


class Frame(NamedTuple):
    """A rounded box of any size. Its colours are places in the palette."""

    corners: list[Image.Image]  # The left two from the top, then the right two.
    fill: int
    stripes: list[tuple[int, int]]  # Each line along the edges: how far in it lies, and its colour.


@cache
def felt_frame() -> Frame:
    return _frame([(0, 16, FELT)])


@cache
def rail_frame() -> Frame:
    return _frame([(4, 16, BRASS), (6, 14, RAIL)])


def _frame(boxes: list[tuple[int, int, Colour]]) -> Frame:
    """Cut up nested boxes, each given by its inset, radius and colour."""
    side = 2 * CORNER
    canvas = Canvas(side, side, RAIL)
    for inset, radius, colour in boxes:
        canvas.box((inset, inset, side - inset, side - inset), radius, colour)
    image = indexed(canvas.finished())
    corners = [image.crop((x, y, x + CORNER, y + CORNER)) for x, y in product((0, CORNER), repeat=2)]
    *edge, fill = image.crop((0, CORNER, CORNER, CORNER + 1)).tobytes()
    return Frame(corners, fill, [(inset, colour) for inset, colour in enumerate(edge) if colour != fill])
