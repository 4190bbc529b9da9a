"""Which sorties may be planned and flown, and the way that each flies (rules 6.1, 6.2 and 7.4.2)."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from engine.core.refusal import Refusal, listed
from engine.rules.warloc import hexes, odds
from engine.rules.warloc.chart import ENEMY, Chart, Side, fold
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.missions import ESCORTED, MISSIONS, RATINGS, STRIKES, Mission
from engine.rules.warloc.odds import Modifier, Odds
from engine.rules.warloc.reading import find_hexes, find_target, take_own
from engine.rules.warloc.state import Sortie
from engine.rules.warloc.view import View

MOST_TURNING_POINTS = 12


def missions_of(view: View, key: str) -> list[Mission]:
    """Rule 6.1.1: each value that a mission uses must be above 0."""
    return [name for name, box in MISSIONS.items() if all(view.rating(key, need) for need in box.needs)]


def check_fit(view: View, key: str, mission: Mission) -> None:
    if lacking := [RATINGS[need] for need in MISSIONS[mission].needs if not view.rating(key, need)]:
        able = listed(missions_of(view, key), "or") or "nothing"
        raise Refusal(f"{key} has no {listed(lacking, 'or')} value, so it can fly only {able} (rule 6.1.1).")


def cannot_plan(view: View, key: str) -> str | None:
    if view.due.get(key, 0) > view.round + 1:
        return f"{key} does not arrive until round {view.due[key]}. Plan for it the round before (rule 3.1)."
    if view.round == 0 and view.scenario.aircraft[key].guards:
        return f"{key} starts on patrol, and is not in the first tasking order (rule 3.1)."
    return None


def cannot_fly(view: View, key: str) -> str | None:
    if key in view.due:
        return f"{key} does not arrive until round {view.due[key]} (rule 3.1)."
    if view.round <= 1 and view.scenario.aircraft[key].guards:
        return f"{key} started on patrol, and takes no other mission in round 1 (rule 3.1)."
    return f"{key} is grounded this turn (rule 9.2)." if view.aircraft[key].grounded else None


def plannable(view: View, side: Side) -> list[str]:
    alive = [plane.id for plane in view.scenario.force(side).aircraft if plane.id in (*view.aircraft, *view.due)]
    return [key for key in alive if not cannot_plan(view, key)]


def available(view: View, side: Side) -> list[str]:
    return [key for key in view.aircraft_of(side) if not cannot_fly(view, key)]


def patrols(view: View, side: Side) -> dict[str, Hex]:
    return {key: plane.station for key, plane in view.aircraft_of(side).items() if plane.station}


def read_target(view: View, key: str, mission: Mission, words: Sequence[str]) -> str:
    side = view.owner(key)
    if not words:
        raise Refusal(f"Give {key}'s {MISSIONS[mission].title} a target: {MISSIONS[mission].against}.")
    if mission == "escort":
        return take_own(view, side, words, flying=True)[0]
    named = view.scenario.counters_by_name.get(fold("".join(words)), "")
    if mission == "sweep" and named in patrols(view, ENEMY[side]):
        return named
    if mission in ("sweep", "patrol"):
        return hexes.label(find_hexes(view, words)[0])
    return find_target(view, ENEMY[side], words)


def read_planned_target(view: View, key: str, mission: Mission, words: Sequence[str]) -> str:
    """A plan may name a unit that has not been found yet. The sortie flies if it is in sight by then."""
    named = view.scenario.counters_by_name.get(fold("".join(words)), "")
    return named if mission in ESCORTED and named in view.unseen else read_target(view, key, mission, words)


def is_close(view: View, side: Side, at: Hex) -> bool:
    """Rule 6.2.2.1: within range of the side's artillery, or in contact with its troops, a strike is close support."""
    counters = view.scenario.units
    return any(
        hexes.distance(unit.hex, at) <= (odds.RANGES["artillery"] if counters[key].kind == "artillery" else 1)
        for key, unit in view.units_of(side).items()
    )


def missions_against(view: View, target: str) -> list[Mission]:
    """The missions that can strike a unit or an installation."""
    counter, place = view.scenario.units.get(target), view.scenario.installations.get(target)
    kind = counter.kind if counter else place.installation if place else None
    if kind == "air-defence":
        return ["sead"]
    counterland: Mission = "cas" if is_close(view, ENEMY[view.owner(target)], view.hex_of(target)) else "interdiction"
    return ["attack", counterland] if kind in ("missile", "command", "airbase") else [counterland]


def destination(view: View, sortie: Sortie) -> Hex:
    return view.hex_of(view.sorties[sortie.target].target if sortie.mission == "escort" else sortie.target)


def fault(view: View, key: str, sortie: Sortie) -> str | None:
    """Why an aircraft that is free and fit for the mission cannot fly it against this target."""
    side, mission, target = view.owner(key), sortie.mission, sortie.target
    if mission == "escort":
        if target == key or target not in view.sorties or view.sorties[target].mission not in ESCORTED:
            return f"An escort joins a strike or a SEAD sortie, and {target} has none yet (rule 6.2.1.1)."
    elif mission in ESCORTED:
        if target not in view.units and target not in view.scenario.installations:
            return f"You cannot see {target} on the map."
        if mission not in (fitting := missions_against(view, target)):
            box = MISSIONS[mission]
            return f"{target} takes {listed(fitting, 'or')}. For {box.title}, pick {box.against} (rule 6.2)."
        if reason := odds.not_a_target(view, target):
            return reason
    elif not target.isdigit() and target not in patrols(view, ENEMY[side]):
        return f"{target} is not on patrol."
    base = view.scenario.bases[side]
    if (gap := hexes.distance(base.hex, destination(view, sortie))) > view.allowance(key):
        return f"That is {gap} hexes from {base.name}, and {key} can fly {view.allowance(key)} (rule 7.4.2)."
    if sortie.via and mission not in STRIKES:
        return "Only a strike takes a route, since air defence fires at nothing else (rule 7.2.1)."
    if sortie.via and (length := len(path_of(view, key, sortie)) - 1) > view.allowance(key):
        return f"That route is {length} hexes long, and {key} can fly {view.allowance(key)} (rule 7.4.2)."
    return None


def targets_for(view: View, key: str, mission: Mission) -> list[str]:
    """Every legal target. A patrol may take any hex in range; these are the ones with something to guard."""
    side = view.owner(key)
    if mission == "escort":
        found = list(view.sorties)
    elif mission == "sweep":
        found = list(patrols(view, ENEMY[side]))
    elif mission == "patrol":
        spots = {view.hex_of(own) for own in odds.targets_of(view, side)}
        ahead = view.chart.to_objective
        found = [hexes.label(at) for at in sorted(spots, key=lambda at: (ahead.get(at, 0), at))]
    else:
        found = odds.targets_of(view, ENEMY[side])
    return [target for target in found if not fault(view, key, Sortie(mission, target))]


def penalty(view: View, key: str, mission: Mission) -> tuple[Modifier, ...]:
    """Rule 6.1.2: any mission but the one on the tasking order is flown at −1. A new target costs nothing."""
    planned = view.tasking.get(key)
    return () if planned and planned.mission == mission else (odds.RETASKED,)


def sortie_odds(view: View, key: str, sortie: Sortie) -> Odds | None:
    """Of its own attack, if it makes one that can be foreseen."""
    modifiers = penalty(view, key, sortie.mission)
    if sortie.mission == "sead":
        return odds.suppression(view, key, sortie.target, *modifiers)
    if sortie.mission in ESCORTED:
        return odds.air_to_ground(view, key, sortie.target, *modifiers, attack_operations=sortie.mission == "attack")
    if sortie.mission == "sweep" and sortie.target in view.aircraft:
        return odds.air_to_air(view, key, sortie.target, *modifiers)
    return None


def flight_path(view: View, key: str, goal: Hex) -> tuple[Hex, ...]:
    """Rule 7.2.1: straight, or round the air defence that can be seen if the aircraft has the range for that."""
    side = view.owner(key)
    batteries = tuple(at for at in odds.batteries(view, ENEMY[side]).values() if hexes.distance(at, goal) > 1)
    return _way_round(view.chart, view.scenario.bases[side].hex, goal, batteries, view.allowance(key))


@lru_cache(maxsize=1024)
def _way_round(chart: Chart, base: Hex, goal: Hex, batteries: tuple[Hex, ...], points: int) -> tuple[Hex, ...]:
    straight = hexes.line(base, goal)
    avoided = {at for battery in batteries for at in (battery, *hexes.neighbours(battery))}
    if avoided.isdisjoint(straight):
        return straight
    paths, frontier = {straight[0]: straight[:1]}, deque(straight[:1])
    while frontier and goal not in paths:
        at = frontier.popleft()
        for to in hexes.neighbours(at):
            in_range = to in chart.terrain and len(paths[at]) + hexes.distance(to, goal) <= points
            if in_range and to not in paths and to not in avoided:
                paths[to] = (*paths[at], to)
                frontier.append(to)
    return paths.get(goal, straight)


def path_of(view: View, key: str, sortie: Sortie) -> tuple[Hex, ...]:
    """A route that the player gave runs straight from each turning point to the next."""
    goal, base = destination(view, sortie), view.scenario.bases[view.owner(key)].hex
    if not sortie.via:
        return flight_path(view, key, goal)
    return (base, *(at for leg in pairwise((base, *sortie.via, goal)) for at in hexes.line(*leg)[1:]))


def read_route(view: View, words: Sequence[str]) -> tuple[Hex, ...]:
    """Hexes or towns, in the order flown."""
    if not words:
        raise Refusal("Name the hexes or towns to fly over, such as 1010 Kaesong.")
    if len(words) > MOST_TURNING_POINTS:
        raise Refusal(f"A route takes at most {MOST_TURNING_POINTS} turning points.")
    points = [words] if fold("".join(words)) in view.chart.towns else [[word] for word in words]
    return tuple(find_hexes(view, point)[0] for point in points)


def batteries_along(view: View, enemy: Side, path: Sequence[Hex]) -> list[str]:
    """The air defence whose zones a path enters, in the order in which it meets them."""
    batteries = odds.batteries(view, enemy).items() if path else ()
    zones = [(key, {site, *hexes.neighbours(site)}) for key, site in batteries]
    met = [(key, zone) for key, zone in zones if not zone.isdisjoint(path)]
    return list(dict.fromkeys(key for at in path for key, zone in met if at in zone))


def patrols_over(view: View, enemy: Side, at: Hex) -> list[str]:
    """The patrols whose zones hold a hex, the strongest first."""
    near = [key for key, station in patrols(view, enemy).items() if hexes.distance(station, at) <= 1]
    return sorted(near, key=lambda key: -view.rating(key, "air"))


def threats(view: View, key: str, sortie: Sortie) -> list[str]:
    """The patrols and air defence that are known to stand in a sortie's way."""
    if sortie.mission not in ESCORTED:
        return []
    enemy, goal = ENEMY[view.owner(key)], destination(view, sortie)
    flak = [] if sortie.mission == "sead" else batteries_along(view, enemy, path_of(view, key, sortie))
    return [*patrols_over(view, enemy, goal), *flak]
