"""The map with every position worked out, as a painter gets it. Nothing in this file is secret."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.core.memory import Large
from engine.parts.map.atlas import BORDERS_FROM
from engine.parts.map.grid import Grid, Point
from engine.parts.pictures import Frozen, Rgb

PlaceKind = Literal["city", "town", "village", "port", "airfield", "bridge", "beach", "market", "aid", "mast", "site"]
LineKind = Literal["highway", "road", "track", "railway", "river", "border"]
AreaKind = Literal["water", "island", "hills", "forest", "marsh", "fields", "urban"]


class Spot(Frozen):
    name: str
    kind: PlaceKind
    at: Point


class Course(Frozen):
    name: str
    kind: LineKind
    path: tuple[Point, ...]


class Region(Frozen):
    name: str
    kind: AreaKind
    outline: tuple[Point, ...]
    height: int


class Backdrop(Frozen):
    """A stored image and its corners, which may lie beyond the map's."""

    sha256: str
    southwest: Point
    northeast: Point
    degrees: tuple[float, float, float, float] | None = None  # west, south, east and north, in place of the points
    own_grid: Grid | None = None  # likewise, for an image of a UTM zone on a map that is not


class Figure(NamedTuple):
    """One thing in a layer's file, in longitudes and latitudes."""

    form: Literal["point", "line", "area"]
    paths: Sequence[Sequence[float]]  # longitude and latitude in turn; an area's outline, then its holes
    name: str = ""
    kind: str = ""
    colour: Rgb | None = None


class Feature(Frozen):
    """The figures of a layer that share a name and a look, cut to the map and no finer than it can show."""

    form: Literal["point", "line", "area"]
    name: str
    kind: str  # a LineKind or an AreaKind; empty for a plain line or outline, as in a plan
    colour: Rgb | None
    shape: str  # well-known text, in the map's metres
    at: Point


class Chart(Frozen, Large):
    grid: Grid
    places: tuple[Spot, ...]
    lines: tuple[Course, ...]
    areas: tuple[Region, ...]
    backdrop: Backdrop | None = None
    features: tuple[Feature, ...] = ()
    atlas: bool = False
    borders: bool = True  # the atlas's own
    subjects: tuple[Point, ...] = ()  # what the frame was made around, which is named before all else in the atlas

    def names(self) -> list[str]:
        """Of all that the scenario and its layers put on the map."""
        things: list[Spot | Course | Region | Feature] = [*self.places, *self.lines, *self.areas, *self.features]
        return list(dict.fromkeys(thing.name for thing in things if thing.name))

    @property
    def shows_borders(self) -> bool:
        """The atlas's, and its countries' names. On the smallest maps they would put towns in the wrong country."""
        return self.atlas and self.borders and self.grid.width >= BORDERS_FROM

    @property
    def is_surveyed(self) -> bool:
        """Whether drawing it takes the libraries for projections and shapes."""
        return self.atlas or bool(self.features) or self.grid.projection != "utm"
