"""Put a board together: the title, the cached ground, what this viewer sees on it, the notes and the key."""

import threading
from collections.abc import Mapping
from typing import Any

from PIL import Image

from engine.core.memory import GROUNDS
from engine.rules.warloc.picture import BoardView, Ground
from renderers.drawing import png
from renderers.drawing.shapes import Placed
from renderers.drawing.text import text
from renderers.warloc import colours, overlay
from renderers.warloc.key import key
from renderers.warloc.sheet import HEAD, MARGIN, WIDTH, Sheet
from renderers.warloc.terrain import draw_ground, fitted, names

_NOTE = 44
_one_ground_at_a_time = threading.Lock()


def paint(view: Mapping[str, Any]) -> bytes:
    """A BoardView as a PNG, 1,600 pixels wide and at most 500 KB. Safe to call from several threads."""
    shown = BoardView.model_validate(view)
    sheet = Sheet.of(shown.window, shown.turned)
    with _one_ground_at_a_time:
        ground, labels, palette = _ground(shown.ground, sheet)
    field = ground.copy()
    overlay.draw_lines(field, shown, sheet)
    for label in labels:
        label.paste(field)
    overlay.cross_out(field, shown, sheet)
    for piece in (*overlay.pieces(shown, sheet), *overlay.bursts(shown, sheet)):
        piece.paste(field)
    foot = HEAD + sheet.height + _NOTE * len(shown.notes)
    board = Image.new("RGB", (WIDTH, foot + key().height), colours.PAPER)
    board.paste(field, (0, HEAD))
    board.paste(key(), (0, foot))
    eyes = text(f"{shown.eyes}, north down" if shown.turned else shown.eyes, 40, colours.INK)
    Placed(eyes, WIDTH - MARGIN - eyes.width, 22).paste(board)
    Placed(text(shown.title, 46, colours.INK, "bold", width=WIDTH - eyes.width - 60), MARGIN, 16).paste(board)
    for row, note in enumerate(shown.notes):
        words = fitted(note, 32, colours.INK, WIDTH - 2 * MARGIN)
        Placed(words, MARGIN, HEAD + sheet.height + _NOTE * row).paste(board)
    return png.encode(board, palette)


@GROUNDS.keeps
def _ground(ground: Ground, sheet: Sheet) -> tuple[Image.Image, list[Placed], Image.Image]:
    picture = draw_ground(ground, sheet)
    return picture, names(ground, sheet), png.palette(picture, colours.INKS)
