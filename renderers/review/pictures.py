"""Boards and attached pictures, as data that a page can hold."""

import base64
import io
import logging
import warnings
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageOps

from engine.core import limits
from engine.core.cards import Attachment, Picture

log = logging.getLogger(__name__)


class Quality(NamedTuple):
    pixels: int
    """Along the longer edge."""
    level: int


FULL = Quality(2000, 85)
SMALLER = (Quality(1400, 70), Quality(1000, 50))
_ATTACHED_PIXELS = 1000
_SHOWN = ("PNG", "JPEG", "GIF", "WEBP")


class Gallery:
    """Each picture is drawn once, however often the page is written again to fit."""

    def __init__(self, paint: Callable[[Picture], bytes], fetch: Callable[[str], bytes]) -> None:
        self._paint = paint
        self._fetch = fetch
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

    def board(self, picture: Picture, quality: Quality) -> str:
        """The same, as an address."""
        key, data = _key(picture), self.drawn(picture)
        if quality == FULL and data.startswith(b"\x89PNG"):
            return data_address("png", data)
        if (key, quality) not in self._encoded:
            self._encoded[key, quality] = _shrunk(data, quality)
        return self._encoded[key, quality]

    def attached(self, attachment: Attachment, quality: Quality) -> str:
        """Empty if it is no picture. It is always encoded afresh, so nothing but its pixels reaches the page."""
        key = (attachment.hash, quality._replace(pixels=min(quality.pixels, _ATTACHED_PIXELS)))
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
            image = opened.convert("RGBA") if opened.mode in ("P", "1") else opened
            image.thumbnail((quality.pixels, quality.pixels))
            ImageOps.exif_transpose(image).convert("RGBA").save(buffer, "WEBP", quality=quality.level, method=2)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return ""
    return data_address("webp", buffer.getvalue())
