"""A unit as its counter reads at one moment."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, cast

from engine.rules.wck.parts import STACKING_POINTS, Domain, Service, Side, Unit
from engine.rules.wck.tables import Quality

SERVICES: dict[Domain, Service] = {"surface": "naval", "submarine": "naval", "air": "air"}
"""5.1: the type of command that each answers to. The rest answer to ground commands."""
_COVERT = ("special-forces", "leader")


class Face(NamedTuple):
    """All that the top unit of an undetected stack shows (4.4). It has no name, so a dummy can wear it too."""

    kind: str
    size: str
    rating: str


@dataclass(frozen=True, slots=True)
class Piece:
    id: str
    name: str
    side: Side
    unit: Unit
    domain: Domain
    service: Service
    steps: int
    strength: int
    quality: Quality
    stacking: int
    stealthy: bool
    line_unit: bool
    """It fights in ordinary combat, or as a dummy seems to."""
    dummy: bool
    face: Face

    @classmethod
    def of(cls, unit_id: str, side: Side, unit: Unit, steps: int) -> "Piece":
        rating, domain = unit.steps[-steps], unit.domain
        line_unit = unit.kind not in _COVERT
        return cls(
            id=unit_id,
            name=unit.name or unit_id.upper(),
            side=side,
            unit=unit,
            domain=domain,
            service=SERVICES.get(domain, "ground"),
            steps=steps,
            strength=int(rating[:-1] or 0),
            quality=cast(Quality, rating[-1]),
            stacking=STACKING_POINTS.get(unit.size, 1) if domain == "ground" and line_unit else 0,
            stealthy="stealth" in unit.traits or not line_unit,
            line_unit=line_unit,
            dummy=unit.dummy,
            face=Face(unit.kind, unit.size if domain == "ground" else "", rating),
        )

    @property
    def kind(self) -> str:
        return self.unit.kind

    @property
    def fights(self) -> bool:
        return self.line_unit and not self.dummy

    @property
    def damaged(self) -> bool:
        return self.steps < len(self.unit.steps)

    def has(self, trait: str) -> bool:
        return trait in self.unit.traits

    def __str__(self) -> str:
        if self.kind == "leader" or self.domain == "missile":
            return self.name
        strength = f"({self.strength})" if self.kind == "special-forces" else self.strength or ""
        return f"{self.name} {strength}{self.quality}{' (dummy)' if self.dummy else ''}"


def names(pieces: Iterable[Piece]) -> str:
    return ", ".join(map(str, pieces))


def ids(pieces: Iterable[Piece]) -> list[str]:
    return [piece.id for piece in pieces]


def packed(pieces: Iterable[Piece], limit: int) -> list[list[Piece]]:
    """4.5: the pieces in order, in as many stacks as the limit needs."""
    stacks: list[list[Piece]] = []
    for piece in pieces:
        room = (stack for stack in stacks if sum(held.stacking for held in stack) + piece.stacking <= limit)
        if (stack := next(room, None)) is None:
            stacks.append([piece])
        else:
            stack.append(piece)
    return stacks
