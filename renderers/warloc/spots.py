"""Where each hex and each counter is, for a finger."""

from collections.abc import Mapping
from typing import Any

from engine.core.touch import Box, Layout, Spot, box_around
from engine.rules.warloc import hexes
from engine.rules.warloc.chart import read_terrain
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.picture import BoardView
from renderers.warloc.sheet import HEAD, Sheet


def spots(view: Mapping[str, Any]) -> Layout:
    shown = BoardView.model_validate(view)
    sheet = Sheet.of(shown.window, shown.turned)
    places = {at: _spot(sheet, at) for at in read_terrain(shown.ground.terrain) if shown.window.holds(at)}
    named = {hexes.label(at): spot for at, spot in places.items()}
    named |= {piece.id: places[piece.hex] for piece in shown.counters}
    front = [spot.box for at, spot in places.items() if shown.front and shown.front.holds(at)]
    return Layout(named, frame=_around(front) if front else None)


def _spot(sheet: Sheet, at: Hex) -> Spot:
    x, y = sheet.centre(at)
    outline = [(across, down + HEAD) for across, down in sheet.corners(at, 0.94)]
    return Spot(box_around((x, y + HEAD), 1.5 * sheet.radius, 2 * sheet.half), [outline])


def _around(boxes: list[Box]) -> Box:
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    return left, top, max(box[0] + box[2] for box in boxes) - left, max(box[1] + box[3] for box in boxes) - top
