"""The podium of a game night: the winners in the middle, each step under the names that share it."""

from collections.abc import Sequence
from itertools import islice
from string import ascii_lowercase
from typing import NamedTuple

from cogs.screens.art.canvas import Canvas, png
from cogs.screens.art.colours import BRASS, FELT, GOLD, PAPER, RAIL, Colour, blend
from cogs.screens.art.frame import MARGIN, MUTED, WIDTH, framed, write_title
from cogs.screens.art.shapes import crown, disc
from cogs.screens.art.text import fit, told_apart

_TOP = 96  # Below the title.
_FOOT = 40  # From the floor to the picture's edge.
_GAP = 10
_WIDEST_STEP = 360
_PADDING = 8
_MOST_LINES = 4
_SMALLEST = 28  # Still legible at a phone's width.
_LINE_PITCH = 1.2  # Of the type's size.
_CROWN = 76
_MEDAL = 66
_HEIGHTS = {1: 230, 2: 184, 3: 146}
_METALS: dict[int, Colour] = {1: GOLD, 2: (208, 216, 224), 3: (216, 142, 84)}


class _Step(NamedTuple):
    place: int
    names: Sequence[str]
    more: int  # How many names there is no room for.
    points: str

    @property
    def lines(self) -> int:
        return len(self.names) + bool(self.more)

    @property
    def name_size(self) -> int:
        return 36 if self.lines > 1 else 54 if self.place == 1 else 42

    @property
    def names_top(self) -> float:
        """Above the floor."""
        return _HEIGHTS[self.place] + 12 + self.lines * self.name_size * _LINE_PITCH


def podium_picture(steps: Sequence[tuple[int, Sequence[str], str]], title: str) -> bytes:
    """One to three steps, each a place from 1 to 3, the names that share it and a label for their points."""
    width = min(_WIDEST_STEP, (WIDTH - 2 * MARGIN - _GAP * (len(steps) + 1)) / len(steps))
    shown = _shown(sorted(steps, key=lambda step: step[0]), width - 2 * _PADDING)
    floor = _TOP + round(max(step.names_top + _CROWN * (step.place == 1) for step in shown))
    canvas = framed(floor + _FOOT)
    if title:
        write_title(canvas, title, WIDTH - MARGIN)
    for column, step in enumerate([*shown[1:2], shown[0], *shown[2:]]):
        x = WIDTH / 2 + (column - (len(shown) - 1) / 2) * (width + _GAP)
        _block(canvas, step, x, floor, width)
        _names(canvas, step, x, floor, width - 2 * _PADDING)
    canvas.box((MARGIN, floor, WIDTH - MARGIN, floor + 10), 5, BRASS)
    return png(canvas.finished())


def _shown(steps: Sequence[tuple[int, Sequence[str], str]], width: float) -> list[_Step]:
    # "+1" would take the line that the name itself could have.
    kept = [names if len(names) <= _MOST_LINES else names[: _MOST_LINES - 1] for _, names, _ in steps]
    everyone = [name for names in kept for name in names]
    labels = iter(told_apart(everyone, lambda name: fit(name, width, _SMALLEST), _letter))
    return [
        _Step(place, list(islice(labels, len(few))), len(names) - len(few), points)
        for (place, names, points), few in zip(steps, kept, strict=True)
    ]


def _letter(number: int) -> str:
    """On a podium, "#2" would be read as a place."""
    return f"({ascii_lowercase[number - 1]})"


def _block(canvas: Canvas, step: _Step, x: float, floor: float, width: float) -> None:
    left, right, top, metal = x - width / 2, x + width / 2, floor - _HEIGHTS[step.place], _METALS[step.place]
    canvas.box((left + 4, top + 6, right - 4, floor), 0, FELT)
    canvas.box((left + 4, top + 6, right - 4, top + 19), 0, blend(FELT, RAIL, 0.5))
    canvas.box((left, top, right, top + 13), 5, metal)
    medal = x, (top + floor) / 2 - 14
    canvas.shape(disc(), medal, _MEDAL, metal)
    canvas.shape(disc(), medal, _MEDAL - 8, blend(metal, RAIL, 0.35))
    canvas.shape(disc(), medal, _MEDAL - 12, metal)
    canvas.text(str(step.place), medal, 44, RAIL)
    if step.points:
        points, size = fit(step.points, width - 3 * _PADDING, 34, 24)
        canvas.text(points, (x, medal[1] + 60), size, PAPER)


def _names(canvas: Canvas, step: _Step, x: float, floor: float, width: float) -> None:
    top, pitch = floor - step.names_top, step.name_size * _LINE_PITCH
    if step.place == 1:
        canvas.shape(crown(), (x, top - _CROWN / 2), _CROWN, GOLD)
    for line, name in enumerate(step.names):
        shown, size = fit(name, width, step.name_size, _SMALLEST)
        canvas.text(shown, (x, top + (line + 0.5) * pitch), size, GOLD if step.place == 1 else PAPER)
    if step.more:
        canvas.text(f"+{step.more}", (x, top + (step.lines - 0.5) * pitch), step.name_size, MUTED)
