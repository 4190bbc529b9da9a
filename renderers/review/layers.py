"""Boards laid over one another. Most of a board is the same as an earlier one, so a page can hold that part once.

Nothing is lost: a layer over its ground is the board, pixel for pixel.
"""

import io
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

_BLOCK = 8
"""Pixels. A layer has one block to spare around each change, so that no edge shows when a browser scales the two."""
_GROUNDS_AT_HAND = 3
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
    changed = _changed(board, ground).reduce(_BLOCK).point(_ANY)
    blocks = Image.new("L", (changed.width, -(-board.height // _BLOCK)), 255)  # a longer key runs past the ground
    blocks.paste(changed)
    blocks = blocks.filter(ImageFilter.MaxFilter(3))
    mask = blocks.resize(board.size, Image.Resampling.NEAREST, (0, 0, board.width / _BLOCK, board.height / _BLOCK))
    uses = board.histogram(mask)[: len(board.getpalette() or ()) // 3]
    if 0 not in uses:
        return None
    layer = Image.new("P", board.size, uses.index(0))
    layer.putpalette(board.getpalette() or ())
    layer.paste(board, mask=mask)
    return _png(layer, clear=uses.index(0))


def _png(image: Image.Image, clear: int | None = None) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3, **({} if clear is None else {"transparency": clear}))
    return buffer.getvalue()
