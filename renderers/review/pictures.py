"""Boards and attached pictures, as data that a page can hold."""

import base64
import contextlib
import io
import logging
import warnings
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from engine.core import limits
from engine.core.cards import Attachment, Picture
from renderers.drawing import png
from renderers.review.layers import Layer, Stack
from renderers.review.report.document import Chart

log = logging.getLogger(__name__)


class Quality(NamedTuple):
    pixels: int
    """Along the longer edge."""
    level: int
    layered: bool = False
    """Boards keep every pixel, but hold only what differs from an earlier one."""


FULL = Quality(2000, 85)
LAYERED = FULL._replace(layered=True)
SMALLER = (Quality(1400, 70), Quality(1000, 50))
_ATTACHED_PIXELS = 1000
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8\xff"
_SHOWN = ("PNG", "JPEG", "GIF", "WEBP")


class Gallery:
    """Each picture is drawn once, however often the page is written again to fit."""

    def __init__(
        self,
        paint: Callable[[Picture], bytes],
        fetch: Callable[[str], bytes],
        at: Callable[[str], None] = lambda _: None,
    ) -> None:
        """`at` is told each step of the work, such as "drawing board 3 of 60"."""
        self._paint = paint
        self._fetch = fetch
        self.at = at
        self.charts: dict[str, Chart] = {}
        self._layers: dict[str, Layer | None] = {}
        self._drawn: dict[str, bytes] = {}
        self._encoded: dict[tuple[str, Quality], str] = {}

    def drawn(self, picture: Picture) -> bytes:
        """Empty if it cannot be drawn."""
        key = _key(picture)
        if key not in self._drawn:
            try:
                self._drawn[key] = self._paint(picture)
            except Exception:
                log.exception("The %s painter failed", picture.painter)
                self._drawn[key] = b""
        return self._drawn[key]

    def prepare(self, boards: Sequence[Picture], quality: Quality) -> None:
        """Draw all that a page needs, in order."""
        stack = Stack()
        for number, picture in enumerate(boards, 1):
            self.at(f"{'shrinking' if quality in SMALLER else 'drawing'} board {number} of {len(boards)}")
            if quality.layered and (key := _key(picture)) not in self._layers:
                self._layers[key] = self._lay(picture, stack)
            elif quality in SMALLER:
                self.board(picture, quality)
            elif not quality.layered:
                self.drawn(picture)

    def _lay(self, picture: Picture, stack: Stack) -> Layer | None:
        if _key(picture) not in self._drawn:
            # A fault is met again, and logged, when the board is drawn in the usual way.
            with contextlib.suppress(Exception), png.caught() as unpacked:
                data = self._paint(picture)
                if not unpacked:
                    self._drawn[_key(picture)] = data
                elif not data:
                    return stack.add(unpacked[-1])
        if not (data := self.drawn(picture)).startswith(_PNG):
            return None
        board = Image.open(io.BytesIO(data), formats=["PNG"])
        return stack.add(board) if board.mode == "P" and not board.has_transparency_data else None

    def layer(self, picture: Picture) -> Layer | None:
        """Once the boards are prepared in layers. None for one that cannot be, such as a board on a photograph."""
        return self._layers.get(_key(picture))

    def board(self, picture: Picture, quality: Quality) -> str:
        """The same, as an address."""
        key, data = _key(picture), self.drawn(picture)
        if quality.pixels == FULL.pixels and data.startswith((_PNG, _JPEG)):
            return data_address("png" if data.startswith(_PNG) else "jpeg", data)
        if (key, quality) not in self._encoded:
            self._encoded[key, quality] = _shrunk(data, quality)
        return self._encoded[key, quality]

    def attached(self, attachment: Attachment, quality: Quality) -> str:
        """Empty if it is no picture. It is always encoded afresh, so nothing but its pixels reaches the page."""
        key = (attachment.hash, Quality(min(quality.pixels, _ATTACHED_PIXELS), quality.level))
        if key not in self._encoded:
            self._encoded[key] = _shrunk(self._fetch(attachment.hash), key[1])
        return self._encoded[key]


def _key(picture: Picture) -> str:
    return picture.model_dump_json(include={"painter", "view"})


def data_address(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _shrunk(data: bytes, quality: Quality) -> str:
    buffer = io.BytesIO()
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_SHOWN) as opened:
            if opened.width * opened.height > limits.IMAGE_PIXELS:
                return ""
            mode = "RGBA" if opened.has_transparency_data else "RGB"
            image = opened.convert(mode) if opened.mode in ("P", "1") else opened
            image.thumbnail((quality.pixels, quality.pixels))
            ImageOps.exif_transpose(image).convert(mode).save(buffer, "WEBP", quality=quality.level, method=2)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return ""
    return data_address("webp", buffer.getvalue())
