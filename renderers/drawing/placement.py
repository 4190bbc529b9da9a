"""Find room on a picture, so that no label or symbol covers another."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from PIL import Image

from renderers.drawing.shapes import XY, Box, Placed, along, centred

_CELL = 4  # pixels
_RING = 22  # pixels between one round of positions and the next
_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
_CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_BETWEEN = ((1, 0.5), (1, -0.5), (-1, 0.5), (-1, -0.5), (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1))


class _Cells:
    """A coarse bitmap with one integer a row, which tests a box in a few operations however many are on it."""

    def __init__(self, rows: Sequence[int]) -> None:
        self.rows = list(rows)

    def _span(self, box: Box) -> tuple[range, int]:
        left, top, right, bottom = (max(edge, 0) for edge in box)
        first, last = left // _CELL, -(-right // _CELL)
        return range(top // _CELL, min(-(-bottom // _CELL), len(self.rows))), (1 << last) - (1 << first)

    def add(self, box: Box) -> None:
        rows, bits = self._span(box)
        for row in rows:
            self.rows[row] |= bits

    def touches(self, box: Box) -> bool:
        rows, bits = self._span(box)
        return any(self.rows[row] & bits for row in rows)

    def count(self, box: Box) -> int:
        rows, bits = self._span(box)
        return sum((self.rows[row] & bits).bit_count() for row in rows)


class Space:
    """The room inside a box. What is *taken* is never covered; what is *avoided* is covered as little as may be."""

    def __init__(self, bounds: Box) -> None:
        self.bounds = bounds
        self._taken = _Cells([0] * (bounds[3] // _CELL + 1))
        self._avoided = _Cells(self._taken.rows)

    def copy(self) -> "Space":
        twin = Space(self.bounds)
        twin._taken, twin._avoided = _Cells(self._taken.rows), _Cells(self._avoided.rows)
        return twin

    def take(self, box: Box) -> None:
        self._taken.add(box)

    def avoid(self, path: Sequence[XY], width: int = 4) -> None:
        for point in along(path, _CELL):
            self._avoided.add(square(point, width // 2))

    def shun(self, box: Box) -> None:
        """Avoid a whole box."""
        self._avoided.add(box)

    def is_free(self, box: Box) -> bool:
        left, top, right, bottom = self.bounds
        inside = left <= box[0] and top <= box[1] and box[2] <= right and box[3] <= bottom
        return inside and not self._taken.touches(box)

    def choose(self, candidates: Iterable[Placed]) -> Placed | None:
        """Take the free candidate that covers least of what is avoided, or the earliest of equals."""
        free = (candidate for candidate in candidates if self.is_free(candidate.box))
        best = min(free, key=lambda candidate: self._avoided.count(candidate.box), default=None)
        if best:
            self.take(best.box)
        return best

    def beside(self, stamp: Image.Image, anchor: Box, reach: int = 0) -> Placed | None:
        """Take a place next to a box or, failing that, in the nearest ring within `reach` pixels of it."""
        for gap in range(_CELL, reach + _CELL + 1, _RING):
            ring = _ring(stamp, anchor, gap)
            # Squarely beside its symbol, a label is never mistaken for a neighbour's.
            if placed := self.choose(islice(ring, len(_SIDES))) or self.choose(ring):
                return placed
        return None

    def on(self, stamp: Image.Image, point: XY, reach: int) -> Placed | None:
        """Take a place centred on a point or, failing that, beside it within `reach` pixels."""
        placed = self.choose([centred(stamp, point)])
        return placed if placed or not reach else self.beside(stamp, square(point, 22), reach)


def square(centre: XY, radius: int) -> Box:
    x, y = round(centre[0]), round(centre[1])
    return x - radius, y - radius, x + radius, y + radius


def nearest(box: Box, point: XY) -> XY:
    """The point of a box that is closest to another point."""
    return min(max(point[0], box[0]), box[2]), min(max(point[1], box[1]), box[3])


def _ring(stamp: Image.Image, anchor: Box, gap: int) -> Iterator[Placed]:
    left, top, right, bottom = anchor
    across, down = (right - left + stamp.width) / 2 + gap, (bottom - top + stamp.height) / 2 + gap
    for x, y in chain(_SIDES, _BETWEEN, _CORNERS):
        yield centred(stamp, ((left + right) / 2 + x * across, (top + bottom) / 2 + y * down))
