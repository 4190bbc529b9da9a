"""The ground that a name stands for, and the spots inside it where words can go."""

from collections.abc import Sequence
from itertools import groupby
from math import dist
from typing import Any

import numpy as np
import shapely
from PIL import Image, ImageChops

from engine.core.memory import MAPS
from engine.parts.map import outlines
from engine.parts.map.atlas import search, shapes
from engine.parts.map.chart import Chart
from engine.parts.map.outlines import Shapes
from renderers.drawing.shapes import XY, Placed, centred
from renderers.map import land, tracing
from renderers.map.shades import Wash, opacity
from renderers.map.sheet import Sheet

_MOST_SPOTS = 120


def shapes_called(name: str, chart: Chart) -> Shapes:
    """The scenario's own area comes before a layer's, and that before a country."""
    sheet = Sheet.of(chart.grid)
    traced = (np.array(sheet.trace(area.outline, closed=True)) for area in chart.areas if area.name == name)
    if own := [shapely.Polygon((path - (0, sheet.height)) / (sheet.scale, -sheet.scale)) for path in traced]:
        return np.array(own, dtype=object)
    if layered := [tracing.shapes_of(f) for f in chart.features if f.name == name and f.form == "area"]:
        return np.concatenate(layered)
    country, none = search.country(name), np.array([], dtype=object)
    return shapes.countries_on(chart.grid).get(country.number, none) if country else none


@MAPS.keeps
def main_part(name: str, chart: Chart) -> Any:
    """The largest piece of it that is in the frame, in pixels. None if there is none."""
    return next(iter(largest(Sheet.of(chart.grid), shapes_called(name, chart))), None)


def largest(sheet: Sheet, areas: Shapes) -> list[Any]:
    """The few largest pieces in the frame, in pixels."""
    parts = outlines.within(sheet.grid, areas[np.argsort(-shapely.area(areas))[:6]])
    return list(tracing.in_pixels(sheet, parts[:3]))


def around(middle: XY, reach: float, steps: int = 8) -> list[XY]:
    """Spots on a mesh, the nearest first."""
    mesh = [(x * reach / steps, y * reach / steps) for x in range(-steps, steps + 1) for y in range(-steps, steps + 1)]
    return [(middle[0] + x, middle[1] + y) for x, y in sorted(mesh, key=lambda step: dist(step, (0, 0)))]


def inside(stamp: Image.Image, part: Any, middle: XY, share: float = 0.45) -> list[Placed]:
    """Wherever the stamp lies on a shape, but for its very ends."""
    spots = np.array(around(middle, min(part.area**0.5 * 0.7, 420)))
    probes = [(x * share * stamp.width, y * 0.35 * stamp.height) for x in (-1, 0, 1) for y in (-1, 1)]
    shapely.prepare(part)
    fits = np.all([shapely.contains_xy(part, spots + probe) for probe in probes], axis=0)
    return [centred(stamp, (x, y)) for x, y in spots[fits][:_MOST_SPOTS].tolist()]


def draw_washes(picture: Image.Image, chart: Chart, washes: Sequence[Wash]) -> None:
    """On a picture that has the map in its place. The atlas's lakes stay blue."""
    sheet = Sheet.of(chart.grid)
    for look, alike in groupby(sorted(washes, key=_look), key=_look):
        names = [wash.area for wash in alike]
        mask = tracing.mask_of(sheet, [np.concatenate([shapes_called(name, chart) for name in names])])
        if not set(names) & set(chart.names()):
            mask.paste(0, mask=land.water(chart, sheet))
        picture.paste(look.colour, (sheet.left, sheet.top), ImageChops.multiply(mask, opacity(look, sheet.size)))


def _look(wash: Wash) -> Wash:
    return wash._replace(area="", caption="")
