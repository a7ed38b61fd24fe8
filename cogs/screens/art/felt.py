"""Cards on the felt: the melds on the table, and the examples in the rules."""

from collections.abc import Sequence
from itertools import product

from PIL import Image

from cogs.screens.art.canvas import png
from cogs.screens.art.colours import PAPER, PURPLE, Colour, palette
from cogs.screens.art.layout import Layout, Style, arrange
from cogs.screens.art.sprites import (
    CORNER,
    SHORT_HEIGHT,
    Frame,
    badge_sprite,
    card_sprite,
    felt_frame,
    fit_label,
    label_sprite,
    rail_frame,
    short_card_sprite,
)
from cogs.screens.art.text import told_apart
from game.cards import JOKER, Card
from game.melds import Meld

_Group = list[Image.Image]  # Sprites that go side by side.
_TABLE_STYLES = (Style(), Style(gutter=150), Style(columns=2))
_CROWDED_STYLES = tuple(style._replace(card_height=SHORT_HEIGHT) for style in _TABLE_STYLES)
_WIDEST_UNCROWDED = 1000  # A phone shows a wider picture's ranks less than ten pixels high.


def melds_picture(rows: Sequence[tuple[str, Sequence[tuple[int, Meld]]]]) -> bytes:
    """Each owner's name and melds, with the number that the controls give each meld."""
    groups = [[[badge_sprite(number), *_fan(meld)] for number, meld in melds] for _, melds in rows]
    layout = _arranged(groups, _TABLE_STYLES, tallest=1.0)
    if layout.width > _WIDEST_UNCROWDED:
        groups = [[_short_meld(number, meld) for number, meld in melds] for _, melds in rows]
        layout = _arranged(groups, _CROWDED_STYLES, tallest=1.25)
    return _picture([name for name, _ in rows], groups, layout)


def examples_picture(
    rows: Sequence[tuple[str, Sequence[Meld | Sequence[Card]]]], two_colours: bool = False
) -> bytes:
    """Captioned groups of cards. Only a joker in a Meld shows what it stands for."""
    groups = [[_fan(group, two_colours) for group in row] for _, row in rows]
    return _picture([caption for caption, _ in rows], groups, _arranged(groups, [Style()], tallest=1.25))


def _short_meld(number: int, meld: Meld) -> _Group:
    cards = [short_card_sprite(*_face(meld, index, card)) for index, card in enumerate(meld.cards)]
    return [badge_sprite(number, SHORT_HEIGHT), *cards]


def _fan(group: Meld | Sequence[Card], two_colours: bool = False) -> _Group:
    cards = group.cards if isinstance(group, Meld) else group
    sprites = []
    under: Colour | None = None
    for index, card in enumerate(cards):
        sprites.append(card_sprite(*_face(group, index, card), under, index < len(cards) - 1, two_colours))
        under = PURPLE if card is JOKER else PAPER
    return sprites


def _face(group: Meld | Sequence[Card], index: int, card: Card) -> tuple[int, int | None, bool]:
    return (*_meaning(group, index), True) if card is JOKER else (card.rank, card.suit, False)


def _meaning(group: Meld | Sequence[Card], index: int) -> tuple[int, int | None]:
    """The rank and suit that a joker stands for, as far as its group says."""
    if not isinstance(group, Meld):
        return 0, None
    card = group.stands_for(index)
    return (group.rank, None) if card is None else (card.rank, card.suit)


def _arranged(rows: list[list[_Group]], styles: Sequence[Style], tallest: float) -> Layout:
    widths = [[sum(sprite.width for sprite in group) for group in groups] for groups in rows]
    return arrange(widths or [[]], styles, tallest)  # No rows: a bare rail, as high as one.


def _picture(labels: list[str], rows: list[list[_Group]], layout: Layout) -> bytes:
    image = Image.new("P", (layout.width, layout.height))
    image.putpalette(palette())
    _stretch(image, rail_frame(), 0, 0, layout.width, layout.height)
    labels = told_apart(labels, lambda label: fit_label(label, layout.panels[0].label_width))
    for label, groups, panel in zip(labels, rows, layout.panels, strict=False):
        _stretch(image, felt_frame(), panel.left, panel.top, panel.width, panel.height)
        image.paste(label_sprite(label, panel.label_width), panel.label_place)
        for group, (x, y) in zip(groups, panel.places, strict=True):
            for sprite in group:
                image.paste(sprite, (x, y))
                x += sprite.width
    return png(image, effort=1)


def _stretch(image: Image.Image, frame: Frame, left: int, top: int, width: int, height: int) -> None:
    """Fill a box with the frame's four corners, and its edges drawn out between them."""
    right, bottom = left + width, top + height
    image.paste(frame.fill, (left, top, right, bottom))
    for inset, colour in frame.stripes:
        for y in (top + inset, bottom - inset - 1):
            image.paste(colour, (left + inset, y, right - inset, y + 1))
        for x in (left + inset, right - inset - 1):
            image.paste(colour, (x, top + inset, x + 1, bottom - inset))
    places = product((left, right - CORNER), (top, bottom - CORNER))
    for corner, place in zip(frame.corners, places, strict=True):
        image.paste(corner, place)
