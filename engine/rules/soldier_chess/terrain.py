"""Terrain (chapter 5) and the lines of movement over it. The book names the features; their effects are house rules."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from engine.core.memory import MAPS

FeatureName: TypeAlias = Literal[
    "hill",
    "ridge",
    "valley",
    "depression",
    "saddle",
    "tall-grass",
    "woods",
    "forest",
    "lake",
    "marsh",
    "river",
    "urban",
]


class Feature(NamedTuple):
    defence: int = 0
    stops: str = ""
    """Kinds that may enter it but not pass through."""
    bars: str = ""
    """Kinds that may not enter it. Never light infantry, who go anywhere (1.4)."""
    conceals: bool = False
    """A defender in it cannot be suppressed."""


FEATURES: dict[FeatureName, Feature] = {
    "hill": Feature(defence=2, stops="RB"),
    "ridge": Feature(defence=3, stops="QRB"),
    "valley": Feature(defence=-1),
    "depression": Feature(defence=-2, conceals=True),
    "saddle": Feature(defence=1),
    "tall-grass": Feature(conceals=True),
    "woods": Feature(defence=1, stops="RB", conceals=True),
    "forest": Feature(defence=2, stops="Q", bars="KRBN", conceals=True),
    "lake": Feature(defence=-2, bars="KRBN"),
    "marsh": Feature(defence=-1, stops="B", bars="KRN"),
    "river": Feature(defence=-1, stops="RB"),
    "urban": Feature(defence=3, stops="QRB", conceals=True),
}
OPEN_COUNTRY = Feature()

Step: TypeAlias = tuple[int, int]
Ray: TypeAlias = tuple[int, ...]

STRAIGHT: tuple[Step, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL: tuple[Step, ...] = ((1, 1), (1, -1), (-1, -1), (-1, 1))
LEAPS: tuple[Step, ...] = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
_GAITS = {
    "K": (STRAIGHT + DIAGONAL, 1),
    "Q": (STRAIGHT + DIAGONAL, 7),
    "R": (STRAIGHT, 7),
    "B": (DIAGONAL, 7),
    "N": (LEAPS, 1),
}
_PAWN_ASSAULTS = {"P": ((-1, 1), (1, 1)), "p": ((-1, -1), (1, -1))}


def _line(origin: int, step: Step, length: int) -> Iterator[int]:
    for count in range(1, length + 1):
        file, rank = origin % 8 + step[0] * count, origin // 8 + step[1] * count
        if not (0 <= file < 8 and 0 <= rank < 8):
            return
        yield rank * 8 + file


class Ground:
    """The terrain of one battleboard, with every line of movement worked out once."""

    def __init__(self, features: Mapping[int, FeatureName]) -> None:
        self.features = dict(features)
        gaits = {**_GAITS, **{kind.lower(): gait for kind, gait in _GAITS.items()}}
        gaits.update({pawn: (steps, 1) for pawn, steps in _PAWN_ASSAULTS.items()})
        self.rays = {
            unit: [self.rays_from(square, unit.upper(), steps, length) for square in range(64)]
            for unit, (steps, length) in gaits.items()
        }
        """By unit and square: what it covers on an empty board, nearest first."""
        self.approaches = [self._approaches(square) for square in range(64)]
        """By square: each line out of it, as squares with the units that would cover it from there."""

    def at(self, square: int) -> Feature:
        return FEATURES[self.features[square]] if square in self.features else OPEN_COUNTRY

    def admits(self, kind: str, square: int) -> bool:
        return kind not in self.at(square).bars

    def rays_from(self, origin: int, kind: str, steps: tuple[Step, ...], length: int) -> tuple[Ray, ...]:
        rays = (tuple(self._passable(kind, _line(origin, step, length))) for step in steps)
        return tuple(ray for ray in rays if ray)

    def _passable(self, kind: str, line: Iterator[int]) -> Iterator[int]:
        for square in line:
            if not self.admits(kind, square):
                return
            yield square
            if kind in self.at(square).stops:
                return

    def _approaches(self, target: int) -> list[list[tuple[int, str]]]:
        lines = [_line(target, step, 1 if step in LEAPS else 7) for step in STRAIGHT + DIAGONAL + LEAPS]
        found = [[(origin, self._coverers(origin, target)) for origin in line] for line in lines]
        return [line for line in found if line]

    def _coverers(self, origin: int, target: int) -> str:
        return "".join(unit for unit, rays in self.rays.items() if any(target in ray for ray in rays[origin]))


@MAPS.keeps
def ground_of(features: tuple[tuple[int, FeatureName], ...] = ()) -> Ground:
    return Ground(dict(features))
