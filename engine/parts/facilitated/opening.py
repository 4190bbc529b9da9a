"""The board as control laid it out in the lobby. It belongs to the scenario, so it is saved, and played again."""

from contextlib import suppress
from typing import Any

from engine.core.play import AnyPlay
from engine.parts.facilitated.amending import amend, as_written
from engine.parts.map.degrees import PositionError
from engine.parts.map.descriptions import whereabouts
from engine.parts.map.geography import Map
from engine.parts.map.grid import NOWHERE, Point
from engine.parts.map.scenario import MOST_AUDIENCES, MOST_FORCES, Audience, Force, MapKeys
from engine.parts.map.shading import Shading
from engine.parts.map.state import Ground
from engine.parts.map.tokens import Token, tokens_at
from engine.parts.names import fold


def laid_out(play: AnyPlay) -> dict[str, Any]:
    """The keys that the lobby's board changes, as a file has them. From the start on, the scenario has them itself."""
    scenario, ground = play.scenario, play.state.ground
    if play.state.turn or not scenario.map:
        return {}
    keys = {**_movers(scenario, ground), "shading": _shading(scenario, ground)}
    if len(keys["forces"]) > MOST_FORCES or len(keys["audiences"]) > MOST_AUDIENCES:
        return {}
    return {key: as_written(items) for key, items in keys.items() if items != list(getattr(scenario, key))}


def keep_the_layout(play: AnyPlay) -> None:
    """What a file cannot hold, such as a ring or a false position, stays on the board for this game alone."""
    if keys := laid_out(play):
        amend(play, **keys)
        ground, written = play.state.ground, {token.key for token in tokens_at(play.scenario, 1)}
        ground.added = [token for token in ground.added if token.key not in written]


def _movers(scenario: MapKeys, ground: Ground) -> dict[str, list[Any]]:
    neutral, standing = scenario.legend().neutral, {token.key: token for token in ground.tokens(scenario)}
    movers: dict[str, Force | Audience] = {f"{force.side}:{fold(force.name)}": force for force in scenario.forces}
    movers |= {f"{neutral}:{fold(group.name)}": group for group in scenario.audiences}
    for key in dict.fromkeys([*(token.key for token in ground.added), *ground.changes]):
        if (token := standing.get(key)) is None:
            movers.pop(key, None)
        elif token.side != neutral or (token.known and not token.report):  # a file's audiences are known to all
            new: Force | Audience = (
                Audience(name=token.name) if token.side == neutral else Force(name=token.name, side=token.side)
            )
            movers[key] = _as_it_stands(movers.get(key, new), token, scenario.the_map)
    return {
        "forces": [mover for mover in movers.values() if isinstance(mover, Force)],
        "audiences": [mover for mover in movers.values() if isinstance(mover, Audience)],
    }


def _as_it_stands(mover: Force | Audience, token: Token, ground: Map) -> Force | Audience:
    keys: dict[str, Any] = {"at": _position(token.at, ground)}
    keys["moves"] = {turn: position for turn, position in mover.moves.items() if turn > 1}
    if isinstance(mover, Force):
        later = None if mover.known_from == 1 else mover.known_from
        known_from = 1 if token.known and not token.report else later
        keys |= {"kind": token.kind, "echelon": token.echelon, "first_turn": 1, "known_from": known_from}
    return mover.model_copy(update=keys)


def _position(point: Point, ground: Map) -> str:
    """By name where it has one, since people edit the file."""
    if point == NOWHERE:
        return "nowhere"
    if not ground.grid.holds(point):
        return ground.grid.degrees(point).written(5)
    name = whereabouts(point, ground.chart()).partition(" ")[2]
    with suppress(PositionError):
        if ground.gazetteer().find(name) == point:
            return name
    return ground.grid.exactly(point)


def _shading(scenario: MapKeys, ground: Ground) -> list[Shading]:
    redone = [(shading.area, shading.seen_by) for shading in ground.shading]
    kept = [old for old in scenario.shading if (scenario.the_map.area_shown(old.area), old.seen_by) not in redone]
    return [*kept, *(shading for shading in ground.shading if shading.held_by or shading.track)]
