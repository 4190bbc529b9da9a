"""Attachments: checked against the limits, and named by their content."""

import hashlib
import io
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

from engine.core import limits
from engine.core.cards import Attachment
from engine.core.refusal import Refusal, quoted


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes


def check_size(name: str, size: int) -> None:
    """Adapters call this before they download a file."""
    if size > limits.ATTACHMENT_BYTES:
        most = limits.ATTACHMENT_BYTES // 2**20
        raise Refusal(f"{quoted(name)} is {size / 2**20:.1f} MB. The limit is {most} MB an attachment.")


def accept(uploads: Sequence[Upload]) -> tuple[list[Attachment], dict[str, bytes]]:
    """The attachments, and their content by hash."""
    if len(uploads) > limits.ATTACHMENTS:
        raise Refusal(f"A message can have at most {limits.ATTACHMENTS} attachments.")
    attachments, files = [], {}
    for upload in uploads:
        check_size(upload.name, len(upload.data))
        if not upload.data:
            raise Refusal(f"{quoted(upload.name)} is empty. Attach it again.")
        check_pixels(upload)
        digest = hashlib.sha256(upload.data).hexdigest()
        attachments.append(Attachment(hash=digest, name=safe_name(upload.name)))
        files[digest] = upload.data
    return attachments, files


def safe_name(name: str) -> str:
    base = re.split(r"[/\\]", name)[-1]
    return re.sub(r"[^\w.-]+", "_", base).strip("._-")[-80:] or "attachment"


def check_pixels(upload: Upload) -> None:
    """Only the header is read: the picture is never decoded."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(upload.data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"))
        too_big = image.width * image.height > limits.IMAGE_PIXELS
    except Image.DecompressionBombError:
        too_big = True
    except (OSError, ValueError):
        return  # not a picture, which is fine
    if too_big:
        most = limits.IMAGE_PIXELS // 1_000_000
        raise Refusal(f"{quoted(upload.name)} is too large a picture. The limit is {most} megapixels.")


def is_whole_picture(data: bytes) -> bool:
    """Without the memory that it takes at full size. Call `check_pixels` first."""
    from PIL import Image

    try:
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
        if image.draft(None, (1, 1)):  # only a JPEG can be decoded small, and it has no checksums
            image.load()
        else:
            image.verify()
    except (OSError, ValueError, SyntaxError):
        return False
    return True
