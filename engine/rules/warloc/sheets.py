"""The keys of a WARLOC scenario: the map and both orders of battle. The format is public (docs/warloc.md)."""

from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BeforeValidator, Field, StringConstraints, field_validator

from engine.core.refusal import did_you_mean, listed, quoted
from engine.core.scenario import BaseScenario, Name, Section
from engine.rules.warloc import hexes
from engine.rules.warloc.chart import SIGNS, Chart, InstallationKind, Side, Town, fold
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.missions import Mission
from engine.rules.warloc.options import MOST_ROUNDS

SMALLEST_MAP, LARGEST_MAP = 5, 40

UnitKind: TypeAlias = Literal["infantry", "mechanized", "armor", "artillery", "missile", "air-defence"]
MANOEUVRE: tuple[UnitKind, ...] = ("infantry", "mechanized", "armor")

Position = Name  # a hex number or a place's name
Round = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]


def _both_faces(value: Any) -> Any:
    if isinstance(value, list | tuple) and len(value) != 2:
        raise ValueError("Give one number, or two: the full value and the reduced one, such as [7, 4].")
    return value if isinstance(value, list | tuple) else (value, value)


Value = Annotated[int, Field(ge=0, le=99)]
Faces = Annotated[tuple[Value, Value], BeforeValidator(_both_faces)]
"""A value on the counter's front and on its back. Index it with whether the unit is reduced."""


class Place(Section):
    """A town, which may be an installation. The installation stands in its first hex."""

    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20)]
    at: list[Name] = Field(min_length=1, max_length=7)
    installation: InstallationKind | None = None
    defence: Value = 0
    affects: list[Name] = Field(default=[], max_length=50)
    """The groups that a command node directs or a port lands. Empty means all of the side's."""
    modifier: int = Field(default=-1, ge=-6, le=0)
    """What the loss of a command node does to its groups' attacks."""

    @field_validator("at", mode="before")
    @classmethod
    def _one_hex_is_a_list(cls, value: Any) -> Any:
        return value if isinstance(value, list) else [f"{value:04d}" if isinstance(value, int) else value]

    @cached_property
    def hex(self) -> Hex:
        return int(self.at[0])


class Map(Section):
    terrain: str
    places: list[Place] = Field(min_length=1, max_length=100)
    roads: list[Annotated[list[Position], Field(min_length=2, max_length=100)]] = Field(default=[], max_length=100)
    objective: Name
    front: Position | None = None
    """The middle of the usual picture; by default, the objective."""

    @field_validator("terrain")
    @classmethod
    def _is_a_grid(cls, terrain: str) -> str:
        rows = terrain.split()
        if not rows or not all(SMALLEST_MAP <= size <= LARGEST_MAP for size in (len(rows), len(rows[0]))):
            raise ValueError(f"The terrain must have from {SMALLEST_MAP} to {LARGEST_MAP} rows and columns.")
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise ValueError(f"Row {number} of the terrain has {len(row)} hexes, and row 1 has {len(rows[0])}.")
            if strange := [sign for sign in row if sign not in SIGNS]:
                known = listed((f"{sign} ({name})" for sign, name in SIGNS.items()), "or")
                raise ValueError(f"Row {number} of the terrain has {quoted(strange[0])}. Use {known}.")
        return terrain

    def locate(self, position: str) -> Hex:
        """A hex on the map, or a `ValueError` with a sentence."""
        place = next((place for place in self.places if fold(place.name) == fold(position)), None)
        at = hexes.parse(place.at[0] if place else position)
        if at is None:
            hint = did_you_mean(position, [place.name for place in self.places])
            raise ValueError(f"{quoted(position)} is neither a place nor a hex such as 0714.{hint}")
        rows = self.terrain.split()
        if not (1 <= at // 100 <= len(rows[0]) and 1 <= at % 100 <= len(rows)):
            raise ValueError(f"{hexes.label(at)} is off the map, which ends at {len(rows[0]):02d}{len(rows):02d}.")
        return at

    def road(self, stops: list[str]) -> list[Hex]:
        """Every hex of a road, which runs straight from each of its stops to the next."""
        points = [self.locate(stop) for stop in stops]
        return [points[0], *(at for start, end in pairwise(points) for at in hexes.line(start, end)[1:])]


class Counter(Section):
    id: Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]
    name: Name
    group: str = ""
    """Its higher command (rule 2.3.2)."""
    move: Faces
    arrives: Round = 1


class Diversion(Section):
    """Rule 9.3: where a unit lands instead, once it has been delayed until this round."""

    round: Round
    at: Position


class GroundCounter(Counter):
    kind: UnitKind
    echelon: Literal["none", "brigade", "division", "corps"] = "corps"
    power: Faces
    fire: Faces = (0, 0)
    """The indirect fire value of artillery, missiles and air defence."""
    at: Position
    garrison: Name | None = None
    """The place that it must set up in."""
    diverts: Diversion | None = None


class AirCounter(Counter):
    model: str = Field(default="", max_length=20)
    air: Faces = (0, 0)
    sead: Faces = (0, 0)
    ground: Faces = (0, 0)
    mission: Mission | None = None
    """Its box on the tasking order until its commander picks another."""
    guards: Name | None = None
    """The place next to which it starts the game on patrol, at `at`."""
    at: Position | None = None


class Force(Section):
    name: Name
    units: list[GroundCounter] = Field(min_length=1, max_length=25)
    aircraft: list[AirCounter] = Field(default=[], max_length=15)


class Forces(Section):
    blue: Force
    red: Force


class ScenarioSheet(BaseScenario):
    rules: Literal["warloc"]
    map: Map
    sides: Forces

    def force(self, side: Side) -> Force:
        return self.sides.blue if side == "blue" else self.sides.red

    @cached_property
    def chart(self) -> Chart:
        towns = [Town(place.name, tuple(map(int, place.at))) for place in self.map.places]
        return Chart(self.map.terrain.split(), map(self.map.road, self.map.roads), towns, self.map.objective)

    @cached_property
    def units(self) -> dict[str, GroundCounter]:
        return {unit.id: unit for force in (self.sides.blue, self.sides.red) for unit in force.units}

    @cached_property
    def aircraft(self) -> dict[str, AirCounter]:
        return {plane.id: plane for force in (self.sides.blue, self.sides.red) for plane in force.aircraft}

    @cached_property
    def installations(self) -> dict[str, Place]:
        return {place.name: place for place in self.map.places if place.installation}

    @cached_property
    def owner(self) -> dict[str, Side]:
        """The side of each counter by its id, and of each installation by its name."""
        blue = {counter.id for counter in (*self.sides.blue.units, *self.sides.blue.aircraft)}
        blue |= {name for name, place in self.installations.items() if place.hex in self.chart.south}
        return {key: "blue" if key in blue else "red" for key in (*self.units, *self.aircraft, *self.installations)}

    @cached_property
    def bases(self) -> dict[Side, Place]:
        """Where each side's aircraft fly from (rule 7.4.2)."""
        places = reversed(self.installations.values())
        return {self.owner[place.name]: place for place in places if place.installation == "airbase"}

    @cached_property
    def counters_by_name(self) -> dict[str, str]:
        """Each counter's id, by its folded id and its folded name."""
        counters = [*self.units.values(), *self.aircraft.values()]
        return {fold(c.name): c.id for c in counters} | {fold(c.id): c.id for c in counters}
