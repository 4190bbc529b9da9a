"""Put a board together: the cached ground, then what this viewer sees on it, the title and the key."""

import threading
from collections.abc import Mapping
from functools import lru_cache

from PIL import Image

from engine.rules.iwx.board import BoardView
from engine.rules.iwx.geography import Chart
from renderers.drawing import png
from renderers.iwx import backdrop, colours, margins, terrain
from renderers.iwx.key import Key
from renderers.iwx.overlay import lay_out
from renderers.iwx.sheet import WIDTH, Sheet

# A game asks for all its boards at once, and each thread would otherwise draw the same ground.
_drawing_ground = threading.Lock()


def paint(shown: BoardView, files: Mapping[str, bytes]) -> bytes:
    sheet = Sheet.of(shown.chart.grid)
    with _drawing_ground:
        background, palette = _background(shown.chart, backdrop.Source.of(shown.chart.backdrop, files))
    overlay = lay_out(shown)
    key = Key(shown, background.height, overlay.left_out, image_lost=bool(shown.chart.backdrop and palette))
    board = Image.new("RGB", (WIDTH, key.bottom), colours.PAPER)
    board.paste(background)
    for stamp, left, top in (*(line.clipped(*sheet.size) for line in overlay.lines), *overlay.stamps):
        board.paste(stamp, (sheet.left + left, sheet.top + top), stamp)
    margins.draw_title(board, shown)
    for placed in key.stamps:
        placed.paste(board)
    if shown.chart.backdrop or palette is None:
        return backdrop.encode(board)
    # A translucent piece tints the ground with colours that the ground's own palette lacks.
    return png.encode(board, png.palette(board, colours.INKS) if overlay.translucent else palette)


@lru_cache(maxsize=4)
def _background(chart: Chart, source: backdrop.Source | None) -> tuple[Image.Image, Image.Image | None]:
    """The ground in its frame and, unless it is a designer's image, a palette that suits it."""
    sheet = Sheet.of(chart.grid)
    image = backdrop.fitted(source.take(), chart.backdrop, sheet) if source and chart.backdrop else None
    if image:
        terrain.draw_grid(image, sheet)
    ground = image or terrain.ground(chart, sheet)
    background = Image.new("RGB", (WIDTH, sheet.top + sheet.height + margins.FOOT), colours.PAPER)
    background.paste(ground, (sheet.left, sheet.top))
    margins.draw_frame(background, sheet)
    return background, None if image else png.palette(ground, colours.INKS)
