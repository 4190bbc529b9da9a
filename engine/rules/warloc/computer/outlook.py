"""The `strong` player's look ahead: its own attacks and the enemy's whole reply, as expected values on the table."""

from collections.abc import Collection, Mapping
from functools import cache

from engine.rules.warloc import hexes, movement, odds, tables
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.computer import worth
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.sheets import MANOEUVRE
from engine.rules.warloc.view import View

VICTORY = 15.0
_GROUND = 0.25
"""Of making a unit retreat."""
_REPLY = {"blue": 0.8, "red": 0.4}
"""How much each side minds the enemy's reply. RED has no time to be careful."""
_NEARNESS = 2.0
"""To BLUE, of how near each RED unit can get."""


@cache
def _rates(differential: int, modifier: int) -> tuple[float, ...]:
    chances = tables.chances("df", differential, modifier)
    return tuple(chances.get(result, 0) for result in ("DE", "EE", "AE", "DR", "AR"))


class Outlook:
    """Values the places where one side's units might stand. The enemy stands as the view has it."""

    def __init__(self, view: View, side: Side) -> None:
        self.view, self.side, self.goal = view, side, frozenset(view.chart.objective.hexes)
        self.enemies = {key: unit.hex for key, unit in view.units_of(ENEMY[side]).items()}
        self.enemy_at = {at: key for key, at in self.enemies.items()}
        self.enemy_zones = view.zones_of(ENEMY[side])
        self.power = {key: view.scenario.units[key].power for key in view.units}
        self.steps = {key: self._steps(key) for key in view.units}
        self.health = {key: (0.0, 1.0) if unit.reduced else (1.0, 0.0) for key, unit in view.units.items()}
        troops = [key for key in view.units if view.scenario.units[key].kind in MANOEUVRE]
        troops = sorted((key for key in troops if not odds.unfit(view, key)), key=lambda key: -view.power(key))
        self.ours = [key for key in troops if key not in self.enemies]
        # A gun or a disrupted unit makes no attack, but it can still walk into the objective.
        walkers = [
            key for key, at in self.enemies.items() if side == "blue" and worth.to_go(view, at) <= view.allowance(key)
        ]
        self.theirs = [key for key in dict.fromkeys([*troops, *walkers]) if key in self.enemies]
        self.modifier = {key: self._modifier(key) for key in troops}
        self.barrier = view.chart.barrier if side == "blue" else frozenset()
        self.allowance = {key: view.allowance(key) for key in self.theirs}
        self.range = {key: hexes.zones(self._explore(key, ())) for key in self.theirs}
        self._reaches: dict[tuple[str, frozenset[Hex]], tuple[Collection[Hex], int]] = {}

    def _modifier(self, key: str) -> int:
        """Apart from the barrier's."""
        view = self.view
        foe = next(iter(view.units_of(ENEMY[view.owner(key)])), key)
        return sum(each[0] for each in odds.direct_fire(view, key, foe).modifiers if each != odds.FROM_THE_BARRIER)

    def _steps(self, key: str) -> tuple[float, float]:
        """The worth of a unit's first step and of its last. Those that RED has left at the end are worth nothing."""
        view, counter = self.view, self.view.scenario.units[key]
        value = counter.power[0] / 7 if counter.kind in MANOEUVRE else 0.8 if counter.kind == "artillery" else 0.4
        value *= 0.95 * min(1, (view.options.rounds - view.round) / 3) if view.owner(key) == "red" else 1.1
        return value, 1.3 * value

    def _explore(self, key: str, ours: Collection[Hex]) -> Collection[Hex]:
        stops = hexes.zones(ours) | self.barrier
        return movement.explore(self.view.chart, self.enemies[key], self.allowance[key], ours, stops).costs

    def _reach(self, key: str, ours: Collection[Hex]) -> tuple[Collection[Hex], int]:
        """Where an enemy could move, and how near the objective. Most of our moves do not touch that."""
        near = frozenset(self.range[key].intersection(ours))
        if (key, near) not in self._reaches:
            within = self._explore(key, near)
            self._reaches[key, near] = within, min(worth.to_go(self.view, at) for at in within)
        return self._reaches[key, near]

    def value(self, places: Mapping[str, Hex], *, attacking: bool = True) -> float:
        """`places` holds each of the side's units that is left."""
        fighting = _Fighting(self)
        gain = self._attacks(fighting, places) if attacking else 0
        if self.view.round == self.view.options.rounds and self.view.active in (self.side, "blue"):
            return gain
        fighting.stayed.clear()
        return gain - _REPLY[self.side] * self._reply(fighting, places)

    def _attacks(self, fighting: "_Fighting", places: Mapping[str, Hex]) -> float:
        taken, total = {*places.values(), *self.enemy_at}, 0.0
        closed, steps = hexes.zones(places.values()) | taken, self.view.chart.steps
        for key in self.ours:
            at = places[key]
            targets = [(at, self.enemy_at[near], near) for near in hexes.neighbours(at) if near in self.enemy_at]
            cornered = [target for _, target, near in targets if all(to in closed for to, _ in steps[near])]
            if targets and all(to in self.enemy_zones or to in taken for to, _ in steps[at]):
                cornered.append(key)
            total += fighting.best(key, targets, cornered)[0]
        return total

    def _reply(self, fighting: "_Fighting", places: Mapping[str, Hex]) -> float:
        ours, used, total = set(places.values()), set[Hex | None](), 0.0
        closed = ours | self.enemy_zones
        for key in self.theirs:
            within, nearest = self._reach(key, ours)
            if self.side == "blue":
                full, reduced = fighting.health[key]
                total += (full + 0.6 * reduced) * _NEARNESS / (2 + nearest)
                if nearest == 0:
                    total += VICTORY * (full + reduced)
            if key not in self.modifier:
                continue
            targets = []
            for target, at in places.items():
                if at in self.range[key] and (
                    ways := [near for near in hexes.neighbours(at) if near in within and near not in used]
                ):
                    targets.append((min(ways, key=self.barrier.__contains__), target, at))
            # RED has no time to fear being surrounded.
            gain, start = fighting.best(key, targets, self._cut_off(targets, closed) if self.side == "blue" else ())
            if start:
                closed.update(hexes.neighbours(start))
            total += gain
            used.add(start)
        return total

    def _cut_off(self, targets: list[tuple[Hex, str, Hex]], closed: Collection[Hex]) -> list[str]:
        """Those that would have nowhere to retreat to once their attacker stood beside them."""
        steps = self.view.chart.steps
        return [
            target
            for start, target, at in targets
            if all(to in closed or hexes.distance(to, start) <= 1 for to, _ in steps[at])
        ]


class _Fighting:
    """Attacks one after another. Each unit has a chance of being at full strength, and one of being reduced."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.health = outlook, dict(outlook.health)
        self.stayed: dict[str, float] = {}
        """The chance that a target has not retreated yet."""

    def best(
        self, key: str, targets: list[tuple[Hex, str, Hex]], cornered: Collection[str]
    ) -> tuple[float, Hex | None]:
        """Make the unit's best attack, if any pays. Each is its hex, the target and the target's hex."""
        if not targets:
            return 0, None
        gain, start, target, ours, theirs, pushed = max(self._attack(key, *each, cornered) for each in targets)
        if gain <= 0:
            return 0, None
        for unit, (first, last) in ((key, ours), (target, theirs)):
            full, reduced = self.health[unit]
            self.health[unit] = full - first, reduced + first - last
        self.stayed[target] = self.stayed.get(target, 1) - pushed
        return gain, start

    def _attack(
        self, key: str, start: Hex, target: str, at: Hex, cornered: Collection[str]
    ) -> tuple[float, Hex, str, list[float], list[float], float]:
        outlook = self.outlook
        red = (key in outlook.enemies) == (outlook.side == "blue")
        modifier = outlook.modifier[key] + (
            odds.FROM_THE_BARRIER[0] if red and start in outlook.view.chart.barrier else 0
        )
        ours, theirs, pushed, repulsed, stayed = [0.0, 0.0], [0.0, 0.0], 0.0, 0.0, self.stayed.get(target, 1)
        for our_face, our_chance in enumerate(self.health[key]):
            for face, chance in enumerate(self.health[target]):
                if weight := our_chance * chance * stayed:
                    de, ee, ae, dr, ar = _rates(outlook.power[key][our_face] - outlook.power[target][face], modifier)
                    de, dr = (de + dr, 0) if target in cornered else (de, dr)
                    ae, ar = (ae + ar, 0) if key in cornered else (ae, ar)
                    ours[our_face] += weight * (ae + ee)
                    theirs[face] += weight * (de + ee)
                    pushed += weight * dr
                    repulsed += weight * ar
        their_steps, our_steps = outlook.steps[target], outlook.steps[key]
        gain = theirs[0] * their_steps[0] + theirs[1] * their_steps[1] - ours[0] * our_steps[0] - ours[1] * our_steps[1]
        gain += _GROUND * (pushed - repulsed)
        if at in outlook.goal:
            gain += VICTORY * (pushed + theirs[1] / 2)
        elif start in outlook.goal and not red:
            gain -= VICTORY * (repulsed + ours[1])
        return gain, start, target, ours, theirs, pushed
