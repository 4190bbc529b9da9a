"""Bringing units into play: the set-up (3.2) and reinforcements."""

from collections.abc import Sequence

from engine.rules.wck import hazards
from engine.rules.wck.game import Game
from engine.rules.wck.parts import OTHER, ROLES, SIDES
from engine.rules.wck.pieces import Piece, ids, names, packed
from engine.rules.wck.scenario import Scenario
from engine.rules.wck.state import PUBLIC, TRUTH, Ledger, Stack, State


def opening_state(scenario: Scenario) -> State:
    areas = scenario.map.areas
    owners = {key: area.owner for key, area in areas.items() if area.owner}
    state = State(
        points={key: command.level[0] for key, (_, command) in scenario.commands.items()},
        ledgers={
            side: Ledger(
                chits=force.info_ops, transporters=force.transporters, warheads=force.warheads, mines=force.minefields
            )
            for side, force in scenario.sides.items()
        },
        holders={eyes: dict(owners) for eyes in (TRUTH, PUBLIC, *SIDES)},
        contamination={key: area.contamination for key, area in areas.items() if area.contamination},
        refugees={key: area.refugees for key, area in areas.items() if area.refugees},
        waiting=list(scenario.units),
    )
    _muster(scenario, state, _due(scenario, state, 1, set()))
    return state


def _due(scenario: Scenario, state: State, turn: int, closed: set[tuple[str, str]]) -> list[Piece]:
    """Whatever rides on another unit comes with it. `closed` are the ports of entry that each side cannot use."""
    pieces = [scenario.fresh(key) for key in state.waiting if scenario.units[key][1].arrives <= turn]
    due: list[Piece] = []
    for piece in sorted(pieces, key=lambda piece: ("missile", "air").count(piece.domain) + _rides(scenario, piece)):
        host_is_here = piece.unit.at in state.steps or piece.unit.at in ids(due)
        if host_is_here if _rides(scenario, piece) else (piece.side, piece.unit.at) not in closed:
            due.append(piece)
    return due


def _rides(scenario: Scenario, piece: Piece) -> bool:
    return piece.unit.at in scenario.units


def _muster(scenario: Scenario, state: State, pieces: Sequence[Piece]) -> list[Stack]:
    groups: dict[tuple[int, str, str, str], list[Piece]] = {}
    for piece in pieces:
        unit = piece.unit
        state.waiting.remove(piece.id)
        state.steps[piece.id] = piece.steps
        if piece.domain == "air":
            state.plans[piece.id] = unit.mission or ROLES[unit.kind][0]
        elif piece.domain == "missile":
            state.salvos[piece.id] = unit.salvos
        elif piece.domain == "site":
            state.sites[piece.id] = unit.at
        elif unit.at == "pool":
            state.pool.append(piece.id)
        elif _rides(scenario, piece):
            state.aboard[piece.id] = unit.at
        else:
            place = list(scenario.map.areas).index(unit.at)
            groups.setdefault((place, piece.side, piece.domain, unit.stack), []).append(piece)
    # Numbered in the map's order, so that where the dummies come in the file gives nothing away.
    return [
        state.form(part[0].side, part[0].unit.at, ids(part))
        for _, group in sorted(groups.items(), key=lambda item: item[0])
        for part in packed(group, scenario.stacking_limit(group[0].side, group[0].unit.at))
    ]


def reinforce(game: Game) -> None:
    """They wait while the enemy stands in their area, or its base is disabled (14.1.5)."""
    state, scenario = game.state, game.scenario
    closed: set[tuple[str, str]] = {(OTHER[stack.side], stack.area) for stack in state.stacks.values()}
    for key, (side, unit) in scenario.units.items():
        if unit.kind == "base" and key not in state.waiting and state.steps.get(key) != len(unit.steps):
            closed.add((side, unit.at))
    pieces = _due(scenario, state, state.turn + 1, closed)
    for side in SIDES:
        if ours := [piece for piece in pieces if piece.side == side]:
            game.say(f"Reinforcements: {names(ours)}.", side)
    for stack in _muster(scenario, state, pieces):
        game.say(f"{stack.id.upper()} arrives in {game.place(stack.area)}.")
        hazards.arrive(game, stack)
