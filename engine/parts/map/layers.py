"""A designer's layers, laid on the map. Like `earth`, it is imported only when needed."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, cast, get_args

import numpy as np
import shapely

from engine.parts.map import earth, outlines
from engine.parts.map.chart import AreaKind, Feature, Figure, LineKind, PlaceKind, Spot
from engine.parts.map.degrees import PositionError
from engine.parts.map.grid import Grid
from engine.parts.names import fold

MOST_PLACES = 300
MOST_NAMED = 100
"""Lines and areas. The rest are drawn with no name."""
MOST_DRAWN = 20_000
"""Points, once the layers are cut to the map and smoothed."""
MOST_WIDTHS = 500
_MOST_COLOURS = 24
_TANGLED = 8  # times round its own bounds
_SMOOTHING = (1 / 2000, 1 / 1000, 1 / 500, 1 / 250)  # of the map's width
_KINDS = {"point": get_args(PlaceKind), "line": get_args(LineKind), "area": (*get_args(AreaKind), "border")}


def _kind(figure: Figure) -> str:
    return figure.kind if figure.kind in _KINDS[figure.form] else ""


def _points(grid: Grid, figures: Sequence[Figure]) -> list[tuple[Figure, tuple[int, int]]]:
    dots = [figure for figure in figures if figure.form == "point"]
    points = earth.to_map(grid, np.reshape([dot.paths[0] for dot in dots], (-1, 2)))
    inside = np.flatnonzero(earth.on_map(grid, points))
    return [(dots[i], (round(points[i, 0]), round(points[i, 1]))) for i in inside]


def spots(grid: Grid, figures: Sequence[Figure]) -> list[Spot]:
    """The named points that are on the map. A name that comes again gets a number."""
    named = [(dot, at) for dot, at in _points(grid, figures) if dot.name]
    if len(named) > MOST_PLACES:
        raise PositionError(f"The layers put {len(named):,} named points on the map. The limit is {MOST_PLACES}.")
    found: dict[str, Spot] = {}
    for dot, at in named:
        names = (f"{dot.name} {count}" if count > 1 else dot.name for count in range(1, MOST_PLACES + 2))
        name = next(name for name in names if fold(name) not in found or found[fold(name)].at == at)
        found[fold(name)] = Spot(name=name, kind=cast(PlaceKind, _kind(dot) or "site"), at=at)
    return list(found.values())


def _shape(figure: Figure) -> Any:
    """An area whose outline crosses itself again and again has no inside, and working one out would take minutes."""
    if figure.form == "line":
        return outlines.line(figure.paths[0])
    area = outlines.area(figure.paths[0], figure.paths[1:])
    tangled = area.length > _TANGLED * area.envelope.length and not area.is_valid
    return area.boundary if tangled else area


def _pieces(grid: Grid, figures: Sequence[Figure]) -> tuple[outlines.Shapes, list[Figure]]:
    """All but the named points, cut to the frame, and the figure that each piece is from."""
    drawn = [figure for figure in figures if figure.form != "point"]
    whole = list(map(_shape, drawn))
    laid, sources = outlines.laid_on(grid, whole)
    spare = grid.width / 100  # so that a cut edge is out of sight
    pieces, of = outlines.clipped(laid, -spare, -spare, grid.width + spare, grid.height + spare)
    dots = [(dot, at) for dot, at in _points(grid, figures) if not dot.name]
    pieces = np.concatenate([pieces, shapely.points(np.reshape([at for _, at in dots], (-1, 2)))])
    return pieces, [*(drawn[source] for source in sources[of]), *(dot for dot, _ in dots)]


def _smoothed(grid: Grid, pieces: outlines.Shapes) -> outlines.Shapes:
    if shapely.length(pieces).sum() > MOST_WIDTHS * grid.width:
        raise PositionError(f"The layers' lines would black out the map. The limit is {MOST_WIDTHS} times its width.")
    for share in _SMOOTHING:
        smooth = shapely.simplify(pieces, grid.width * share, preserve_topology=False)
        if (count := shapely.get_num_coordinates(smooth).sum()) <= MOST_DRAWN:
            return np.asarray(smooth)
    raise PositionError(
        f"The layers put {count:,} points on the map, even when smoothed. The limit is {MOST_DRAWN:,}. "
        "Leave out small things, such as buildings and paths."
    )


def features(grid: Grid, figures: Sequence[Figure]) -> list[Feature]:
    """Areas first, since lines are drawn over them."""
    pieces, sources = _pieces(grid, figures)
    sizes: defaultdict[str, float] = defaultdict(float)
    for figure, length in zip(sources, shapely.length(pieces), strict=True):
        sizes[figure.name] += length
    named = set(sorted(filter(None, sizes), key=lambda name: -sizes[name])[:MOST_NAMED])
    colours = list(dict.fromkeys(figure.colour for figure in sources))[:_MOST_COLOURS]
    groups: defaultdict[tuple[Any, ...], list[Any]] = defaultdict(list)
    for figure, piece in zip(sources, _smoothed(grid, pieces), strict=True):
        name, colour = figure.name if figure.name in named else "", figure.colour if figure.colour in colours else None
        if not piece.is_empty:
            groups[figure.form, name, _kind(figure), colour].extend(shapely.get_parts(piece))
    found = []
    for (form, name, kind, colour), parts in sorted(groups.items(), key=lambda group: group[0][0]):
        x, y = outlines.heart(max(parts, key=lambda part: part.area or part.length)) if name else (0, 0)
        at = min(max(x, 0), grid.width), min(max(y, 0), grid.height)
        shape = shapely.to_wkt(shapely.GeometryCollection(parts), rounding_precision=0)
        found.append(Feature(form=form, name=name, kind=kind, colour=colour, shape=shape, at=at))
    return found
