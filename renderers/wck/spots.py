"""Where each area and each stack is, for a finger."""

from collections.abc import Mapping
from typing import Any

from engine.core.touch import Box, Layout, Spot
from engine.rules.wck.board import BoardView
from renderers.drawing.shapes import Placed
from renderers.wck.board import drawn_ground, lay_out
from renderers.wck.margins import HEAD
from renderers.wck.outlines import WIDTH

_LEDGER = 110
"""Enough of what stands under the map to show each side's score and its first commands."""


def spots(view: Mapping[str, Any]) -> Layout:
    shown = BoardView.model_validate(view)
    ground, found = drawn_ground(shown.chart), {}
    for area, name in ground.names.items():
        outlines = [[(x, y + HEAD) for x, y in polygon[::2]] for polygon in ground.polygons[area]]
        found[area] = Spot(_box(name), outlines)
        stacks, markers = shown.counters.get(area, ()), shown.markers.get(area, ())
        placed = lay_out(ground, area, stacks, markers, area == shown.battle)
        # In a crowded area the last stamp may be the count of what is left out.
        for stack, stamp in zip(stacks, placed if len(placed) >= len(stacks) else placed[:-1], strict=False):
            found[stack.label.lower()] = Spot(_box(stamp), on=area)
    return Layout(found, frame=(0, HEAD, WIDTH, ground.picture.height + _LEDGER))


def _box(placed: Placed) -> Box:
    return placed.left, placed.top + HEAD, placed.stamp.width, placed.stamp.height
