"""A distance as people write it, whichever way their country groups digits."""

import re
import unicodedata
from decimal import Decimal

from engine.core.refusal import Reading, Refusal, Unclear, listed, quoted

SHORTEST = 50  # metres

_UNITS = {  # in metres
    "m|met(?:er|re)s?": Decimal(1),
    "kms?|k|kilomet(?:er|re)s?|klicks?": Decimal(1000),
    "mi|miles?": Decimal("1609.344"),
    "nmi?|nautical miles?": Decimal(1852),
    "yds?|yards?": Decimal("0.9144"),
    "ft|feet": Decimal("0.3048"),
}
_SEPARATORS = str.maketrans("’‘`´_٬٫", "''''''.")
_AMOUNT = re.compile(r"([\d.,' ]*\d) ?([a-z ]*)\.?")
_GROUPED = re.compile(
    r"(?P<whole>(?!0)\d{1,3}(?P<gap>[.,' ])\d{3}(?:(?P=gap)\d{3})*)(?:(?!(?P=gap))[.,](?P<part>\d+))?"
)
_PLAIN = re.compile(r"(?P<whole>\d*)(?:[.,](?P<part>\d+))?")


def distance(metres: int) -> str:
    return f"{metres / 1000:g} km" if metres >= 1000 else f"{metres} m"


def read_distance(text: str, longest: int) -> int:
    """Metres. A number with no unit is metres or kilometres, whichever fits the map."""
    limits = f"On this map a distance is from {distance(SHORTEST)} to {distance(longest)}."
    amount = _AMOUNT.fullmatch(" ".join(unicodedata.normalize("NFKC", text.translate(_SEPARATORS)).lower().split()))
    lengths = _lengths(amount[1], amount[2]) if amount else []
    if not amount or not lengths:
        raise Refusal(f"{quoted(text)} is not a distance, such as 800 m or 2.5 km. {limits}")
    fitting = [length for length in lengths if SHORTEST <= length <= longest]
    if not fitting:
        raise Refusal(f"{quoted(text)} is too {'short' if max(lengths) < SHORTEST else 'long'}. {limits}")
    if len(possible := lengths if amount[2] else fitting) > 1:
        readings = [Reading(distance(length), _plainly(length)) for length in fitting]
        raise Unclear(f"Is {quoted(text)} {listed(map(distance, possible), 'or')}? {limits}", text, readings)
    return fitting[0]


def _lengths(number: str, unit: str) -> list[int]:
    """Each length that the words can mean. Nobody gives millimetres, so 1.500 m is 1500 m; but 1.500 km is either."""
    sizes = (
        [size for names, size in _UNITS.items() if re.fullmatch(names, unit)] if unit else [Decimal(1), Decimal(1000)]
    )
    matches = [match for pattern in (_PLAIN, _GROUPED) if (match := pattern.fullmatch(number))]
    values = [Decimal(re.sub(r"\D", "", match["whole"]) + f".{match['part'] or 0}") for match in matches]
    return sorted({round(value * size) for size in sizes for value in (values if size >= 1000 else values[-1:])})


def _plainly(metres: int) -> str:
    return f"{metres} m" if metres % 100 else distance(metres)
