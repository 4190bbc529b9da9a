"""Arabic and Hebrew for a Pillow that cannot lay them out, as on any machine without the FriBiDi library."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import groupby

_MIRRORED = str.maketrans("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤")
JOINERS = "\u200c\u200d"
# Unicode's bidirectional classes, a letter each. Whatever is not here is neutral, which is a space.
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "ET": "%", "CS": ",", "NSM": "m", "BN": "m"}


@cache
def _joining() -> Callable[[str], str]:
    from arabic_reshaper import ArabicReshaper

    settings = {"delete_harakat": False, "use_unshaped_instead_of_isolated": True, "ARABIC LIGATURE ALLAH": False}
    reshape: Callable[[str], str] = ArabicReshaper(settings).reshape
    return reshape


def as_drawn(words: str, has_glyph: Callable[[str], bool]) -> str:
    """One line with its letters in their joined forms, in order from left to right."""
    if not any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in words):
        return words
    forms = (form if has_glyph(form) else unicodedata.normalize("NFKC", form) for form in _joining()(words))
    letters = "".join(form for form in forms if form not in JOINERS)
    cells = [
        (level, letter.translate(_MIRRORED) if level % 2 else letter)
        for level, letter in zip(_levels(letters), letters, strict=True)
    ]
    return "".join(letter for _, letter in _reversed_from(1, _reversed_from(2, cells)))


def _reversed_from(level: int, cells: list[tuple[int, str]]) -> list[tuple[int, str]]:
    runs = groupby(cells, key=lambda cell: cell[0] >= level)
    return [cell for deep, run in runs for cell in (reversed(list(run)) if deep else run)]


def _levels(words: str) -> list[int]:
    """Odd where the writing runs from right to left. The rule numbers are those of Unicode's annex 9."""
    kinds = "".join(_CLASSES.get(unicodedata.bidirectional(character), " ") for character in words)
    base = "L" if re.match("[^RA]*(L|$)", kinds) else "R"  # P2
    kinds = base + kinds + base
    kinds = re.sub("([^m])m+", lambda run: run[1] * len(run[0]), kinds)  # W1
    kinds = re.sub("A[^LRA]*", lambda run: run[0].replace("1", "2"), kinds).replace("A", "R")  # W2, W3
    kinds = re.sub("(?<=2),(?=2)", "2", re.sub("(?<=1)[+,](?=1)", "1", kinds))  # W4
    kinds = re.sub("[+%,]", " ", re.sub("%*1[%1]*", lambda run: "1" * len(run[0]), kinds))  # W5, W6
    kinds = re.sub("L[^LR]*", lambda run: run[0].replace("1", "L"), kinds)  # W7
    for pair in re.finditer(r"\([^()]*\)|\[[^\[\]]*\]", words):  # N0
        start, end = pair.start() + 1, pair.end()
        before, inside = (re.sub("[12]", "R", part).replace(" ", "") for part in (kinds[:start], kinds[start:end]))
        if inside:
            way = base if base in inside else before[-1]
            kinds = kinds[:start] + way + kinds[start + 1 : end] + way + kinds[end + 1 :]
    kinds = re.sub("(?<=L) +(?=L)", lambda run: "L" * len(run[0]), kinds)  # N1
    kinds = re.sub("(?<=[R12]) +(?=[R12])", lambda run: "R" * len(run[0]), kinds).replace(" ", base)  # N1, N2
    return [{"L": 0 if base == "L" else 2, "R": 1}.get(kind, 2) for kind in kinds[1:-1]]  # I1, I2
