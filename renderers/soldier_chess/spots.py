"""Where each square is, for a finger."""

from collections.abc import Mapping
from typing import Any

from engine.core.touch import Layout, Spot
from engine.rules.soldier_chess.units import SQUARES
from renderers.soldier_chess.layout import LEFT, SQUARE, TOP, corner

_EDGE = 70
"""Room for the ranks' numbers and the files' letters."""


def spots(view: Mapping[str, Any]) -> Layout:
    squares = {name: Spot((*corner(square, view["facing"]), SQUARE, SQUARE)) for square, name in enumerate(SQUARES)}
    return Layout(squares, frame=(LEFT - _EDGE, TOP - 12, 8 * SQUARE + _EDGE + 12, 8 * SQUARE + _EDGE + 12))
