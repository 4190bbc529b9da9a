"""A scenario's own lines and areas, cut to a frame that holds only part of them."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import shapely

from engine.parts.map import outlines
from engine.parts.map.chart import Course, Region
from engine.parts.map.grid import Grid, Point


def _inside(grid: Grid, points: Sequence[Point], *, closed: bool) -> Iterator[tuple[Point, ...]]:
    if all(map(grid.holds, points)):
        yield tuple(points)
        return
    path = [grid.degrees(point)[::-1] for point in points]
    whole = outlines.area([*path, path[0]]) if closed else outlines.line(path)
    for part in outlines.clipped(outlines.laid_on(grid, [whole])[0], 0, 0, grid.width, grid.height)[0]:
        # The points that were added to bend a line with the projection would spoil the painter's curve.
        corners = shapely.simplify(shapely.get_exterior_ring(part) or part, grid.width / 1000)
        rounded = [(x, y) for x, y in np.round(shapely.get_coordinates(corners)).astype(int).tolist()]
        yield tuple(rounded[:-1] if closed else rounded)


def courses(grid: Grid, lines: Iterable[Course]) -> tuple[Course, ...]:
    parts = ((line, path) for line in lines for path in _inside(grid, line.path, closed=False))
    return tuple(line.model_copy(update={"path": path}) for line, path in parts if len(path) > 1)


def regions(grid: Grid, areas: Iterable[Region]) -> tuple[Region, ...]:
    parts = ((area, outline) for area in areas for outline in _inside(grid, area.outline, closed=True))
    return tuple(area.model_copy(update={"outline": outline}) for area, outline in parts if len(outline) > 2)
