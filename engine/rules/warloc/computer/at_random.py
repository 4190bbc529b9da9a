"""The `random` player: each counter takes one of its legal orders, or none, with equal chances."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from engine.rules.warloc import hexes, marching, movement, odds, tasking
from engine.rules.warloc.chart import Side
from engine.rules.warloc.computer import message
from engine.rules.warloc.state import Sortie
from engine.rules.warloc.view import View


def command(view: View, chance: Random) -> str:
    side = view.side or view.active
    if decision := view.decision:
        retreats = [f"retreat {hexes.label(at)}" for at in decision.hexes]
        return chance.choice(retreats if decision.kind == "retreat" else ["advance", "hold"])
    match view.phase:
        case "setup" if view.holds(side, "land"):
            return message("place", _placings(view, side, chance))
        case "air":
            return message("fly", _sorties(view, side, chance))
        case "fires":
            return message("fire", _pick(odds.fires_open(view, side), chance))
        case "move":
            return message("move", _moves(view, side, chance))
        case "combat":
            return message("attack", _pick(odds.attacks_open(view, side), chance))
        case _:
            keys = tasking.plannable(view, side)
            return message("plan", (f"{k} {chance.choice([*tasking.missions_of(view, k), 'none'])}" for k in keys))


def _placings(view: View, side: Side, chance: Random) -> Iterator[str]:
    zone = sorted(at for at in view.chart.land if view.chart.sets_up_in(side, at))
    for key, unit in view.units_of(side).items():
        at = next(at for at in chance.sample(zone, len(zone)) if not marching.cannot_place(view, key, at))
        view = replace(view, units={**view.units, key: replace(unit, hex=at)})
        yield f"{key} {hexes.label(at)}"


def _sorties(view: View, side: Side, chance: Random) -> Iterator[str]:
    view = replace(view, sorties={})
    for key in tasking.available(view, side):
        missions = tasking.missions_of(view, key)
        legal = [Sortie(mission, target) for mission in missions for target in tasking.targets_for(view, key, mission)]
        if sortie := chance.choice([*legal, None]):
            view = replace(view, sorties={**view.sorties, key: sortie})
        yield f"{key} {sortie.mission} {sortie.target}" if sortie else f"{key} none"


def _pick(pairs: list[tuple[str, str]], chance: Random) -> Iterator[str]:
    for key in dict.fromkeys(key for key, _ in pairs):
        if target := chance.choice([*(target for unit, target in pairs if unit == key), None]):
            yield f"{key} {target}"


def _moves(view: View, side: Side, chance: Random) -> Iterator[str]:
    moved = {move.unit for move in view.moves[side]}
    for key in (key for key in view.units_of(side) if key not in moved):
        within = movement.reach(view, key)
        if to := chance.choice([*within.destinations, None]):
            view = movement.after(view, movement.move_to(view, key, within, to))
            yield f"{key} {hexes.label(to)}"
