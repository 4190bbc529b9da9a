"""The atlas's countries, towns and seas, and which of them lie on a map."""

import gzip
import json
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.memory import MAPS
from engine.parts.map import earth
from engine.parts.map.degrees import Degrees
from engine.parts.map.grid import Grid, Point

DATA = files("engine.parts.map.atlas") / "data"
# A capital ranks with a town this many times its size, or with one that has this share of its country's people.
_CAPITAL, _SHARE = 12, 0.4


class Entry(NamedTuple):
    name: str
    kind: Literal["town", "country", "sea", "point"]
    at: Degrees
    code: str = ""  # of its country
    state: str = ""  # in the United States
    people: int = 0
    number: int = 0  # among its kind
    corners: tuple[Degrees, ...] = ()  # of what a map of it must hold


class _Towns(NamedTuple):
    """The largest first."""

    rows: list[str]
    at: earth.Numbers
    people: NDArray[np.int32]
    capitals: dict[int, int]  # by the town's number, the people of its country


@cache
def _towns() -> _Towns:
    with (DATA / "towns.npz").open("rb") as file, np.load(file) as packed:
        rows = packed["names"].tobytes().decode().split("\n")
        return _Towns(rows, packed["at"] / 1e5, packed["people"], dict(packed["capitals"].tolist()))


@cache
def names() -> dict[str, Any]:
    """`countries`; and the names of countries' `codes`, and of the American `states`."""
    return dict(json.loads(gzip.decompress((DATA / "countries.json.gz").read_bytes())))


@cache
def countries() -> list[Entry]:
    return [
        Entry(c["names"][0], "country", Degrees(*c["at"]), c["code"], number=number, corners=_degrees(c["corners"]))
        for number, c in enumerate(names()["countries"])
    ]


def _degrees(pairs: list[list[float]]) -> tuple[Degrees, ...]:
    return tuple(Degrees(*pair) for pair in pairs)


def town(number: int) -> Entry:
    towns = _towns()
    name, code, state = towns.rows[number].split("\t")
    lon, lat = towns.at[number].tolist()
    return Entry(name, "town", Degrees(lat, lon), code, state, int(towns.people[number]), number)


def is_capital(entry: Entry) -> bool:
    return entry.kind == "town" and entry.number in _towns().capitals


class Towns(NamedTuple):
    """Those on one map, by rank: their numbers, and their points."""

    numbers: NDArray[np.intp]
    points: earth.Numbers

    def entry(self, rank: int) -> tuple[Entry, Point]:
        x, y = self.points[rank].tolist()
        return town(int(self.numbers[rank])), (int(x), int(y))

    def nearest(self, point: Point, reach: float) -> tuple[Entry, Point] | None:
        """The town on the very spot, or else the chief of those that are about as near as any."""
        gaps = np.hypot(*(self.points - point).T)
        if not len(gaps) or gaps.min() > reach:
            return None
        return self.entry(int(np.argmax(gaps <= gaps.min() * 2)))


@MAPS.keeps
def towns_on(grid: Grid) -> Towns:
    towns, (west, south, east, north) = _towns(), earth.window(grid)
    lons, lats = earth.wrapped(towns.at[:, 0] - earth.meridian(grid)), towns.at[:, 1]
    near = np.flatnonzero((lons >= west) & (lons <= east) & (lats >= south) & (lats <= north))
    points = earth.to_map(grid, towns.at[near])
    inside = earth.on_map(grid, points)
    numbers, points = near[inside], np.round(points[inside])
    weights, seats = towns.people.astype(float), list(towns.capitals)
    weights[seats] = np.maximum(weights[seats] * _CAPITAL, np.array(list(towns.capitals.values())) * _SHARE)
    order = np.argsort(-weights[numbers], kind="stable")
    return Towns(numbers[order], points[order])
