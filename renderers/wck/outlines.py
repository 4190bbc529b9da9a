"""The shape of each area on the picture: the rules' own cells, bent a little so that they look like country."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, dist, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.rules.wck import geography
from engine.rules.wck.board import Chart
from renderers.drawing.shapes import XY

WIDTH = 1600
_STEP = 7  # pixels between the points of a border


class Border(NamedTuple):
    areas: frozenset[str]
    points: list[XY]


@dataclass
class Outlines:
    height: int
    polygons: dict[str, list[list[XY]]]
    borders: list[Border]

    @classmethod
    def of(cls, chart: Chart) -> "Outlines":
        scale = WIDTH / chart.width
        shapes = cls(round(chart.height * scale), {region.id: [] for region in chart.regions}, [])
        seeds = {region.id: [(x * scale, y * scale) for x, y in region.points] for region in chart.regions}
        for cell in geography.cells(seeds, WIDTH, shapes.height):
            edges = [(beyond, list(shapes._bent(start, end))) for start, end, beyond in cell.edges()]
            shapes.polygons[cell.area].append([point for _, points in edges for point in points])
            shapes.borders += [Border(frozenset((cell.area, to)), points) for to, points in edges if cell.area < to]
        return shapes

    def _bent(self, start: XY, end: XY) -> Iterator[XY]:
        """The whole sheet is warped smoothly, so areas that share a border still do."""
        steps = max(ceil(dist(start, end) / _STEP), 1)
        for step in range(steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            hold = max(min(x, y, WIDTH - x, self.height - y, 40), 0) / 40
            yield x + hold * _ripple(y, x), y + hold * _ripple(x + 500, y)

    def mask(self, area: str) -> tuple[Image.Image, int, int]:
        """White inside the area, with its left and top on the map."""
        xs, ys = zip(*(point for polygon in self.polygons[area] for point in polygon), strict=True)
        left, top = int(min(xs)), int(min(ys))
        mask = Image.new("L", (ceil(max(xs)) - left + 1, ceil(max(ys)) - top + 1))
        for polygon in self.polygons[area]:
            ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in polygon], 255, 255)
        return mask, left, top

    def between(self, first: str, second: str) -> list[list[XY]]:
        return [border.points for border in self.borders if border.areas == {first, second}]


def _ripple(along: float, across: float) -> float:
    return 7 * sin(along / 47 + across / 130) + 3 * sin(along / 19 - across / 61) + 1.2 * sin(along / 7.3 + across / 23)
