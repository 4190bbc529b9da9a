"""WARLOC's scripted players. Each keeps the default set-up and missions, and tries one simple idea on the ground."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from engine.rules.warloc import hexes, movement, odds, tasking
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.computer import message, worth
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.state import Sortie
from engine.rules.warloc.view import View


def _likeliest(fights: Iterable[tuple[str, str, odds.Odds]]) -> list[str]:
    """Each counter's best chance to hit."""
    best = {key: target for key, target, _ in sorted(fights, key=lambda fight: odds.chance_to_hit(fight[2]))}
    return [f"{key} {target}" for key, target in best.items()]


def _sorties(view: View, side: Side) -> Iterator[tuple[str, str, odds.Odds]]:
    for key in (key for key in tasking.available(view, side) if key in view.tasking):
        mission = view.tasking[key].mission
        for target in tasking.targets_for(view, key, mission) if mission != "patrol" else ():
            fight = tasking.sortie_odds(view, key, Sortie(mission, target))
            if fight and odds.chance_to_hit(fight) > fight.chance("AE"):
                yield key, target, fight


@dataclass(frozen=True)
class Script:
    remoteness: Callable[[View, Side, Hex], float]
    """Its troops go where this is least."""
    least_chance: float
    """To hit, for an attack."""
    advances: bool = True

    def __call__(self, view: View, chance: Random) -> Sequence[str]:
        return [self._command(view, view.side or view.active, chance)]

    def _command(self, view: View, side: Side, chance: Random) -> str:
        if decision := view.decision:
            if decision.kind == "retreat":
                return f"retreat {hexes.label(decision.hexes[0])}"
            return "advance" if self.advances else "hold"
        match view.phase:
            case "air":
                return message("fly", _likeliest(_sorties(view, side)))
            case "fires":
                shots = odds.fires_open(view, side)
                return message("fire", _likeliest((*shot, odds.indirect_fire(view, *shot)) for shot in shots))
            case "move":
                return message("move", self._moves(view, side, chance))
            case "combat":
                fights = [odds.direct_fire(view, *pair) for pair in odds.attacks_open(view, side)]
                best = max(fights, key=odds.chance_to_hit, default=None)
                if best and odds.chance_to_hit(best) >= self.least_chance:
                    return f"attack {best.attacker} {best.defender}"
        return "done"

    def _moves(self, view: View, side: Side, chance: Random) -> Iterator[str]:
        troops, goal = worth.troops(view, side), view.chart.objective.hexes
        for key in sorted(troops, key=lambda key: worth.to_go(view, troops[key])):
            within = movement.reach(view, key)
            wins = [at for at in goal if at in within.costs and side == "red"]
            best = min(wins or within.costs, key=lambda at: self.remoteness(view, side, at) + chance.random() / 10)
            if best != troops[key]:
                view = movement.after(view, movement.move_to(view, key, within, best))
                yield f"{key} {hexes.label(best)}"
            if wins:
                return


def _from_the_enemy(view: View, side: Side, at: Hex) -> float:
    enemies = (unit.hex for key, unit in view.units.items() if view.owner(key) == ENEMY[side])
    return min((hexes.distance(at, enemy) for enemy in enemies), default=0) + worth.to_go(view, at) / 4


def _from_the_objective(view: View, _: Side, at: Hex) -> float:
    return worth.to_go(view, at)


def _headlong(view: View, side: Side, at: Hex) -> float:
    return (_from_the_objective if side == "red" else _from_the_enemy)(view, side, at)


greedy = Script(_from_the_enemy, least_chance=0.5)
"""Closes with the nearest enemy, and makes every attack that is likelier to hit than not."""
rush = replace(greedy, remoteness=_headlong, least_chance=0)
"""RED runs for the objective and BLUE at the enemy. Both attack at any odds."""
turtle = Script(_from_the_objective, least_chance=0.8, advances=False)
"""Packs its troops in and around the objective, and attacks only when it can hardly miss."""

POLICIES = {"greedy": greedy, "turtle": turtle, "rush": rush}
