"""How phases, odds and sorties are put into words."""

from collections.abc import Mapping

from engine.rules.warloc import hexes, interception, movement, tasking
from engine.rules.warloc.effects import terms
from engine.rules.warloc.missions import MISSIONS
from engine.rules.warloc.odds import Odds, chance_to_hit
from engine.rules.warloc.state import Phase, Sortie
from engine.rules.warloc.tables import Result
from engine.rules.warloc.view import View

PHASES: Mapping[Phase, str] = {
    "setup": "set-up",
    "air": "air operations",
    "fires": "artillery and missile fire",
    "move": "movement",
    "combat": "ground combat",
    "plan": "air planning",
}


def headline(view: View) -> str:
    if view.over:
        return f"The end, in round {view.round}" if view.round else "The end"
    if view.phase == "setup":
        return "Set-up"
    return f"Round {view.round} of {view.options.rounds}: {view.active.upper()}'s {PHASES[view.phase]}"


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def _loss(view: View, key: str, *, outright: bool = False) -> str:
    piece = view.units.get(key) or view.aircraft.get(key)
    return f"{key} {'is destroyed' if outright or (piece and piece.reduced) else 'loses a step'}"


def _giving_way(view: View, key: str) -> str:
    """Rule 8.3: a unit with nowhere to go loses a step."""
    if key not in view.units:
        return f"{key} is driven home"
    return f"{key} retreats" if movement.retreats(view, key) else _loss(view, key)


def outcomes(view: View, odds: Odds) -> str:
    """What will happen to the counters: `ROK1 loses a step 28%, ROK1 retreats 25%, …`."""
    attacker, defender = odds.attacker, odds.defender
    missile = attacker in view.units and odds.table == "a2g"
    strike = attacker not in view.units and defender not in view.aircraft
    disrupted = "no effect" if odds.shaken else f"{defender} is disrupted"
    both = f"{_loss(view, attacker)} and {_loss(view, defender)}"
    meanings: dict[Result, str] = {
        "DE": _loss(view, defender, outright=view.options.elimination == "outright"),
        "DISRUPT": disrupted,
        "DR": disrupted if strike else _giving_way(view, defender),
        "EE": both if "destroyed" in both else "both lose a step",
        "NE": "no effect",
        "AR": "no effect" if strike else _giving_way(view, attacker),
        "AE": "no effect" if missile else _loss(view, attacker),
    }
    if defender in view.scenario.installations:
        meanings["DE"] = meanings["DISRUPT"] = f"{defender} is disabled"
    if odds.table == "s2a":
        stopped = f"{attacker} shoots it down" if defender in view.units else _loss(view, defender)
        meanings = {"AE": stopped, "NE": "it gets through", "AR": "it gets through"}
    merged: dict[str, float] = {}
    for result, chance in odds.chances.items():
        merged[meanings[result]] = merged.get(meanings[result], 0) + chance
    return ", ".join(f"{meaning} {percent(chance)}" for meaning, chance in merged.items())


def forecast(view: View, odds: Odds) -> str:
    return f"{terms(odds)}: {outcomes(view, odds)}."


def short_odds(key: str, target: str, odds: Odds) -> str:
    return f"{key} → {target} {percent(chance_to_hit(odds))}"


def box(sortie: Sortie | None) -> str:
    if sortie is None:
        return "no mission"
    route = f" via {' '.join(map(hexes.label, sortie.via))}" if sortie.via else ""
    return f"{MISSIONS[sortie.mission].title} {sortie.target}{route}".strip()


def briefed(view: View, key: str, sortie: Sortie) -> str:
    """A sortie, with its chance once the defenders in sight have had theirs."""
    prospect = interception.prospect(view, key, sortie)
    fight, opposed = prospect.fight, prospect.opposed
    ready = {other: its.target for other, its in {**view.sorties, key: sortie}.items()}
    follows = fight and fight.defender in list(ready.values())[: list(ready).index(key)]
    remarks = ["retasked at −1"] if tasking.penalty(view, key, sortie.mission) else []
    if fight:
        whom = f" {fight.defender}" if fight.defender != sortie.target else ""
        remarks.append(f"{percent(prospect.to_hit)} to hit{whom}{', if no earlier sortie does' if follows else ''}")
    if opposed:
        stops = f"stops it {percent(1 - prospect.through)}" if opposed.table == "s2a" else "can intercept it"
        remarks.append(f"{opposed.attacker} {stops}")
    elif others := tasking.threats(view, key, sortie):
        remarks.append(f"if other aircraft keep {', '.join(others)} busy")
    return box(sortie) + (f" ({'; '.join(remarks)})" if remarks else "")


def ratings(view: View, key: str) -> str:
    """Air-to-air, SEAD, air-to-ground and range, in the counter's order."""
    numbers = (view.rating(key, "air"), view.rating(key, "sead"), view.rating(key, "ground"), view.allowance(key))
    return f"{view.scenario.aircraft[key].model} {'/'.join(map(str, numbers))}".strip()
