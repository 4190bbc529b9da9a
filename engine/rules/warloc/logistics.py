"""The first and last steps of a turn: what interdiction costs, who arrives, and what recovers (rules 4.0 and 9)."""

from dataclasses import replace

from engine.core.refusal import listed
from engine.rules.warloc import effects, hexes, tasking
from engine.rules.warloc.sheets import MANOEUVRE
from engine.rules.warloc.state import Aircraft, Unit
from engine.rules.warloc.view import Game, truth

SORTIES_LOST_WITH_A_BASE = 2


def begin_turn(play: Game) -> list[str]:
    """Returns the news, all of which is public."""
    state = play.state
    state.moves[state.side], state.strikes[state.side], state.firm = [], [], 0
    return [*_delay(play), *_arrive(play), *_disable(play)]


def housekeeping(play: Game) -> None:
    """Rules 8.2.5 and 9.0: whatever the enemy did to this side lasted until now."""
    state, owner = play.state, play.scenario.owner
    state.disabled = [name for name in state.disabled if owner[name] != state.side]
    for key, unit in state.units.items():
        if owner[key] == state.side and (unit.disrupted or unit.halted):
            state.units[key] = replace(unit, disrupted=False, halted=False)
    for key, plane in state.aircraft.items():
        if owner[key] == state.side and plane.grounded:
            state.aircraft[key] = replace(plane, grounded=False)


def _delay(play: Game) -> list[str]:
    """Rule 9.3."""
    state, scenario, news = play.state, play.scenario, []
    for port in truth(play).out(state.side, "port"):
        late = []
        for key, due in state.due.items():
            unit = scenario.units.get(key)
            lands_here = not port.affects or (unit or scenario.aircraft[key]).group in port.affects
            diverted = unit is not None and unit.diverts is not None and due >= unit.diverts.round
            if scenario.owner[key] == state.side and lands_here and not diverted:
                state.due[key] += 1
                late.append(f"{key} until round {due + 1}")
        if late:
            news.append(f"{port.name} is out, which delays {listed(late)}.")
    return news


def _arrive(play: Game) -> list[str]:
    state, scenario, chart = play.state, play.scenario, play.scenario.chart
    arrivals, spotted = [], []
    for key, due in list(state.due.items()):
        if scenario.owner[key] != state.side or due > state.round:
            continue
        if unit := scenario.units.get(key):
            entry = scenario.map.locate(unit.diverts.at if unit.diverts and due >= unit.diverts.round else unit.at)
            taken = {other.hex for other in state.units.values()}
            room = [at for at in chart.land - taken if chart.sets_up_in(state.side, at)]
            if not room:
                continue
            at = min(room, key=lambda at: (hexes.distance(at, entry), at))
            state.units[key] = Unit(at, seen=not play.options.fog)
            spotted += effects.make_contact(play, key)
            # Under fog the hex would show which others are taken.
            arrivals.append(key if play.options.fog else f"{key} in {chart.describe(at)}")
        else:
            state.aircraft[key] = Aircraft()
            arrivals.append(key)
        del state.due[key]
    return [f"Reinforcements: {listed(arrivals)}.", *spotted] if arrivals else []


def _disable(play: Game) -> list[str]:
    """Rule 9.2. The rulebook does not say who picks the units and sorties, so the dice do."""
    state, view, news = play.state, truth(play), []
    bases, crossroads = view.out(state.side, "airbase"), view.out(state.side, "crossroads")
    sorties = SORTIES_LOST_WITH_A_BASE * len(bases) + len(crossroads)
    if grounded := _draw(play, tasking.available(view, state.side), sorties, "which aircraft is grounded"):
        for key in grounded:
            state.aircraft[key] = replace(state.aircraft[key], grounded=True)
        news.append(f"Grounded by the loss of {listed(p.name for p in bases + crossroads)}: {listed(grounded)}.")
    troops = [key for key in view.units_of(state.side) if play.scenario.units[key].kind in MANOEUVRE]
    if halted := _draw(play, troops, len(crossroads), "which unit is cut off"):
        for key in halted:
            state.units[key] = replace(state.units[key], halted=True)
        news.append(f"Cut off by the loss of {listed(place.name for place in crossroads)}: {listed(halted)}.")
    for place in (*view.out(state.side, "command"), *view.out(state.side, "supply")):
        news.append(f"{place.name} is out: {effects.consequence(play, place.name)}.")
    return news


def _draw(play: Game, keys: list[str], count: int, why: str) -> list[str]:
    if count >= len(keys):
        return keys
    left = sorted(keys)
    return [left.pop(play.roll(1, len(left), why)[0] - 1) for _ in range(count)]
