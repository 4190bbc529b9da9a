"""Where each hex of a window falls on the picture."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt

from engine.rules.warloc import hexes
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.picture import Window
from renderers.drawing.shapes import XY

WIDTH = 1600
MARGIN = 16
HEAD = 84
TALLEST = 2100
_CORNERS = ((-0.5, -1), (0.5, -1), (1, 0), (0.5, 1), (-0.5, 1), (-1, 0))


@dataclass(frozen=True)
class Sheet:
    window: Window
    radius: float
    """From a hex's centre to its corner."""
    turned: bool = False

    @classmethod
    def of(cls, window: Window, turned: bool = False) -> "Sheet":
        across = (WIDTH - 2 * MARGIN) / (1.5 * window.columns + 0.5)
        return cls(window, min(across, TALLEST / (sqrt(3) * (window.rows + 0.5))), turned)

    @property
    def half(self) -> float:
        """Half a hex's height."""
        return self.radius * sqrt(3) / 2

    @property
    def height(self) -> int:
        """With room for a name under the last row."""
        return round(self.half * (2 * self.window.rows + 1) + self.radius * 0.2)

    def size(self, share: float) -> int:
        return round(self.radius * share)

    def centre(self, at: Hex, right: float = 0, down: float = 0) -> XY:
        """On the map itself, which is pasted below the title. The offsets are shares of the radius."""
        left = (WIDTH - self.radius * (1.5 * self.window.columns + 0.5)) / 2
        x = left + self.radius * (1 + 1.5 * (at // 100 - self.window.left))
        y = self.half * (1 + hexes.half_rows(at) - 2 * self.window.top)
        if self.turned:
            x, y = WIDTH - x, self.half * (2 * self.window.rows + 1) - y
        return x + self.radius * right, y + self.radius * down

    def foot(self, at: Hex) -> XY:
        """The middle of a hex's lower edge. No counter reaches it, so labels go here."""
        x, y = self.centre(at)
        return x, y + self.half

    def corners(self, at: Hex, share: float = 1) -> list[XY]:
        """Clockwise from the north-west, so that edge n faces neighbour n."""
        (x, y), share = self.centre(at), -share if self.turned else share
        return [(x + across * self.radius * share, y + down * self.half * share) for across, down in _CORNERS]

    def outline(self, area: set[Hex]) -> Iterator[tuple[XY, XY]]:
        for at in sorted(area):
            corners = self.corners(at)
            for edge, beyond in enumerate(hexes.neighbours(at)):
                if beyond not in area:
                    yield corners[edge], corners[(edge + 1) % 6]
