"""The `standard` player's ground moves: each unit in turn takes the best hex that it can reach."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from engine.rules.warloc import hexes, movement, odds
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.computer import worth
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.sheets import MANOEUVRE
from engine.rules.warloc.state import Move
from engine.rules.warloc.view import View

VICTORY = 50.0
_WHIM = 0.04
"""The most that chance adds to a hex's score, so that no two games open alike."""
_GUNS_STAND_OFF = 4


def attack_gain(view: View, key: str, target: str, at: Hex, *, cornered: bool = False) -> float:
    """The expected worth of attacking from a hex."""
    fight, goal = odds.direct_fire(view, key, target, at), view.chart.objective.hexes
    theirs, ours, ground = worth.step(view, target), worth.step(view, key), 0.4
    red = view.owner(key) == "red"
    if red:
        # Steps that RED has left at the end are worth nothing to it.
        ours *= 0.7 * min(1, (view.options.rounds - view.round) / 3)
        ground = VICTORY if view.units[target].hex in goal else 0.5
    given_up = VICTORY if at in goal else 0.15 if red else 0.5
    pushed = theirs if cornered else ground
    lost = ours + (given_up if view.units[key].reduced else 0)
    gains = fight.chance("DE", "EE") * theirs + fight.chance("DR") * pushed
    return gains - fight.chance("AE", "EE") * lost - fight.chance("AR") * given_up


def moves(view: View, side: Side, chance: Random, whim: float = _WHIM) -> Iterator[Move]:
    troops, enemies = worth.troops(view, side), worth.troops(view, ENEMY[side]).values()

    def precedence(key: str) -> tuple[bool, int]:
        """RED's leaders clear the road for those behind. BLUE's front line settles before its reserves."""
        at = view.units[key].hex
        gap = min((hexes.distance(at, enemy) for enemy in enemies), default=0)
        return key not in troops, worth.march(view, at) if side == "red" else gap

    moved = {move.unit for move in view.moves[side]}
    waiting = [key for key in view.units_of(side) if key not in moved and movement.points_left(view, key)]
    waiting.sort(key=precedence)
    if side == "blue":
        for move in _garrisons(view, waiting):
            waiting.remove(move.unit)
            if move.cost:
                view = movement.after(view, move)
                yield move
    for key in waiting:
        within, score = movement.reach(view, key), scorer(view, key)
        wins = [at for at in view.chart.objective.hexes if at in within.costs and side == "red"]
        best = wins[0] if wins else max(within.costs, key=lambda at: score(at) + chance.random() * whim)
        if best != view.units[key].hex:
            move = movement.move_to(view, key, within, best)
            view = movement.after(view, move)
            yield move
        if wins:
            return


def _garrisons(view: View, keys: list[str]) -> Iterator[Move]:
    """Fill, or keep filled, each hex of the objective that RED could walk into if BLUE's line were not there."""
    goal, chart = view.chart.objective.hexes, view.chart
    exposed: set[Hex] = set()
    for key, unit in view.units_of("red").items():
        if worth.to_go(view, unit.hex) <= view.allowance(key):
            stops = {*chart.barrier, *goal}
            exposed.update(movement.explore(chart, unit.hex, view.allowance(key), stops=stops).costs)
    free = list(keys)
    threatened = [at for at in goal if at in exposed]
    for at in threatened:
        if (holder := view.unit_at(at)) in free and holder:
            free.remove(holder)
            yield Move(holder, (at,))
    for at in (at for at in threatened if not view.unit_at(at)):
        near = [key for key in free if hexes.distance(view.hex_of(key), at) <= view.allowance(key)]
        # Those furthest from the enemy are last in the list, and are missed least.
        for key in sorted(near, key=lambda key: (view.scenario.units[key].kind not in MANOEUVRE, -keys.index(key))):
            if at in (within := movement.reach(view, key)).costs:
                free.remove(key)
                move = movement.move_to(view, key, within, at)
                view = movement.after(view, move)
                yield move
                break


def scorer(view: View, key: str) -> Callable[[Hex], float]:
    """How good each hex would be for a unit."""
    side = view.owner(key)
    enemies = worth.troops(view, ENEMY[side])
    if view.scenario.units[key].kind not in MANOEUVRE and not _has_a_clear_run(view, key, enemies.values()):
        return partial(_in_support, view, key, list(enemies.values()))
    by_hex = {unit.hex: enemy for enemy, unit in view.units_of(ENEMY[side]).items()}

    def prospects(at: Hex) -> float:
        if odds.unfit(view, key):
            return 0
        return max([0, *(attack_gain(view, key, by_hex[near], at) for near in hexes.neighbours(at) if near in by_hex)])

    if side == "red":
        haste = worth.progress(view)
        return lambda at: prospects(at) - haste * worth.march(view, at)
    friends = [at for other, at in worth.troops(view, side).items() if other != key]
    threats = [(at, _danger(view, enemy, at, friends)) for enemy, at in enemies.items()]
    home = view.units[key].hex if not enemies and worth.to_go(view, view.units[key].hex) < 15 else None

    def defence(at: Hex) -> float:
        if home:
            return float(at == home)
        blocking = sum(danger * _blocks(view, at, enemy) for enemy, danger in threats)
        return blocking + 0.5 * prospects(at) - 0.04 * worth.to_go(view, at)

    return defence


def _has_a_clear_run(view: View, key: str, enemies: Iterable[Hex]) -> bool:
    """Any RED unit wins by entering the objective, so even a gun runs for it once the defenders are behind it."""
    ahead = [at for at in enemies if worth.to_go(view, at) < worth.to_go(view, view.units[key].hex)]
    return view.owner(key) == "red" and not ahead and not view.unseen


def _blocks(view: View, at: Hex, enemy: Hex) -> float:
    """From 0 to 1: how squarely a hex stands between an enemy and the objective, and how close to that enemy."""
    goal = view.chart.objective.hexes[0]
    gap = hexes.distance(at, enemy)
    detour = gap + hexes.distance(at, goal) - hexes.distance(enemy, goal)
    return 0.5 ** max(0, detour) * 0.8 ** (gap - 1)


def _danger(view: View, enemy: str, at: Hex, friends: list[Hex]) -> float:
    danger = view.power(enemy) / (3 + worth.to_go(view, at))
    for friend in friends:
        danger *= 1 - 0.6 * _blocks(view, friend, at)
    return danger


def _in_support(view: View, key: str, enemies: list[Hex], at: Hex) -> float:
    """Guns keep in range, off the roads and out of reach. Other units stay unless the enemy comes close."""
    gap = min((hexes.distance(at, enemy) for enemy in enemies), default=_GUNS_STAND_OFF)
    score = 0.1 if at == view.units[key].hex else 0
    if view.scenario.units[key].kind != "artillery":
        return score - (gap == 1)
    score -= 0.3 * (at in view.chart.paved) + (at in view.chart.barrier and view.owner(key) == "red")
    score -= 0.5 * max(0, _GUNS_STAND_OFF - 1 - gap) + 0.3 * max(0, gap - _GUNS_STAND_OFF - 1)
    return score - 0.2 * max(0, hexes.distance(at, view.chart.objective.hexes[0]) - odds.RANGES["artillery"] + 2)
