"""Text as stamps, in the vendored DejaVu Sans. Anything that a player can type comes out as one tidy line."""

import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from engine.core.memory import STAMPS
from renderers.drawing.right_to_left import JOINERS, as_drawn
from renderers.drawing.shapes import WHITE, Colour

Face = Literal["regular", "bold", "italic"]

_FILES: dict[Face, str] = {
    "regular": "DejaVuSansCondensed.ttf",
    "bold": "DejaVuSansCondensed-Bold.ttf",
    "italic": "DejaVuSansCondensed-Oblique.ttf",
}
_LONGEST = 300  # characters; more than fit across any picture
_MOST_ACCENTS = 3  # on one letter; Hebrew with its vowels needs that many
UNPRINTABLE = "□"


def _font_file(face: Face) -> str:
    """Opened by its path, one file serves every size. Given as bytes, it is copied for each."""
    return str(files("renderers.drawing") / "fonts" / _FILES[face])


@cache
def font(size: int, face: Face = "regular") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_font_file(face), size)


@cache
def _bare_font(face: Face) -> ImageFont.FreeTypeFont:
    """It draws just the glyphs asked for, where a full layout would put a dotted circle under a lone accent."""
    return ImageFont.truetype(_font_file(face), 20, layout_engine=ImageFont.Layout.BASIC)


def _outline(character: str, face: Face) -> tuple[float, bytes]:
    return _bare_font(face).getlength(character), bytes(_bare_font(face).getmask(character))


@lru_cache(maxsize=4096)
def has_glyph(character: str, face: Face) -> bool:
    # Pillow has no way to ask, so compare with what it draws for a code point that is never a character.
    return character.isascii() or _outline(character, face) != _outline("\U0010ffff", face)


def _face_for(words: str, face: Face) -> Face:
    """The italic face lacks whole scripts, such as Arabic, and those are written upright."""
    letters = unicodedata.normalize("NFKC", words[:_LONGEST]) + words[:_LONGEST]
    lacking = face == "italic" and any(has_glyph(c, "regular") and not has_glyph(c, face) for c in letters)
    return "regular" if lacking else face


def printable(words: str, face: Face = "regular") -> str:
    """One line without control characters, piles of accents or emoji that the font lacks.

    A run of letters that it lacks becomes one box, to show that something was written.
    """
    kept: list[str] = []
    accents = ""
    face = _face_for(words, face)
    for character in unicodedata.normalize("NFC", " ".join(words.split()))[:_LONGEST]:
        group = unicodedata.category(character)[0]
        if group == "C":
            # Persian spelling says where letters do not join.
            kept.append(character if character in JOINERS and kept and "\u0600" <= kept[-1] <= "\u06ff" else "")
            continue
        if group == "M" and (character in accents or len(accents) == _MOST_ACCENTS or kept[-1:] == [UNPRINTABLE]):
            continue
        accents = accents + character if group == "M" else ""
        forms = (character, unicodedata.normalize("NFKC", character))  # such as Ａ and A
        drawable = (form for form in forms if all(has_glyph(part, face) for part in form))
        kept.append(next(drawable, UNPRINTABLE if group in "LN" else ""))
    return re.sub(f"{UNPRINTABLE}+", UNPRINTABLE, " ".join("".join(kept).split()))


def _set_in_type(words: str, size: int, face: Face) -> tuple[str, ImageFont.FreeTypeFont]:
    typeface = font(size, face := _face_for(words, face))
    if typeface.layout_engine == ImageFont.Layout.RAQM:
        return words, typeface
    return as_drawn(words, lambda character: has_glyph(character, face)), typeface


def _measured(words: str, size: int, face: Face) -> float:
    line, typeface = _set_in_type(words, size, face)
    return typeface.getlength(line)


def length(words: str, size: int, face: Face = "regular") -> float:
    """How many pixels long `text` would draw the words, given room."""
    return _measured(printable(words, face), size, face)


def shorten(words: str, size: int, face: Face, width: int) -> str:
    """As much of the words as fits, ending in an ellipsis if that is not all."""
    if _measured(words, size, face) <= width:
        return words
    fitting = bisect_right(range(1, len(words)), width, key=lambda n: ceil(_measured(words[:n] + "…", size, face)))
    return words[:fitting].rstrip() + "…"


def passing_text(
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
    words, typeface = _set_in_type(shorten(printable(words, face), size, face, width - 2 * margin), size, face)
    stamp = Image.new(
        "RGBA",
        (ceil(typeface.getlength(words)) + 2 * margin, round(size * 1.16) + 2 * halo),
        (*(halo_colour if halo else colour), 0),
    )
    origin = (margin, halo + round(size * 0.92))
    ImageDraw.Draw(stamp).text(origin, words, colour, typeface, "ls", stroke_width=halo, stroke_fill=halo_colour)
    return stamp


text = STAMPS.keeps(passing_text)
"""The same, kept for words that will be drawn again."""
