"""What the `standard` player thinks that things are worth, in steps of a front-line corps."""

from engine.rules.warloc import hexes
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.odds import Odds
from engine.rules.warloc.sheets import MANOEUVRE
from engine.rules.warloc.view import View

FAR = 99
AIRCRAFT = 0.9
_INSTALLATIONS = {
    "blue": {"command": 0.3, "port": 0.9, "supply": 1.2, "airbase": 0.8, "crossroads": 0.6},
    "red": {"command": 0.9, "port": 0.6, "supply": 0.6, "airbase": 0.6, "crossroads": 0.6},
}
_UNITS = {"artillery": 0.9, "missile": 0.6, "air-defence": 0.5}
_DISRUPTION = {"blue": 0.15, "red": 0.5}
"""As a share of a step. It stops a unit attacking, which matters more to the side that must."""


def troops(view: View, side: Side) -> dict[str, Hex]:
    return {key: unit.hex for key, unit in view.units_of(side).items() if view.scenario.units[key].kind in MANOEUVRE}


def to_go(view: View, at: Hex) -> int:
    """Movement points to the objective."""
    return view.chart.to_objective.get(at, FAR)


def march(view: View, at: Hex) -> int:
    """The same for RED, which the barrier halts."""
    return view.chart.over_the_barrier.get(at, FAR)


def progress(view: View) -> float:
    """To RED, of each movement point nearer the objective. It grows as time runs out."""
    return 0.2 + 0.5 / (1 + view.options.rounds - view.round)


def step(view: View, key: str) -> float:
    """Of one step of a counter, or of a turn without an installation."""
    side = view.owner(key)
    if key in view.scenario.aircraft:
        return AIRCRAFT
    if place := view.scenario.installations.get(key):
        idle = place.installation == "port" and not _awaits_ships(view, side, place.affects)
        return 0 if idle else _INSTALLATIONS[side][place.installation or "crossroads"]
    unit, kind = view.units[key], view.scenario.units[key].kind
    last = 1.5 if unit.reduced else 1
    if kind in _UNITS:
        return _UNITS[kind] * last
    gap = min((hexes.distance(unit.hex, at) for at in troops(view, ENEMY[side]).values()), default=4)
    return last * (0.5 + 0.5 / gap) * (0.6 + 3 / (5 + to_go(view, unit.hex)))


def _awaits_ships(view: View, side: Side, groups: list[str]) -> bool:
    counters = (view.scenario.units.get(key) or view.scenario.aircraft[key] for key in view.due)
    return any(view.owner(counter.id) == side and (not groups or counter.group in groups) for counter in counters)


def of_strike(view: View, fight: Odds, target: str, value: float) -> float:
    """The expected gain from a shot or a sortie at a target whose step is worth `value`."""
    if fight.table == "s2a":
        return fight.chance("NE", "AR") * value
    shaken = 1.0
    if target in view.units:
        shaken = 0 if view.units[target].disrupted else _DISRUPTION[view.owner(target)]
    risk = fight.chance("AE", "EE") * AIRCRAFT if fight.attacker in view.scenario.aircraft else 0
    return (fight.chance("DE", "EE") + fight.chance("DISRUPT", "DR") * shaken) * value - risk
