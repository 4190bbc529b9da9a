"""The game by touch: a unit or an aircraft, then its hex or its target."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from engine.core.refusal import counted
from engine.core.touch import Tap, Touch, choice, one_of
from engine.rules.warloc import hexes, interception, marching, movement, odds, tasking, words
from engine.rules.warloc.air_orders import Fly, Plan
from engine.rules.warloc.chart import Side
from engine.rules.warloc.computer import flying, manoeuvre
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.land_orders import Attack, Fire, Move
from engine.rules.warloc.missions import MISSIONS, STRIKES, Mission
from engine.rules.warloc.odds import Odds
from engine.rules.warloc.picture import to_touch, values
from engine.rules.warloc.state import Decision, Sortie
from engine.rules.warloc.view import View

_HINTS = {
    "setup": "Your forces stand ready. Press Ready, or first tap a unit, then its new hex.",
    "air": "Tap an aircraft, then its target. They all fly when you launch.",
    "fires": "Tap a gun or a missile, then its target.",
    "move": "Tap a unit, then where it goes.",
    "combat": "Tap a unit, then the neighbour to attack.",
    "plan": "Tap an aircraft to change its mission for the next round.",
}
_VERBS = ("place", "move", "units", "unit", "odds", "ato", "retreat", "advance", "hold")


def touch_of(view: View) -> Touch:
    idle = Touch(prompt=view.prompt, kinds=("clock", "prompt", "tasking", "moved"), picture=to_touch(view))
    if (side := view.side) is None or view.over:
        return idle
    idle.verbs, idle.goal = _VERBS, _goal(view, side) if view.phase == "setup" else ""
    awaited = any(whose == side and view.holds(side, arm) for whose, arm in view.awaited())
    if view.decision:
        return _deciding(idle, view, view.decision) if awaited else idle
    taps = list(_taps(view, side))
    advice = _advice(view, side) if awaited and view.round == 1 else ""
    return replace(idle, taps=taps, hint=_HINTS[view.phase] if awaited else "", advice=advice)


def _goal(view: View, side: Side) -> str:
    town, last = view.chart.objective.name, f"the end of round {view.options.rounds}"
    return f"Get a ground unit into {town} by {last}." if side == "red" else f"Keep RED out of {town} until {last}."


def _advice(view: View, side: Side) -> str:
    """What the staff would do first in this phase."""
    if view.phase == "air" and not view.sorties:
        return next((_fly(key, sortie) for key, sortie in flying.sorties(view, side).items()), "")
    if view.phase == "move" and not view.moves[side]:
        moves = manoeuvre.moves(view, side, Random(0))  # noqa: S311
        return next((f"move {move.unit} {hexes.label(move.path[-1])}" for move in moves), "")
    return ""


def _taps(view: View, side: Side) -> Iterator[Tap]:
    if view.phase == "setup":
        zone = sorted(at for at in view.chart.land if view.chart.sets_up_in(side, at))
        for key in view.units_of(side) if view.holds(side, "land") else ():
            yield _unit(view, key, "where does it set up?", [_placing(view, key, zone)])
    if view.phase in ("setup", "plan") and not Plan.closed(view) and view.holds(side, "air"):
        yield from _plans(view, side)
    if view.phase == "air" and not Fly.closed(view):
        yield from (_aircraft(view, key) for key in tasking.available(view, side))
    if view.phase == "fires" and not Fire.closed(view):
        shots = odds.fires_open(view, side)
        for key in odds.guns(view, side):
            aims = [(at, _shot(view, key, at)) for gun, at in shots if gun == key]
            yield _unit(view, key, "at what?", _by_place(view, aims))
    if view.phase in ("move", "combat") and not Attack.closed(view):
        attacks, moving = odds.attacks_open(view, side), view.phase == "move" and not Move.closed(view)
        for key in view.units_of(side):
            fights = [_attack(view, key, target) for attacker, target in attacks if attacker == key]
            left = f"{counted(movement.points_left(view, key), 'point')} left." if moving else "against whom?"
            yield _unit(view, key, left, [*(_moves(view, key) if moving else ()), *fights])


def _unit(view: View, key: str, question: str, then: Sequence[Tap]) -> Tap:
    label = f"{view.scenario.units[key].kind} {values(view, key)}"
    return Tap([key], label=label, says=f"{key}, {label}: {question}", then=then)


def _placing(view: View, key: str, zone: Iterable[Hex], depth: int = 1) -> Tap:
    free = [hexes.label(at) for at in zone if at != view.hex_of(key) and not marching.cannot_place(view, key, at)]
    return Tap(free, command=f"place {key} {{{depth}}}")


def _moves(view: View, key: str) -> Iterator[Tap]:
    within = movement.reach(view, key)
    for cost in sorted(set(within.costs.values())):
        ends = [hexes.label(at) for at in within.destinations if within.costs[at] == cost]
        yield Tap(ends, label=counted(cost, "point"), command=f"move {key} {{1}}")


def _chance(fight: Odds) -> str:
    return words.percent(odds.chance_to_hit(fight))


def _shot(view: View, key: str, target: str) -> Tap:
    fight = odds.indirect_fire(view, key, target)
    looks = {"mark": _chance(fight), "about": words.forecast(view, fight), "danger": True}
    return choice(f"Fire at {target}", command=f"fire {key} {target}", **looks)


def _attack(view: View, key: str, target: str) -> Tap:
    """The first attack ends movement, so while units can still move it is asked about."""
    fight = odds.direct_fire(view, key, target)
    looks = {"mark": _chance(fight), "about": words.forecast(view, fight), "danger": True}
    attack = choice(f"Attack {target}", command=f"attack {key} {target}", **looks)
    if view.phase == "move":
        return replace(attack, spots=[target], command="", says="Attacking ends your movement.", then=[attack])
    return one_of(target, [attack])


def _by_place(view: View, aims: Iterable[tuple[str, Tap]]) -> list[Tap]:
    """A unit may stand on an installation, and then a tap on it asks which is meant."""
    places: dict[str, list[Tap]] = {}
    for target, tap in aims:
        at = view.hex_of(target)
        places.setdefault(view.unit_at(at) or hexes.label(at), []).append(tap)
    return [
        one_of(spot, taps, mark=taps[0].mark, label=taps[0].spots[0] if len(taps) == 1 else "")
        for spot, taps in places.items()
    ]


def _fly(key: str, sortie: Sortie) -> str:
    return f"fly {key} {sortie.mission} {sortie.target}"


def _targets(view: View, key: str, mission: Mission, depth: int) -> list[Tap]:
    if mission == "patrol":
        labels = map(hexes.label, view.chart.terrain)
        within = [at for at in labels if not tasking.fault(view, key, Sortie(mission, at))]
        return [Tap(within, command=f"fly {key} patrol {{{depth}}}")]
    aims = []
    for target in tasking.targets_for(view, key, mission):
        sortie = Sortie(mission, target)
        prospect, name = interception.prospect(view, key, sortie), words.box(sortie)
        looks = {"mark": words.percent(prospect.to_hit), "about": words.briefed(view, key, sortie), "danger": True}
        looks = looks if prospect.fight else {}
        aims.append((target, choice(name[0].upper() + name[1:], command=_fly(key, sortie), **looks)))
    return [tap for _, tap in aims] if mission == "escort" else _by_place(view, aims)


def _routing(view: View, key: str, sortie: Sortie) -> Tap:
    base, goal = view.scenario.bases[view.owner(key)].hex, tasking.destination(view, sortie)
    points = view.allowance(key)
    within = [at for at in view.chart.terrain if hexes.distance(base, at) + hexes.distance(at, goal) <= points]
    turns = Tap(list(map(hexes.label, within)), command=f"route {key} {{2}}")
    own_way = choice("Its own way", command=f"route {key} none" if sortie.via else "")
    return choice("Route", says=f"{key}: tap a hex to fly over on the way to {sortie.target}.", then=[turns, own_way])


def _aircraft(view: View, key: str) -> Tap:
    """Its planned mission's targets light up at once. Any other mission is one tap further."""
    planned, flying_to = view.tasking.get(key), view.sorties.get(key)
    able = tasking.missions_of(view, key)
    usual = planned.mission if planned and planned.mission in able else None
    others = [
        choice(
            MISSIONS[mission].title[0].upper() + MISSIONS[mission].title[1:],
            mark="−1",
            says=f"{key}: tap {MISSIONS[mission].against}.",
            then=_targets(view, key, mission, depth=2),
        )
        for mission in able
        if mission != usual
    ]
    if flying_to and flying_to.mission in STRIKES:
        others.append(_routing(view, key, flying_to))
    targets = _targets(view, key, usual, depth=1) if usual else []
    asks = f"tap {MISSIONS[usual].against}." if usual and targets else "it has no target on its planned mission."
    return Tap(
        [key],
        mark=f"→ {flying_to.target}" if flying_to else MISSIONS[usual].title if usual else "",
        says=f"{key}, {words.briefed(view, key, flying_to)}." if flying_to else f"{key}: {asks}",
        then=[*targets, *others, choice("Stay at home", command=f"fly {key} none" if flying_to else "")],
    )


def _plans(view: View, side: Side) -> Iterator[Tap]:
    for key in tasking.plannable(view, side):
        planned = view.tasking.get(key)
        missions = [
            choice(title[0].upper() + title[1:], command=f"plan {key} {mission}")
            for mission in tasking.missions_of(view, key)
            if (title := MISSIONS[mission].title) and not (planned and planned.mission == mission)
        ]
        says = f"{key}, {words.ratings(view, key)}, is planned for {words.box(planned)}. Change it to:"
        rest = choice("No mission", command=f"plan {key} none" if planned else "")
        yield Tap([key], mark=MISSIONS[planned.mission].title if planned else "", says=says, then=[*missions, rest])
    for key in tasking.patrols(view, side) if view.phase == "setup" else ():
        says = f"{key} starts on patrol, one hex outside {view.scenario.aircraft[key].guards}."
        yield Tap([key], mark="patrol", says=says, then=[_placing(view, key, view.chart.terrain)])


def _deciding(idle: Touch, view: View, decision: Decision) -> Touch:
    ways = list(map(hexes.label, decision.hexes))
    if decision.kind == "retreat":
        hint = f"{decision.unit} lost its fight. Tap the hex that it retreats to."
        return replace(idle, taps=[Tap(ways, label="retreat here", command="retreat {0}")], hint=hint)
    hint = f"{decision.unit} may advance. Tap {view.chart.describe(decision.hexes[0])}, or stay."
    taps = [Tap(ways[:1], label="advance here", command="advance"), choice("Stay", command="hold")]
    return replace(idle, taps=taps, hint=hint)
