"""The map as play uses it: terrain, roads, places, and what each step costs (rule 7.3). None of it is secret."""

import heapq
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias

from engine.rules.warloc import hexes
from engine.rules.warloc.hexes import Hex

Side: TypeAlias = Literal["blue", "red"]
SIDES: tuple[Side, ...] = ("blue", "red")
ENEMY: Mapping[Side, Side] = {"blue": "red", "red": "blue"}

Terrain: TypeAlias = Literal["water", "clear", "mountain", "urban", "barrier", "dmz"]
SIGNS: Mapping[str, Terrain] = {"~": "water", ".": "clear", "^": "mountain", "#": "urban", "=": "barrier", "z": "dmz"}
COSTS: Mapping[Terrain, int] = {"clear": 2, "mountain": 4, "urban": 3, "barrier": 2, "dmz": 2}
ALONG_A_ROAD = 1
ONTO_A_ROAD = 2
HALT = 3
"""About how many movement points a unit has left when the barrier stops it."""

InstallationKind: TypeAlias = Literal["command", "port", "supply", "airbase", "crossroads"]
INSTALLATIONS: Mapping[InstallationKind, str] = {
    "command": "command node",
    "port": "port",
    "supply": "logistics hub",
    "airbase": "air base",
    "crossroads": "crossroads",
}


def fold(name: str) -> str:
    """A name without the case, spaces, accents and punctuation that people type differently."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name.casefold()))


def read_terrain(rows: Sequence[str]) -> dict[Hex, Terrain]:
    return {100 * x + y: SIGNS[sign] for y, row in enumerate(rows, 1) for x, sign in enumerate(row, 1)}


@dataclass(frozen=True)
class Town:
    name: str
    hexes: tuple[Hex, ...]


class Chart:
    def __init__(self, rows: Sequence[str], roads: Iterable[Sequence[Hex]], towns: Iterable[Town], goal: str) -> None:
        self.rows = tuple(rows)
        self.terrain = read_terrain(rows)
        self.land = frozenset(at for at, terrain in self.terrain.items() if terrain != "water")
        self.barrier = frozenset(at for at, terrain in self.terrain.items() if terrain == "barrier")
        self.roads = tuple(tuple(road) for road in roads)
        self.towns = {fold(town.name): town for town in towns}
        self.objective = self.towns[fold(goal)]
        self._names = {at: town.name for town in self.towns.values() for at in town.hexes}
        self._links = {link for road in self.roads for a, b in pairwise(road) for link in ((a, b), (b, a))}
        self.paved = frozenset(at for road in self.roads for at in road)
        self.steps = {
            at: tuple((to, self.cost(at, to)) for to in hexes.neighbours(at) if to in self.land) for at in self.land
        }
        """From each land hex, its land neighbours with what each costs to enter."""
        self.south = self._south_of_the_dmz()
        self.to_objective = self.costs_to(self.objective.hexes)
        self.over_the_barrier = self.costs_to(self.objective.hexes, HALT)
        """The same for RED, with the points that it loses by halting."""

    def cost(self, start: Hex, end: Hex) -> int:
        """A road costs 1 only between two hexes that it joins. From elsewhere its hex costs 2, or a city's 3."""
        if (start, end) in self._links:
            return ALONG_A_ROAD
        terrain = self.terrain[end]
        return ONTO_A_ROAD if end in self.paved and terrain != "urban" else COSTS[terrain]

    def costs_to(self, goals: Iterable[Hex], halt: int = 0, delays: Mapping[Hex, int] | None = None) -> dict[Hex, int]:
        """The movement points from each hex to the nearest goal, over an empty map.

        To enter the barrier adds `halt`, and to enter a hex in `delays` adds its own amount.
        """
        costs: dict[Hex, int] = {}
        frontier = sorted((0, at) for at in goals if at in self.land)
        while frontier:
            cost, at = heapq.heappop(frontier)
            if at not in costs:
                costs[at] = cost
                cost += halt * (at in self.barrier) + (delays.get(at, 0) if delays else 0)
                for before, _ in self.steps[at]:
                    if before not in costs:
                        heapq.heappush(frontier, (cost + self.cost(before, at), before))
        return costs

    def sets_up_in(self, side: Side, at: Hex) -> bool:
        """Rule 3.1: RED not south of the DMZ, and BLUE not north of FEBA A, which lies along it."""
        return at in self.land and (at in self.south) == (side == "blue")

    def describe(self, at: Hex) -> str:
        return f"{hexes.label(at)} ({self._names[at]})" if at in self._names else hexes.label(at)

    def _south_of_the_dmz(self) -> frozenset[Hex]:
        found = set(self.objective.hexes) & self.land
        frontier = list(found)
        while frontier:
            fresh = {to for to, _ in self.steps[frontier.pop()] if to not in found and self.terrain[to] != "dmz"}
            found |= fresh
            frontier += fresh
        return frozenset(found)
