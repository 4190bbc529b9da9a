"""Every kind of combat: who may fight, on which table, at what differential and with which modifiers (rule 8.2)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from engine.rules.warloc import hexes, tables
from engine.rules.warloc.chart import ENEMY, Side
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.tables import Result, TableName
from engine.rules.warloc.view import View

Modifier: TypeAlias = tuple[int, str]

RANGES = {"artillery": 10, "missile": 25}
RETASKED: Modifier = (-1, "retasked")
DYNAMIC_SEAD: Modifier = (-2, "dynamic SEAD")
FROM_THE_BARRIER: Modifier = (-2, "from the barrier")
ALREADY_SUPPRESSED: Modifier = (1, "already disrupted")


@dataclass(frozen=True, slots=True)
class Odds:
    table: TableName
    attacker: str
    defender: str
    attack: int
    defence: int
    modifiers: tuple[Modifier, ...] = ()
    shaken: bool = False
    """The target of a shot or a strike is disrupted already, so only a loss adds anything."""

    @property
    def differential(self) -> int:
        """Rule 8.2.2."""
        return self.attack - self.defence

    @property
    def modifier(self) -> int:
        return sum(amount for amount, _ in self.modifiers)

    @property
    def chances(self) -> Mapping[Result, float]:
        return tables.chances(self.table, self.differential, self.modifier)

    def chance(self, *results: Result) -> float:
        chances = self.chances
        return sum(chances.get(result, 0) for result in results)


def _attacking(view: View, key: str, at: Hex) -> tuple[Modifier, ...]:
    """Rules 7.3.2.1 and 9.1, for a ground unit."""
    side, group = view.owner(key), view.scenario.units[key].group
    nodes = [node for node in view.out(side, "command") if not node.affects or group in node.affects]
    barrier = (FROM_THE_BARRIER,) if side == "red" and at in view.chart.barrier else ()
    return (*barrier, *((node.modifier, f"{node.name} is out") for node in nodes))


def _defending(view: View, target: str) -> tuple[Modifier, ...]:
    """Rule 9.2. Only the attacker rolls, so −1 to the defence is +1 to the roll."""
    hubs = [] if target in view.scenario.installations else view.out(view.owner(target), "supply")
    return ((1, f"{hubs[0].name} is out"),) if hubs else ()


def _shaken(view: View, target: str) -> bool:
    return target in view.units and view.units[target].disrupted


def defence_of(view: View, target: str) -> int:
    return view.power(target) if target in view.units else view.scenario.installations[target].defence


def batteries(view: View, side: Side) -> dict[str, Hex]:
    """Rule 5.1.3: the side's air defence units that can fire, the strongest first."""
    counters = view.scenario.units
    ready = [key for key, unit in view.units_of(side).items() if counters[key].kind == "air-defence"]
    ready = [key for key in ready if not view.units[key].disrupted]
    return {key: view.units[key].hex for key in sorted(ready, key=lambda key: -view.fire(key))}


def direct_fire(view: View, key: str, target: str, at: Hex | None = None) -> Odds:
    """Rule 8.1. `at` asks what the odds would be from another hex."""
    modifiers = _attacking(view, key, at or view.units[key].hex) + _defending(view, target)
    return Odds("df", key, target, view.power(key), view.power(target), modifiers)


def indirect_fire(view: View, key: str, target: str) -> Odds:
    """Rules 5.1.1 and 5.1.2. Against a protected installation the air defence rolls, and is the attacker."""
    defence = defence_of(view, target)
    if view.scenario.units[key].kind == "artillery":
        modifiers = _attacking(view, key, view.units[key].hex) + _defending(view, target)
        return Odds("idf", key, target, view.fire(key), defence, modifiers, _shaken(view, target))
    for battery, at in batteries(view, view.owner(target)).items():
        if hexes.distance(at, view.hex_of(target)) <= 1:
            return Odds("s2a", battery, key, view.fire(battery) + defence, view.fire(key))
    return Odds("a2g", key, target, view.fire(key), defence)


def air_to_air(view: View, key: str, target: str, *modifiers: Modifier) -> Odds:
    attack, defence = view.rating(key, "air"), view.rating(target, "air")
    return Odds("df", key, target, attack, defence, modifiers + _defending(view, target))


def suppression(view: View, key: str, battery: str, *modifiers: Modifier) -> Odds:
    """Rules 5.1.3 and 8.2.5: a disrupted battery defends with its combat power, and at +1."""
    disrupted = view.units[battery].disrupted
    modifiers += ((ALREADY_SUPPRESSED,) if disrupted else ()) + _defending(view, battery)
    defence = view.power(battery) if disrupted else view.fire(battery)
    return Odds("a2g", key, battery, view.rating(key, "sead"), defence, modifiers, disrupted)


def surface_to_air(view: View, battery: str, key: str) -> Odds:
    return Odds("s2a", battery, key, view.fire(battery), view.rating(key, "sead"), _defending(view, key))


def air_to_ground(view: View, key: str, target: str, *modifiers: Modifier, attack_operations: bool = False) -> Odds:
    """Rule 6.2.1.1: attack operations against a unit use the direct fire table."""
    table: TableName = "df" if attack_operations and target in view.units else "a2g"
    attack, defence = view.rating(key, "ground"), defence_of(view, target)
    return Odds(table, key, target, attack, defence, modifiers + _defending(view, target), _shaken(view, target))


def unfit(view: View, key: str) -> str | None:
    """Why a ground unit can neither fire nor attack this turn."""
    if view.units[key].disrupted:
        return f"{key} is disrupted, so it may move and defend but not attack this turn (rule 8.2.5)."
    if view.units[key].halted:
        return f"{key} is cut off by the loss of a crossroads, and cannot attack this turn (rule 9.2)."
    return None


def not_a_target(view: View, target: str) -> str | None:
    if target in view.captured:
        return f"{target} is in your own hands."
    return f"{target} is disabled already." if target in view.disabled else None


def cannot_attack(view: View, key: str, target: str) -> str | None:
    gap = hexes.distance(view.units[key].hex, view.units[target].hex)
    if gap > 1:
        return f"{key} is {gap} hexes from {target}, and only a neighbour can attack (rule 8.1)."
    if view.phase == "combat" and key in view.acted:
        return f"{key} has attacked already this turn (rule 8.1)."
    if view.phase == "combat" and not view.moving and key not in view.engaged:
        return f"{key} was not next to an enemy when combat began (rule 8.1)."
    return unfit(view, key)


def cannot_fire(view: View, key: str, target: str) -> str | None:
    kind = view.scenario.units[key].kind
    if kind not in RANGES:
        return f"{key} is neither artillery nor missiles (rule 5.1). It fights in ground combat."
    rule = "5.1.1" if kind == "artillery" else "5.1.2"
    if kind == "missile" and target in view.units:
        return f"Missiles hit installations and crossroads, not units (rule {rule})."
    if (gap := hexes.distance(view.units[key].hex, view.hex_of(target))) > RANGES[kind]:
        return f"{target} is {gap} hexes from {key}, whose range is {RANGES[kind]} (rule {rule})."
    if view.phase == "fires" and key in view.acted:
        return f"{key} has fired already this turn."
    return unfit(view, key) or not_a_target(view, target)


def targets_of(view: View, side: Side) -> list[str]:
    """The side's units that can be seen, and its installations that still work."""
    places = [name for name in view.scenario.installations if view.owner(name) == side]
    return [*view.units_of(side), *(name for name in places if not not_a_target(view, name))]


def attacks_open(view: View, side: Side) -> list[tuple[str, str]]:
    enemies = {unit.hex: key for key, unit in view.units_of(ENEMY[side]).items()}
    ours = view.units_of(side).items()
    pairs = [(key, enemies[at]) for key, unit in ours for at in hexes.neighbours(unit.hex) if at in enemies]
    return [(key, target) for key, target in pairs if not cannot_attack(view, key, target)]


def guns(view: View, side: Side) -> list[str]:
    """The artillery and missile units that can still fire this turn."""
    fired = view.acted if view.phase == "fires" else ()
    ours = [key for key in view.units_of(side) if view.scenario.units[key].kind in RANGES]
    return [key for key in ours if key not in fired and not unfit(view, key)]


def fires_open(view: View, side: Side) -> list[tuple[str, str]]:
    targets = targets_of(view, ENEMY[side])
    return [(key, target) for key in guns(view, side) for target in targets if not cannot_fire(view, key, target)]


def chance_to_hit(odds: Odds) -> float:
    """That the side which ordered it hurts or dislodges its target at no cost. A missile must escape the defence."""
    if odds.table == "s2a":
        return odds.chance("NE", "AR")
    return odds.chance("DE") if odds.shaken else odds.chance("DE", "DR", "DISRUPT")
