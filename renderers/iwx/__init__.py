"""The painter of IWX boards, trackers and certificates."""

from collections.abc import Mapping
from typing import Any

from engine.core.touch import Layout
from engine.rules.iwx.board import BoardView
from engine.rules.iwx.ground.trackers import TrackerView
from engine.rules.iwx.results.certificates import CertificateView
from renderers.iwx import certificate
from renderers.map import board, tracks
from renderers.map.spots import spots_on

__all__ = ["paint", "spots"]


def spots(view: Mapping[str, Any]) -> Layout:
    return spots_on(BoardView.model_validate(view))


def paint(view: Mapping[str, Any], files: Mapping[str, bytes] | None = None) -> bytes:
    match view.get("picture"):
        case "certificate":
            return certificate.paint(CertificateView.model_validate(view))
        case "influence" | "will":
            return tracks.paint(TrackerView.model_validate(view))
        case _:
            return board.paint(BoardView.model_validate(view), files or {})
