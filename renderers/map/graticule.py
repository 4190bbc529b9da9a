"""Lines of latitude and longitude, for a map that no UTM zone holds."""

from collections.abc import Iterator
from math import ceil, cos, floor, radians
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image

from engine.core.memory import MAPS
from engine.parts.map import earth, outlines
from engine.parts.map.grid import Grid
from engine.parts.map.outlines import Shapes
from renderers.drawing.placement import Space
from renderers.drawing.shapes import XY, Placed, centred
from renderers.drawing.text import text
from renderers.map import colours, tracing
from renderers.map.sheet import Sheet

_STEPS = (*(minutes / 60 for minutes in (0.25, 0.5, 1, 2, 5, 10, 15, 30)), 1, 2, 5, 10, 15, 30)  # degrees
_APART = 190  # pixels, at least
_DEGREE = 111_200  # metres


class _Line(NamedTuple):
    angle: float
    is_meridian: bool
    pieces: Shapes

    @property
    def name(self) -> str:
        return _name(self.angle, "EW" if self.is_meridian else "NS")


def globe(grid: Grid) -> Shapes:
    zero = earth.meridian(grid)
    return outlines.laid_on(grid, [shapely.box(zero - 180, -90, zero + 180, 90)])[0]


def is_polar(grid: Grid) -> bool:
    west, _, east, _ = earth.window(grid)
    return grid.projection == "azimuthal" and east - west == 360


def _name(angle: float, signs: str) -> str:
    degrees, seconds = divmod(round(abs(angle) * 3600), 3600)
    minutes = f"{seconds // 60:02}′" * bool(seconds) + f"{seconds % 60:02}″" * bool(seconds % 60)
    return f"{degrees}°{minutes}{signs[angle < 0] if degrees % 180 or seconds else ''}"


def _every(low: float, high: float, pixels_a_degree: float) -> list[float]:
    step = next((step for step in _STEPS if step * pixels_a_degree >= _APART), _STEPS[-1])
    return [count * step for count in range(ceil(low / step), floor(high / step) + 1)]


@MAPS.keeps
def _lines(sheet: Sheet) -> list[_Line]:
    grid, zero = sheet.grid, earth.meridian(sheet.grid)
    (west, south, east, north), pixels = earth.window(grid), _DEGREE * sheet.scale
    narrowing = 0 if is_polar(grid) else cos(radians((south + north) / 2))
    lons, lats = np.linspace(west, east, 181), np.linspace(south, north, 91)
    courses = [
        (earth.wrapped(lon), True, np.column_stack([np.full(91, lon - zero), lats]))
        for lon in _every(west + zero, east + zero - 1e-6, pixels * narrowing)
    ]
    courses += [
        (lat, False, np.column_stack([lons, np.full(181, lat)]))
        for lat in _every(south, north, pixels)
        if abs(lat) < 90
    ]
    whole = shapely.box(0, 0, grid.width, grid.height)
    return [
        _Line(angle, is_meridian, shapely.get_parts(shapely.linestrings(earth.from_meridian(grid, path)) & whole))
        for angle, is_meridian, path in courses
    ]


def draw(picture: Image.Image, sheet: Sheet) -> None:
    edge = [globe(sheet.grid)] if sheet.grid.projection == "world" else []
    picture.paste(
        colours.GRID, mask=tracing.lines_of(sheet, [*(line.pieces for line in _lines(sheet)), *edge], 1.5, 80)
    )


def _ends(sheet: Sheet, line: _Line) -> Iterator[XY]:
    for path in tracing.paths(sheet, line.pieces):
        yield from (*path[:1], *path[-1:])


def numbers(sheet: Sheet) -> list[Placed]:
    """In the margins, where each line leaves the map. Round a pole, meridians leave by every side."""
    space, polar, found = Space((0, 0, sheet.width + 120, sheet.height + 120)), is_polar(sheet.grid), []
    # A world map's meridians crowd together at its top and bottom.
    crowded = sheet.grid.projection == "world" and sheet.grid.width > 20_000_000
    for line in (line for line in _lines(sheet) if not (crowded and line.is_meridian and line.angle % 60)):
        stamp = text(f" {line.name} ", 30, colours.GREY, "bold")
        for x, y in _ends(sheet, line):
            on_side, on_end = min(x, sheet.width - x) < 1, min(y, sheet.height - y) < 3
            if not line.is_meridian and sheet.grid.projection == "world":
                on_side = not on_end
            if on_end and line.is_meridian:
                placed = centred(stamp, (x + 60, 36 if y < sheet.height / 2 else sheet.height + 84))
            elif on_side and line.is_meridian == polar:
                column = 34 if x < sheet.width / 2 else sheet.width + 86
                placed = centred(stamp.transpose(Image.Transpose.ROTATE_90), (column, y + 60))
            else:
                continue
            if space.choose([placed]):
                found.append(Placed(placed.stamp, placed.left + sheet.left - 60, placed.top + sheet.top - 60))
    return found


def rings(sheet: Sheet) -> Iterator[list[Placed]]:
    """Round a pole, a parallel is named on the map itself: for each, the places where its name could go."""
    for line in _lines(sheet) if is_polar(sheet.grid) else ():
        if not line.is_meridian:
            stamp = text(line.name, 27, colours.GRID, halo=2, halo_colour=colours.SHALLOWS)
            stops = [stop for path in tracing.paths(sheet, line.pieces) for stop in path]
            yield [centred(stamp, stop) for stop in sorted(stops, key=lambda xy: -xy[1])[:90:3]]
