"""Opening a picture that a user gave."""

import io

from PIL import Image, ImageOps

from engine.core.limits import IMAGE_PIXELS

_FORMATS = ("PNG", "JPEG", "WEBP")


def read_image(data: bytes) -> Image.Image | None:
    """Upright, in RGB or RGBA. None if it cannot be read, or is too large."""
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > IMAGE_PIXELS:
            return None
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # 16 bits of grey, which a plain conversion would clip to white
            image = image.point(lambda value: value * (1 / 256)).convert("L")
        mode = "RGBA" if image.has_transparency_data else "RGB"
        return image if image.mode == mode else image.convert(mode)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
