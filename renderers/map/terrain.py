"""The ground: relief, vegetation, water, roads and the grid. It is the same on every board of a game."""

from collections.abc import Sequence
from math import sin

from PIL import Image, ImageChops, ImageFilter

from engine.core.memory import STAMPS
from engine.parts.map.chart import AreaKind, Chart, LineKind, Region
from engine.parts.map.grid import SQUARE
from renderers.drawing.shapes import WHITE, XY, Colour, Pen, along, mix
from renderers.map import colours
from renderers.map.relief import Relief
from renderers.map.sheet import Sheet

COVER: dict[AreaKind, Colour] = {
    "fields": colours.FIELDS,
    "forest": colours.FOREST,
    "marsh": colours.MARSH,
    "urban": colours.URBAN,
}
# Each stroke is a colour, a width and, if it is dashed, the length of a dash. Later kinds are drawn over earlier ones.
STROKES: dict[LineKind, list[tuple[Colour, float, int]]] = {
    "river": [(colours.WATERLINE, 8, 0), (colours.SEA, 4, 0)],
    "border": [(colours.GREY, 4, 24)],
    "track": [(colours.CASING, 3, 12)],
    "railway": [(colours.INK, 6, 0), (WHITE, 3, 16)],
    "road": [(colours.CASING, 8, 0), (WHITE, 4, 0)],
    "highway": [(colours.CASING, 13, 0), (colours.HIGHWAY, 8, 0)],
}
# Pixels that an edge may wander. A coast may not, since places are put on it.
_RAGGEDNESS: dict[AreaKind, int] = {"forest": 13, "marsh": 8, "fields": 6}
_TILE = 40


def ground(chart: Chart, sheet: Sheet) -> Image.Image:
    relief = Relief(sheet, [area for area in chart.areas if area.kind == "hills"])
    picture = relief.tint()
    for kind in COVER:
        if areas := [area for area in chart.areas if area.kind == kind]:
            picture.paste(texture(kind, sheet.size), mask=mask_of(sheet, areas))
    picture = relief.shade(picture)
    # Rivers go under the sea and roads over it, so that a mouth ends at the coast and a causeway shows.
    draw_lines(picture, chart, sheet, ["river"])
    _draw_water(picture, chart, sheet)
    draw_grid(picture, sheet)
    draw_lines(picture, chart, sheet, [kind for kind in STROKES if kind != "river"])
    return picture


def texture(kind: AreaKind, size: tuple[int, int]) -> Image.Image:
    picture = Image.new("RGB", size)
    for x in range(0, size[0], _TILE):
        for y in range(0, size[1], _TILE):
            picture.paste(_tile(kind), (x, y))
    return picture


@STAMPS.keeps
def _tile(kind: AreaKind) -> Image.Image:
    pen = Pen(Image.new("RGB", (_TILE * 3, _TILE * 3), COVER[kind]), 3)
    for x, y in ((10, 10), (30, 30)):
        if kind == "forest":
            pen.disc((x, y), 4, None, colours.TREE, 1.5)
        elif kind == "marsh":
            pen.line([(x - 8, y + 3), (x + 8, y + 3)], colours.WATERLINE, 1)
            for lean in (-1, 0, 1):
                pen.line([(x + 2 * lean, y + 3), (x + 5 * lean, y - 4)], colours.WATERLINE, 1)
        elif kind == "fields":
            for row in (-5.5, 0.5, 6.5):
                pen.line([(x - 8, y + row), (x + 8, y + row)], colours.FURROW, 1)
        else:
            pen.line([(x + 0.5, 0), (x + 0.5, _TILE)], colours.LOWLAND, 2)
            pen.line([(0, y + 0.5), (_TILE, y + 0.5)], colours.LOWLAND, 2)
    return pen.finish()


def mask_of(sheet: Sheet, areas: Sequence[Region]) -> Image.Image:
    pen = Pen(Image.new("L", (sheet.width * 2, sheet.height * 2)), 2)
    for area in areas:
        outline = _rough(sheet.trace(area.outline, closed=True), sheet, _RAGGEDNESS.get(area.kind, 0))
        pen.polygon(outline, 0 if area.kind == "island" else 255)
    return pen.finish()


def _rough(path: Sequence[XY], sheet: Sheet, ragged: int = 0) -> list[XY]:
    """Nature has no smooth curves. The nudge depends only on the position, so outlines that meet still meet."""
    nudged = []
    for x, y in path:
        size = min(x, y, sheet.width - x, sheet.height - y, 24) / 24
        across = 2.5 * sin(y / 11 + x / 29) + 1.2 * sin(y / 4.3 - x / 7) + ragged * sin(y / 19 + 2 * sin(x / 47))
        down = 2.5 * sin(x / 13 - y / 23) + 1.2 * sin(x / 4.7 + y / 9) + ragged * sin(x / 21 + 2 * sin(y / 41))
        nudged.append((x + size * across, y + size * down))
    return nudged


def _draw_water(picture: Image.Image, chart: Chart, sheet: Sheet) -> None:
    water = mask_of(sheet, [area for area in chart.areas if area.kind in ("water", "island")])
    picture.paste(colours.SEA, mask=water)
    for blur, colour in (
        (30, mix(colours.SEA, colours.SHALLOWS, 0.5)),
        (10, colours.SHALLOWS),
        (1.2, colours.WATERLINE),
    ):
        near_land = water.filter(ImageFilter.GaussianBlur(blur)).point(lambda value: min((255 - value) * 4, 255))
        if colour != colours.WATERLINE:
            near_land = near_land.point(lambda value: 255 if value > 60 else 0)
        picture.paste(colour, mask=ImageChops.multiply(near_land, water))


def draw_grid(picture: Image.Image, sheet: Sheet) -> None:
    lines = Image.new("L", sheet.size)
    for metres, x in sheet.eastings():
        lines.paste(64 if metres % SQUARE else 200, (round(x) - 1, 0, round(x) + 1, sheet.height))
    for metres, y in sheet.northings():
        lines.paste(64 if metres % SQUARE else 200, (0, round(y) - 1, sheet.width, round(y) + 1))
    picture.paste(colours.GRID, mask=lines)


def draw_lines(picture: Image.Image, chart: Chart, sheet: Sheet, kinds: Sequence[LineKind]) -> None:
    pen = Pen.blank(sheet.width, sheet.height, scale=2)
    for kind in kinds:
        paths = [sheet.trace(line.path) for line in chart.lines if line.kind == kind]
        stroke(pen, kind, [_rough(path, sheet) for path in paths] if kind == "river" else paths)
    lines = pen.finish()
    picture.paste(lines, mask=lines)


def stroke(pen: Pen, kind: LineKind, paths: Sequence[Sequence[XY]], weight: float = 1) -> None:
    """All the casings go down before any fill, so that junctions are open."""
    for colour, width, dash in STROKES[kind]:
        for path in paths:
            if dash:
                stops = list(along(path, dash / 2))
                for start in range(0, len(stops) - 2, 3):
                    pen.line(stops[start : start + 3], colour, width * weight)
            elif path[1:]:
                pen.line(path, colour, width * weight)
