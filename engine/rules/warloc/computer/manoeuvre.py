"""The `standard` player's ground moves: each unit in turn takes the best hex that it can reach."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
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
_GUNS_STAND_OFF = {"blue": 6, "red": 7}
_SHELTER = {"blue": 0.6, "red": 1.0}
"""To a gun or a missile unit, of standing next to its side's air defence."""


def attack_gain(view: View, key: str, target: str, at: Hex, *, cornered: bool = False) -> float:
    """The expected worth of attacking from a hex."""
    fight, goal = odds.direct_fire(view, key, target, at), view.chart.objective.hexes
    theirs, ours, ground = worth.step(view, target), worth.step(view, key), 0.3
    red = view.owner(key) == "red"
    if red:
        # Steps that RED has left at the end are worth nothing to it.
        ours *= min(1, (view.options.rounds - view.round) / 3)
        ground = VICTORY if view.units[target].hex in goal else ground
    else:
        # BLUE wins by wearing RED down, so an even exchange suits it.
        ours *= 0.75
    given_up = VICTORY if at in goal else 0.15 if red else 0.4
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
    ways_in = worth.ways_in(view) if side == "red" else None
    for key in waiting:
        within, score = movement.reach(view, key), scorer(view, key, ways_in)
        wins = [at for at in view.chart.objective.hexes if at in within.costs and side == "red"]
        best = wins[0] if wins else max(within.costs, key=lambda at: score(at) + chance.random() * whim)
        if best != view.units[key].hex:
            move = movement.move_to(view, key, within, best)
            view = movement.after(view, move)
            yield move
        if wins:
            return


def _open_to_red(view: View, line: Collection[Hex] = ()) -> list[Hex]:
    """The hexes of the objective that RED could walk into, if BLUE stood only in the hexes of `line`."""
    goal, chart = view.chart.objective.hexes, view.chart
    stops = {*chart.barrier, *goal, *hexes.zones(line)}
    exposed: set[Hex] = set()
    for key, unit in view.units_of("red").items():
        if worth.to_go(view, unit.hex) <= view.allowance(key):
            exposed.update(movement.explore(chart, unit.hex, view.allowance(key), line, stops).costs)
    return [at for at in goal if at in exposed]


def _garrisons(view: View, keys: list[str]) -> Iterator[Move]:
    """Fill, or keep filled, each hex of the objective that RED could walk into if BLUE's line were not there."""
    free, threatened = list(keys), _open_to_red(view)
    line = {key: at for key, at in worth.troops(view, "blue").items() if at not in view.chart.objective.hexes}
    if not _open_to_red(view, set(line.values())):
        # While the line holds, its troops stay in the fight, and guns and batteries fill in behind it.
        free = [key for key in keys if key not in line]
    holders = [key for key in free if view.hex_of(key) in threatened]
    free = [key for key in free if key not in holders]
    # Troops come before guns. Those furthest from the enemy are last in `keys`, and are missed least.
    free.sort(key=lambda key: (view.scenario.units[key].kind not in MANOEUVRE, -keys.index(key)))
    for at in (at for at in threatened if not view.unit_at(at)):
        for move in _filling(view, at, free, holders):
            (free if move.unit in free else holders).remove(move.unit)
            view = movement.after(view, move)
            yield move
    yield from (Move(key, (view.hex_of(key),)) for key in holders)


def _filling(view: View, at: Hex, free: list[str], holders: list[str]) -> list[Move]:
    """A free unit enters the hex. If none can, a holder steps across and a free unit takes its place."""
    if move := _first_to(view, at, free):
        return [move]
    for holder in holders:
        across = _first_to(view, at, [holder])
        if across and (relief := _first_to(movement.after(view, across), view.hex_of(holder), free)):
            return [across, relief]
    return []


def _first_to(view: View, at: Hex, keys: list[str]) -> Move | None:
    for key in (key for key in keys if hexes.distance(view.hex_of(key), at) <= view.allowance(key)):
        if at in (within := movement.reach(view, key)).costs:
            return movement.move_to(view, key, within, at)
    return None


def scorer(view: View, key: str, ways_in: Mapping[Hex, int] | None = None) -> Callable[[Hex], float]:
    """How good each hex would be for a unit. RED's units can share one `worth.ways_in`."""
    side = view.owner(key)
    enemies = worth.troops(view, ENEMY[side])
    if view.scenario.units[key].kind not in MANOEUVRE and not _has_a_clear_run(view, key, enemies.values()):
        return partial(_in_support, view, key, list(enemies.values()), sheltered(view, key))
    by_hex = {unit.hex: enemy for enemy, unit in view.units_of(ENEMY[side]).items()}
    ours = [unit.hex for other, unit in view.units_of(side).items() if other != key]
    closed = {*by_hex, *ours, *hexes.zones(ours)}

    def gain(at: Hex, target: Hex) -> float:
        cornered = all(to in closed or hexes.distance(to, at) <= 1 for to, _ in view.chart.steps[target])
        return attack_gain(view, key, by_hex[target], at, cornered=cornered)

    def prospects(at: Hex) -> float:
        if odds.unfit(view, key):
            return 0
        return max([0, *(gain(at, near) for near in hexes.neighbours(at) if near in by_hex)])

    if side == "red":
        haste, ahead = worth.progress(view), ways_in or worth.ways_in(view)
        return lambda at: 1.1 * prospects(at) - haste * ahead.get(at, worth.FAR)
    friends = [at for other, at in worth.troops(view, side).items() if other != key]
    threats = [(at, _danger(view, enemy, at, friends)) for enemy, at in enemies.items()]
    home = view.units[key].hex if not enemies and worth.to_go(view, view.units[key].hex) < 15 else None

    def defence(at: Hex) -> float:
        if home:
            return float(at == home)
        blocking = sum(danger * _blocks(view, at, enemy) for enemy, danger in threats)
        return blocking + prospects(at) - 0.025 * worth.to_go(view, at)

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


def sheltered(view: View, key: str) -> set[Hex]:
    """Where a gun or a missile unit would be under its side's air defence."""
    if view.scenario.units[key].kind not in odds.RANGES:
        return set()
    return hexes.zones(odds.batteries(view, view.owner(key)).values())


def _in_support(view: View, key: str, enemies: list[Hex], shelter: Collection[Hex], at: Hex) -> float:
    """All leave the roads to the troops. Guns keep in range and out of reach, and the rest avoid contact."""
    side, chart = view.owner(key), view.chart
    stand_off = _GUNS_STAND_OFF[side]
    gap = min((hexes.distance(at, enemy) for enemy in enemies), default=stand_off)
    score = 0.1 * (at == view.units[key].hex) + _SHELTER[side] * (at in shelter) - 0.3 * (at in chart.paved)
    if view.scenario.units[key].kind != "artillery":
        return score - (gap == 1)
    score -= at in chart.barrier and side == "red"
    score -= 0.5 * max(0, stand_off - 1 - gap) + 0.3 * max(0, gap - stand_off - 1)
    if at in shelter:
        return score
    return score - 0.2 * max(0, hexes.distance(at, chart.objective.hexes[0]) - odds.RANGES["artillery"] + 2)
