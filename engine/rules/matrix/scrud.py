"""SCRUD, Tom Mouat's Simple Combat Resolution Using Dice: one round of a fight."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

WORST, BEST = -2, 3


class Throw(NamedTuple):
    unit: str
    quality: int
    die: int

    @property
    def score(self) -> int:
        return min(max(self.die + self.quality, 1), 6)


def lined_up(units: Mapping[str, int], dice: Sequence[int]) -> list[Throw]:
    """A die for each unit, the highest score first. Equal scores stay in the order given."""
    throws = [Throw(unit, quality, die) for (unit, quality), die in zip(units.items(), dice, strict=True)]
    return sorted(throws, key=lambda throw: -throw.score)


def beaten(ours: Sequence[Throw], theirs: Sequence[Throw]) -> list[str]:
    """Highest meets highest. Ties and spare dice do nothing."""
    return [one.unit for one, other in zip(ours, theirs, strict=False) if one.score < other.score]


def after(units: Mapping[str, int], losers: Sequence[str]) -> dict[str, int]:
    """A beaten unit takes −1, and is lost below −2."""
    qualities = {unit: quality - (unit in losers) for unit, quality in units.items()}
    return {unit: quality for unit, quality in qualities.items() if quality >= WORST}
