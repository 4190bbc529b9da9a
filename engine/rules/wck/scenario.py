"""A scenario, one whole game made with the kit: its sheet, checked for what must hold between its keys."""

from collections.abc import Collection, Iterator
from itertools import combinations, pairwise
from math import dist
from typing import Any

from engine.core.refusal import did_you_mean
from engine.core.scenario import Fault, Keys
from engine.rules.wck.parts import ROLES, SIDES, Force, Module, Side, Unit
from engine.rules.wck.pieces import Piece
from engine.rules.wck.sheets import ScenarioSheet

Faults = Iterator[Fault]

_SIDE_MODULES: dict[str, Module] = {
    "minefields": "mines",
    "info_ops": "information-operations",
    "tankers": "tankers",
    "warheads": "nuclear",
    "suicide_boost": "suicide-attacks",
}
_AREA_MODULES: dict[str, Module] = {"refugees": "refugees", "haven": "refugees", "contamination": "contamination"}
_UNIT_MODULES: dict[str, Module] = {
    "leader": "leaders",
    "base": "bases",
    "nuclear": "nuclear",
    "chemical": "contamination",
    "dummy": "dummies",
}
_OPEN_KEYS = ("turns", "modules", "sequence", "first_turn", "settings", "victory", "terrain", "weather", "map")
_OPEN_FORCE = (
    *("name", "commands", "coalition", "break_point", "wins_by_holding", "head_start", "must_attack", "stacking"),
    *("rail", "airlift", "forecast", "info_ops", "tankers", "suicide_boost"),
)


class Scenario(ScenarioSheet):
    def faults(self) -> list[Fault]:
        """In two rounds, because where things stand cannot be judged until every name is known."""
        return list(_names(self)) or list(_places(self))

    def shown_to(self, sides: tuple[str, ...]) -> dict[str, Any]:
        """Another side's briefing, order of battle and hidden stocks are secret."""
        forces = {side: f if side in sides else f.excerpt(*_OPEN_FORCE, units={}) for side, f in self.sides.items()}
        return {**{key: getattr(self, key) for key in _OPEN_KEYS}, "sides": forces}


def _known(keys: Keys, what: str, names: Collection[str], *given: str) -> Faults:
    for name in given:
        if name not in names:
            yield keys, f"There is no {what} called “{name[:40]}”.{did_you_mean(name, names)}"


def _needs(scenario: Scenario, keys: Keys, what: str, module: Module) -> Faults:
    if module not in scenario.modules:
        yield keys, f"“{what}” needs the module “{module}”. Add it to “modules”."


def _names(scenario: Scenario) -> Faults:
    yield from ((("sides",), f"The side “{side}” is missing.") for side in SIDES if side not in scenario.sides)
    for key in ("sequence", "first_turn"):
        phases = getattr(scenario, key)
        if phases and (phases[-1] != "reconstitution" or phases.count("reconstitution") > 1):
            yield (key,), "A turn has one “reconstitution”, at its end."
    yield from _map(scenario)
    yield from _known(("weather", "deck"), "weather", scenario.skies, *scenario.weather.deck)
    for name, sky in scenario.weather.kinds.items():
        keys = ("weather", "kinds", name)
        yield from _known(keys, "terrain", scenario.chart, *sky.near, *sky.terrain, *sky.terrain.values())
        yield from _known(keys, "area", scenario.map.areas, *sky.areas)
    taken = set(scenario.map.areas)
    for side, force in scenario.sides.items():
        for part, named in (("commands", force.commands), ("units", force.units)):
            for key in named:
                if key in taken:
                    yield ("sides", side, part, key), f"Something else is called “{key}” too. Rename one."
                taken.add(key)
        yield from _force(scenario, side, force)


def _map(scenario: Scenario) -> Faults:
    sheet = scenario.map
    if not 0.4 <= sheet.height / sheet.width <= 1.5:
        yield ("map",), "The map's height must be from 0.4 to 1.5 times its width."
    placed: list[tuple[str, tuple[float, float]]] = []
    for key, area in sheet.areas.items():
        keys = ("map", "areas", key)
        yield from _known((*keys, "terrain"), "terrain", scenario.chart, area.terrain)
        for field, module in _AREA_MODULES.items():
            yield from _needs(scenario, (*keys, field), field, module) if getattr(area, field) else ()
        for x, y in scenario.points[key]:
            if x > sheet.width or y > sheet.height:
                yield keys, f"[{x:g}, {y:g}] is off the map, which is {sheet.width:g} by {sheet.height:g}."
            if close := [other for other, point in placed if dist(point, (x, y)) < sheet.width / 100]:
                yield keys, f"[{x:g}, {y:g}] is on top of a point of “{close[0]}”. Move one."
            placed.append((key, (x, y)))
    for field in ("barriers", "links", "railways"):
        for index, line in enumerate(getattr(sheet, field)):
            yield from _known(("map", field, index), "area", sheet.areas, *line)
            if any(first == second for first, second in pairwise(line)):
                yield ("map", field, index), "This names one area twice in a row."


def _force(scenario: Scenario, side: Side, force: Force) -> Faults:
    keys: Keys = ("sides", side)
    for field, module in _SIDE_MODULES.items():
        yield from _needs(scenario, (*keys, field), field, module) if getattr(force, field) else ()
    for field in ("wins_by_holding", "deploy_in", "minefields"):
        yield from _known((*keys, field), "area", scenario.map.areas, *getattr(force, field))
    nations = {unit.nation for unit in force.units.values()}
    for index, pact in enumerate(force.coalition):
        yield from _known((*keys, "coalition", index), "nation", nations, *pact.nations)
    for key, command in force.commands.items():
        yield from _known((*keys, "commands", key, "nations"), "nation", nations, *command.nations)
    for key, unit in force.units.items():
        here = (*keys, "units", key)
        for word in (unit.kind, *unit.traits, "dummy" if unit.dummy else ""):
            yield from _needs(scenario, here, word, _UNIT_MODULES[word]) if word in _UNIT_MODULES else ()
        if unit.at:
            yield from _known((*here, "at"), "area or unit", [*scenario.map.areas, *force.units, "pool"], unit.at)
        elif unit.domain != "air" or unit.range is not None:
            yield here, f"“{key}” needs “at”: where it starts."
        if unit.kind == "headquarters" or unit.command:
            yield from _known((*here, "command"), "command", force.commands, unit.command)
        yield from ((here, text) for text in _unit(scenario, key, unit))


def _unit(scenario: Scenario, key: str, unit: Unit) -> Iterator[str]:
    strengths = [int(step[:-1] or 0) for step in unit.steps]
    if "steps" not in unit.model_fields_set and unit.domain != "missile" and unit.kind != "leader":
        yield f"“{key}” needs “steps”: its strength and quality at each, such as [6A, 4A]."
    if strengths != sorted(strengths, reverse=True):
        yield f"“{key}” would grow stronger as it loses steps. Put its full strength first."
    if unit.arrives > scenario.turns:
        yield f"“{key}” would arrive after the last turn, {scenario.turns}."
    if unit.domain == "missile" and unit.range is None:
        yield f"“{key}” needs a “range”, in areas."
    if unit.mission and unit.mission not in ROLES.get(unit.kind, ()):
        yield f"“{key}” cannot fly {unit.mission}."
    if unit.dummy and (unit.domain in ("air", "site", "missile") or unit.at == "pool"):
        yield "Only a ground or naval unit on the map can be a dummy."


def _places(scenario: Scenario) -> Faults:
    for index, line in enumerate(scenario.map.railways):
        for first, second in pairwise(line):
            if second not in scenario.neighbours[first] or scenario.is_sea(first) or scenario.is_sea(second):
                yield ("map", "railways", index), f"“{first}” and “{second}” are not neighbours on land."
    for key, area in scenario.map.areas.items():
        if area.port and (scenario.is_sea(key) or not any(map(scenario.is_sea, scenario.neighbours[key]))):
            yield ("map", "areas", key, "port"), f"“{key}” cannot be a port: it must be land beside a sea area."
    for side, force in scenario.sides.items():
        for key in force.minefields:
            if scenario.terrain_at(key).sea != "littoral":
                yield ("sides", side, "minefields"), f"Mines lie only in littoral areas, and “{key}” is not one."
        for key in force.units:
            if fault := _misplaced(scenario, force, scenario.fresh(key)):
                yield ("sides", side, "units", key, "at"), fault
        yield from _crowding(scenario, side, force)


def _misplaced(scenario: Scenario, force: Force, piece: Piece) -> str | None:
    at = piece.unit.at
    if at == "pool":
        return None if piece.kind == "special-forces" else "Only special forces can start in the pool."
    if host := force.units.get(at):
        fits = {
            "ground": host.kind == "amphibious",
            "air": host.kind in ("base", "carrier", "amphibious"),
            "missile": host.domain not in ("missile", "air"),
        }
        if host.dummy or not fits.get(piece.domain):
            return f"“{at}” cannot carry “{piece.id}”."
        load = sum(scenario.fresh(key).stacking for key, unit in force.units.items() if unit.at == at)
        return f"“{at}” has a capacity of {host.capacity}, and a load of {load}." if load > host.capacity else None
    if not at or piece.domain in ("air", "missile"):
        return None
    if scenario.terrain_at(at).impassable:
        return f"Nothing can stand in “{at}”, which is impassable."
    if piece.service == "naval":
        afloat = scenario.is_sea(at) or scenario.map.areas[at].port
        return None if afloat else f"“{piece.id}” must start at sea or in a port."
    return f"“{piece.id}” must start on land, or aboard an amphibious ship." if scenario.is_sea(at) else None


def _crowding(scenario: Scenario, side: Side, force: Force) -> Faults:
    areas: dict[str, list[Piece]] = {}
    for key, unit in force.units.items():
        if unit.arrives == 1 and unit.at in scenario.map.areas and unit.domain in ("ground", "surface"):
            areas.setdefault(unit.at, []).append(scenario.fresh(key))
    for area, pieces in areas.items():
        keys = ("sides", side, "units", pieces[-1].id, "at")
        limit = scenario.stacking_limit(side, area)
        stacks = {piece.unit.stack for piece in pieces if piece.stacking}
        if scenario.terrain_at(area).city and (len(stacks) > 1 or sum(piece.stacking for piece in pieces) > limit):
            yield keys, f"“{area}” is a city: it holds one stack a side, of at most {limit} stacking points."
        if any(scenario.relation(*pair) == "cobelligerents" for pair in combinations(pieces, 2)):
            yield keys, f"Cobelligerents cannot share “{area}”."
