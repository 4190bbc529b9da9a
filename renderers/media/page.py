"""A sheet that is filled from the top down, with the exercise marking above and below. It is sized for a phone."""

import io
from collections.abc import Iterator
from itertools import islice

from PIL import Image, ImageDraw

from renderers.drawing import png
from renderers.drawing.shapes import Colour, centred
from renderers.drawing.text import Face, length, text

WIDTH = 800
MARGIN = 36
ROOM = WIDTH - 2 * MARGIN
INK: Colour = (24, 28, 33)
GREY: Colour = (88, 96, 105)
RULE: Colour = (205, 210, 216)
AMBER: Colour = (255, 205, 41)
MARKING = "EXERCISE · NOT REAL · EXERCISE"

_BAND = 46
_TALLEST = 3000
_LONGEST_LINE = 120
"""Characters; more than fit."""


def wrapped(words: str, size: int, face: Face, width: int) -> Iterator[str]:
    """Its lines, with its own line breaks kept. A word that is too long for one is broken."""
    for paragraph in words.strip().splitlines():
        line = ""
        for word in paragraph.split():
            if line and length(f"{line} {word}", size, face) <= width - 2:
                line += f" {word}"
                continue
            yield from filter(None, [line])
            line = word
            while line[_LONGEST_LINE:] or length(line, size, face) > width - 2:
                fits = next(
                    n for n in range(_LONGEST_LINE, 0, -2) if n == 2 or length(line[:n], size, face) <= width - 2
                )
                yield line[:fits]
                line = line[fits:]
        yield line


class Page:
    def __init__(self, paper: Colour) -> None:
        self.picture = Image.new("RGB", (WIDTH, _TALLEST), paper)
        self.draw = ImageDraw.Draw(self.picture)
        self.y = 0
        self._band()

    def _band(self) -> None:
        self.draw.rectangle((0, self.y, WIDTH, self.y + _BAND), AMBER)
        centred(text(MARKING, 27, INK, "bold"), (WIDTH / 2, self.y + _BAND / 2)).paste(self.picture)
        self.y += _BAND

    def put(self, stamp: Image.Image, x: float, y: float) -> None:
        self.picture.paste(stamp, (round(x), round(y)), stamp if stamp.mode == "RGBA" else None)

    def fill(self, height: int, colour: Colour) -> None:
        """A strip to draw on. The pen stays at its top."""
        self.draw.rectangle((0, self.y, WIDTH, self.y + height), colour)

    def rule(self, gap: int = 16, colour: Colour = RULE, weight: int = 2) -> None:
        self.draw.rectangle((MARGIN, self.y + gap, WIDTH - MARGIN, self.y + gap + weight - 1), colour)
        self.y += 2 * gap + weight

    def write(
        self, words: str, size: int, face: Face = "regular", colour: Colour = INK, *, most: int = 2, left: int = MARGIN
    ) -> None:
        """At most so many lines. The last ends in an ellipsis if there was more."""
        width = WIDTH - MARGIN - left
        lines = list(islice(wrapped(words, size, face, width), most + 1))
        if lines[most:]:
            lines[most - 1 :] = [f"{lines[most - 1]} …"]
        for line in lines:
            self.put(text(line, size, colour, face, width=width), left, self.y)
            self.y += round(size * (1.3 if line else 0.6))

    def finish(self) -> bytes:
        self.y += MARGIN - 8
        self._band()
        sheet = self.picture.crop((0, 0, WIDTH, self.y))
        buffer = io.BytesIO()
        sheet.save(buffer, "PNG", compress_level=2)
        return buffer.getvalue() if buffer.tell() <= png.MAX_BYTES else png.encode(sheet, sheet.quantize())
