"""Where things go on the table: a panel for each row, in the picture that a phone shows largest."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.art.sprites import CARD_HEIGHT, LABEL_HEIGHT

_MARGIN = 12  # Around the panels.
_PADDING = 14  # Inside a panel, at the sides.
_PANEL_GAP = 6
_GROUP_GAP = 20
_LINE = CARD_HEIGHT + 9
_NARROWEST = 640  # Twice a phone's width, so that it is sharp there.
_WIDTH_STEP = 20


class Style(NamedTuple):
    columns: int = 1
    gutter: int = 0  # The room for labels to the left of the cards. With none, they go above.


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
                layout = _grid(rows, width, style)
                if layout.height <= tallest * width:
                    return layout
        width += _WIDTH_STEP


def _panel_width(width: int, style: Style) -> int:
    return (width - 2 * _MARGIN + _PANEL_GAP) // style.columns - _PANEL_GAP


def _grid(rows: Sequence[Sequence[int]], width: int, style: Style) -> Layout:
    panel_width = _panel_width(width, style)
    panels = []
    top = _MARGIN
    for first in range(0, len(rows), style.columns):
        shelf = [
            _panel(groups, _MARGIN + column * (panel_width + _PANEL_GAP), top, panel_width, style.gutter)
            for column, groups in enumerate(rows[first : first + style.columns])
        ]
        height = max(panel.height for panel in shelf)
        shelf[-1] = shelf[-1]._replace(width=width - _MARGIN - shelf[-1].left)
        panels += [panel._replace(height=height) for panel in shelf]
        top += height + _PANEL_GAP
    return Layout(width, top - _PANEL_GAP + _MARGIN, panels)


def _panel(groups: Sequence[int], left: int, top: int, width: int, gutter: int) -> Panel:
    start, end = left + _PADDING + gutter, left + width - _PADDING
    if gutter:
        label_top, label_width, y = top + 37, gutter - 10, top + 10
    else:
        label_top, label_width, y = top + 4, end - start, top + LABEL_HEIGHT + 6
    places = []
    x = start
    for group in groups:
        if x + group > end:
            x, y = start, y + _LINE
        places.append((x, y))
        x += group + _GROUP_GAP
    return Panel(left, top, width, y + _LINE - top, (left + _PADDING, label_top), label_width, places)
