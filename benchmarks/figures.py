"""What every benchmark reports, and the arithmetic that they share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist


@dataclass(frozen=True)
class Figure:
    what: str
    measured: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.measured > self.at_most
        return too_high or (self.at_least is not None and self.measured < self.at_least)

    def __str__(self) -> str:
        bounds = [
            f"{sign} {bound:g}" for sign, bound in (("≤", self.at_most), ("≥", self.at_least)) if bound is not None
        ]
        verdict = f"{'MISSED' if self.missed else 'met'} ({' and '.join(bounds)})" if bounds else ""
        number = f"{self.measured:,}" if isinstance(self.measured, int) else f"{self.measured:,.2f}"
        return f"  {self.what:<76}{number:>10} {self.unit:<4}{verdict}".rstrip()


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval for a win rate."""
    z = NormalDist().inv_cdf(0.975)
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0, middle - spread), min(1, middle + spread)


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank, so that it is a value which was measured."""
    return sorted(values)[math.ceil(share * len(values)) - 1]
