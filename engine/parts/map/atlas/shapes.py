"""The atlas's land, borders, lakes and rivers, laid on a map."""

from functools import cache
from typing import Any, Literal

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.core.memory import MAPS
from engine.parts.map import outlines
from engine.parts.map.atlas.places import DATA
from engine.parts.map.grid import Grid
from engine.parts.map.outlines import Shapes

Theme = Literal["land", "borders", "lakes", "rivers"]

_ROUGH_FROM = 3_500_000  # metres across


@cache
def _theme(detail: str, theme: Theme) -> tuple[Shapes, NDArray[Any]]:
    """Its shapes, and the number of the country that each piece of land belongs to."""
    with (DATA / f"{detail}.npz").open("rb") as file, np.load(file) as packed:
        coordinates = np.cumsum(packed[theme], axis=1).T * packed["scale"] + packed["origin"]
        offsets = tuple(packed[name] for name in sorted(packed.files) if name.startswith(f"{theme}_"))
        kind = shapely.GeometryType.POLYGON if offsets[1:] else shapely.GeometryType.LINESTRING
        return shapely.from_ragged_array(kind, np.ascontiguousarray(coordinates), offsets), packed["owners"]


def _detail(grid: Grid) -> str:
    return "rough" if grid.width >= _ROUGH_FROM else "fine"


@MAPS.keeps
def _laid(grid: Grid, theme: Theme) -> tuple[Shapes, NDArray[np.intp]]:
    return outlines.laid_on(grid, _theme(_detail(grid), theme)[0])


def on(grid: Grid, theme: Theme) -> Shapes:
    return _laid(grid, theme)[0]


@MAPS.keeps
def countries_on(grid: Grid) -> dict[int, Shapes]:
    """The land of each country that is on or near the map, by its number."""
    pieces, sources = _laid(grid, "land")
    owners = _theme(_detail(grid), "land")[1][sources]
    return {number: pieces[owners == number] for number in sorted(set(owners.tolist()))}
