"""Hills: a height field made from their outlines, shown by tint, shading and contours."""

import hashlib
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageMath, ImageOps

from engine.parts.map.chart import Region
from renderers.map import colours
from renderers.map.sheet import Sheet

_COARSE = 8  # pixels along one cell of the height field
_LEVELS = 9  # contours up to the highest hill


def noise(size: tuple[int, int], grain: int) -> Image.Image:
    """Smooth values from 0 to 255 that change over `grain` pixels, and are the same on every machine."""
    across, down = size[0] // grain + 2, size[1] // grain + 2
    values = hashlib.shake_128(f"relief {grain}".encode()).digest(across * down)
    return Image.frombytes("L", (across, down), values).convert("F").resize(size, Image.Resampling.BICUBIC)


class Relief:
    def __init__(self, sheet: Sheet, hills: Sequence[Region]) -> None:
        self._size = sheet.size
        coarse = (sheet.width // _COARSE, sheet.height // _COARSE)
        highest = max((hill.height for hill in hills), default=1)
        plateaus = Image.new("L", coarse)
        for hill in sorted(hills, key=lambda hill: hill.height):
            outline = [(x / _COARSE, y / _COARSE) for x, y in sheet.trace(hill.outline, closed=True)]
            ImageDraw.Draw(plateaus).polygon(outline, round(255 * hill.height / highest))
        self._heights: Image.Image = ImageMath.lambda_eval(
            lambda v: (v["slopes"] * 0.6 + v["foothills"] * 0.4) * (v["ridges"] * 0.6 + v["spurs"] * 0.3 + 120) / 300,
            slopes=plateaus.filter(ImageFilter.GaussianBlur(4)).convert("F"),
            foothills=plateaus.filter(ImageFilter.GaussianBlur(9)).convert("F"),
            ridges=noise(coarse, 13),
            spurs=noise(coarse, 6),
        )

    def _levels(self, size: tuple[int, int]) -> Image.Image:
        heights = self._heights.resize(size, Image.Resampling.BICUBIC).convert("L")
        return heights.point(lambda height: (height + 12) * _LEVELS // 256)

    def tint(self) -> Image.Image:
        steps = self._levels(self._size).point(lambda level: level * 255 // _LEVELS)
        return ImageOps.colorize(steps, colours.LOWLAND, colours.UPLAND)

    def shade(self, ground: Image.Image) -> Image.Image:
        """Light the ground from the north-west, in a few flat steps because a smooth gradient compresses badly."""
        width, height = self._heights.size
        slope = ImageMath.lambda_eval(
            lambda v: (v["here"] - v["beyond"]) * 6,
            here=self._heights.crop((0, 0, width - 1, height - 1)),
            beyond=self._heights.crop((1, 1, width, height)),
        )
        dark = slope.resize(self._size, Image.Resampling.BICUBIC).convert("L")
        ground = ImageChops.multiply(ground, dark.point(lambda value: 255 - min(value // 24, 4) * 8).convert("RGB"))
        ground.paste(colours.CONTOUR, mask=self._contours())
        return ground

    def _contours(self) -> Image.Image:
        levels = self._levels((self._size[0] * 2, self._size[1] * 2))
        steps = levels.filter(ImageFilter.FIND_EDGES).point(lambda edge: 190 if edge else 0)
        return steps.reduce(2)
