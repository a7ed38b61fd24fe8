"""Where things go on the table: a panel for each row, in the picture that a phone shows largest."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.art.sprites import CARD_HEIGHT, LABEL_HEIGHT

MARGIN = 12  # Around the panels.
PADDING = 14  # Inside a panel, at the sides.
LABEL_TOP = 4
_HEAD = LABEL_TOP + LABEL_HEIGHT + 2
_PANEL_GAP = 6
_GROUP_GAP = 16
_LINE = CARD_HEIGHT + 9
_NARROWEST = 640
_WIDTH_STEP = 20


class Panel(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    places: list[tuple[int, int]]  # Each group's top left corner, from the panel's.


class Layout(NamedTuple):
    width: int
    height: int
    panels: list[Panel]


def _wrap(groups: Sequence[int], room: int) -> list[tuple[int, int]]:
    places = []
    x, y = 0, _HEAD
    for group in groups:
        if x and x + group > room:
            x, y = 0, y + _LINE
        places.append((PADDING + x, y))
        x += group + _GROUP_GAP
    return places


def _grid(rows: Sequence[Sequence[int]], width: int, columns: int) -> Layout:
    panel_width = (width - 2 * MARGIN + _PANEL_GAP) // columns - _PANEL_GAP
    panels = []
    top = MARGIN
    for first in range(0, len(rows), columns):
        shelf = [_wrap(groups, panel_width - 2 * PADDING) for groups in rows[first : first + columns]]
        height = max(places[-1][1] + _LINE if places else _HEAD for places in shelf)
        for column, places in enumerate(shelf):
            left = MARGIN + column * (panel_width + _PANEL_GAP)
            last = column == len(shelf) - 1
            panels.append(Panel(left, top, width - MARGIN - left if last else panel_width, height, places))
        top += height + _PANEL_GAP
    return Layout(width, top - _PANEL_GAP + MARGIN, panels)


def arrange(rows: Sequence[Sequence[int]], tallest: float, most_columns: int) -> Layout:
    """Place each row's groups, given their widths, in the narrowest picture that is not too tall.

    A phone shows every picture equally wide, so narrower means larger cards. `tallest` is a share of the width.
    """
    widest = max((group for groups in rows for group in groups), default=0)
    width = _NARROWEST
    while True:
        for columns in range(1, most_columns + 1):
            if columns * (widest + 2 * PADDING + _PANEL_GAP) - _PANEL_GAP + 2 * MARGIN <= width:
                layout = _grid(rows, width, columns)
                if layout.height <= tallest * width:
                    return layout
        width += _WIDTH_STEP
