"""The painter of maps and trackers, for any number of sides."""

from collections.abc import Mapping
from typing import Any

from engine.parts.map.board import BoardView
from engine.parts.tracks.view import TrackerView
from renderers.map import board, tracks


def paint(view: Mapping[str, Any], files: Mapping[str, bytes] | None = None) -> bytes:
    """A picture 1,600 pixels wide and at most 500 KB. Safe to call from several threads.

    It is a PNG, but for a board on a designer's own image, which is a JPEG and needs that image in `files`.
    """
    if "picture" in view:
        return tracks.paint(TrackerView.model_validate(view))
    return board.paint(BoardView.model_validate(view), files or {})
