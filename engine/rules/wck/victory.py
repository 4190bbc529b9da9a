"""Break points (3.5) and victory (3.3)."""

from collections.abc import Mapping, Sequence

from engine.rules.wck.game import Game
from engine.rules.wck.parts import OTHER, SIDES, Command, Side
from engine.rules.wck.pieces import Piece
from engine.rules.wck.scenario import Scenario
from engine.rules.wck.state import TRUTH


def area_points(scenario: Scenario, holders: Mapping[str, Side], side: Side) -> int:
    return sum(scenario.map.areas[area].points for area, holder in holders.items() if holder == side)


def score(game: Game, side: Side) -> dict[str, int]:
    state, scenario = game.state, game.scenario
    prisoners = sum(prisoner.owner != side for prisoner in state.prisoners) * scenario.victory.prisoner
    return {
        "areas": area_points(scenario, state.holders[TRUTH], side),
        "enemy losses": state.ledgers[OTHER[side]].steps_lost * scenario.victory.step,
        "other": state.ledgers[side].bonus + prisoners + scenario.sides[side].head_start,
    }


def _under(scenario: Scenario, side: Side, command: Command | None) -> list[Piece]:
    pieces = [scenario.fresh(key) for key in scenario.sides[side].units]
    return [
        piece
        for piece in pieces
        if piece.domain not in ("site", "missile")
        and (command is None or command.type in ("joint", piece.service))
        and (command is None or not command.nations or piece.unit.nation in command.nations)
    ]


def _broken(game: Game, pieces: Sequence[Piece], percent: int) -> bool:
    real = [piece for piece in pieces if piece.fights]
    lost = sum(game.state.lost.get(piece.id, 0) for piece in real)
    return lost > 0 and lost * 100 >= percent * sum(piece.strength for piece in real)


def check_break_points(game: Game) -> None:
    state, scenario = game.state, game.scenario
    for key, (side, command) in scenario.commands.items():
        if command.break_point is None or key not in state.points:
            continue
        if _broken(game, pieces := _under(scenario, side, command), command.break_point):
            del state.points[key]
            state.commanders.pop(key, None)
            for piece in pieces:
                for passenger in [other for other, ship in state.aboard.items() if ship == piece.id]:
                    game.remove(passenger)
                game.remove(piece.id)
            state.waiting = [other for other in state.waiting if other not in {piece.id for piece in pieces}]
            game.say(f"{command.name or key.upper()} has reached its break point. Its units leave the map.")
    percents = {side: percent for side in SIDES if (percent := scenario.sides[side].break_point)}
    broken = [side for side, percent in percents.items() if _broken(game, _under(scenario, side, None), percent)]
    if len(broken) == 1:
        _finish(game, OTHER[broken[0]], f"{broken[0].upper()} has reached its break point.")
    elif broken:
        _on_points(game, "Both sides have reached their break points.")


def check_victory(game: Game) -> None:
    """At the end of a turn."""
    holders, sides = game.state.holders[TRUTH], game.scenario.sides
    goals = {side: areas for side in SIDES if (areas := sides[side].wins_by_holding)}
    won = [side for side, areas in goals.items() if all(holders.get(area) == side for area in areas)]
    if len(won) == 1:
        _finish(game, won[0], f"{won[0].upper()} holds {', '.join(map(game.place, goals[won[0]]))}.")
    elif won or game.state.turn >= game.last_turn:
        _on_points(game, "Both sides hold their goals." if won else "The last turn is over.")


def _on_points(game: Game, why: str) -> None:
    lead, terms = sum(score(game, "blue").values()) - sum(score(game, "red").values()), game.scenario.victory
    if abs(lead) < terms.margin:
        _finish(game, None, f"{why} It is a draw.")
    else:
        level = "decisive" if abs(lead) >= terms.decisive else "marginal"
        _finish(game, "blue" if lead > 0 else "red", f"{why} It is a {level} victory, by {abs(lead)}.")


def _finish(game: Game, winner: Side | None, why: str) -> None:
    lines = []
    for side in SIDES:
        parts = score(game, side)
        details = ", ".join(f"{what} {points}" for what, points in parts.items() if points)
        lines.append(f"{side.upper()}: {sum(parts.values())} ({details or 'none'})")
    game.publish()
    game.play.finish(winner, why, *lines)
