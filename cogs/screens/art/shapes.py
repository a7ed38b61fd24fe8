"""The outlines of the suits, the joker's cap, the podium's prizes and the chart's markers."""

from functools import cache
from math import cos, sin, tau

from cogs.screens.art.canvas import Point, Shape

_CURVE_STEPS = 20


def _curve(*points: Point) -> list[Point]:
    """Cubic Bézier curves end to end: a start, then two control points and an end for each."""
    found = []
    for first in range(0, len(points) - 1, 3):
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = points[first : first + 4]
        for step in range(_CURVE_STEPS + 1):
            t = step / _CURVE_STEPS
            a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            found.append((a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy))
    return found


def _mirrored(half: list[Point]) -> list[Point]:
    return half + [(-x, y) for x, y in reversed(half)]


def _ring(radii: list[float], x: float = 0, y: float = 0) -> list[Point]:
    """Corners at even angles and the given distances, clockwise from the top."""
    step = tau / len(radii)
    return [(x + radius * sin(i * step), y - radius * cos(i * step)) for i, radius in enumerate(radii)]


def _disc(x: float, y: float, radius: float) -> list[Point]:
    return _ring([radius] * 48, x, y)


@cache
def suit_shapes() -> tuple[Shape, ...]:
    """By suit number. A spade is one sharp mass and a club three parted balls, to differ in grey too."""
    spade = _curve(
        (0, -1.04), (0.25, -0.58), (0.88, -0.24), (0.88, 0.26), (0.88, 0.74), (0.26, 0.84), (0, 0.4)
    )  # fmt: skip
    heart = _curve(
        (0, -0.48), (0.18, -1.08), (0.98, -1.04), (0.98, -0.34), (0.98, 0.18), (0.3, 0.52), (0, 0.98)
    )  # fmt: skip
    diamond = _curve((0, -1.04), (0.24, -0.66), (0.52, -0.3), (0.84, 0), (0.52, 0.3), (0.24, 0.66), (0, 1.04))
    stem = _mirrored(_curve((0.09, -0.3), (0.06, 0.5), (0.12, 0.8), (0.4, 1)))
    arms = [(-0.5, 0.14), (0, 0.02), (0.5, 0.14), (0.5, 0.3), (0, 0.2), (-0.5, 0.3)]
    club = [_disc(0, -0.61, 0.42), _disc(-0.61, 0.22, 0.41), _disc(0.61, 0.22, 0.41), arms, stem]
    return [_mirrored(spade), stem], [_mirrored(heart)], club, [_mirrored(diamond)]


@cache
def jester_cap() -> Shape:
    """Floppy and lopsided, or it would pass for a king's crown."""
    left = _curve(
        (-0.48, 0.56), (-0.44, 0.1), (-0.62, -0.22), (-0.86, 0.12), (-0.94, -0.56), (-0.16, -0.56), (0, 0.56)
    )  # fmt: skip
    middle = _curve(
        (-0.3, 0.56), (-0.44, -0.5), (-0.06, -1.06), (0.5, -0.76), (0.06, -0.72), (0.2, -0.2), (0.3, 0.56)
    )  # fmt: skip
    band = _curve((0, 0.64), (0.2, 0.64), (0.4, 0.64), (0.5, 0.64), (0.64, 0.64), (0.64, 0.88), (0.5, 0.88))
    bells = [_disc(0.56, -0.72, 0.15), _disc(-0.85, 0.22, 0.15), _disc(0.85, 0.22, 0.15)]
    return [left, [(-x, y) for x, y in left], middle, _mirrored(band), *bells]


@cache
def disc() -> Shape:
    return [_disc(0, 0, 1)]


@cache
def crown() -> Shape:
    points = _mirrored([(0, -0.66), (0.36, 0.04), (0.86, -0.36), (0.66, 0.52)])
    band = _mirrored([(0.66, 0.62), (0.66, 0.8)])
    return [points, band, _disc(0, -0.7, 0.14), _disc(-0.86, -0.4, 0.13), _disc(0.86, -0.4, 0.13)]


@cache
def markers() -> tuple[Shape, ...]:
    """Eight shapes of about equal weight, one for each line of a chart."""
    triangle = _ring([1.2] * 3, y=0.2)
    bar = [(-1.0, -0.36), (1.0, -0.36), (1.0, 0.36), (-1.0, 0.36)]
    plus = [bar, [(y, x) for x, y in bar]]
    return (
        [_disc(0, 0, 0.9)],
        [[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)]],
        [triangle],
        [_ring([1.1] * 4)],
        [_ring([1.25, 0.56] * 5, y=0.08)],
        [[(x, -y) for x, y in triangle]],
        plus,
        [[((x - y) * 0.74, (x + y) * 0.74) for x, y in part] for part in plus],
    )
