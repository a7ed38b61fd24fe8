"""Smooth drawing. Pillow's shapes have hard edges, so they are drawn large and scaled down."""

from collections.abc import Iterable
from io import BytesIO

from PIL import Image, ImageDraw

from cogs.screens.art.colours import Colour
from cogs.screens.art.text import CAP_HEIGHT, font

Point = tuple[float, float]
Box = tuple[float, float, float, float]
Shape = list[list[Point]]  # Polygons within the square from -1 to 1, with y downward.


class Canvas:
    """A picture whose coordinates are those of the finished image. With no background it is transparent."""

    def __init__(self, width: int, height: int, background: Colour | None, zoom: int = 4) -> None:
        self._zoom = zoom
        self._image = Image.new(
            "RGB" if background else "RGBA", (width * zoom, height * zoom), background or 0
        )
        self._draw = ImageDraw.Draw(self._image)

    def _zoomed(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]

    def box(self, box: Box, radius: float, colour: Colour) -> None:
        left, top, right, bottom = (round(edge * self._zoom) for edge in box)
        self._draw.rounded_rectangle((left, top, right - 1, bottom - 1), round(radius * self._zoom), colour)

    def line(self, points: Iterable[Point], width: float, colour: Colour) -> None:
        self._draw.line(self._zoomed(points), colour, round(width * self._zoom), joint="curve")

    def polygon(self, points: Iterable[Point], colour: Colour) -> None:
        self._draw.polygon(self._zoomed(points), colour)

    def shape(self, shape: Shape, centre: Point, size: float, colour: Colour) -> None:
        for part in shape:
            self.polygon([(centre[0] + x * size / 2, centre[1] + y * size / 2) for x, y in part], colour)

    def text(self, text: str, at: Point, size: int, colour: Colour, align: str = "m") -> None:
        """Write with `at` halfway up the capitals, and at the left, middle or right: "l", "m" or "r"."""
        (origin,) = self._zoomed([(at[0], at[1] + size * CAP_HEIGHT / 2)])
        self._draw.text(origin, text, colour, font(size * self._zoom), anchor=align + "s")

    def squeezed_text(self, text: str, centre: Point, size: int, width: float, colour: Colour) -> None:
        """Write centred on the ink, made narrower rather than smaller if it is wider than `width`."""
        face = font(size * self._zoom)
        mask = Image.new("L", (round(face.getbbox(text)[2]), 2 * size * self._zoom))
        ImageDraw.Draw(mask).text((0, size * self._zoom * (1 + CAP_HEIGHT / 2)), text, 255, face, anchor="ls")
        left, _, right, _ = mask.getbbox() or (0, 0, mask.width, 0)
        fitted = (min(right - left, round(width * self._zoom)), mask.height)
        mask = mask.resize(fitted, box=(left, 0, right, mask.height))
        ((x, y),) = self._zoomed([centre])
        self._draw.bitmap((round(x - mask.width / 2), round(y - mask.height / 2)), mask, colour)

    def finished(self) -> Image.Image:
        return self._image.reduce(self._zoom)


def png(image: Image.Image, effort: int = 6) -> bytes:
    out = BytesIO()
    image.save(out, "PNG", compress_level=effort)
    return out.getvalue()
