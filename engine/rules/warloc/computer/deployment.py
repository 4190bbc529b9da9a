"""A computer's set-up: troops massed on the shortest way, air defence over what matters most, and guns under it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from engine.rules.warloc import hexes, marching, odds, tables
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.computer import guessing, manoeuvre, worth
from engine.rules.warloc.computer.outlook import Outlook
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.view import View

_TRIED = 14
"""Hexes for each of BLUE's units."""


def placings(view: View, side: Side, chance: Random) -> Iterator[str]:
    zone = sorted(at for at in view.chart.land if view.chart.sets_up_in(side, at))
    zone.sort(key=lambda at: hexes.distance(at, view.chart.objective.hexes[0]) + worth.march(view, at) / 3)
    view = guessing.filled_in(view, side, chance)
    troops = sorted(worth.troops(view, side), key=lambda key: -view.power(key))
    if side == "blue":
        troops.sort(key=lambda key: -worth.to_go(view, view.hex_of(key)))
    outlook, guarded = Outlook(view, side), list[str]()
    guns = [key for key in odds.guns(view, side) if view.scenario.units[key].kind == "artillery"]
    for key in (*troops, *odds.batteries(view, side), *guns):
        free = [
            at for at in zone[: len(zone) // 2 if key in troops else None] if not marching.cannot_place(view, key, at)
        ]
        if not free or (side == "red" and key in troops and view.hex_of(key) in zone[: len(troops)]):
            continue
        if key in troops and side == "blue":
            at = _in_the_line(view, outlook, key, free, chance)
        elif key in troops:
            at = chance.choice(free[:2])
        elif key in guns:
            at = _under_cover(view, key, free)
        elif charge := max(
            (each for each in odds.targets_of(view, side) if each not in guarded), key=_need(view, side), default=None
        ):
            guarded.append(charge)
            at = min(free, key=partial(_beside, view, view.hex_of(charge)))
        else:
            continue
        if at != view.hex_of(key):
            view = replace(view, units={**view.units, key: replace(view.units[key], hex=at)})
            yield f"{key} {hexes.label(at)}"


def _beside(view: View, charge: Hex, at: Hex) -> tuple[int, bool, int]:
    """Off the road, and on the side of the fighting."""
    goal = view.chart.objective.hexes[0]
    return max(1, hexes.distance(charge, at)), at in view.chart.paved, hexes.distance(at, goal)


def _under_cover(view: View, key: str, free: list[Hex]) -> Hex:
    """A gun stays where it is if no air defence stands near enough to the fighting."""
    cover, goal = manoeuvre.sheltered(view, key) - view.chart.paved, view.chart.objective.hexes[0]
    near = (at for at in free if at in cover and hexes.distance(at, goal) <= odds.RANGES["artillery"] + 1)
    return next(near, view.hex_of(key))


def _in_the_line(view: View, outlook: Outlook, key: str, free: list[Hex], chance: Random) -> Hex:
    score, places = manoeuvre.scorer(view, key), {key: unit.hex for key, unit in view.units_of("blue").items()}
    tried = [*sorted(free, key=score, reverse=True)[:_TRIED], places[key]]
    return max(tried, key=lambda at: outlook.value({**places, key: at}, attacking=False) + chance.random() / 10)


def _need(view: View, side: Side) -> Callable[[str], float]:
    """For air defence. Where the enemy has missiles, installations need it most."""
    counters = view.scenario.units
    missiles = [view.fire(key) for key in view.units_of(ENEMY[side]) if counters[key].kind == "missile"]
    attack = max(missiles or [view.rating(key, "ground") for key in view.aircraft_of(ENEMY[side])], default=0)

    def need(target: str) -> float:
        if target in view.units:
            return 0.52 if counters[target].kind == "artillery" and not missiles else 0
        chances = tables.chances("a2g", attack - odds.defence_of(view, target), 0)
        return worth.step(view, target) * (chances.get("DE", 0) + chances.get("DISRUPT", 0))

    return need
