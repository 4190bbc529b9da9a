"""The war on land, reduced to what can be changed and judged thousands of times a second."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.rules.wck.parts import Side


class Chit(NamedTuple):
    id: str
    steps: int


Chits = tuple[Chit, ...]


class Force(NamedTuple):
    """The fighting units of a ground stack."""

    id: str
    side: Side
    area: str
    units: Chits
    fresh: bool = False
    """It can still be activated in this phase."""


class Position(NamedTuple):
    forces: tuple[Force, ...]
    holders: Mapping[str, Side]
    points: Mapping[Side, int]
    aside: float = 0
    """What has been gained off the map, by the side that is thinking."""

    def at(self, area: str, side: Side) -> list[Force]:
        return [force for force in self.forces if force.area == area and force.side == side]

    def paid(self, side: Side, points: int = 1) -> "Position":
        return self._replace(points={**self.points, side: max(self.points[side] - points, 0)}) if points else self

    def without(self, units: Iterable[Chit]) -> "Position":
        gone = {unit.id for unit in units}
        return self.with_steps(dict.fromkeys(gone, 0))

    def with_steps(self, steps: Mapping[str, int]) -> "Position":
        forces = []
        for force in self.forces:
            if not any(unit.id in steps for unit in force.units):
                forces.append(force)
            elif left := tuple(Chit(key, steps.get(key, had)) for key, had in force.units if steps.get(key, had)):
                forces.append(force._replace(units=left))
        return self._replace(forces=tuple(forces))

    def moved(self, party: Force, path: Sequence[str]) -> "Position":
        """The party leaves its stack, and takes each empty area on its way."""
        rest = self.without(party.units)
        arrived = Force(f"{party.id}+", party.side, path[-1], party.units)
        holders = {**self.holders, **dict.fromkeys(path, party.side)}
        return rest._replace(forces=(*rest.forces, arrived), holders=holders).settled(party.area, path[-1])

    def settled(self, *areas: str) -> "Position":
        """3.4."""
        holders = dict(self.holders)
        for area in areas:
            present = {force.side for force in self.forces if force.area == area}
            if len(present) == 1:
                holders[area] = present.pop()
            elif present:
                holders.pop(area, None)
        return self._replace(holders=holders)


Branches = list[tuple[float, Position]]
"""What may come of an order, with the chance of each."""
