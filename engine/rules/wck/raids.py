"""Special-operations missions against commands and aircraft (12.6)."""

from engine.rules.wck.game import Game
from engine.rules.wck.pieces import Piece


def carry_out(game: Game) -> None:
    state = game.state
    raids, state.raids = state.raids, {}
    for raider, target in raids.items():
        piece = game.piece(raider)
        if target in state.points or target in state.steps:
            name = game.piece(target).name if target in state.steps else game.scenario.commands[target][1].name
            outcome = "It is detected and eliminated." if _detected(game, piece) else _strike(game, piece, target)
            game.destroy(raider)
            game.say(f"{piece} raids {name or target.upper()}. {outcome}")


def _detected(game: Game, raider: Piece) -> bool:
    """As printed, a stronger unit is easier to find. Either way, the defender is more alert after the first turn."""
    roll, alert = game.roll(6, f"detecting {raider.name}"), game.state.turn > 1
    if game.scenario.settings.raid_detection == "printed":
        return roll - alert <= raider.strength
    return roll + alert > raider.strength


def _strike(game: Game, raider: Piece, target: str) -> str:
    state = game.state
    if target in state.points:
        state.points[target] = max(state.points[target] - raider.strength, 0)
        return f"The command's points fall to {state.points[target]} this turn. The raiders are lost."
    state.today.grounded.append(target)
    damage = f" {game.hurt(target)}" if game.roll(6, f"{raider.name}'s sabotage") <= raider.strength else ""
    return f"It cannot fly this turn.{damage} The raiders are lost."
