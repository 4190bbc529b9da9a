"""The `gentle` player: `standard`, but it picks its hexes loosely, and overlooks shots, sorties and close fights."""

from random import Random

from engine.rules.warloc import hexes
from engine.rules.warloc.computer import flying, manoeuvre, message, standard
from engine.rules.warloc.view import View

_OVERLOOKED = 0.5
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
            moves = manoeuvre.moves(view, side, chance, _WHIM)
            return message("move", (f"{move.unit} {hexes.label(move.path[-1])}" for move in moves))
        case "combat":
            gains = standard.attack_gains(view, side)
            return standard.best_attack({pair: gain - _CLEAR_GAIN for pair, gain in gains.items()})
    return standard.command(view, chance)
