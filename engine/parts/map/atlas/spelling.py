"""A name as the atlas files it."""

import re

from engine.parts.names import fold

_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ə": "a"}
)
_SHORTENED = {"saint": "st", "sankt": "st", "sainte": "ste", "fort": "ft", "mount": "mt"}


def plain(name: str) -> str:
    """Without what a foreign keyboard lacks: `Łódź` is `lodz`, and `Saint-Denis` is `st denis`."""
    words = fold(re.sub("[‘`ʻʼʿʾ]", "", name) or name).translate(_LETTERS).split()
    kept = [word for word in words[:-1] if word not in ("the", "and")] + words[-1:]
    return " ".join(_SHORTENED.get(word, word) for word in kept)
