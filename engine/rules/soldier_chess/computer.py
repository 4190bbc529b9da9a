"""The computer players. Each answers with one command at a time, from its own view."""

from random import Random

from engine.rules.soldier_chess import judgment, orders, points, words
from engine.rules.soldier_chess.position import Move
from engine.rules.soldier_chess.view import View

HOPELESS = -4
"""How far behind `standard` must be to take a draw."""
WORTH_AN_ORDER = 1.5
PATIENCE = 25
"""Turns after which an order is worth less kept than spent on a small gain."""


def think(view: View, level: str, chance: Random) -> list[str]:
    if view.battle.phase == "plan":
        return ["ready"]
    if view.battle.phase == "follow-up":
        return ["done"]
    return [_at_random(view, chance) if level == "random" else _with_care(view, chance)]


def _staff_choices(view: View) -> dict[str, list[Move]]:
    choices = orders.open_orders(view.field)
    if view.plan and points.can_execute(view.field, view.plan):
        choices[orders.DECISION_POINT] = orders.ways_to_carry_out(view.field, orders.DECISION_POINT)
    return {name: moves for name, moves in choices.items() if moves}


def _at_random(view: View, chance: Random) -> str:
    commands = [f"move {words.typed_move(move)}" for move in view.field.moves()]
    commands += [orders.command_for(name, move) for name, moves in _staff_choices(view).items() for move in moves]
    return chance.choice(commands)


def _with_care(view: View, chance: Random) -> str:
    field, battle = view.field, view.battle
    offered = battle.draw_offer not in (None, view.side)
    if judgment.balance(field.position, field.side) < HOPELESS and (offered or words.claim_of(field)):
        return "draw"
    bargains = []
    for name, moves in _staff_choices(view).items():
        gain, move = judgment.best_use(field, name, moves)
        price = 0 if name == orders.DECISION_POINT else WORTH_AN_ORDER / (1 if battle.turn < PATIENCE else 2)
        if gain > price:
            bargains.append((gain - price, orders.command_for(name, move)))
    if bargains:
        return max(bargains)[1]
    return f"move {words.typed_move(judgment.best_move(field, chance))}"
