"""The brass frame and the title that the charts and the podium share."""

from cogs.screens.art.canvas import Canvas
from cogs.screens.art.colours import BRASS, GOLD, PAPER, RAIL, blend
from cogs.screens.art.text import fit

WIDTH = 800
MARGIN = 28
TITLE_Y = 52
_ZOOM = 2
MUTED = blend(RAIL, PAPER, 0.7)


def framed(height: int) -> Canvas:
    canvas = Canvas(WIDTH, height, RAIL, zoom=_ZOOM)
    canvas.box((4, 4, WIDTH - 4, height - 4), 16, BRASS)
    canvas.box((6, 6, WIDTH - 6, height - 6), 14, RAIL)
    return canvas


def write_title(canvas: Canvas, title: str, end: float) -> None:
    # Measured at the size it is drawn in, since each letter's rounding adds up over a long line.
    shown, size = fit(title, (end - MARGIN) * _ZOOM, 38 * _ZOOM, 26 * _ZOOM)
    canvas.text(shown, (MARGIN, TITLE_Y), size // _ZOOM, GOLD, "l")
