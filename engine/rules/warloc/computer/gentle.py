"""The `gentle` player: `standard`, but it picks hexes loosely, and overlooks shots, sorties, moves and close fights."""

from dataclasses import replace
from random import Random

from engine.rules.warloc import hexes
from engine.rules.warloc.chart import Side
from engine.rules.warloc.computer import flying, manoeuvre, message, standard, worth
from engine.rules.warloc.view import View

_OVERLOOKED = 0.5
_LEFT_BEHIND = {"blue": 0.35, "red": 0.55}
"""The chance that a unit is not moved this turn."""
_WHIM = 0.6
_CLEAR_GAIN = 0.4


def command(view: View, chance: Random) -> str:
    side = view.side or view.active
    match None if view.decision else view.phase:
        case "setup":
            return "done"
        case "air":
            sorties = flying.sorties(view, side).items()
            orders = [
                f"{key} {sortie.mission} {sortie.target}" for key, sortie in sorties if sortie.mission != "escort"
            ]
            return message("fly", (order for order in orders if chance.random() > _OVERLOOKED))
        case "fires":
            return message("fire", (shot for shot in standard.shots(view, side) if chance.random() > _OVERLOOKED))
        case "move":
            moves = manoeuvre.moves(_forgetfully(view, side, chance), side, chance, _WHIM)
            return message("move", (f"{move.unit} {hexes.label(move.path[-1])}" for move in moves))
        case "combat":
            gains = standard.attack_gains(view, side)
            return standard.best_attack({pair: gain - _CLEAR_GAIN for pair, gain in gains.items()})
    return standard.command(view, chance)


def _forgetfully(view: View, side: Side, chance: Random) -> View:
    """As if some of its units could not move. RED never forgets one that is a move from the objective."""
    units = view.units_of(side)
    far = [key for key in units if side == "blue" or worth.to_go(view, units[key].hex) > view.allowance(key)]
    left = {key: replace(units[key], halted=True) for key in far if chance.random() < _LEFT_BEHIND[side]}
    return replace(view, units={**view.units, **left})
