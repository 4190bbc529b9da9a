"""The frame that a designer's words ask for: a region, a spot and a width, or two corners."""

import re
from collections.abc import Sequence
from contextlib import suppress

from engine.core.memory import MAPS
from engine.core.refusal import Refusal, Unclear
from engine.parts.map.degrees import Degrees, Namesakes, PositionError, read_degrees
from engine.parts.map.distances import read_distance
from engine.parts.map.gazetteer import not_in_the_atlas, on_earth
from engine.parts.map.grid import SMALLEST, SQUARE, Grid, Point, coordinates, is_reference, utm_of
from engine.parts.names import fold

Framed = tuple[Grid, tuple[Point, ...]]
"""A frame, and the points that it was made around."""

_WORLD = ("world", "the world", "earth", "whole world", "globe")


def is_the_world(name: str) -> bool:
    return fold(name) in _WORLD


def names_in(text: str) -> list[str]:
    """`Estonia, Latvia and Kaliningrad` is three names, but `Tripoli, Lebanon` and `54.7, 25.3` are one each."""
    from engine.parts.map.atlas import search

    parts, names = re.split(r"(\s*[,;\n]\s*(?:and )?| and | & )", text.strip(" ,;.")), []
    while parts:
        runs = ("".join(parts[:count]) for count in (7, 5, 3))
        name = next((run for run in runs if ";" not in run and (search.is_known(run) or read_degrees(run))), parts[0])
        names.append(name)
        parts = parts[next(count for count in (1, 3, 5, 7) if "".join(parts[:count]) == name) + 1 :]
    return [name for name in names if name] or [text]


@MAPS.keeps
def of_region(names: tuple[str, ...]) -> Framed:
    from engine.parts.map import frames
    from engine.parts.map.atlas import search

    if any(map(is_the_world, names)):
        return frames.world(), ()
    members = [member for text in names for name in names_in(text) for member in search.members(name)]
    sure: list[Degrees] = []
    for name in members:
        with suppress(Namesakes):
            sure += _extent(name, None)
    # Of two towns with one name, the one that lies among the other names is meant.
    among = frames.holding(sure) if sure else None
    extents = [_extent(name, among) for name in members]
    grid = frames.holding([where for extent in extents for where in extent])
    return grid, tuple(grid.place(extent[0]) for extent in extents)


def _extent(name: str, among: Grid | None) -> Sequence[Degrees]:
    """Its position, then its corners."""
    from engine.parts.map.atlas import search

    if where := coordinates(name):
        return [where]
    try:
        entry = search.find(name)
    except Namesakes:
        entry = search.find(name, among) if among else None
        if not (among and entry and search.point_of(entry, among)):
            raise
    if entry is None:
        raise not_in_the_atlas(name)
    return [entry.at, *entry.corners]


def width_of(across: str) -> int:
    """Metres. A bare number is kilometres."""
    from engine.parts.map.frames import EQUATOR

    try:
        metres = read_distance(f"{across} km" if across[-1:].isdigit() else across, EQUATOR)
    except Unclear as doubt:
        raise Namesakes(f"“{across}” can be read in two ways.", across, doubt.readings) from None
    except Refusal:
        metres = 0
    if metres < SMALLEST:
        raise PositionError(f"“{across}” is not a width from 1 km to 40,000 km, such as 120 km.")
    return metres


@MAPS.keeps
def of_spot(around: str, across: str) -> Framed:
    from engine.parts.map import frames

    centre, _ = on_earth(around)
    grid = frames.around(centre, width_of(across))
    return grid, (grid.place(centre),)


def corner(text: str, *, atlas: bool) -> Degrees:
    where = on_earth(text)[0] if atlas else coordinates(text)
    if where is None:
        raise PositionError(f"“{text}” is not a full MGRS reference, such as 25S EU 10 20, or degrees: 53.8N 19.8E.")
    return where


@MAPS.keeps
def of_corners(southwest: str, northeast: str, *, atlas: bool) -> Framed:
    if is_reference(southwest) and is_reference(northeast):
        (*zone, west, south), (*far_zone, east, north) = utm_of(southwest), utm_of(northeast)
        if zone == far_zone and max(east - west, north - south) <= 5 * SQUARE:
            return Grid.between(southwest, northeast), ()
    from engine.parts.map import frames

    return frames.between(corner(southwest, atlas=atlas), corner(northeast, atlas=atlas)), ()
