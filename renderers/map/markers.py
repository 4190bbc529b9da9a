"""What control and the teams put on the board: templates, arrows, flags, pins and status rings."""

from math import cos, dist, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.core.memory import STAMPS
from engine.parts.map.legend import Sign
from engine.parts.pictures import Look
from renderers.drawing.shapes import WHITE, XY, Colour, Pen, along, centred, towards
from renderers.drawing.text import text
from renderers.map import colours
from renderers.map.symbols import overprint

_SCALE = 2
_TINT, _BODY = 34, 150  # opacity of a template and of an arrow

Template = tuple[XY, float, Colour, bool]  # centre, radius, colour, and whether it is dashed
Advance = tuple[XY, XY, Colour]
Paths = tuple[tuple[XY, ...], ...]
Range = tuple[Paths, Paths, Colour, bool]  # a template that is not round: its inside and its rim, then as above


class Tints(NamedTuple):
    """The translucent pieces, which lie on the ground under everything else."""

    templates: tuple[Template, ...] = ()
    arrows: tuple[Advance, ...] = ()
    ranges: tuple[Range, ...] = ()


def rim(centre: XY, radius: float, steps: int) -> list[XY]:
    """Points round a circle, clockwise from the top."""
    turns = (2 * pi * step / steps for step in range(steps + 1))
    return [(centre[0] + radius * sin(turn), centre[1] - radius * cos(turn)) for turn in turns]


def _arrow_outline(start: XY, end: XY) -> list[XY]:
    length = dist(start, end) or 1
    x, y = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    neck = towards(end, start, min(58, length))
    half = [(start, 8), (neck, 15), (neck, 36)]
    one = [(point[0] + x * width, point[1] + y * width) for point, width in half]
    other = [(point[0] - x * width, point[1] - y * width) for point, width in reversed(half)]
    return [*one, end, *other]


def sheet_of(size: tuple[int, int], tints: Tints) -> Image.Image:
    """One layer the size of the map, which bounds what a large circle can cost."""
    templates, arrows, ranges = tints
    pen = Pen.blank(*size, scale=_SCALE)
    draw = ImageDraw.Draw(pen.image)
    for inside, _, colour, _ in ranges:
        for path in (path for path in inside if path[2:]):
            draw.polygon([(x * _SCALE, y * _SCALE) for x, y in path], (*colour, _TINT))
    # The largest goes first, since a later tint replaces an earlier one.
    for (x, y), radius, colour, _ in sorted(templates, key=lambda template: -template[1]):
        draw.ellipse([edge * _SCALE for edge in (x - radius, y - radius, x + radius, y + radius)], (*colour, _TINT))
    for centre, radius, colour, dashed in templates:
        if dashed:
            points = rim(centre, radius, 3 * max(round(radius / 5), 6))
            for first in range(0, len(points) - 1, 3):
                pen.line(points[first : first + 3], colour, 4)
        else:
            pen.disc(centre, radius + 2, None, colour, 4)
    for _, edge, colour, dashed in ranges:
        for path in edge:
            stops = list(along(path, 10))
            for stretch in [stops[first : first + 3] for first in range(0, len(stops), 3)] if dashed else [path]:
                pen.line([*stretch, stretch[-1]], colour, 4)
    for start, end, colour in arrows:
        outline = _arrow_outline(start, end)
        draw.polygon([(x * _SCALE, y * _SCALE) for x, y in outline], (*colour, _BODY))
        pen.line([*outline, *outline[:2]], WHITE, 2.5)
    return pen.finish()


@STAMPS.keeps
def flag(ink: Look) -> Image.Image:
    flies: dict[str, list[XY]] = {"square": [(52, 5), (52, 35)], "pointed": [(56, 20)]}
    cloth: list[XY] = [(8, 5), *flies.get(ink.shape, [(54, 5), (40, 20), (54, 35)]), (8, 35)]
    pen = Pen.blank(60, 64)
    pen.line([*cloth, *cloth[:2]], WHITE, 6)
    pen.line([(8, 1), (8, 64)], WHITE, 10)
    pen.polygon(cloth, ink.colour)
    pen.line([(8, 3), (8, 62)], colours.INK, 4.5)
    return pen.finish()


@STAMPS.keeps
def pin(look: Look) -> Image.Image:
    pen = Pen.blank(40, 54)
    for edge, ink in ((3, WHITE), (0, look.colour)):
        pen.disc((20, 20), 16 + edge, ink)
        pen.polygon([(6 - edge, 28), (34 + edge, 28), (20, 50 + edge)], ink)
    pen.disc((20, 20), 6, WHITE)
    return pen.finish()


@STAMPS.keeps
def ring_sign(ring: Sign) -> Image.Image:
    colour, hollow = ring.colour, ring.hollow
    pen = Pen.blank(40, 40)
    pen.disc((20, 20), 20, WHITE)
    pen.disc((20, 20), 18, WHITE if hollow else colour, colour, 3)
    stamp = pen.finish()
    overprint(stamp, text(ring.character, 27, colour if hollow else WHITE, "bold"), (20, 20))
    return stamp


def ringed(symbol: Image.Image, ring: Sign) -> Image.Image:
    radius = max(symbol.size) // 2 + 14
    stamp = _hoop(radius, ring).copy()
    for part, at in ((symbol, (radius + 6, radius + 6)), (ring_sign(ring), (2 * radius - 8, 20))):
        placed = centred(part, at)
        stamp.alpha_composite(part, (placed.left, placed.top))
    return stamp


@STAMPS.keeps
def _hoop(radius: int, ring: Sign) -> Image.Image:
    pen = Pen.blank(2 * radius + 12, 2 * radius + 12)
    middle = (radius + 6, radius + 6)
    pen.disc(middle, radius + 2, WHITE)
    pen.disc(middle, radius, None, ring.colour, 3.5 if ring.hollow else 8)
    return pen.finish()


def ghost(symbol: Image.Image) -> Image.Image:
    """On ground truth, a token where others believe it to be."""
    faded = symbol.copy()
    faded.putalpha(symbol.getchannel("A").point(lambda opacity: opacity // 2))
    return faded


@STAMPS.keeps
def vague_sample() -> Image.Image:
    return sheet_of((48, 48), Tints(templates=(((24, 24), 20, colours.INK, True),)))
