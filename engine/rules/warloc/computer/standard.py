"""The `standard` player. It weighs each order by the printed odds, and looks no further than the enemy's next move."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from engine.rules.warloc import hexes, movement, odds, tasking
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.computer import deployment, flying, manoeuvre, message, worth
from engine.rules.warloc.state import Decision
from engine.rules.warloc.view import View


def command(view: View, chance: Random) -> str:
    side = view.side or view.active
    if view.decision:
        return _decide(view, view.decision)
    match view.phase:
        case "setup" if side == "red" and view.holds(side, "land"):
            return message("place", deployment.placings(view, side, chance))
        case "air":
            sorties = flying.sorties(view, side).items()
            return message("fly", (f"{key} {sortie.mission} {sortie.target}" for key, sortie in sorties))
        case "fires":
            return message("fire", shots(view, side))
        case "move":
            moves = manoeuvre.moves(view, side, chance)
            return message("move", (f"{move.unit} {hexes.label(move.path[-1])}" for move in moves))
        case "combat":
            return best_attack(attack_gains(view, side))
        case "plan":
            order = flying.tasking_order(view, side)
            keys = [key for key in tasking.plannable(view, side) if key in order]
            return message("plan", (f"{key} {order[key].mission}" for key in keys))
        case _:
            return "done"


def shots(view: View, side: Side) -> Iterator[str]:
    pairs, values = odds.fires_open(view, side), worth.of_targets(view, side)
    choices = Counter(gun for gun, _ in pairs)
    # Missiles go first, since a hub that they hit helps every later shot. So does whichever has the fewest targets.
    for key in sorted(
        odds.guns(view, side), key=lambda key: (view.scenario.units[key].kind != "missile", choices[key])
    ):
        fights = {target: odds.indirect_fire(view, key, target) for gun, target in pairs if gun == key}
        gains = {target: worth.of_strike(view, fight, target, values[target]) for target, fight in fights.items()}
        if gains and gains[best := max(gains, key=gains.__getitem__)] > 0:
            # The next gun should allow for this one's hitting.
            finished = best not in view.units or view.units[best].reduced
            values[best] *= 1 - odds.chance_to_hit(fights[best]) * (1 if finished else 0.2)
            yield f"{key} {best}"


def attack_gains(view: View, side: Side) -> dict[tuple[str, str], float]:
    gains = {}
    for key, target in odds.attacks_open(view, side):
        cornered = not movement.retreats(view, target)
        gains[key, target] = manoeuvre.attack_gain(view, key, target, view.units[key].hex, cornered=cornered)
    return gains


def best_attack(gains: Mapping[tuple[str, str], float]) -> str:
    """One at a time, since each changes the odds of the next."""
    if gains and gains[best := max(gains, key=gains.__getitem__)] > 0:
        return f"attack {best[0]} {best[1]}"
    return "done"


def _decide(view: View, decision: Decision) -> str:
    side, here = view.owner(decision.unit), view.units[decision.unit].hex
    if decision.kind == "retreat":
        return f"retreat {hexes.label(decision.hexes[0])}"
    (to,) = decision.hexes
    if decision.unit not in worth.troops(view, side):
        return "advance" if to in view.chart.objective.hexes and side == "red" else "hold"
    if side == "red":
        return "advance" if worth.march(view, to) <= worth.march(view, here) else "hold"
    passed = [at for at in worth.troops(view, ENEMY[side]).values() if worth.to_go(view, at) < worth.to_go(view, here)]
    return "advance" if passed and worth.to_go(view, to) < worth.to_go(view, here) else "hold"
