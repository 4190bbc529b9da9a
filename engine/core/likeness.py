"""How alike two texts are, from 0 to 100. The library takes 4 MB, so it is loaded when something is first mistyped."""

from collections.abc import Callable, Iterable


def how_alike(one: str, other: str) -> float:
    from rapidfuzz import fuzz

    return fuzz.ratio(one, other)


def most_like(
    word: str, known: Iterable[str], least: float, fold: Callable[[str], str] | None = None, *, in_part: bool = False
) -> str | None:
    """The best of those that are at `least` so alike. With `in_part`, a word is also like a name that has it."""
    from rapidfuzz import fuzz, process

    scorer = fuzz.WRatio if in_part else fuzz.ratio
    match = process.extractOne(word, list(known), scorer=scorer, processor=fold, score_cutoff=least)
    return match[0] if match else None
