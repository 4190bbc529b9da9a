"""What the `standard` player thinks that things are worth, in steps of a front-line corps."""

from engine.rules.warloc import hexes, odds
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.odds import Odds
from engine.rules.warloc.sheets import MANOEUVRE
from engine.rules.warloc.view import View

FAR = 99
AIRCRAFT = 0.5
_INSTALLATIONS = {
    "blue": {"command": 0.3, "port": 0.9, "supply": 1.15, "airbase": 0.6, "crossroads": 0.75},
    "red": {"command": 0.9, "port": 0.6, "supply": 1.3, "airbase": 0.6, "crossroads": 0.85},
}
"""By owner, like the next two. A port's worth is for each unit that it would delay."""
_UNITS = {
    "blue": {"artillery": 0.95, "missile": 0.6, "air-defence": 0.15},
    "red": {"artillery": 0.55, "missile": 0.65, "air-defence": 0.65},
}
_DISRUPTION = {"blue": 0.15, "red": 0.4}
"""As a share of a step. It stops a unit attacking, which matters more to the side that must."""
_LAST_STEP = 1.25
_CORPS = 7
"""A front-line corps' combat power."""
_BARRIER = 7
"""In movement points, to RED: it halts there, attacks from there at −2, and waits there to be attacked."""


def troops(view: View, side: Side) -> dict[str, Hex]:
    return {key: unit.hex for key, unit in view.units_of(side).items() if view.scenario.units[key].kind in MANOEUVRE}


def to_go(view: View, at: Hex) -> int:
    """Movement points to the objective."""
    return view.chart.to_objective.get(at, FAR)


def march(view: View, at: Hex) -> int:
    """The same for RED, which the barrier halts."""
    return view.chart.over_the_barrier.get(at, FAR)


def ways_in(view: View) -> dict[Hex, int]:
    """RED's movement points from each hex to the objective, allowing for the barrier and for BLUE's units."""
    defenders = {unit.hex: round(0.7 * view.power(key)) for key, unit in view.units_of("blue").items()}
    return view.chart.costs_to(view.chart.objective.hexes, _BARRIER, defenders)


def progress(view: View) -> float:
    """To RED, of each movement point nearer the objective. It grows as time runs out."""
    return 0.17 + 0.7 / (1 + view.options.rounds - view.round)


def of_targets(view: View, side: Side) -> dict[str, float]:
    """Of a step of each thing that the side can strike."""
    return {target: step(view, target) for target in odds.targets_of(view, ENEMY[side])}


def of_aircraft(view: View) -> float:
    """Of one step, for the sorties that it has yet to fly."""
    return AIRCRAFT * min(1, (view.options.rounds - view.round + 0.5) / 4)


def step(view: View, key: str) -> float:
    """Of one step of a counter, or of a turn without an installation."""
    side = view.owner(key)
    if key in view.scenario.aircraft:
        return of_aircraft(view)
    if place := view.scenario.installations.get(key):
        value = _INSTALLATIONS[side][place.installation or "crossroads"]
        return value * _delayed(view, side, place.affects) if place.installation == "port" else value
    unit, counter = view.units[key], view.scenario.units[key]
    last = _LAST_STEP if unit.reduced else 1
    if counter.kind not in MANOEUVRE:
        # It is worth the shots that it has yet to fire, unless it holds the objective.
        future = min(1.3, (view.options.rounds - view.round) / 4) if to_go(view, unit.hex) else 1
        return _UNITS[side][counter.kind] * last * future
    gap = min((hexes.distance(unit.hex, at) for at in troops(view, ENEMY[side]).values()), default=4)
    return last * counter.power[0] / _CORPS * (0.5 + 0.5 / gap) * (0.6 + 3 / (5 + to_go(view, unit.hex)))


def _delayed(view: View, side: Side, groups: list[str]) -> float:
    """How many units the loss of a port would keep from the fighting for a round. An aircraft counts for a third."""
    count = 0.0
    for key, due in view.due.items():
        unit = view.scenario.units.get(key)
        if view.owner(key) != side or (groups and (unit or view.scenario.aircraft[key]).group not in groups):
            continue
        if not unit:
            count += (due <= view.options.rounds) / 3
        elif not (unit.diverts and due + 1 >= unit.diverts.round):
            on_the_road = to_go(view, view.scenario.map.locate(unit.at)) // max(1, unit.move[0])
            count += due + on_the_road <= view.options.rounds
    return count


def of_strike(view: View, fight: Odds, target: str, value: float) -> float:
    """The expected gain from a shot or a sortie at a target whose step is worth `value`."""
    return share_hit(view, fight, target) * value - at_risk(view, fight)


def share_hit(view: View, fight: Odds, target: str) -> float:
    """The share of a step that a shot or a sortie can expect to take from its target."""
    if fight.table == "s2a":
        return fight.chance("NE", "AR")
    shaken = 1.0
    if target in view.units:
        shaken = 0 if view.units[target].disrupted else _DISRUPTION[view.owner(target)]
    return fight.chance("DE", "EE") + fight.chance("DISRUPT", "DR") * shaken


def at_risk(view: View, fight: Odds) -> float:
    """What the attacker can expect to lose. Guns and missiles risk nothing."""
    return fight.chance("AE", "EE") * of_aircraft(view) if fight.attacker in view.scenario.aircraft else 0
