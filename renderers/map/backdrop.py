"""A designer's own map image, cut to the map's rectangle, and the JPEG that a board on it becomes."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field

from PIL import Image

from engine.parts.map.chart import Backdrop
from renderers.drawing.images import read_image
from renderers.drawing.png import MAX_BYTES
from renderers.drawing.shapes import WHITE
from renderers.map import colours
from renderers.map.sheet import Sheet

_WASH = 0.2  # of white, so that forces and labels stand out from any image


@dataclass(frozen=True)
class Source:
    """A file as a cache's key, which compares by hash and lets go of the content once it is read."""

    sha256: str
    files: dict[str, bytes] = field(compare=False)

    @classmethod
    def of(cls, backdrop: Backdrop | None, files: Mapping[str, bytes]) -> "Source | None":
        if backdrop is None or backdrop.sha256 not in files:
            return None
        return cls(backdrop.sha256, {backdrop.sha256: files[backdrop.sha256]})

    def take(self) -> bytes:
        return self.files.pop(self.sha256)


def fitted(data: bytes, backdrop: Backdrop, sheet: Sheet, under: Image.Image | None = None) -> Image.Image | None:
    """The ground as the image has it, and `under` or blank beyond its edges. None if the image cannot be read."""
    (left, bottom), (right, top) = sheet.pixel(backdrop.southwest), sheet.pixel(backdrop.northeast)
    x0, y0 = max(round(left), 0), max(round(top), 0)
    x1, y1 = min(round(right), sheet.width), min(round(bottom), sheet.height)
    ground = under.copy() if under else Image.new("RGB", sheet.size, colours.LOWLAND)
    image = read_image(data)
    if image is None:
        return None
    if backdrop.degrees or backdrop.own_grid:
        from renderers.map import warping

        piece = warping.bent(image, backdrop, sheet)
        ground.paste(piece, mask=piece)
    elif x1 > x0 and y1 > y0:
        across, down = image.width / (right - left), image.height / (bottom - top)
        part = (
            max((x0 - left) * across, 0),
            max((y0 - top) * down, 0),
            min((x1 - left) * across, image.width),
            min((y1 - top) * down, image.height),
        )
        piece = image.resize((x1 - x0, y1 - y0), Image.Resampling.LANCZOS, part, reducing_gap=2)
        ground.paste(piece, (x0, y0), piece if piece.mode == "RGBA" else None)
    return Image.blend(ground, Image.new("RGB", sheet.size, WHITE), _WASH)


def encode(board: Image.Image) -> bytes:
    """The best JPEG within the limit. Colour keeps its full resolution while it can, since labels are coloured."""
    for quality, subsampling in ((80, 0), (68, 0), (60, 2), (40, 2), (20, 2), (5, 2)):
        buffer = io.BytesIO()
        board.save(buffer, "JPEG", quality=quality, subsampling=subsampling)
        if buffer.tell() <= MAX_BYTES:
            break
    return buffer.getvalue()
