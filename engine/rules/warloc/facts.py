"""What an inject's condition can test: `distance <= 3`, `Osan is disabled`, `ROK5 is destroyed`."""

from collections.abc import Collection
from typing import get_args

from engine.core.injects.conditions import fold
from engine.rules.warloc import hexes
from engine.rules.warloc.chart import SIDES
from engine.rules.warloc.scenario import Scenario
from engine.rules.warloc.state import Phase
from engine.rules.warloc.view import View

OF_INSTALLATIONS = ("working", "disabled", "captured")
OF_COUNTERS = ("due", "arrived", "full", "reduced", "disrupted", "destroyed")


def facts(view: View) -> dict[str, int | Collection[str]]:
    """`view` is the truth."""
    goal, counters = view.chart.objective.hexes, [*view.scenario.units, *view.scenario.aircraft]
    gaps = [hexes.distance(unit.hex, at) for unit in view.units_of("red").values() for at in goal]
    states = {key: _of_a_counter(view, key) for key in counters}
    lost = [view.owner(key) for key in counters if "destroyed" in states[key]]
    states |= {name: _of_an_installation(view, name) for name in view.scenario.installations}
    return {
        **{name.lower(): words for name, words in states.items()},
        **{f"{side}-losses": lost.count(side) for side in SIDES},
        "round": view.round,
        "side": [view.active],
        "phase": [view.phase],
        "distance": min(gaps, default=len(view.chart.terrain)),
    }


def words_for(scenario: Scenario, name: str) -> Collection[str]:
    if name in ("side", "phase"):
        return SIDES if name == "side" else get_args(Phase)
    if name in map(fold, scenario.installations):
        return OF_INSTALLATIONS
    if name in map(fold, [*scenario.units, *scenario.aircraft]):
        return OF_COUNTERS
    return ()


def _of_a_counter(view: View, key: str) -> list[str]:
    piece = view.units.get(key) or view.aircraft.get(key)
    if piece is None:
        return ["due" if key in view.due else "destroyed"]
    disrupted = key in view.units and view.units[key].disrupted
    return ["arrived", "reduced" if piece.reduced else "full", *(["disrupted"] if disrupted else [])]


def _of_an_installation(view: View, name: str) -> list[str]:
    if name in view.captured:
        return ["captured", "disabled"]
    return ["disabled" if name in view.disabled else "working"]
