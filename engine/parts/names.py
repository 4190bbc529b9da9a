"""Matching the names that a scenario gives to those that people type."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from engine.core.likeness import most_like


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """A name without the case, accents and punctuation that people type differently."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", plain))) or name


def did_you_mean(word: str, names: Iterable[str], quoted: Callable[[str], str] = "“{}”".format) -> str:
    match = most_like(word, names, 70, fold, in_part=True)
    return f" Did you mean {quoted(match)}?" if match else ""


def squeezed(text: str) -> str:
    """An id without the case, spaces and hyphens that people type differently."""
    return re.sub(r"[\s_-]", "", text.lower())
