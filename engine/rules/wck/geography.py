"""Areas from points: each area is the ground nearer to one of its points than to any other area's.

The rules and the painter both use these cells, so two areas are adjacent exactly when the picture shows them so.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import dist
from typing import NamedTuple

from engine.core.memory import MAPS

Point = tuple[float, float]

SHORTEST_BORDER = 0.012
"""Of the map's width. Areas that share less only touch at a corner."""


class Cell(NamedTuple):
    area: str
    corners: list[Point]
    beyond: list[str]
    """The area across the edge that starts at each corner; empty at the edge of the map."""

    def edges(self) -> Iterator[tuple[Point, Point, str]]:
        return zip(self.corners, [*self.corners[1:], *self.corners[:1]], self.beyond, strict=True)


def cells(points: Mapping[str, Sequence[Point]], width: float, height: float) -> list[Cell]:
    seeds = [(area, point) for area, own in points.items() for point in own]
    found = []
    for area, point in seeds:
        cell = Cell(area, [(0, 0), (width, 0), (width, height), (0, height)], [""] * 4)
        for gap, other, rival in sorted((dist(point, rival), other, rival) for other, rival in seeds)[1:]:
            if gap > 2 * max(dist(point, corner) for corner in cell.corners):
                break
            cell = _nearer_part(cell, point, rival, other)
        found.append(cell)
    return found


def _nearer_part(cell: Cell, point: Point, rival: Point, other: str) -> Cell:
    def excess(corner: Point) -> float:
        return dist(corner, point) ** 2 - dist(corner, rival) ** 2

    kept = Cell(cell.area, [], [])
    for start, end, beyond in cell.edges():
        first, last = excess(start), excess(end)
        if first <= 0:
            kept.corners.append(start)
            kept.beyond.append(beyond)
        if (first <= 0) != (last <= 0):
            share = first / (first - last)
            kept.corners.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
            kept.beyond.append(other if first <= 0 else beyond)
    return kept


@MAPS.keeps
def borders(
    points: tuple[tuple[str, tuple[Point, ...]], ...], width: float, height: float
) -> frozenset[frozenset[str]]:
    """Each pair of adjacent areas."""
    lengths: Counter[frozenset[str]] = Counter()
    for cell in cells(dict(points), width, height):
        for start, end, beyond in cell.edges():
            if beyond and cell.area < beyond:
                lengths[frozenset((cell.area, beyond))] += round(dist(start, end) / width * 1_000_000)
    return frozenset(pair for pair, length in lengths.items() if length >= SHORTEST_BORDER * 1_000_000)


def distances(neighbours: Mapping[str, Sequence[str]], origin: str) -> dict[str, int]:
    """In areas, to everywhere that can be reached."""
    found, queue = {origin: 0}, [origin]
    for area in queue:
        for beside in neighbours[area]:
            if beside not in found:
                found[beside] = found[area] + 1
                queue.append(beside)
    return found
