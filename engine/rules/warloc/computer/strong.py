"""The `strong` player. It sets up for itself, and tries each move against the enemy's best reply."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from engine.rules.warloc import hexes, movement, odds
from engine.rules.warloc.chart import Side
from engine.rules.warloc.computer import deployment, guessing, manoeuvre, message, raids, standard, worth
from engine.rules.warloc.computer.outlook import Outlook
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.state import Decision, Move
from engine.rules.warloc.view import View

_TRIED = 5
"""Hexes for each unit, of those next to an enemy and again of the rest."""
_POSITION = 0.5
"""How much BLUE trusts the `standard` player's sense of where to stand."""
_PATIENCE = 0.33
"""How much RED values ground, beside the `standard` player."""
_WHIM = 0.03


def command(view: View, chance: Random) -> str:
    side = view.side or view.active
    if view.decision:
        return _decide(guessing.filled_in(view, side, chance), view.decision)
    match view.phase:
        case "setup" if view.holds(side, "land"):
            return message("place", deployment.placings(view, side, chance))
        case "air":
            sorties = raids.sorties(view, side).items()
            return message("fly", (f"{key} {sortie.mission} {sortie.target}" for key, sortie in sorties))
        case "fires":
            # One at a time, so that each gun sees what the last one hit.
            return next((f"fire {shot}" for shot in standard.shots(view, side)), "done")
        case "move":
            return message("move", (f"{move.unit} {hexes.label(move.path[-1])}" for move in _moves(view, side, chance)))
        case "combat":
            return _attack(view, side, chance)
        case "plan":
            order = raids.sorties(view, side, planning=True).items()
            return message("plan", (f"{key} {sortie.mission}" for key, sortie in order))
        case _:
            return "done"


def _places(view: View, side: Side) -> dict[str, Hex]:
    return {key: unit.hex for key, unit in view.units_of(side).items()}


def _progress(view: View, ways_in: Mapping[Hex, int] | None, at: Hex) -> float:
    """Of RED's ground. BLUE has no `ways_in`, and gains none."""
    return -_PATIENCE * worth.progress(view) * ways_in.get(at, worth.FAR) if ways_in else 0


def _moves(view: View, side: Side, chance: Random) -> Iterator[Move]:
    """It starts from the `standard` player's plan, and betters it one unit at a time."""
    draft = list(manoeuvre.moves(view, side, chance))
    goal = view.chart.objective.hexes
    if (side == "red" and any(move.path[-1] in goal for move in draft)) or (
        side == "blue" and view.round == view.options.rounds
    ):
        yield from draft
        return
    outlook, troops = Outlook(guessing.filled_in(view, side, chance), side), worth.troops(view, side)
    places = _places(view, side) | {move.unit: move.path[-1] for move in draft}
    ways_in = worth.ways_in(view) if side == "red" else None
    moved = {move.unit for move in view.moves[side]}
    for key in dict.fromkeys([*(move.unit for move in draft), *(key for key in troops if key not in moved)]):
        within, here = movement.reach(view, key), view.hex_of(key)
        planned = replace(
            view, units={k: replace(u, hex=places[k]) if k in places else u for k, u in view.units.items()}
        )
        others = {at for other, at in places.items() if other != key}
        free = [at for at in within.costs if at not in others] or [here]
        score = manoeuvre.scorer(planned, key, ways_in)
        scores = {at: score(at) for at in free}
        ranked = sorted(free, key=scores.__getitem__, reverse=True)
        tried = [at for at in (places[key], here) if at in scores]
        if key in troops:
            tried += [at for at in ranked if at in outlook.enemy_zones][:_TRIED]
            tried += [at for at in ranked if at not in outlook.enemy_zones][:_TRIED]
        else:
            tried += ranked[:1]
        tried += [at for at in goal if at in scores]
        bias = {
            at: _progress(view, ways_in, at) if ways_in and key in troops else _POSITION * scores[at] for at in tried
        }
        places[key] = max(bias, key=lambda at: outlook.value({**places, key: at}) + bias[at] + chance.random() * _WHIM)
        if places[key] != here:
            move = movement.move_to(view, key, within, places[key])
            view = movement.after(view, move)
            yield move


def _attack(view: View, side: Side, chance: Random) -> str:
    """BLUE also counts the hole in its line that a failed attack would leave."""
    gains = standard.attack_gains(view, side)
    if side == "blue" and (worthwhile := [pair for pair, gain in gains.items() if gain > 0]):
        outlook, places = Outlook(guessing.filled_in(view, side, chance), side), _places(view, side)
        now = outlook.value(places, attacking=False)
        for key, target in worthwhile:
            fight, ways = odds.direct_fire(view, key, target), movement.retreats(view, key)
            if view.units[key].reduced:
                without = {other: at for other, at in places.items() if other != key}
                gains[key, target] += fight.chance("AE", "EE") * min(0, outlook.value(without, attacking=False) - now)
            if ways:
                back = outlook.value({**places, key: ways[0]}, attacking=False)
                gains[key, target] += fight.chance("AR") * min(0, back - now)
    return standard.best_attack(gains)


def _decide(view: View, decision: Decision) -> str:
    key, side = decision.unit, view.owner(decision.unit)
    outlook, places = Outlook(view, side), _places(view, side)
    orders = {at: f"retreat {hexes.label(at)}" for at in decision.hexes}
    if decision.kind == "advance":
        orders = {places[key]: "hold", decision.hexes[0]: "advance"}
    ways_in = worth.ways_in(view) if side == "red" else None
    values = {at: outlook.value({**places, key: at}, attacking=False) + _progress(view, ways_in, at) for at in orders}
    return orders[max(values, key=values.__getitem__)]
