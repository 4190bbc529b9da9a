"""The round Earth on a flat map. Importing this is slow, so only a map that uses degrees does it."""

from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pyproj import Geod, Proj

from engine.core.memory import MAPS
from engine.parts.map.degrees import Degrees
from engine.parts.map.plane import Plane

Numbers: TypeAlias = NDArray[np.float64]

_WGS84 = Geod(ellps="WGS84")
_EDGE = 180 - 1e-7
_UTM_REACH = 40  # degrees from a zone's meridian, beyond which its figures mean nothing


def metres_between(start: Degrees, end: Degrees) -> float:
    return float(_WGS84.inv(start.lon, start.lat, end.lon, end.lat)[2])


def ring(centre: Degrees, radius: float, steps: int = 180) -> Numbers:
    """Longitudes and latitudes at one distance on the ground, clockwise from north and back to it."""
    same = np.ones(steps + 1)
    lons, lats, _ = _WGS84.fwd(same * centre.lon, same * centre.lat, np.linspace(0, 360, steps + 1), same * radius)
    return np.column_stack([lons, lats])


def wrapped(longitude: Any) -> Any:
    return (longitude + 180) % 360 - 180


def meridian(grid: Plane) -> float:
    """The longitude that runs straight up the projection."""
    return grid.zone * 6 - 183 if grid.projection == "utm" else grid.centre[1]


@lru_cache(maxsize=64)
def _projection(grid: Plane) -> Proj:
    """It takes longitudes that count from the map's own meridian."""
    kinds = {
        "utm": f"+proj=tmerc +k=0.9996 +x_0=500000 +y_0={0 if grid.hemisphere == 'N' else 10_000_000}",
        "azimuthal": f"+proj=aeqd +lat_0={grid.centre[0]}",
        "world": "+proj=robin",
    }
    return Proj(f"{kinds[grid.projection]} +ellps=WGS84")


def from_meridian(grid: Plane, coordinates: Numbers) -> Numbers:
    """Points on the map, for longitudes that count from its meridian, and latitudes."""
    east, north = _projection(grid)(np.clip(coordinates[:, 0], -_EDGE, _EDGE), coordinates[:, 1])
    return np.column_stack([east - grid.west, north - grid.south])


def to_map(grid: Plane, coordinates: ArrayLike) -> Numbers:
    """Points on the map for longitudes and latitudes. One that the projection cannot reach is infinite."""
    turned = np.array(coordinates, dtype=float, ndmin=2) - (meridian(grid), 0)
    turned[:, 0] = np.where(abs(turned[:, 0]) > 180, wrapped(turned[:, 0]), turned[:, 0])
    points = from_meridian(grid, turned)
    if grid.projection == "utm":
        points[abs(turned[:, 0]) > _UTM_REACH] = np.inf
    return points


def to_earth(grid: Plane, points: ArrayLike) -> Numbers:
    """Longitudes, within 180° of the map's meridian, and latitudes. Off the edge of the world they are infinite."""
    metres = np.array(points, dtype=float, ndmin=2) + np.array([grid.west, grid.south])
    lons, lats = _projection(grid)(metres[:, 0], metres[:, 1], inverse=True)
    return np.column_stack([lons + meridian(grid), lats])


def on_map(grid: Plane, points: Numbers) -> NDArray[np.bool_]:
    return np.asarray(((points >= 0) & (points <= (grid.width, grid.height))).all(axis=1))


def edge(grid: Plane, steps: int = 40) -> Numbers:
    """Points all round the map's frame."""
    run, ends = np.linspace(0, 1, steps + 1), (np.zeros(steps + 1), np.ones(steps + 1))
    sides = [np.column_stack(pair) for end in ends for pair in ((run, end), (end, run))]
    return np.concatenate(sides) * (grid.width, grid.height)


@MAPS.keeps
def window(grid: Plane) -> tuple[float, float, float, float]:
    """West, south, east and north of all that the map shows. The longitudes count from its meridian."""
    if grid.projection == "world":
        return -180, -90, 180, 90
    rim = to_earth(grid, edge(grid)) - (meridian(grid), 0)
    spare = (rim.max(axis=0) - rim.min(axis=0)) * 0.03
    (west, south), (east, north) = rim.min(axis=0) - spare, rim.max(axis=0) + spare
    south_pole, north_pole = on_map(grid, from_meridian(grid, np.array([(0.0, -90), (0, 90)])))
    # The far side of the Earth has no one place in the projection, so the window stops short of it.
    if north_pole:
        return -180, max(south, 2 - grid.centre[0]), 180, 90
    if south_pole:
        return -180, -90, 180, min(north, -2 - grid.centre[0])
    return max(west, -180), max(south, -90), min(east, 180), min(north, 90)


def stretch(grid: Plane) -> float:
    """The map's metres to one on the ground, from west to east at its middle."""
    (x, y), step = (grid.width / 2, grid.height / 2), grid.width / 200
    (west, south), (east, north) = to_earth(grid, [(x - step, y), (x + step, y)])
    return 2 * step / metres_between(Degrees(south, west), Degrees(north, east))


def nearest_on_earth(grid: Plane, point: tuple[int, int]) -> Degrees:
    """A point beyond the curved edge of a world map is taken to be on that edge."""
    x, y = point
    inward = [((x + grid.west) * share - grid.west, y) for share in (1, 1 - 1e-6, *np.linspace(0.999, 0, 200))]
    found = to_earth(grid, point)
    if not np.isfinite(found).all():
        found = to_earth(grid, np.clip(inward, (-np.inf, 100), (np.inf, grid.height - 100)))
    lon, lat = found[np.isfinite(found).all(axis=1).argmax()]
    return Degrees(float(lat), float(wrapped(lon)))
