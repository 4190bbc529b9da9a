"""APP-6 unit symbols, from the sprites that scripts/make_sprites.py draws."""

import io
from importlib.resources import files
from typing import Literal

from PIL import Image, ImageFilter

from engine.core.memory import STAMPS
from renderers.drawing.shapes import WHITE, Pen

Frame = Literal["friendly", "hostile", "neutral"]

_BLACK = (0, 0, 0)
_FRAME_HEIGHT = 100  # of a friendly frame, in a sprite's pixels
_HEADROOM = 40
_ECHELONS = {
    "none": "",
    "team": "Ø",
    "squad": ".",
    "section": "..",
    "platoon": "...",
    "company": "|",
    "battalion": "||",
    "regiment": "|||",
    "brigade": "X",
    "division": "XX",
    "corps": "XXX",
}


@STAMPS.keeps
def unit_symbol(frame: Frame, kind: str, echelon: str, height: int) -> Image.Image:
    """A symbol with its echelon mark and a white edge. A friendly frame comes out `height` pixels tall."""
    sprite = Image.open(io.BytesIO((files("renderers.drawing") / "symbols" / f"{frame}-{kind}.png").read_bytes()))
    symbol = Image.new("RGBA", (sprite.width, sprite.height + _HEADROOM))
    symbol.paste(sprite, (0, _HEADROOM))
    marks = _echelon(_ECHELONS[echelon])
    top = (symbol.getbbox() or (0, 0))[1]
    symbol.alpha_composite(marks, ((symbol.width - marks.width) // 2, top - marks.height - 2))
    scale = height / _FRAME_HEIGHT
    symbol = symbol.resize((round(symbol.width * scale), round(symbol.height * scale)), Image.Resampling.BOX)
    edged = Image.new("RGBA", symbol.size, WHITE)
    edged.putalpha(symbol.getchannel("A").filter(ImageFilter.MaxFilter(5)))
    edged.alpha_composite(symbol)
    return edged.crop(edged.getbbox())


def _echelon(marks: str) -> Image.Image:
    pitch = 20 if "|" in marks else 30
    pen = Pen.blank(pitch * len(marks) + 8, 30)
    for i, mark in enumerate(marks):
        x = 4 + pitch * (i + 0.5)
        if mark == ".":
            pen.disc((x, 19), 9, _BLACK)
        if mark == "|":
            pen.line([(x, 2), (x, 30)], _BLACK, 7)
        if mark == "Ø":
            pen.disc((x, 15), 13, None, _BLACK, 5)
        if mark in "ØX":
            pen.line([(x - 13, 27), (x + 13, 3)], _BLACK, 6)
        if mark == "X":
            pen.line([(x - 13, 3), (x + 13, 27)], _BLACK, 6)
    return pen.finish()
