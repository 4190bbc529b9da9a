"""Stored JSON is compressed with Zstandard. What format 1 stored is still plain, and is read as it is."""

import threading
from importlib import resources

import zstandard

_PHRASES = zstandard.ZstdCompressionDict(
    resources.files("engine.store").joinpath("phrases.dict").read_bytes(), zstandard.DICT_TYPE_RAWCONTENT
)
"""JSON that most records repeat, so that even a short one packs well. It is part of format 2: never change it."""
_PHRASES.precompute_compress(level=1)


class _Codec(threading.local):
    """One for each thread, since two may not share one."""

    def __init__(self) -> None:
        self.compressor = zstandard.ZstdCompressor(dict_data=_PHRASES, write_checksum=True)
        self.decompressor = zstandard.ZstdDecompressor(dict_data=_PHRASES)


_codec = _Codec()


class Damaged(ValueError):
    """One stored record cannot be read. The database itself works, and so do other games."""


def pack(json: str | bytes) -> bytes:
    return _codec.compressor.compress(json.encode() if isinstance(json, str) else json)


def unpack(stored: str | bytes) -> str:
    if isinstance(stored, str):
        return stored
    try:
        is_packed = stored.startswith(zstandard.FRAME_HEADER)
        return (_codec.decompressor.decompress(stored) if is_packed else stored).decode()
    except (zstandard.ZstdError, UnicodeDecodeError) as error:
        raise Damaged("A stored record is damaged.") from error
