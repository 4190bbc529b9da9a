"""Turn the bytes of a user's text file into text, however their editor saved it."""

import charset_normalizer

ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
"""Text in another code page comes out garbled.

Without `ascii`, the library never settles on UTF-8 early, and takes a file with one € or ° in it for Windows-1252.
"""
IF_GARBLED = "If this looks wrong, save it as UTF-8 or XLSX."


class NotTextError(ValueError):
    """The bytes are not a text file. The message is a sentence for whoever sent it."""


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with no byte-order mark and only `\\n` between lines."""
    match = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None or "\0" in (text := str(match)):
        raise NotTextError("This file is not text that I can read. Save it as plain text in UTF-8.")
    # Ctrl-Z is the end-of-file mark that some Windows programs still append.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
