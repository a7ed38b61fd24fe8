"""The colours, and the one palette that the table's sprites share."""

from functools import cache

from PIL import Image

Colour = tuple[int, int, int]

PAPER = (255, 253, 247)
SPADES = (24, 26, 34)
# No suit is green, which means advice. Red and orange differ in lightness, for eyes that confuse their hues.
HEARTS = (196, 14, 54)
CLUBS = (20, 84, 214)
DIAMONDS = (214, 108, 0)
SUIT_COLOURS = (SPADES, HEARTS, CLUBS, DIAMONDS)
_BLACK_AND_RED = (SPADES, HEARTS, SPADES, HEARTS)
PURPLE = (92, 40, 160)
GOLD = (255, 204, 77)
BRASS = (176, 146, 72)
FELT = (19, 96, 70)
RAIL = (11, 42, 35)

# Each pair of colours that meet at a smoothed edge, and how many shades lie from one to the other.
_BLENDS = (
    *((PAPER, suit, 16) for suit in SUIT_COLOURS),
    (PAPER, FELT, 16),
    (PAPER, RAIL, 16),
    (PAPER, PURPLE, 16),
    (GOLD, PURPLE, 16),
    (GOLD, RAIL, 16),
    (GOLD, FELT, 12),
    (BRASS, RAIL, 8),
    (FELT, RAIL, 8),
    (PURPLE, RAIL, 8),
)


def ink_of(suit: int, two_colours: bool = False) -> Colour:
    return (_BLACK_AND_RED if two_colours else SUIT_COLOURS)[suit]


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


@cache
def palette() -> bytes:
    shades = (blend(start, end, i / (steps - 1)) for start, end, steps in _BLENDS for i in range(steps))
    return b"".join(map(bytes, dict.fromkeys(shades)))


def indexed(image: Image.Image) -> Image.Image:
    """The image in the shared palette, where pasting is a plain copy and a pixel is one byte to compress."""
    # Pillow keeps a lookup table on the palette's image, so threads must not share one.
    holder = Image.new("P", (1, 1))
    holder.putpalette(palette())
    return image.convert("RGB").quantize(palette=holder, dither=Image.Dither.NONE)
