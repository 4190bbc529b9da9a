"""Smooth shapes. Pillow does not anti-alias, so they are drawn large and reduced."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, cos, dist, floor, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.core.memory import STAMPS, own_size

Colour = tuple[int, int, int]
XY = tuple[float, float]
Box = tuple[int, int, int, int]  # left, top, right, bottom; the last two are outside it

WHITE: Colour = (255, 255, 255)
_STRIP = 100


@own_size.register
def _size_of_a_picture(picture: Image.Image) -> int:
    """Pillow gives a pixel one byte or four, and each row a pointer."""
    return (picture.width * (1 if picture.mode in ("1", "L", "P") else 4) + 8) * picture.height


class Placed(NamedTuple):
    stamp: Image.Image
    left: int
    top: int

    @property
    def box(self) -> Box:
        return self.left, self.top, self.left + self.stamp.width, self.top + self.stamp.height

    @property
    def centre(self) -> XY:
        return self.left + self.stamp.width / 2, self.top + self.stamp.height / 2

    def clipped(self, width: int, height: int) -> "Placed":
        """The part that lies on a picture of this size."""
        left, top, right, bottom = self.box
        if left >= 0 and top >= 0 and right <= width and bottom <= height:
            return self
        x, y = max(-left, 0), max(-top, 0)
        part = self.stamp.crop((x, y, max(x, min(right, width) - left), max(y, min(bottom, height) - top)))
        return Placed(part, left + x, top + y)

    def paste(self, picture: Image.Image) -> None:
        picture.paste(self.stamp, (self.left, self.top), self.stamp)


def centred(stamp: Image.Image, at: XY) -> Placed:
    return Placed(stamp, round(at[0] - stamp.width / 2), round(at[1] - stamp.height / 2))


def lay(stamp: Image.Image, part: Image.Image, at: XY) -> None:
    """Centre a part on a stamp that may itself be transparent."""
    placed = centred(part, at).clipped(*stamp.size)
    stamp.alpha_composite(placed.stamp, (placed.left, placed.top))


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`share` of the way from the first colour to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


class Pen:
    """Draws in final pixels on an image that is `scale` times as large."""

    def __init__(self, image: Image.Image, scale: int) -> None:
        self.image = image
        self.scale = scale
        self._draw = ImageDraw.Draw(image)

    @classmethod
    def blank(cls, width: int, height: int, scale: int = 3) -> "Pen":
        return cls(Image.new("RGBA", (width * scale, height * scale)), scale)

    @classmethod
    def thrifty(cls, width: int, height: int, scale: int, *colours: Colour) -> "Pen":
        """As `blank`, in a quarter of the memory, for a large stamp that has only these colours."""
        image = Image.new("P", (width * scale, height * scale))
        image.putpalette([0, 0, 0, 0, *(channel for colour in colours for channel in (*colour, 255))], "RGBA")
        return cls(image, scale)

    def line(self, points: Sequence[XY], colour: Colour | int, width: float) -> None:
        self._draw.line(self._scaled(points), colour, round(width * self.scale), joint="curve")

    def polygon(self, points: Sequence[XY], fill: Colour | int) -> None:
        self._draw.polygon(self._scaled(points), fill)

    def disc(self, at: XY, radius: float, fill: Colour | None, outline: Colour | None = None, width: float = 0) -> None:
        corners = self._scaled([(at[0] - radius, at[1] - radius), (at[0] + radius, at[1] + radius)])
        self._draw.ellipse(corners, fill, outline, round(width * self.scale))

    def slab(self, start: XY, end: XY, radius: float, fill: Colour) -> None:
        self._draw.rounded_rectangle(self._scaled([start, end]), radius * self.scale, fill)

    def finish(self) -> Image.Image:
        """A large one goes a strip at a time, since Pillow copies all of a transparent picture to reduce it."""
        (width, height), strip = self.image.size, _STRIP * self.scale
        mode = "RGBA" if self.image.mode == "P" else self.image.mode
        if height <= strip and mode == self.image.mode:
            return self.image.reduce(self.scale)
        finished = Image.new(mode, (-(-width // self.scale), -(-height // self.scale)))
        for top in range(0, height, strip):
            part = self.image.crop((0, top, width, min(top + strip, height))).convert(mode)
            finished.paste(part.reduce(self.scale), (0, top // self.scale))
        return finished

    def _scaled(self, points: Sequence[XY]) -> list[XY]:
        return [(x * self.scale, y * self.scale) for x, y in points]


def towards(start: XY, end: XY, distance: float) -> XY:
    share = distance / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def along(path: Sequence[XY], step: float) -> Iterator[XY]:
    """Evenly spaced points on a path."""
    ahead = 0.0
    for start, end in pairwise(path):
        length = dist(start, end)
        while ahead <= length:
            yield towards(start, end, ahead)
            ahead += step
        ahead -= length


def curve(before: XY, start: XY, end: XY, after: XY, steps: int) -> Iterator[XY]:
    """A smooth run from `start` up to `end`. Its tangents scale with its own length, so it never loops."""
    reach = dist(start, end) / 3
    leaving = towards(start, (start[0] + end[0] - before[0], start[1] + end[1] - before[1]), reach)
    arriving = towards(end, (end[0] + start[0] - after[0], end[1] + start[1] - after[1]), reach)
    for step in range(steps):
        t = step / steps
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        yield (
            a * start[0] + b * leaving[0] + c * arriving[0] + d * end[0],
            a * start[1] + b * leaving[1] + c * arriving[1] + d * end[1],
        )


def chit(left: float, top: float, right: float, bottom: float, upper: float, lower: float) -> list[XY]:
    """A rectangle whose `upper` and `lower` corners are cut by so much."""
    return [
        *((left, top + upper), (left + upper, top), (right - upper, top), (right, top + upper)),
        *((right, bottom - lower), (right - lower, bottom), (left + lower, bottom), (left, bottom - lower)),
    ]


def scaled_to_fit(symbol: Image.Image, width: float, height: float) -> Image.Image:
    scale = min(width / symbol.width, height / symbol.height)
    return symbol.resize((round(symbol.width * scale), round(symbol.height * scale)), Image.Resampling.LANCZOS)


def starburst(size: int, edge: Colour, fill: Colour) -> Image.Image:
    pen = Pen.blank(size, size)
    for colour, share in ((edge, 0.5), (fill, 0.41)):
        spokes = [(turn * pi / 8, size * share * (0.55 if turn % 2 else 1)) for turn in range(16)]
        pen.polygon([(size / 2 + cos(angle) * out, size / 2 + sin(angle) * out) for angle, out in spokes], colour)
    return pen.finish()


def pen_around(start: XY, end: XY, margin: int) -> tuple[Pen, XY, XY, int, int]:
    left, top = floor(min(start[0], end[0])) - margin, floor(min(start[1], end[1])) - margin
    pen = Pen.blank(ceil(abs(end[0] - start[0])) + 2 * margin, ceil(abs(end[1] - start[1])) + 2 * margin, scale=2)
    return pen, (start[0] - left, start[1] - top), (end[0] - left, end[1] - top), left, top


@STAMPS.keeps
def leader(start: XY, end: XY, colour: Colour, width: float = 3) -> Placed:
    """A line from a displaced symbol or label, with a dot on the spot that it belongs to."""
    pen, start, end, left, top = pen_around(start, end, 10)
    pen.line([start, end], WHITE, width + 3)
    pen.line([start, end], colour, width)
    pen.disc(end, width + 3, colour)
    return Placed(pen.finish(), left, top)


@STAMPS.keeps
def arrow(start: XY, end: XY, colour: Colour) -> Placed:
    """A dashed arrow, as APP-6 draws what is planned."""
    pen, start, end, left, top = pen_around(start, end, 22)
    neck = towards(end, start, min(28, dist(start, end)))
    x, y = (end[0] - neck[0]) * 0.55, (end[1] - neck[1]) * 0.55
    head = [end, (neck[0] - y, neck[1] + x), (neck[0] + y, neck[1] - x)]
    stops = list(along([neck, start], 8))
    pen.line([*head, *head[:2]], WHITE, 4)
    for ink, width in ((WHITE, 11), (colour, 7)):
        for dash in zip(stops[::3], stops[2::3], strict=False):
            pen.line(dash, ink, width)
    pen.polygon(head, colour)
    return Placed(pen.finish(), left, top)
