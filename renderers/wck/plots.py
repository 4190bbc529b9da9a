"""The room inside an area: where its name goes, and rows for its counters that never cross its border."""

import re
from collections.abc import Sequence
from itertools import count

from PIL import Image, ImageFilter, ImageOps

from renderers.drawing.shapes import XY, Placed, centred

GAP = 5
_COARSE = 8  # pixels to one of the copy in which the middle is looked for


class Plot:
    def __init__(self, mask: Image.Image, left: int, top: int) -> None:
        self.mask, self.left, self.top = mask, left, top
        self.middle, self.radius = self._deepest()
        self._rows: dict[tuple[int, int, int], list[tuple[int, int, int]]] = {}

    def _deepest(self) -> tuple[XY, int]:
        """Wear the area away from its edges, and take the middle of what goes last."""
        core, depth = ImageOps.expand(self.mask.reduce(_COARSE).point(lambda level: 255 * (level > 127)), 1), 1
        while (smaller := core.filter(ImageFilter.MinFilter(3))).getbbox():
            core, depth = smaller, depth + 1
        inside = [divmod(index, core.width) for index, level in enumerate(core.tobytes()) if level]
        row, column = inside[len(inside) // 2] if inside else (core.height // 2, core.width // 2)
        return (self.left + (column - 0.5) * _COARSE, self.top + (row - 0.5) * _COARSE), depth * _COARSE

    def span(self, top: int, height: int) -> tuple[int, int]:
        """The left end and the length of the longest strip of this height that lies wholly inside."""
        strip = self.mask.crop((0, top - self.top, self.mask.width, top - self.top + height))
        columns = strip.resize((strip.width, 1), Image.Resampling.BOX).tobytes()
        start, end = max((run.span() for run in re.finditer(b"\xff+", columns)), key=_length, default=(0, 0))
        return self.left + start + GAP, max(end - start - 2 * GAP, 0)

    def name_at(self, stamp: Image.Image, counter_height: int) -> Placed:
        """Above the middle, so that the name and one row of counters sit there together."""
        x, y = self.middle
        for lift in (counter_height * 0.55, counter_height * 0.3, 0):
            placed = centred(stamp, (x, y - lift))
            left, length = self.span(placed.top, stamp.height)
            if length >= stamp.width:
                return placed._replace(left=min(max(placed.left, left), left + length - stamp.width))
        return placed

    def rows(self, name: Placed, height: int) -> list[tuple[int, int, int]]:
        """The top, left end and length of each, below and above the name by turns."""
        key = (name.top, name.stamp.height, height)
        if key not in self._rows:
            tops = []
            for row in count():
                below, above = name.box[3] + row * (height + GAP), name.top - height - row * (height + GAP)
                if below > self.top + self.mask.height and above < self.top:
                    break
                tops += [below, above]
            self._rows[key] = [(top, *self.span(top, height)) for top in tops]
        return self._rows[key]

    def arrange(self, name: Placed, stamps: Sequence[Image.Image], height: int) -> list[Placed]:
        """As many of the stamps, in order, as there is room for."""
        placed: list[Placed] = []
        for top, left, length in self.rows(name, height):
            row: list[Image.Image] = []
            for stamp in stamps[len(placed) :]:
                if sum(other.width + GAP for other in row) + stamp.width > length:
                    break
                row.append(stamp)
            width = sum(stamp.width + GAP for stamp in row) - GAP
            x = min(max(round(name.centre[0] - width / 2), left), left + length - width)
            for stamp in row:
                placed.append(Placed(stamp, x, top if top > name.top else top + height - stamp.height))
                x += stamp.width + GAP
        return placed


def _length(run: tuple[int, int]) -> int:
    return run[1] - run[0]
