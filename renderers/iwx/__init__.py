"""The painter of IWX boards, trackers and certificates."""

from collections.abc import Mapping
from typing import Any

from engine.rules.iwx.board import BoardView
from engine.rules.iwx.ground.certificates import CertificateView
from engine.rules.iwx.ground.trackers import TrackerView
from renderers.iwx import board, certificate, trackers

__all__ = ["paint"]


def paint(view: Mapping[str, Any], files: Mapping[str, bytes] | None = None) -> bytes:
    """A picture 1,600 pixels wide and at most 500 KB. Safe to call from several threads.

    It is a PNG, but for a board on a designer's own image, which is a JPEG and needs that image in `files`.
    """
    match view.get("picture"):
        case "certificate":
            return certificate.paint(CertificateView.model_validate(view))
        case "influence" | "will":
            return trackers.paint(TrackerView.model_validate(view))
        case _:
            return board.paint(BoardView.model_validate(view), files or {})
