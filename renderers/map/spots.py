"""Where each token and place is, for control's finger, and what position a point of the picture has."""

from collections.abc import Mapping
from typing import Any

from engine.core.people import CONTROL
from engine.core.touch import Layout, Spot, box_around
from engine.parts.map.board import BoardView, ShownPiece
from engine.parts.map.touch import places_to_tap, spot_names
from renderers.drawing.shapes import XY
from renderers.map.board import laid_out
from renderers.map.positions import position_at
from renderers.map.sheet import MARGIN, WIDTH, Sheet

_TOKEN, _PLACE = 84, 44
"""Pixels across."""


def spots(view: Mapping[str, Any]) -> Layout:
    """A game with no map shows its tracks, where nothing can be tapped."""
    return Layout() if "picture" in view else spots_on(BoardView.model_validate(view))


def spots_on(shown: BoardView) -> Layout:
    sheet = Sheet.of(shown.chart.grid)
    frame = (0, 0, WIDTH, sheet.top + sheet.height + MARGIN)
    if shown.viewer != CONTROL:
        return Layout(frame=frame)

    def spot(at: XY, size: int) -> Spot:
        return Spot(box_around((sheet.left + at[0], sheet.top + at[1]), size, size))

    pieces: list[ShownPiece] = [*shown.forces, *shown.audiences]
    labels = [(force.side, force.label) for force in shown.forces]
    labels += [(shown.legend.neutral, audience.name) for audience in shown.audiences]
    names, standing = spot_names(labels), laid_out(shown).standing
    found = {place.name: spot(sheet.pixel(place.at), _PLACE) for place in places_to_tap(shown.chart, names)}
    for name, (_, label), piece in zip(names, labels, pieces, strict=True):
        if at := standing.get((label, piece.at)):
            found[name] = spot(at, _TOKEN)
    return Layout(found, frame, lambda x, y: position_at(sheet.grid, (x, y)))
