"""Where things go on the table: a panel for each row, in the picture that a phone shows largest."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.screens.art.sprites import CARD_HEIGHT, LABEL_HEIGHT

_MARGIN = 12  # Around the panels.
_PADDING = 14  # Inside a panel, at the sides.
_PANEL_GAP = 6
_GROUP_GAP = 20
_HEAD = LABEL_HEIGHT + 6
_LINE_GAP = 9
_NARROWEST = 640  # Twice a phone's width, so that it is sharp there.
_WIDTH_STEP = 20


class Style(NamedTuple):
    columns: int = 1
    gutter: int = 0  # The room for labels to the left of the cards. With none, they go above.
    card_height: int = CARD_HEIGHT

    @property
    def line(self) -> int:
        return self.card_height + _LINE_GAP


class Panel(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    label_place: tuple[int, int]
    label_width: int
    places: list[tuple[int, int]]  # Each group's top left corner.


class Layout(NamedTuple):
    width: int
    height: int
    panels: list[Panel]


def arrange(rows: Sequence[Sequence[int]], styles: Sequence[Style], tallest: float) -> Layout:
    """Place each row's groups, given their widths, in the narrowest picture that is not too tall.

    A phone shows all pictures equally wide, so narrower means larger cards. `tallest` is a share
    of the width. Of the styles that fit, the first is used.
    """
    widest = max((group for groups in rows for group in groups), default=0)
    width = _NARROWEST
    while True:
        for style in styles:
            if widest <= _panel_width(width, style) - 2 * _PADDING - style.gutter:
                height = _height(rows, width, style)
                if height <= tallest * width:
                    return Layout(width, height, _grid(rows, width, style))
        width += _WIDTH_STEP


def _panel_width(width: int, style: Style) -> int:
    return (width - 2 * _MARGIN + _PANEL_GAP) // style.columns - _PANEL_GAP


def _wrap(groups: Sequence[int], width: int, style: Style) -> list[tuple[int, int]]:
    """Each group's top left corner within its panel."""
    start, end = _PADDING + style.gutter, _panel_width(width, style) - _PADDING
    x, y = start, 10 if style.gutter else _HEAD
    places = []
    for group in groups:
        if x + group > end:
            x, y = start, y + style.line
        places.append((x, y))
        x += group + _GROUP_GAP
    return places


def _shelves(rows: Sequence[Sequence[int]], width: int, style: Style) -> list[int]:
    """The height of each line of panels."""
    heights = [(_wrap(groups, width, style)[-1][1] if groups else _HEAD) + style.line for groups in rows]
    return [max(heights[first : first + style.columns]) for first in range(0, len(rows), style.columns)]


def _height(rows: Sequence[Sequence[int]], width: int, style: Style) -> int:
    return sum(shelf + _PANEL_GAP for shelf in _shelves(rows, width, style)) - _PANEL_GAP + 2 * _MARGIN


def _grid(rows: Sequence[Sequence[int]], width: int, style: Style) -> list[Panel]:
    panel_width = _panel_width(width, style)
    beside = (style.card_height - LABEL_HEIGHT) // 2 + 8
    label_top, label_width = (beside, style.gutter - 10) if style.gutter else (4, panel_width - 2 * _PADDING)
    shelves = _shelves(rows, width, style)
    panels = []
    for index, groups in enumerate(rows):
        shelf, column = divmod(index, style.columns)
        left = _MARGIN + column * (panel_width + _PANEL_GAP)
        top = _MARGIN + sum(shelves[:shelf]) + shelf * _PANEL_GAP
        # The last panel fills its line, so that an odd one leaves no hole.
        across = width - _MARGIN - left if index == len(rows) - 1 else panel_width
        label_place = (left + _PADDING, top + label_top)
        places = [(left + x, top + y) for x, y in _wrap(groups, width, style)]
        panels.append(Panel(left, top, across, shelves[shelf], label_place, label_width, places))
    return panels
