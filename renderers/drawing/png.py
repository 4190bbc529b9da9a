"""Small PNGs, quickly. Encoding is most of a picture's cost, and a palette cuts it to a third."""

import contextlib
import io
from collections.abc import Iterable, Iterator, Sequence
from contextvars import ContextVar

from PIL import Image

from renderers.drawing.shapes import Colour, Placed, mix

MAX_BYTES = 500_000
_BAND = 200
_caught: ContextVar[list[Image.Image] | None] = ContextVar("caught", default=None)


@contextlib.contextmanager
def caught() -> Iterator[list[Image.Image]]:
    """For a caller that would only open the PNG again. Within it, `encode` puts its picture here and gives no bytes."""
    pictures: list[Image.Image] = []
    token = _caught.set(pictures)
    try:
        yield pictures
    finally:
        _caught.reset(token)


def palette(background: Image.Image, inks: Iterable[tuple[Colour, Colour]]) -> Image.Image:
    """256 colours: each ink, what it is drawn on and the blends at its edges; then the background's commonest."""
    size = background.width // 3, background.height // 3
    return palette_from(background.resize(size, Image.Resampling.NEAREST), inks)


def palette_from(sample: Image.Image, inks: Iterable[tuple[Colour, Colour]]) -> Image.Image:
    colours = list(dict.fromkeys(mix(ink, ground, step / 4) for ink, ground in inks for step in range(5)))
    common = sample.quantize(256 - len(colours), Image.Quantize.MEDIANCUT).getpalette() or []
    holder = Image.new("P", (1, 1))
    holder.putpalette([*(channel for colour in colours for channel in colour), *common][:768])
    holder.load()  # now, since Pillow crashes the process if two threads make the first use of a palette together
    return holder


def in_palette(picture: Image.Image, colours: Image.Image) -> Image.Image:
    return picture.quantize(palette=colours, dither=Image.Dither.NONE)


def stamped(ground: Image.Image, colours: Image.Image, stamps: Sequence[Placed]) -> Image.Image:
    """A copy of a ground that is `in_palette`, with the stamps on it. Only what is under one is in full colour."""
    picture = ground.copy()
    for stamp, left, top in stamps:
        for row in range(0, stamp.height, _BAND):
            box = left, top + row, left + stamp.width, top + min(row + _BAND, stamp.height)
            under = picture.crop(box).convert("RGB")
            Placed(stamp, 0, -row).paste(under)
            picture.paste(in_palette(under, colours), box)
    return picture


def encode(picture: Image.Image, colours: Image.Image, limit: int = MAX_BYTES) -> bytes:
    """The same bytes for the same picture. One that is over the limit is packed harder, then given fewer colours."""
    indexed = picture if picture.mode == "P" else in_palette(picture, colours)
    if (pictures := _caught.get()) is not None:
        pictures.append(indexed)
        return b""
    for level in (2, 9):
        if len(data := _save(indexed, level)) <= limit:
            return data
    for count in (64, 32, 16, 8, 4, 2):
        if len(data := _save(picture.convert("RGB").quantize(count, Image.Quantize.FASTOCTREE), 9)) <= limit:
            break
    return data


def _save(picture: Image.Image, level: int) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "PNG", compress_level=level)
    return buffer.getvalue()
