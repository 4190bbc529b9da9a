"""What someone who has a database's files could read in them."""

import contextlib
import re

import zstandard

from engine.store import packing


def readable(files):
    """Their bytes, with every compressed record that lies whole in one page, deleted or not."""
    raw = b"".join(file.read_bytes() for file in files)
    found = [raw]
    for start in re.finditer(re.escape(zstandard.FRAME_HEADER), raw):
        with contextlib.suppress(packing.Damaged):
            found.append(packing.unpack(raw[start.start() : start.start() + 4096]).encode())
    return b"".join(found)
