"""Put a board together: the cached ground, then what this viewer sees on it, the title and the key."""

import threading
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from PIL import Image

from engine.rules.iwx.board import BoardView
from engine.rules.iwx.geography import Chart
from renderers.drawing import png
from renderers.iwx import colours, margins, terrain
from renderers.iwx.key import Key
from renderers.iwx.overlay import lay_out
from renderers.iwx.sheet import WIDTH, Sheet

# A game asks for all its boards at once, and each thread would otherwise draw the same ground.
_drawing_ground = threading.Lock()


def paint(view: Mapping[str, Any]) -> bytes:
    """A BoardView as a PNG, 1,600 pixels wide and at most 500 KB. Safe to call from several threads."""
    shown = BoardView.model_validate(view)
    sheet = Sheet.of(shown.chart.grid)
    with _drawing_ground:
        background, palette = _background(shown.chart)
    overlay = lay_out(shown)
    key = Key(shown, background.height, overlay.left_out)
    board = Image.new("RGB", (WIDTH, key.bottom), colours.PAPER)
    board.paste(background)
    for stamp, left, top in (*(line.clipped(*sheet.size) for line in overlay.lines), *overlay.stamps):
        board.paste(stamp, (sheet.left + left, sheet.top + top), stamp)
    margins.draw_title(board, shown)
    for placed in key.stamps:
        placed.paste(board)
    return png.encode(board, palette)


@lru_cache(maxsize=4)
def _background(chart: Chart) -> tuple[Image.Image, Image.Image]:
    """The ground in its frame, and a palette that suits it."""
    sheet = Sheet.of(chart.grid)
    ground = terrain.ground(chart, sheet)
    background = Image.new("RGB", (WIDTH, sheet.top + sheet.height + margins.FOOT), colours.PAPER)
    background.paste(ground, (sheet.left, sheet.top))
    margins.draw_frame(background, sheet)
    return background, png.palette(ground, colours.INKS)
