"""The point at which each named thing on a map is aimed at."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist
from typing import Protocol, TypeVar

from engine.parts.map.chart import Chart, Course, Region
from engine.parts.map.grid import Point
from engine.parts.names import fold

_Drawn = TypeVar("_Drawn", bound=Course | Region)


class Written(Protocol):
    """A place, a line or an area, as a scenario has it."""

    name: str
    aliases: list[str]


def on_the_chart(
    chart: Chart, places: Sequence[Written], lines: Sequence[Written], areas: Sequence[Written], *, cropped: bool
) -> list[tuple[str, Point]]:
    aliases = {place.name: place.aliases for place in places}
    return by_folded_name(
        [
            *(([spot.name, *aliases.get(spot.name, ())], spot.at) for spot in chart.places),
            *((names, _halfway(line.path)) for names, line in _with_names(lines, chart.lines, cropped)),
            *((names, _middle(area.outline)) for names, area in _with_names(areas, chart.areas, cropped)),
            *(([feature.name], feature.at) for feature in chart.features),
        ]
    )


def by_folded_name(named: Iterable[tuple[list[str], Point]]) -> list[tuple[str, Point]]:
    return [(fold(name), point) for names, point in named for name in names if name]


def _with_names(written: Sequence[Written], drawn: Sequence[_Drawn], cut: bool) -> list[tuple[list[str], _Drawn]]:
    """Once they are cut to a frame, the two lists match only by name."""
    by_name = {thing.name: thing.aliases for thing in written}
    return [
        ([piece.name, *(by_name[piece.name] if cut else written[at].aliases)], piece) for at, piece in enumerate(drawn)
    ]


def _halfway(path: Sequence[Point]) -> Point:
    """The written point nearest to halfway, since a drawn curve is sure to pass through only those."""
    if len(path) == 2:
        return _middle(path)
    run = [0.0]
    for start, end in pairwise(path):
        run.append(run[-1] + dist(start, end))
    return path[min(range(len(path)), key=lambda i: abs(run[i] - run[-1] / 2))]


def _middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) // len(points), sum(y for _, y in points) // len(points)
