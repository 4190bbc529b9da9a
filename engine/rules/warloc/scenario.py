"""A WARLOC scenario: its sheet, checked for the mistakes that can lie between its keys."""

import re
from collections.abc import Iterator
from typing import Any

from engine.core.refusal import did_you_mean, quoted
from engine.core.scenario import Fault, Keys
from engine.rules.warloc import hexes
from engine.rules.warloc.chart import SIDES, Side, fold
from engine.rules.warloc.missions import MISSIONS, SPELLINGS
from engine.rules.warloc.sheets import Force, ScenarioSheet

_ORDER_WORDS = {"done", "none", "all", "front", "to", "toward", "towards", "hold", "stay", "advance", "at", "on"}


class Scenario(ScenarioSheet):
    def faults(self) -> list[Fault]:
        """In stages, because each needs the one before it to hold."""
        return list(_names(self)) or list(_positions(self)) or list(_ground(self)) or list(_counters(self))

    def shown_to(self, sides: tuple[str, ...]) -> dict[str, Any]:
        """Both orders of battle and the default set-up are public. Another side's default tasking order is not."""
        forces = {side: self.force(side) if side in sides else _untasked(self.force(side)) for side in SIDES}
        return {"map": self.map, "sides": self.sides.excerpt(**forces)}


def _untasked(force: Force) -> Force:
    aircraft = [plane.model_copy(update={"mission": None}) for plane in force.aircraft]
    return force.excerpt("name", "units", aircraft=aircraft)


def _names(scenario: Scenario) -> Iterator[Fault]:
    names: list[tuple[Keys, str]] = []
    for i, place in enumerate(scenario.map.places):
        names.append((("map", "places", i, "name"), place.name))
        if not fold(place.name)[:1].isalpha() or re.search("[,;=\n]", place.name):
            yield names[-1][0], "A place's name starts with a letter, and has no comma, semicolon or equals sign."
        if strange := [text for text in place.at if hexes.parse(text) is None]:
            yield ("map", "places", i, "at"), f"{quoted(strange[0])} is not a hex such as 0714."
    for side in SIDES:
        force = scenario.force(side)
        for key, counters in (("units", force.units), ("aircraft", force.aircraft)):
            for i, counter in enumerate(counters):
                names.append((("sides", side, key, i, "id"), counter.id))
                if not re.fullmatch("[A-Z][A-Z0-9]{1,5}", counter.id):
                    yield names[-1][0], "An id is 2 to 6 letters and digits, and starts with a letter."
    seen: set[str] = set()
    for keys, name in names:
        if fold(name) in _ORDER_WORDS or fold(name) in SPELLINGS:
            yield keys, f"{quoted(name)} is a word that orders use. Pick another."
        elif fold(name) in seen:
            yield keys, f"Two places or counters are called {quoted(name)}. Rename one."
        seen.add(fold(name))


def _positions(scenario: Scenario) -> Iterator[Fault]:
    area = scenario.map
    positions: list[tuple[Keys, str | None]] = [(("map", "front"), area.front)]
    places: list[tuple[Keys, str | None]] = [(("map", "objective"), area.objective)]
    positions += [(("map", "places", i, "at"), at) for i, place in enumerate(area.places) for at in place.at]
    positions += [(("map", "roads", i), stop) for i, road in enumerate(area.roads) for stop in road]
    for side in SIDES:
        for i, unit in enumerate(scenario.force(side).units):
            keys = ("sides", side, "units", i)
            positions += [((*keys, "at"), unit.at), ((*keys, "diverts"), unit.diverts.at if unit.diverts else None)]
            places.append(((*keys, "garrison"), unit.garrison))
        for i, plane in enumerate(scenario.force(side).aircraft):
            positions.append((("sides", side, "aircraft", i, "at"), plane.at))
            places.append((("sides", side, "aircraft", i, "guards"), plane.guards))
    for where, position in positions:
        try:
            if position is not None:
                area.locate(position)
        except ValueError as error:
            yield where, str(error)
    known = [place.name for place in area.places]
    for where, name in places:
        if name is not None and fold(name) not in map(fold, known):
            yield where, f"There is no place called {quoted(name)}.{did_you_mean(name, known)}"


def _ground(scenario: Scenario) -> Iterator[Fault]:
    chart = scenario.chart
    for i, road in enumerate(chart.roads):
        if wet := [at for at in road if at not in chart.land]:
            yield ("map", "roads", i), f"This road leaves the land at {hexes.label(wet[0])}. Add a stop to bend it."
    if chart.south | {at for at in chart.land if chart.terrain[at] == "dmz"} == chart.land:
        yield ("map", "terrain"), "The DMZ (z) must run from edge to edge or coast to coast, with land beyond it."
    for i, place in enumerate(scenario.map.places):
        if not chart.land.issuperset(map(int, place.at)):
            yield ("map", "places", i, "at"), f"{place.name} is in the water."
        if place.installation:
            force = scenario.force(scenario.owner[place.name])
            groups = [counter.group for counter in (*force.units, *force.aircraft)]
            for group in (group for group in place.affects if group not in groups):
                hint = did_you_mean(group, groups)
                yield ("map", "places", i, "affects"), f"No counter of its side is in the group {quoted(group)}.{hint}"


def _counters(scenario: Scenario) -> Iterator[Fault]:
    for side in SIDES:
        yield from _units(scenario, side)
        yield from _aircraft(scenario, side)


def _units(scenario: Scenario, side: Side) -> Iterator[Fault]:
    chart, taken = scenario.chart, dict[int, str]()
    for i, unit in enumerate(scenario.force(side).units):
        keys, at = ("sides", side, "units", i), scenario.map.locate(unit.at)
        landings = [at, *([scenario.map.locate(unit.diverts.at)] if unit.diverts else [])]
        if not all(chart.sets_up_in(side, landing) for landing in landings):
            yield (*keys, "at"), f"{unit.id} must start on land, on {side.upper()}'s side of the DMZ."
        elif unit.arrives == 1 and taken.setdefault(at, unit.id) != unit.id:
            yield (*keys, "at"), f"{unit.id} and {taken[at]} both start in {hexes.label(at)}. Move one."
        elif unit.garrison and at not in chart.towns[fold(unit.garrison)].hexes:
            yield (*keys, "at"), f"{unit.id} is the garrison of {unit.garrison}, so it must start there."
        if (unit.kind in ("artillery", "missile", "air-defence")) != bool(unit.fire[0]):
            yield keys, "Artillery, missiles and air defence need a fire value, and other units have none."


def _aircraft(scenario: Scenario, side: Side) -> Iterator[Fault]:
    planes = scenario.force(side).aircraft
    if planes and side not in scenario.bases:
        yield ("sides", side, "aircraft"), f"{side.upper()} has aircraft, so one of its places must be an airbase."
    for i, plane in enumerate(planes):
        keys = ("sides", side, "aircraft", i)
        for mission, box in MISSIONS.items():
            wanted = mission == plane.mission or (mission == "patrol" and plane.guards)
            if wanted and not all(getattr(plane, need)[0] for need in box.needs):
                yield keys, f"{plane.id} needs {' and '.join(box.needs)} above 0 to fly {mission}."
        if (plane.guards is None) != (plane.at is None) or (plane.guards and plane.arrives > 1):
            yield keys, "An aircraft that starts on patrol has both guards and at, and arrives in round 1."
        elif plane.guards and plane.at:
            town, at = scenario.chart.towns[fold(plane.guards)], scenario.map.locate(plane.at)
            if min(hexes.distance(at, part) for part in town.hexes) != 1:
                yield (*keys, "at"), f"{plane.id} must start one hex outside {town.name}."
