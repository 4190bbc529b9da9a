"""Where each node is, for a finger."""

from collections.abc import Mapping
from math import cos, sin, tau
from typing import Any

from engine.core.touch import Layout, Spot, box_around
from engine.rules.cyberwar.picture import Board
from renderers.cyberwar.ground import CENTRE, WIDTH, positions

_REACH = 68
"""Larger than a node, and less than half of the way to the next."""


def spots(view: Mapping[str, Any]) -> Layout:
    ring = [(_REACH * cos(tau * step / 24), _REACH * sin(tau * step / 24)) for step in range(24)]
    nodes = {
        name: Spot(box_around((x, y), 2 * _REACH, 2 * _REACH), [[(x + right, y + down) for right, down in ring]])
        for name, (x, y) in positions(Board.model_validate(view).facing).items()
    }
    return Layout(nodes, frame=(0, 0, WIDTH, 2 * CENTRE[1] - 8))
