"""Lines and areas of the Earth, cut to a map and laid on it. Like `earth`, it is imported only when needed."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeAlias

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely import Geometry, LineString, Polygon

from engine.core.memory import own_size
from engine.parts.map import earth
from engine.parts.map.grid import Grid, Point

Shapes: TypeAlias = NDArray[Any]

_MOST_ADDED = 200_000  # points, to bend lines with the projection


@own_size.register(Geometry)
@own_size.register(np.ndarray)
def _size_of_shapes(shapes: Any) -> int:
    """GEOS holds three numbers for each point."""
    array = np.asarray(shapes)
    return array.nbytes + (int(np.sum(24 * shapely.get_num_coordinates(array) + 300)) if array.dtype == object else 0)


def _unbroken(coordinates: ArrayLike) -> earth.Numbers:
    """Longitudes that run on past 180°. A step from one edge of the world to the other is meant as it stands."""
    path = np.array(coordinates, dtype=float).reshape(-1, 2)
    steps = np.diff(path[:, 0])
    jumps = np.where((abs(steps) > 180) & (abs(steps) != 360), -np.sign(steps) * 360, 0)
    path[1:, 0] += np.cumsum(jumps)
    return path


def line(coordinates: ArrayLike) -> LineString:
    """It takes the short way across the date line."""
    return LineString(_unbroken(coordinates))


def area(outer: ArrayLike, holes: Sequence[ArrayLike] = (), pole: float = 0) -> Polygon:
    """An outline that goes round the Earth holds a pole: the one at this latitude, or else the nearer."""
    rim = _unbroken(outer)
    if abs(rim[-1, 0] - rim[0, 0]) > 180:
        pole = pole or float(np.copysign(90, rim[:, 1].mean()))
        rim = np.vstack([rim, (rim[-1, 0], pole), (rim[0, 0], pole)])
    inner = [_unbroken(hole) for hole in holes]
    return Polygon(rim, [hole + np.array([360 * round((rim[:, 0].mean() - hole[0, 0]) / 360), 0]) for hole in inner])


def mended(shapes: ArrayLike) -> Shapes:
    """Areas whose outlines cross themselves, made into ones that can be cut."""
    return np.asarray(shapely.make_valid(shapes, method="structure", keep_collapsed=False))


def clipped(shapes: Shapes, *box: float) -> tuple[Shapes, NDArray[np.intp]]:
    """The pieces inside a box, and the index of the shape that each is from."""
    west, south, east, north = box

    def cut(shape: Any) -> Any:
        try:
            return shapely.clip_by_rect(shape, west, south, east, north)
        except shapely.errors.GEOSException:  # an outline that crosses itself can always be cut as a line
            return shapely.clip_by_rect(shapely.boundary(shape), west, south, east, north)

    pieces, sources = shapely.get_parts(np.array([cut(shape) for shape in shapes], dtype=object), return_index=True)
    some = shapely.length(pieces) > 0
    return pieces[some], sources[some]


def laid_on(grid: Grid, shapes: ArrayLike) -> tuple[Shapes, NDArray[np.intp]]:
    """The pieces that lie on or near the map, in its metres, and the index of the shape that each is from."""
    whole = np.asarray(shapes, dtype=object)
    west, south, east, north = earth.window(grid)
    bounds = shapely.bounds(whole).reshape(-1, 4)
    pieces, sources = [], []
    for turn in (-720, -360, 0, 360, 720):
        zero = earth.meridian(grid) + turn
        near = np.flatnonzero(
            (bounds[:, :2] < (east + zero, north)).all(axis=1) & (bounds[:, 2:] > (west + zero, south)).all(axis=1)
        )
        parts, of = clipped(whole[near], west + zero, south, east + zero, north)
        # A straight line in degrees is a curve on the map.
        step = max(min((north - south) / 20, 1), shapely.length(parts).sum() / _MOST_ADDED)
        parts = shapely.segmentize(parts, step)
        pieces.append(shapely.transform(parts, partial(_projected, grid, zero)))
        sources.append(near[of])
    return np.concatenate(pieces), np.concatenate(sources)


def _projected(grid: Grid, zero: float, coordinates: earth.Numbers) -> earth.Numbers:
    return earth.from_meridian(grid, coordinates - (zero, 0))


def within(grid: Grid, areas: Shapes) -> Shapes:
    """The parts of these areas that are inside the frame, largest first."""
    parts, _ = clipped(areas, 0, 0, grid.width, grid.height)
    parts = parts[shapely.area(parts) > 0]
    return np.asarray(parts[np.argsort(-shapely.area(parts), kind="stable")])


def shows(grid: Grid, box: tuple[float, float, float, float]) -> bool:
    """Whether any of what lies between these degrees is on the map."""
    return len(within(grid, laid_on(grid, [shapely.box(*box)])[0])) > 0


def heart(shape: Geometry) -> Point:
    """The point of an area that is furthest from its edge, or the middle of a line."""
    middle: Geometry
    if area := shapely.area(shape):
        rough = shapely.simplify(shape, area**0.5 / 50, preserve_topology=False)
        middle = shapely.maximum_inscribed_circle(rough if rough.area else shape, area**0.5 / 20)
    elif isinstance(shape, LineString):
        middle = shapely.line_interpolate_point(shape, 0.5, normalized=True)
    else:
        middle = shape
    x, y = shapely.get_coordinates(middle)[0]
    return round(x), round(y)


def range_ring(grid: Grid, centre: Point, radius: int) -> tuple[Shapes, Shapes]:
    """All that is within a distance on the ground, and its rim."""
    middle = grid.degrees(centre)
    rim = earth.ring(middle, radius)
    inside = area(rim, pole=float(np.copysign(90, middle.lat)))
    return laid_on(grid, mended([inside]))[0], laid_on(grid, [line(rim)])[0]
