"""Where the map lies on the board, and how metres become pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist
from typing import Self

from engine.parts.map.grid import Grid, Point
from renderers.drawing.shapes import XY, Box, curve

WIDTH = 1600
MARGIN = 52  # holds the grid's numbers
BAND = 156  # the title's height
_TALLEST = 1600


@dataclass(frozen=True)
class Sheet:
    """Pixels count from the map's top left corner, which is at `left`, `top` on the board."""

    grid: Grid
    scale: float  # pixels a metre
    width: int
    height: int
    left: int
    top: int

    @classmethod
    def of(cls, grid: Grid) -> Self:
        scale = min((WIDTH - 2 * MARGIN) / grid.width, _TALLEST / grid.height)
        width, height = round(grid.width * scale), round(grid.height * scale)
        return cls(grid, scale, width, height, (WIDTH - width) // 2, BAND + MARGIN)

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def bounds(self) -> Box:
        return 4, 4, self.width - 4, self.height - 4

    @property
    def spacing(self) -> int:
        """Metres between grid lines: as fine as leaves their numbers readable."""
        return next(step for step in (1000, 2000, 5000, 10_000, 20_000, 50_000) if step * self.scale >= 90)

    def pixel(self, point: Point) -> XY:
        return point[0] * self.scale, self.height - point[1] * self.scale

    def eastings(self) -> list[tuple[int, float]]:
        """Each north-south grid line, as its UTM easting and its pixel column."""
        first = -self.grid.west % self.spacing
        return [(self.grid.west + x, self.pixel((x, 0))[0]) for x in range(first, self.grid.width + 1, self.spacing)]

    def northings(self) -> list[tuple[int, float]]:
        first = -self.grid.south % self.spacing
        return [(self.grid.south + y, self.pixel((0, y))[1]) for y in range(first, self.grid.height + 1, self.spacing)]

    def trace(self, points: Sequence[Point], *, closed: bool = False) -> list[XY]:
        """A smooth path through the points. Along the map's edge it stays straight, or a gap would open there."""
        ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
        path: list[XY] = []
        for before, start, end, after in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
            if self._on_one_edge(start, end):
                path.append(self.pixel(start))
                continue
            before = start if self._on_one_edge(before, start) else before
            after = end if self._on_one_edge(end, after) else after
            steps = min(int(dist(start, end) * self.scale / 6) + 1, 16)
            path += curve(self.pixel(before), self.pixel(start), self.pixel(end), self.pixel(after), steps)
        return [*path, self.pixel(ring[-2])]

    def _on_one_edge(self, start: Point, end: Point) -> bool:
        return (start[0] == end[0] and start[0] in (0, self.grid.width)) or (
            start[1] == end[1] and start[1] in (0, self.grid.height)
        )
