"""Shapes in the map's metres, as paths and masks in pixels. Only a map of a real place imports this."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from PIL import Image, ImageDraw

from engine.core.memory import MAPS
from engine.parts.map.chart import Feature
from engine.parts.map.outlines import Shapes
from renderers.drawing.shapes import XY
from renderers.map.sheet import Sheet

SCALE = 2
"""Masks are drawn this many times as large, and reduced."""


@MAPS.keeps
def shapes_of(feature: Feature) -> Shapes:
    return np.asarray(shapely.get_parts(shapely.from_wkt(feature.shape)))


def in_pixels(sheet: Sheet, shapes: Shapes) -> Shapes:
    return np.asarray(shapely.transform(shapes, lambda xy: xy * (sheet.scale, -sheet.scale) + (0, sheet.height)))


def _runs(sheet: Sheet, lines: Shapes) -> list[list[float]]:
    """Each line as x and y in turn, at the mask's scale, without the points that fall on one pixel."""
    metres, owners = shapely.get_coordinates(lines, return_index=True)
    points = np.round((metres * (sheet.scale, -sheet.scale) + (0, sheet.height)) * SCALE)
    new = np.ones(len(points), bool)
    new[1:] = (points[1:] != points[:-1]).any(axis=1) | (owners[1:] != owners[:-1])
    ends, flat = np.cumsum(np.bincount(owners[new], minlength=len(lines))) * 2, points[new].ravel().tolist()
    return [flat[start:end] for start, end in zip([0, *ends.tolist()], ends.tolist(), strict=False)]


def _edges(shapes: Shapes) -> Shapes:
    return np.concatenate([shapes[shapely.get_dimensions(shapes) < 2], shapely.get_rings(shapes)])


def paths(sheet: Sheet, shapes: Shapes) -> list[list[XY]]:
    """Lines, and the outlines of areas."""
    runs = _runs(sheet, _edges(shapes))
    return [[(x / SCALE, y / SCALE) for x, y in zip(run[::2], run[1::2], strict=True)] for run in runs]


def blank(sheet: Sheet) -> Image.Image:
    return Image.new("L", (sheet.width * SCALE, sheet.height * SCALE))


def fill(mask: Image.Image, sheet: Sheet, shapes: Shapes, value: int = 255) -> None:
    """The largest goes first, since a smaller one may lie in its hole."""
    areas = shapes[shapely.get_dimensions(shapes) == 2]
    rings, owners = shapely.get_rings(areas[np.argsort(-shapely.area(areas), kind="stable")], return_index=True)
    draw, holes = ImageDraw.Draw(mask), np.diff(owners, prepend=-1) == 0
    for run, hole in zip(_runs(sheet, rings), holes.tolist(), strict=True):
        if len(run) > 4:
            draw.polygon(run, 255 - value if hole else value)
        elif not hole:
            draw.point(run, value)


def mask_of(sheet: Sheet, groups: Iterable[Shapes]) -> Image.Image:
    mask = blank(sheet)
    for shapes in groups:
        fill(mask, sheet, shapes)
    return mask.reduce(SCALE)


def lines_of(sheet: Sheet, groups: Sequence[Shapes], width: float, opacity: int = 255) -> Image.Image:
    """A mask of thin lines, quickly."""
    mask = blank(sheet)
    draw = ImageDraw.Draw(mask)
    for run in (run for shapes in groups for run in _runs(sheet, _edges(shapes)) if len(run) > 2):
        draw.line(run, opacity, round(width * SCALE))
    return mask.reduce(SCALE)
