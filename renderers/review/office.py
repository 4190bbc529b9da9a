"""What a workbook and a Word file have in common: each is a zip of XML."""

import io
import re
import zipfile
from datetime import datetime

EPOCH = datetime.fromisoformat("1980-01-01")
"""Every date inside the file, so that one review always gives the same bytes."""
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def storable(text: str) -> str:
    """With a replacement character for each that XML cannot hold."""
    return _NOT_XML.sub("\ufffd", text)


def repacked(archive: io.BytesIO) -> bytes:
    """Compressed, and with no clock time on its members."""
    packed = io.BytesIO()
    with zipfile.ZipFile(archive) as source, zipfile.ZipFile(packed, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return packed.getvalue()
