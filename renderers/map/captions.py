"""Where the name of a line or an area could go."""

from collections.abc import Sequence
from math import atan2, degrees, dist

from PIL import Image

from engine.core.memory import MAPS
from engine.parts.map.chart import Course, Region
from renderers.drawing.shapes import XY, Placed, along, centred, towards
from renderers.drawing.text import text
from renderers.map import colours
from renderers.map.sheet import Sheet


@MAPS.keeps
def line_names(line: Course, sheet: Sheet) -> list[Placed]:
    colour = colours.WATER_NAME if line.kind == "river" else colours.CASING
    name = text(line.name, 30, colour, "italic", width=360, halo=3)
    return along_a_path(name, sheet.trace(line.path))


def along_a_path(name: Image.Image, path: Sequence[XY]) -> list[Placed]:
    """The name laid along each fairly straight stretch, on either side, from the middle outwards."""
    stops = list(along(path, 24))
    span = min(name.width // 24, len(stops) - 1)
    candidates = []
    for first in sorted(range(0, len(stops) - span, 2), key=lambda i: abs(2 * i + span - len(stops)))[:20]:
        start, end = sorted((stops[first], stops[first + span]))
        if dist(start, end) < 0.9 * 24 * span:
            continue
        turned = name.rotate(degrees(atan2(start[1] - end[1], end[0] - start[0])), Image.Resampling.BICUBIC, True)
        turned = turned.crop(turned.getchannel("A").getbbox())
        x, y = stops[first + span // 2]
        aside = (x + start[1] - end[1], y + end[0] - start[0])
        candidates += [centred(turned, towards((x, y), aside, distance)) for distance in (-26, 26)]
    return candidates


@MAPS.keeps
def area_names(area: Region, sheet: Sheet) -> list[Placed]:
    """The name wherever it lies inside the area, from the middle outwards."""
    wet = area.kind == "water"
    colour = colours.WATER_NAME if wet else colours.GREY
    name = text(area.name, 34 if wet else 29, colour, "italic", width=360, halo=0 if wet else 3)
    outline = [sheet.pixel(point) for point in area.outline]
    xs, ys = [round(x) for x, _ in outline], [round(y) for _, y in outline]
    middle = (sum(xs) / len(xs), sum(ys) / len(ys))
    points = [(x, y) for x in range(min(xs), max(xs), 30) for y in range(min(ys), max(ys), 30)]
    return [
        centred(name, (x, y))
        for x, y in sorted(points, key=lambda point: dist(point, middle))[:300]
        if all(_inside((x + share * name.width, y), outline) for share in (-0.5, 0, 0.5))
    ]


def _inside(point: XY, outline: Sequence[XY]) -> bool:
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in zip(outline, [*outline[1:], outline[0]], strict=True)
    )
    return crossings % 2 == 1
