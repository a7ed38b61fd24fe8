"""A line chart for a phone: few lines of grid, large type, and each name at the end of its line."""

from collections.abc import Sequence
from itertools import count, cycle
from math import ceil, floor, inf
from statistics import fmean

from cogs.art.canvas import Canvas, Point, Shape, png
from cogs.art.colours import BRASS, GOLD, PAPER, RAIL, Colour, blend
from cogs.art.shapes import markers
from cogs.art.text import fit, text_width

_WIDTH, _HEIGHT = 800, 600
_MARGIN = 28
_TOP, _BOTTOM = 112, 524  # Of the plot.
_AXIS_SIZE = 27
_NAME_SIZE = 30
_NAME_WIDTH = 170
_NAME_PITCH = 42
_LEADER = 36  # From a line's end to the marker by its name.
_MARKER = 20
_MOST_MARKED = 12  # Longer lines have a marker at their end only.
_MOST_STEPS = 7
_GRID = blend(RAIL, PAPER, 0.14)
_MUTED = blend(RAIL, PAPER, 0.7)
# Okabe and Ito's colour-blind-safe set, with white for black and the darker ones lightened for this ground.
_COLOURS = (
    (240, 170, 20),
    (110, 196, 244),
    (255, 255, 255),
    (222, 134, 184),
    (24, 184, 138),
    (244, 234, 90),
    (236, 104, 32),
    (66, 134, 226),
)


def line_chart(series: Sequence[tuple[str, Sequence[float]]], x_labels: Sequence[str], title: str) -> bytes:
    """Named lines of finite values. `x_labels[i]` goes under each line's point `i`, where there is room."""
    canvas = Canvas(_WIDTH, _HEIGHT, RAIL, zoom=2)
    canvas.box((4, 4, _WIDTH - 4, _HEIGHT - 4), 16, BRASS)
    canvas.box((6, 6, _WIDTH - 6, _HEIGHT - 6), 14, RAIL)
    if title:
        shown, size = fit(title, _WIDTH - 2 * _MARGIN, 38, 26)
        canvas.text(shown, (_MARGIN, 52), size, GOLD, "l")
    if drawn := [(name, values) for name, values in series if values]:
        _plot(canvas, drawn, x_labels)
    return png(canvas.finished())


def _plot(canvas: Canvas, series: list[tuple[str, Sequence[float]]], x_labels: Sequence[str]) -> None:
    names = [fit(name, _NAME_WIDTH, _NAME_SIZE, 25) for name, _ in series]
    lasts = [_number(values[-1]) for _, values in series]
    ticks = _ticks([value for _, values in series for value in values])
    left = _MARGIN + max(text_width(_number(tick), _AXIS_SIZE) for tick in ticks) + 18
    legend = max(text_width(*name) for name in names) + max(text_width(last, _NAME_SIZE) for last in lasts)
    right = _WIDTH - _MARGIN - legend - _LEADER - _MARKER - 14
    longest = max(len(values) for _, values in series)
    xs = [left + (right - left) * (i / (longest - 1) if longest > 1 else 1) for i in range(longest)]

    def y_of(value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        canvas.line([(left, y_of(tick)), (right, y_of(tick))], 2, _GRID)
        canvas.text(_number(tick), (left - 18, y_of(tick)), _AXIS_SIZE, _MUTED, "r")
    _label_x_axis(canvas, xs, x_labels)

    lines = [list(zip(xs, map(y_of, values), strict=False)) for _, values in series]
    styles = list(zip(lines, cycle(_COLOURS), cycle(markers())))
    heights = _spread([line[-1][1] for line in lines])
    for (line, colour, marker), (name, size), last, y in zip(styles, names, lasts, heights, strict=True):
        canvas.line([line[-1], (right + _LEADER, y)], 2, blend(RAIL, colour, 0.55))
        _mark(canvas, marker, (right + _LEADER, y), colour)
        canvas.text(name, (right + _LEADER + _MARKER, y), size, blend(colour, PAPER, 0.2), "l")
        canvas.text(last, (_WIDTH - _MARGIN, y), _NAME_SIZE, PAPER, "r")
    # The first series is drawn last, so that it lies on top.
    for line, colour, _ in reversed(styles):
        canvas.line(line, 5, colour)
    for line, colour, marker in reversed(styles):
        for point in line if len(line) <= _MOST_MARKED else line[-1:]:
            _mark(canvas, marker, point, colour)


def _mark(canvas: Canvas, marker: Shape, at: Point, colour: Colour) -> None:
    canvas.shape(marker, at, _MARKER + 6, RAIL)
    canvas.shape(marker, at, _MARKER, colour)


def _label_x_axis(canvas: Canvas, xs: list[float], labels: Sequence[str]) -> None:
    """Label from the right, so that it is never the newest label that gives way."""
    taken = inf
    for x, label in reversed(list(zip(xs, labels, strict=False))):
        if not label:
            continue
        shown, size = fit(label, 2 * min(x - 12, 90), _AXIS_SIZE, 22)
        half = text_width(shown, size) / 2
        if x + half + 12 <= taken:
            canvas.line([(x, _BOTTOM), (x, _BOTTOM + 10)], 2, _GRID)
            canvas.text(shown, (x, _BOTTOM + 36), size, _MUTED)
            taken = x - half


def _number(value: float) -> str:
    """Whole from 100 up, and with at most one decimal below."""
    rounded = round(value, 1 if abs(value) < 100 else 0)
    return ("−" if rounded < 0 else "") + f"{abs(rounded):.1f}".removesuffix(".0")


def _ticks(values: list[float]) -> range:
    """Round whole numbers that span the values."""
    low, high = min(values), max(values)
    if low == high:
        low, high = low - 1, high + 1
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= _MOST_STEPS)
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def _spread(wanted: list[float]) -> list[float]:
    """Heights in the same order as those wanted and near them, but a line of text apart."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    # Less the room for the labels above, the heights must not fall: pool neighbours until they do not.
    pools: list[list[float]] = []
    for place, index in enumerate(order):
        pools.append([wanted[index] - place * _NAME_PITCH])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    lowest = _BOTTOM - (len(wanted) - 1) * _NAME_PITCH
    starts = [max(_TOP, min(fmean(pool), lowest)) for pool in pools for _ in pool]
    return [starts[place] + place * _NAME_PITCH for place in map(order.index, range(len(wanted)))]
