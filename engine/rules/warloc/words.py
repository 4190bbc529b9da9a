"""How phases, odds and sorties are put into words."""

from collections.abc import Mapping

from engine.rules.warloc import tasking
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


def outcomes(view: View, odds: Odds) -> str:
    """`ROK1 loses a step 28%, ROK1 retreats 25%, …`."""
    attacker, defender = odds.attacker, odds.defender
    missile = attacker in view.units and odds.table == "a2g"
    place, on_the_ground = defender in view.scenario.installations, attacker in view.units
    lost = "is destroyed" if view.options.elimination == "outright" else "loses a step"
    gives_way = "is driven home" if defender in view.aircraft else "retreats" if on_the_ground else "is disrupted"
    meanings: dict[Result, str] = {
        "DE": f"{defender} {'is disabled' if place else lost}",
        "DISRUPT": f"{defender} is {'disabled' if place else 'disrupted'}",
        "DR": f"{defender} {gives_way}",
        "EE": "both lose a step",
        "NE": "no effect",
        "AR": f"{attacker} {'retreats' if on_the_ground else 'is driven home'}",
        "AE": "no effect" if missile else f"{attacker} loses a step",
    }
    if odds.table == "s2a":
        meanings = {"AE": f"{attacker} shoots it down", "NE": "it gets through", "AR": "it gets through"}
    merged: dict[str, float] = {}
    for result, chance in odds.chances.items():
        merged[meanings[result]] = merged.get(meanings[result], 0) + chance
    return ", ".join(f"{meaning} {percent(chance)}" for meaning, chance in merged.items())


def forecast(view: View, odds: Odds) -> str:
    return f"{terms(odds)}: {outcomes(view, odds)}."


def short_odds(key: str, target: str, odds: Odds) -> str:
    return f"{key} → {target} {percent(chance_to_hit(odds))}"


def box(sortie: Sortie | None) -> str:
    return f"{MISSIONS[sortie.mission].title} {sortie.target}".strip() if sortie else "no mission"


def briefed(view: View, key: str, sortie: Sortie) -> str:
    """A sortie that is ready to fly, with its chance and what stands in its way."""
    odds, threats = tasking.sortie_odds(view, key, sortie), tasking.threats(view, key, sortie)
    remarks = [
        "retasked at −1" if tasking.penalty(view, key, sortie.mission) else "",
        f"{percent(chance_to_hit(odds))} to hit" if odds else "",
        f"must get past {', '.join(threats)}" if threats else "",
    ]
    return box(sortie) + (f" ({'; '.join(filter(None, remarks))})" if any(remarks) else "")


def ratings(view: View, key: str) -> str:
    """Air-to-air, SEAD, air-to-ground and range, in the counter's order."""
    numbers = (view.rating(key, "air"), view.rating(key, "sead"), view.rating(key, "ground"), view.allowance(key))
    return f"{view.scenario.aircraft[key].model} {'/'.join(map(str, numbers))}".strip()
