"""Where the enemy's hidden units might be, from what the viewer knows."""

from dataclasses import replace
from random import Random

from engine.rules.warloc import hexes
from engine.rules.warloc.chart import Side
from engine.rules.warloc.computer import worth
from engine.rules.warloc.sheets import MANOEUVRE
from engine.rules.warloc.state import Unit
from engine.rules.warloc.view import View

_HEXES_A_ROUND = 4


def filled_in(view: View, side: Side, chance: Random) -> View:
    """Each starts where the scenario puts it. RED's troops have since come some way, but not next to a unit of ours."""
    units, closed = dict(view.units), view.zones_of(side) | {unit.hex for unit in view.units.values()}
    for key in view.unseen:
        counter = view.scenario.units[key]
        start = view.scenario.map.locate(counter.at)
        room = [at for at in (start, *hexes.neighbours(start)) if at in view.chart.land and at not in closed]
        if not room:
            continue
        at, marching = room[0], side == "blue" and counter.kind in MANOEUVRE
        for _ in range(chance.randint(0, _HEXES_A_ROUND * max(0, view.round - counter.arrives + 1)) * marching):
            ways = [to for to, _ in view.chart.steps[at] if to not in closed and worth.to_go(view, to)]
            at = min([at, *ways], key=lambda to: worth.to_go(view, to))
        units[key] = Unit(at)
        closed.add(at)
    return replace(view, units=units, unseen=())
