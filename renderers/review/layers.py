"""Boards laid over one another. Most of a board is the same as an earlier one, so a page can hold that part once.

Nothing is lost: a layer over its ground is the board, pixel for pixel.
"""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps

from renderers.drawing.shapes import Box

_BLOCK = 8
"""Pixels. A layer has one block to spare around each change, so that no edge shows when a browser scales the two."""
_BAND = 20
"""Blocks. Going a band at a time spares two whole copies of the board."""
_GROUNDS_AT_HAND = 2
_USUAL, _USELESS = 0.2, 0.8
"""A layer's size as a share of its ground's: what any costs, and what is no better than a whole board."""
_ANY = [0, *[255] * 255]


class Layer(NamedTuple):
    png: bytes
    """Clear wherever its ground shows through."""
    ground: "Layer | None" = None
    """None for a whole board."""


@dataclass
class _Ground:
    layer: Layer
    image: Image.Image
    sketch: Image.Image
    wear: float = 0
    """What its layers have cost beyond the usual. At 1, a fresh ground would have been as cheap."""


class Stack:
    def __init__(self) -> None:
        self._grounds: list[_Ground] = []
        """The last that was used is first."""

    def add(self, board: Image.Image) -> Layer:
        """The board must have a palette. It is kept whole, to be a ground itself, if no earlier one is close enough."""
        sketch = board.resize((board.width // _BLOCK + 1, board.height // _BLOCK + 1), Image.Resampling.NEAREST)
        alike = [
            (_changed(sketch, ground.sketch).histogram()[255], place)
            for place, ground in enumerate(self._grounds)
            if ground.image.width == board.width and ground.image.getpalette() == board.getpalette()
        ]
        if alike:
            ground = self._grounds.pop(min(alike)[1])
            if ground.wear < 1:
                self._grounds.insert(0, ground)
                png = _over(board, ground.image)
                if png and (share := len(png) / len(ground.layer.png)) < _USELESS:
                    ground.wear += max(0, share - _USUAL)
                    return Layer(png, ground.layer)
        whole = Layer(_png(board))
        self._grounds = [_Ground(whole, board, sketch), *self._grounds][:_GROUNDS_AT_HAND]
        return whole


def clear_layer(ground: Layer) -> bytes:
    """What a ground's own board adds to it: nothing but its size."""
    with Image.open(io.BytesIO(ground.png)) as board:
        return _clear(board.size)


@lru_cache(maxsize=16)
def _clear(size: tuple[int, int]) -> bytes:
    return _png(Image.new("1", size), clear=0)


def _changed(board: Image.Image, ground: Image.Image) -> Image.Image:
    """White where they differ, as far as both reach."""
    return ImageChops.difference(board, ground).point(_ANY, "L")


def _over(board: Image.Image, ground: Image.Image) -> bytes | None:
    """None if it needs every colour of the palette, so that none is left to mean clear."""
    blocks, unused = _changed_blocks(board, ground), set(range(len(board.getpalette() or ()) // 3))
    for box, mask in _patches(blocks):
        unused -= {colour for colour, count in enumerate(board.crop(box).histogram(mask)) if count}
    if not unused:
        return None
    layer = Image.new("P", board.size, min(unused))
    layer.putpalette(board.getpalette() or ())
    for box, mask in _patches(blocks):
        layer.paste(board.crop(box), box, mask)
    return _png(layer, clear=min(unused))


def _changed_blocks(board: Image.Image, ground: Image.Image) -> Image.Image:
    """A pixel for each block, which is white at a change or beside one. A longer key runs past the ground."""
    blocks = Image.new("L", (-(-board.width // _BLOCK), -(-board.height // _BLOCK)), 255)
    height = min(board.height, ground.height)
    for top in range(0, height, _BAND * _BLOCK):
        band = 0, top, board.width, min(top + _BAND * _BLOCK, height)
        blocks.paste(_changed(board.crop(band), ground.crop(band)).reduce(_BLOCK), (0, top // _BLOCK))
    return blocks.point(_ANY).filter(ImageFilter.MaxFilter(3))


def _patches(blocks: Image.Image) -> Iterator[tuple[Box, Image.Image]]:
    """For each band that has white blocks, the board's pixels around them, and their mask."""
    for row in range(0, blocks.height, _BAND):
        band = blocks.crop((0, row, blocks.width, row + _BAND))
        if found := band.getbbox():
            mask = ImageOps.scale(band.crop(found), _BLOCK, Image.Resampling.NEAREST)
            left, top = found[0] * _BLOCK, (row + found[1]) * _BLOCK
            yield (left, top, left + mask.width, top + mask.height), mask


def _png(image: Image.Image, clear: int | None = None) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3, **({} if clear is None else {"transparency": clear}))
    return buffer.getvalue()
