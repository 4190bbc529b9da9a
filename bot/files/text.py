"""Turn the bytes of a user's text file into text, however their editor saved it."""

import codecs

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class NotTextError(ValueError):
    """The bytes are not a text file. The message is a sentence for whoever sent it."""


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with no byte-order mark and only `\\n` between lines."""
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        raise NotTextError("This file is not text that I can read. Save it as plain text in UTF-8.") from None
    if "\0" in text:
        raise NotTextError("This is not a text file. Save it as plain text in UTF-8.")
    # Ctrl-Z is the end-of-file mark that some Windows programs still append.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if encoding := _unmarked_utf16(data[:1024]):
        return data.decode(encoding)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if data.startswith(codecs.BOM_UTF8):
            raise
        return data.decode("cp1252")


def _unmarked_utf16(start: bytes) -> str:
    """Latin text in UTF-16 has a zero in every other byte, and which one gives the byte order."""
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) * 4 <= len(start):
        return ""
    return "utf-16-le" if odd > even else "utf-16-be"
