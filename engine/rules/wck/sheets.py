"""The keys of a scenario, and what follows from them. The format is public, and grows by optional keys only."""

from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal, get_args

from pydantic import Field

from engine.core.scenario import BaseScenario
from engine.rules.wck import geography
from engine.rules.wck.parts import (
    TERRAIN,
    WEATHER,
    Climate,
    Command,
    Force,
    Id,
    Map,
    Module,
    Phase,
    Settings,
    Side,
    Terrain,
    Unit,
    Victory,
    Weather,
)
from engine.rules.wck.pieces import Piece


class ScenarioSheet(BaseScenario):
    format: Literal[1] = 1
    rules: Literal["wck"]
    turns: Annotated[int, Field(ge=1, le=100)]
    modules: list[Module] = []
    sequence: list[Phase] = Field(default=list(get_args(Phase)), min_length=2, max_length=20)
    first_turn: list[Phase] | None = Field(default=None, min_length=2, max_length=20)
    settings: Settings = Settings()
    victory: Victory = Victory()
    terrain: dict[Id, Terrain] = Field(default={}, max_length=20)
    weather: Climate = Climate()
    map: Map
    sides: dict[Side, Force]

    @cached_property
    def chart(self) -> dict[str, Terrain]:
        """The kit's terrain under the scenario's, key by key."""
        changed = {
            name: TERRAIN.get(name, Terrain()).model_copy(update=given.model_dump(exclude_unset=True))
            for name, given in self.terrain.items()
        }
        return {**TERRAIN, **changed}

    @cached_property
    def skies(self) -> dict[str, Weather]:
        changed = {
            name: WEATHER.get(name, Weather()).model_copy(update=given.model_dump(exclude_unset=True))
            for name, given in self.weather.kinds.items()
        }
        return {**WEATHER, **changed}

    @cached_property
    def points(self) -> dict[str, tuple[geography.Point, ...]]:
        return {key: tuple((x, y) for x, y in (area.at, *area.also)) for key, area in self.map.areas.items()}

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        pairs = geography.borders(tuple(self.points.items()), self.map.width, self.map.height)
        pairs = (pairs | set(map(frozenset, self.map.links))) - set(map(frozenset, self.map.barriers))
        return {area: [other for other in self.map.areas if {area, other} in pairs] for area in self.map.areas}

    @cached_property
    def distances(self) -> dict[str, dict[str, int]]:
        """As a missile flies."""
        return {area: geography.distances(self.neighbours, area) for area in self.map.areas}

    @cached_property
    def marches(self) -> dict[str, dict[str, int]]:
        """Distances over passable land."""
        dry = [area for area in self.map.areas if not (self.is_sea(area) or self.terrain_at(area).impassable)]
        roads = {area: [other for other in self.neighbours[area] if other in dry] for area in self.map.areas}
        return {area: geography.distances(roads, area) for area in self.map.areas}

    @cached_property
    def rails(self) -> set[frozenset[str]]:
        return {frozenset(pair) for line in self.map.railways for pair in pairwise(line)}

    @cached_property
    def units(self) -> dict[str, tuple[Side, Unit]]:
        return {key: (side, unit) for side, force in self.sides.items() for key, unit in force.units.items()}

    @cached_property
    def commands(self) -> dict[str, tuple[Side, Command]]:
        return {key: (side, hq) for side, force in self.sides.items() for key, hq in force.commands.items()}

    @cached_property
    def nodes(self) -> dict[str, list[str]]:
        """The headquarters sites of each command."""
        sites = [(key, unit.command) for key, (_, unit) in self.units.items() if unit.kind == "headquarters"]
        return {hq: [key for key, command in sites if command == hq] for hq in self.commands}

    @cached_property
    def pieces(self) -> dict[str, dict[int, Piece]]:
        """Each unit with each number of steps left."""
        return {
            key: {steps: Piece.of(key, side, unit, steps) for steps in range(1, len(unit.steps) + 1)}
            for key, (side, unit) in self.units.items()
        }

    @cached_property
    def pieces_as_printed(self) -> dict[str, dict[int, Piece]]:
        """The same, for the view of anyone who does not have their side's secrets."""
        return {
            key: {steps: replace(piece, unit=piece.unit.as_printed()) for steps, piece in faces.items()}
            for key, faces in self.pieces.items()
        }

    def fresh(self, unit_id: str) -> Piece:
        return self.pieces[unit_id][len(self.pieces[unit_id])]

    def phases(self, turn: int) -> list[Phase]:
        return self.first_turn if turn == 1 and self.first_turn else self.sequence

    def name_of(self, area: str) -> str:
        return self.map.areas[area].name or area.replace("-", " ").title()

    def is_sea(self, area: str) -> bool:
        return self.terrain_at(area).sea is not None

    def distance(self, origin: str, area: str) -> int:
        return self.distances[origin].get(area, 999)

    def weather_at(self, area: str, weather: str) -> Weather:
        """13.4, 13.5: some weather reaches only certain areas, or one terrain and what is next to it."""
        sky = self.skies[weather]
        if not (sky.near or sky.areas) or area in sky.areas:
            return sky
        close = any(self.map.areas[place].terrain in sky.near for place in (area, *self.neighbours[area]))
        return sky if close else WEATHER["good"]

    def terrain_at(self, area: str, weather: str = "") -> Terrain:
        name = self.map.areas[area].terrain
        return self.chart[self.weather_at(area, weather).terrain.get(name, name) if weather else name]

    def stacking_limit(self, side: Side, area: str) -> int:
        return self.terrain_at(area).stacking or self.sides[side].stacking or self.settings.stacking

    def relation(self, first: Piece, second: Piece) -> str:
        """4.10, between two units of one side."""
        pair = {first.unit.nation, second.unit.nation}
        return next((pact.are for pact in self.sides[first.side].coalition if set(pact.nations) == pair), "allies")
