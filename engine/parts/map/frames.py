"""The frame that holds some part of the Earth, in a projection that suits it."""

from collections.abc import Sequence
from math import hypot

import numpy as np

from engine.parts.map import earth
from engine.parts.map.degrees import Degrees, PositionError
from engine.parts.map.grid import MOST_OBLONG, SMALLEST, Grid, full_reference

EQUATOR = 40_075_000
_TALLEST, _FLATTEST = 0.8, 0.55  # of the width, so that a board fits a screen
_MARGIN = 1.14
_ONE_TOWN = 120_000  # metres across a region that is a single point
_LEAST_REGION = 20_000
_WIDEST_UTM = 700_000
_FURTHEST, _FURTHEST_FROM_A_POLE = 8_800_000, 13_300_000  # to a corner, beyond which only a world map will do
_HALF_WORLD = 17_005_900, 8_625_200  # in Robinson's projection


def _plane(centre: Degrees, *, whole: bool = False) -> Grid:
    """A projection, with no frame yet."""
    middle = (0 if whole else round(centre.lat, 4), round(centre.lon, 4))
    kind = "world" if whole else "azimuthal"
    return Grid(zone=0, hemisphere="", west=0, south=0, width=0, height=0, projection=kind, centre=middle)


def _framed(plane: Grid, middle: Sequence[float] | earth.Numbers, width: float, height: float) -> Grid:
    west, south = middle[0] - width / 2, middle[1] - height / 2
    if plane.projection == "world":
        x, y = _HALF_WORLD
        width, height = min(width, 2 * x), min(height, 2 * y)
        west, south = min(max(west, -x), x - width), min(max(south, -y), y - height)
    box = {"west": round(west), "south": round(south), "width": round(width), "height": round(height)}
    return plane.model_copy(update=box)


def world(meridian: float = 11) -> Grid:
    """By default it is cut at the Bering Strait."""
    return _framed(_plane(Degrees(0, meridian), whole=True), (0, 0), EQUATOR, EQUATOR)


def _too_wide(grid: Grid) -> bool:
    return hypot(grid.width, grid.height) / 2 > (_FURTHEST_FROM_A_POLE if abs(grid.centre[0]) > 70 else _FURTHEST)


def _zone_of(grid: Grid) -> Grid | None:
    """The plane of the UTM zone that holds the whole map, if one does."""
    if max(grid.width, grid.height) > _WIDEST_UTM:
        return None
    rim = [Degrees(lat, earth.wrapped(lon)) for lon, lat in earth.to_earth(grid, earth.edge(grid, 2)).tolist()]
    (zone, hemisphere), *others = {(full_reference(where)[:2], "S" if where.lat < 0 else "N") for where in rim}
    if others or not zone.isdigit():
        return None
    return Grid(zone=int(zone), hemisphere=hemisphere, west=0, south=0, width=0, height=0)


def around(centre: Degrees, across: int) -> Grid:
    height = max(across * _TALLEST, SMALLEST)
    grid = _framed(_plane(centre), (0, 0), across, height)
    if _too_wide(grid):
        plane = _plane(centre, whole=True)
        return _framed(plane, earth.to_map(plane, centre[::-1])[0], across * 0.85, across * 0.85 * _FLATTEST)
    zone = _zone_of(grid)
    return _framed(zone, earth.to_map(zone, centre[::-1])[0], across, height) if zone else grid


def _fitted(plane: Grid, coordinates: earth.Numbers, *, roomy: bool) -> Grid:
    points = earth.to_map(plane, coordinates)
    low, high = points.min(axis=0), points.max(axis=0)
    width, height = (high - low) * (_MARGIN if roomy else 1) + 2
    if roomy:
        width = max(width, height / _TALLEST, _LEAST_REGION if max(width, height) > 2 else _ONE_TOWN)
        return _framed(plane, (low + high) / 2, width, max(height, width * _FLATTEST))
    return _framed(plane, (low + high) / 2, max(width, height / MOST_OBLONG), max(height, width / MOST_OBLONG))


def _middle_meridian(lons: earth.Numbers) -> float:
    """Opposite the widest gap between these."""
    ordered = np.sort(lons % 360)
    gaps = np.diff(ordered, append=ordered[0] + 360)
    return float(earth.wrapped(ordered[gaps.argmax()] + gaps.max() / 2 + 180))


def _holding(coordinates: earth.Numbers, meridian: float, *, roomy: bool) -> Grid:
    lats = coordinates[:, 1]
    centre = Degrees(float(lats.min() + lats.max()) / 2, meridian)
    if np.ptp(earth.wrapped(coordinates[:, 0] - meridian)) > 200 and lats.min() * lats.max() > 0:
        centre = Degrees(float(np.copysign(90, lats[0])), 0)
    grid = _fitted(_plane(centre), coordinates, roomy=roomy)
    if _too_wide(grid):
        return _fitted(_plane(Degrees(0, meridian), whole=True), coordinates, roomy=roomy)
    if abs(centre.lat) < 90:
        middle = grid.degrees(grid.middle)
        grid = _fitted(_plane(middle), coordinates, roomy=roomy)
    zone = _zone_of(grid)
    return _fitted(zone, coordinates, roomy=roomy) if zone else grid


def holding(positions: Sequence[Degrees]) -> Grid:
    """With a margin."""
    coordinates = np.array([where[::-1] for where in positions], dtype=float)
    return _holding(coordinates, _middle_meridian(coordinates[:, 0]), roomy=True)


def box(southwest: Degrees, northeast: Degrees) -> tuple[float, float, float, float]:
    """West, south, east and north. East runs on past 180° if the date line lies between."""
    east = northeast.lon + (360 if northeast.lon < southwest.lon else 0)
    if northeast.lat <= southwest.lat or east == southwest.lon:
        raise PositionError("The north-east corner must be north and east of the south-west corner.")
    if northeast.lon < southwest.lon and east - southwest.lon > 300:
        raise PositionError("The north-east corner lies west of the south-west corner. Swap their longitudes.")
    return southwest.lon, southwest.lat, east, northeast.lat


def between(southwest: Degrees, northeast: Degrees) -> Grid:
    west, south, east, north = box(southwest, northeast)
    lons, lats = np.meshgrid(np.linspace(west, east, 25), np.linspace(south, north, 25))
    meridian = earth.wrapped((west + east) / 2)
    coordinates = np.column_stack([lons.ravel() + meridian - (west + east) / 2, lats.ravel()])
    grid = _holding(coordinates, meridian, roomy=False)
    if max(grid.width, grid.height) < SMALLEST:
        raise PositionError("The corners must be at least 1 km apart.")
    return grid
