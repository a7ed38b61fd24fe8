"""Charts for a phone: few lines of grid, large type, and each name or figure beside what it belongs to."""

from collections.abc import Sequence
from itertools import count, cycle
from math import ceil, floor, inf
from statistics import fmean
from typing import NamedTuple

from cogs.screens.art.canvas import Canvas, Point, Shape, png
from cogs.screens.art.colours import FELT, PAPER, RAIL, Colour, blend
from cogs.screens.art.frame import MARGIN, MUTED, TITLE_Y, WIDTH, framed, write_title
from cogs.screens.art.shapes import markers
from cogs.screens.art.text import fit, text_width, told_apart

_HEIGHT = 600
_TOP, _BOTTOM = 112, 524  # The plot's edges.
_AXIS_SIZE = 27
_NAME_SIZE = 30
_NAME_WIDTH = 150
_NAME_PITCH = 42
_LEADER = 36  # From a line's end to its tag.
_TAG_RIGHT = WIDTH - 22
_TAG_INK = (6, 20, 18)
_MARKER = 20
_MOST_MARKED = 12  # Longer lines have a marker at their end only.
_MOST_STEPS = 7
_BARS_HEIGHT = 340
_BAR_PITCH = 120  # At most.
_LEAST_BAR_SCALE = 5  # So that a figure of 1 does not tower.
_GRID = blend(RAIL, PAPER, 0.14)
# Okabe and Ito's colour-blind-safe set, with white for black and the darker ones lightened for this ground.
_COLOURS = (
    (240, 170, 20),
    (110, 196, 244),
    (255, 255, 255),
    (222, 134, 184),
    (24, 184, 138),
    (244, 234, 90),
    (236, 104, 32),
    (92, 142, 240),
)


class _Line(NamedTuple):
    name: str
    name_size: int
    values: Sequence[float]
    colour: Colour
    marker: Shape


def _fit_name(name: str) -> tuple[str, int]:
    return fit(name, _NAME_WIDTH, _NAME_SIZE, 25)


def bar_chart(values: Sequence[int], title: str, first: str, last: str) -> bytes:
    """A low chart of bars from zero, each under its figure. `first` and `last` label its ends."""
    canvas, top, bottom = framed(_BARS_HEIGHT), _TOP + 12, _BARS_HEIGHT - 66
    write_title(canvas, title, WIDTH - MARGIN)
    pitch, scale = min(_BAR_PITCH, (WIDTH - 2 * MARGIN) / len(values)), max(_LEAST_BAR_SCALE, *values)
    left = (WIDTH - pitch * len(values)) / 2
    canvas.line([(left, bottom), (WIDTH - left, bottom)], 2, MUTED)
    for index, value in enumerate(values):
        x, y = left + pitch * (index + 0.5), bottom - (bottom - top) * value / scale
        if value:
            canvas.box((x - 0.38 * pitch, y - 1, x + 0.38 * pitch, bottom), 0, _COLOURS[0])
        canvas.squeezed_text(str(value), (x, y - 20), _AXIS_SIZE, pitch - 8, PAPER)
    canvas.text(first, (left, bottom + 32), _AXIS_SIZE, MUTED, "l")
    canvas.text(last, (WIDTH - left, bottom + 32), _AXIS_SIZE, MUTED, "r")
    return png(canvas.finished())


def line_chart(series: Sequence[tuple[str, Sequence[float]]], x_labels: Sequence[str], title: str) -> bytes:
    """Named lines of finite values. `x_labels[i]` goes under each line's point `i`, where there is room."""
    canvas = framed(_HEIGHT)
    names = told_apart([name for name, _ in series], _fit_name)
    lines = [
        _Line(*_fit_name(name), values, colour, marker)
        for name, (_, values), colour, marker in zip(names, series, cycle(_COLOURS), cycle(markers()))
        if values
    ]
    title_end: float = WIDTH - MARGIN
    if len(lines) == 1:
        # A lone line is named beside the title, which leaves it the whole width.
        tag_left = _tag_left(lines)
        _plot(canvas, lines, x_labels, WIDTH - MARGIN - 16)
        _tag(canvas, lines[0], tag_left, TITLE_Y)
        title_end = tag_left - 16
    elif lines:
        tag_left = _tag_left(lines)
        ends = _plot(canvas, lines, x_labels, tag_left - _LEADER)
        for line, (x, y), tag_y in zip(lines, ends, _spread([y for _, y in ends]), strict=True):
            canvas.line([(x, y), (tag_left + 2, tag_y)], 2, blend(RAIL, line.colour, 0.6))
            _tag(canvas, line, tag_left, tag_y)
        for line, end in zip(reversed(lines), reversed(ends), strict=True):
            _mark(canvas, line, end)
    if title:
        write_title(canvas, title, title_end)
    return png(canvas.finished())


def _plot(canvas: Canvas, lines: list[_Line], x_labels: Sequence[str], right: float) -> list[Point]:
    """Draw the axes and the lines, and return where each line ends."""
    ticks = _ticks([value for line in lines for value in line.values])
    left = MARGIN + max(text_width(_number(tick), _AXIS_SIZE) for tick in ticks) + 18
    longest = max(len(line.values) for line in lines)
    xs = [left + (right - left) * (i / (longest - 1) if longest > 1 else 0.5) for i in range(longest)]

    def y_of(value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    paths = [list(zip(xs, map(y_of, line.values), strict=False)) for line in lines]
    if len(lines) == 1 and longest > 1:
        canvas.polygon([*paths[0], (right, _BOTTOM), (left, _BOTTOM)], blend(RAIL, FELT, 0.45))
    for tick in ticks:
        canvas.line([(left, y_of(tick)), (right, y_of(tick))], 2, _GRID)
        canvas.text(_number(tick), (left - 18, y_of(tick)), _AXIS_SIZE, MUTED, "r")
    _label_x_axis(canvas, xs, x_labels)

    # The first line is drawn last, so that it lies on top.
    layers = list(zip(lines, paths, strict=True))[::-1]
    for line, path in layers:
        canvas.line(path, 5, line.colour)
    for line, path in layers:
        for point in path if len(path) <= _MOST_MARKED else path[-1:]:
            _mark(canvas, line, point)
    return [path[-1] for path in paths]


def _tag_left(lines: list[_Line]) -> float:
    widest = max(
        text_width(line.name, line.name_size) + text_width(_number(line.values[-1]), _NAME_SIZE)
        for line in lines
    )
    return _TAG_RIGHT - widest - 66


def _tag(canvas: Canvas, line: _Line, left: float, y: float) -> None:
    """A line's marker, name and last value, on its colour."""
    canvas.box((left, y - 19, _TAG_RIGHT, y + 19), 10, line.colour)
    canvas.shape(line.marker, (left + 20, y), _MARKER, RAIL)
    canvas.text(line.name, (left + 39, y), line.name_size, _TAG_INK, "l")
    canvas.text(_number(line.values[-1]), (_TAG_RIGHT - 10, y), _NAME_SIZE, _TAG_INK, "r")


def _mark(canvas: Canvas, line: _Line, at: Point) -> None:
    canvas.shape(line.marker, at, _MARKER + 6, RAIL)
    canvas.shape(line.marker, at, _MARKER, line.colour)


def _label_x_axis(canvas: Canvas, xs: list[float], labels: Sequence[str]) -> None:
    """Label from the right, so that it is never the newest label that gives way."""
    taken = inf
    for x, label in reversed(list(zip(xs, labels, strict=False))):
        if not label:
            continue
        shown, size = fit(label, 2 * min(x - 12, 90), _AXIS_SIZE, 22)
        half = text_width(shown, size) / 2
        middle = min(x, _TAG_RIGHT - half)
        if middle + half + 12 <= taken:
            canvas.line([(x, _BOTTOM), (x, _BOTTOM + 10)], 2, _GRID)
            canvas.text(shown, (middle, _BOTTOM + 36), size, MUTED)
            taken = middle - half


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
