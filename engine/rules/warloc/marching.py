"""Setting units up, moving them, and taking a move back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from engine.core import notices
from engine.core.cards import card
from engine.core.refusal import Refusal
from engine.rules.warloc import effects, hexes
from engine.rules.warloc.chart import SIDES, Chart, fold
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.scenario import Scenario
from engine.rules.warloc.state import Aircraft, Move, Sortie, State, Unit
from engine.rules.warloc.view import Game, View


def opening_state(scenario: Scenario) -> State:
    """The scenario's own set-up and tasking orders, which the players may then change."""
    state, locate = State(), scenario.map.locate
    for key, counter in (*scenario.units.items(), *scenario.aircraft.items()):
        if counter.arrives > 1:
            state.due[key] = counter.arrives
    state.units = {key: Unit(locate(unit.at)) for key, unit in scenario.units.items() if key not in state.due}
    for key, plane in scenario.aircraft.items():
        station = locate(plane.at) if plane.at else None
        if key not in state.due:
            state.aircraft[key] = Aircraft(station=station)
        if plane.mission:
            standing = hexes.label(station) if station and plane.mission == "patrol" else ""
            state.tasking[key] = Sortie(plane.mission, standing)
    return state


def cannot_place(view: View, key: str, at: Hex) -> str | None:
    """Rule 3.1."""
    chart, side = view.chart, view.owner(key)
    if plane := view.scenario.aircraft.get(key):
        if not plane.guards:
            return f"{key} starts at its air base (rule 3.2). Plan a mission for it."
        town = chart.towns[fold(plane.guards)]
        outside = min(hexes.distance(at, part) for part in town.hexes) == 1
        return None if outside else f"{key} starts on patrol one hex outside {town.name} (rule 3.1)."
    garrison = view.scenario.units[key].garrison
    if at not in chart.land:
        return f"{hexes.label(at)} is water, which no ground unit enters (rule 7.3)."
    if not chart.sets_up_in(side, at):
        limit = "north of FEBA A" if side == "blue" else "south of the DMZ"
        return f"{chart.describe(at)} is {limit}, where {side.upper()} may not set up (rule 3.1)."
    if garrison and at not in chart.towns[fold(garrison)].hexes:
        return f"{key} must set up in {garrison} (rule 3.1)."
    if (holder := view.unit_at(at)) not in (None, key):
        return f"{holder} is in {chart.describe(at)}, and units do not stack (rule 7.1). Place {holder} first."
    return None


def place(play: Game, view: View, key: str, goals: Sequence[Hex]) -> Hex:
    reasons = {at: cannot_place(view, key, at) for at in goals}
    at = next((at for at, reason in reasons.items() if not reason), None)
    if at is None:
        raise Refusal(reasons[goals[0]])
    state = play.state
    if key in state.units:
        state.units[key] = replace(state.units[key], hex=at)
    else:
        state.aircraft[key] = replace(state.aircraft[key], station=at)
        if key in state.tasking and state.tasking[key].mission == "patrol":
            state.tasking[key] = Sortie("patrol", hexes.label(at))
    return at


def show_the_set_up(play: Game) -> None:
    for key in list(play.state.units):
        if play.options.fog:
            effects.make_contact(play, key)
        else:
            effects.reveal(play, key)


def march(play: Game, moves: Sequence[Move]) -> tuple[list[str], int]:
    """Carry out moves that were legal on the mover's own map. Returns the news, and how many were made.

    A unit stops in the zone of an enemy that it had not seen, and the rest wait for their commander to think again.
    """
    state, chart, news = play.state, play.scenario.chart, list[str]()
    for count, planned in enumerate(moves, 1):
        move = _until_contact(play, planned)
        enemies = effects.enemies_next_to(play, move.unit, move.path[-1])
        surprised = any(not state.units[enemy].seen for enemy in enemies)
        took, spotted = effects.relocate(play, move)
        news.append(" ".join([f"{describe(chart, move)}, for {move.cost}.", *took, *spotted]))
        if spotted or _enemy_is_hidden(play):
            state.firm = len(state.moves[state.side])
        if spotted:
            play.tell(
                notices.EVERYONE, card("Contact", *spotted, tone="warning"), "contact", part_of=effects.turn_card(play)
            )
        if surprised or effects.intruder(play):
            return news, count
    return news, len(moves)


def _enemy_is_hidden(play: Game) -> bool:
    """Then even a move that meets nobody shows where the enemy is not, and to take it back would be free scouting."""
    return any(not unit.seen and play.scenario.owner[key] != play.state.side for key, unit in play.state.units.items())


def _until_contact(play: Game, move: Move) -> Move:
    chart, key, seen = play.scenario.chart, move.unit, play.state.units[move.unit].seen
    for length, at in enumerate(move.path[1:], 2):
        won = at in chart.objective.hexes and play.scenario.owner[key] == "red"
        if won or (play.options.fog and effects.enemies_next_to(play, key, at)):
            path = move.path[:length]
            return Move(key, path, sum(chart.cost(*step) for step in pairwise(path)), stopped=True, seen=seen)
    return replace(move, seen=seen)


def take_back(play: Game) -> Move:
    state = play.state
    move = state.moves[state.side].pop()
    state.units[move.unit] = replace(state.units[move.unit], hex=move.path[0])
    effects.change_hands(play, move.took)
    return move


def describe(chart: Chart, move: Move) -> str:
    return f"{move.unit} {hexes.label(move.path[0])} → {chart.describe(move.path[-1])}"


def close_movement(play: Game) -> None:
    """The moves stand. Everyone hears of those that both sides saw, and the mover's record keeps the rest."""
    state = play.state
    if not state.moving:
        return
    state.moving = False
    state.engaged = [key for key, unit in state.units.items() if effects.enemies_next_to(play, key, unit.hex)]
    for audience, seen, send in ((notices.EVERYONE, True, play.tell), (notices.side(state.side), False, play.record)):
        moves = [move for move in state.moves[state.side] if move.seen == seen]
        if moves and play.watched:
            lines = [describe(play.scenario.chart, m) + "".join(f", taking {name}" for name in m.took) for m in moves]
            title = f"{state.side.upper()}'s {'moves' if seen else 'hidden moves'}"
            data = {"moves": [{"unit": move.unit, "path": list(map(hexes.label, move.path))} for move in moves]}
            send(audience, card(title, *lines, tone=state.side), "moves", data)


def ground_forces_left(play: Game) -> set[str]:
    """The sides with a ground unit on the map or still to come."""
    keys = [*play.state.units, *(key for key in play.state.due if key in play.scenario.units)]
    return {side for side in SIDES if any(play.scenario.owner[key] == side for key in keys)}
