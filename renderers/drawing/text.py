"""Text as stamps, in the vendored DejaVu Sans. Anything that a player can type comes out as one tidy line."""

import io
import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from renderers.drawing.shapes import WHITE, Colour

Face = Literal["regular", "bold", "italic"]

_FILES: dict[Face, str] = {
    "regular": "DejaVuSansCondensed.ttf",
    "bold": "DejaVuSansCondensed-Bold.ttf",
    "italic": "DejaVuSansCondensed-Oblique.ttf",
}
_LONGEST = 300  # characters; more than fit across any picture
UNPRINTABLE = "□"


@cache
def _font_file(face: Face) -> bytes:
    return (files("renderers.drawing") / "fonts" / _FILES[face]).read_bytes()


@cache
def font(size: int, face: Face = "regular") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(_font_file(face)), size)


def _outline(character: str, face: Face) -> tuple[float, bytes]:
    return font(20, face).getlength(character), bytes(font(20, face).getmask(character))


@lru_cache(maxsize=4096)
def _has_glyph(character: str, face: Face) -> bool:
    # Pillow has no way to ask, so compare with what it draws for a code point that is never a character.
    return character.isascii() or _outline(character, face) != _outline("\U0010ffff", face)


def printable(words: str, face: Face = "regular") -> str:
    """One line without control characters, stacked accents or emoji that the font lacks.

    A run of letters that it lacks becomes one box, to show that something was written.
    """
    kept: list[str] = []
    accents = 0
    for character in unicodedata.normalize("NFC", " ".join(words.split()))[:_LONGEST]:
        group = unicodedata.category(character)[0]
        if group == "C":
            continue
        accents = accents + 1 if group == "M" else 0
        if accents > 1:
            continue
        if _has_glyph(character, face):
            kept.append(character)
        elif group in "LN":
            kept.append(UNPRINTABLE)
    return re.sub(f"{UNPRINTABLE}+", UNPRINTABLE, " ".join("".join(kept).split()))


def shorten(words: str, size: int, face: Face, width: int) -> str:
    """As much of the words as fits, ending in an ellipsis if that is not all."""
    measure = font(size, face).getlength
    if measure(words) <= width:
        return words
    fitting = bisect_right(range(1, len(words)), width, key=lambda count: ceil(measure(words[:count] + "…")))
    return words[:fitting].rstrip() + "…"


@lru_cache(maxsize=512)
def text(
    words: str,
    size: int,
    colour: Colour,
    face: Face = "regular",
    *,
    width: int = 1500,
    halo: int = 0,
    halo_colour: Colour = WHITE,
) -> Image.Image:
    """A stamp at most `width` wide. Its height depends only on the size, so that stamps in a row share a baseline."""
    margin = halo + 1
    words = shorten(printable(words, face), size, face, width - 2 * margin)
    typeface = font(size, face)
    stamp = Image.new(
        "RGBA",
        (ceil(typeface.getlength(words)) + 2 * margin, round(size * 1.16) + 2 * halo),
        (*(halo_colour if halo else colour), 0),
    )
    origin = (margin, halo + round(size * 0.92))
    ImageDraw.Draw(stamp).text(origin, words, colour, typeface, "ls", stroke_width=halo, stroke_fill=halo_colour)
    return stamp
