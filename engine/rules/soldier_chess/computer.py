"""The computer players. Each answers with one command at a time, from its own view."""

from math import ceil
from random import Random

from engine.rules.soldier_chess import foresight, judgment, orders, points, words
from engine.rules.soldier_chess.position import Move
from engine.rules.soldier_chess.state import TARGETS_EACH
from engine.rules.soldier_chess.units import KINDS, SQUARES
from engine.rules.soldier_chess.view import View

HOPELESS = -4
"""How far behind it must be to take a draw."""
WORTH_AN_ORDER = 1.5
PATIENCE = 25
"""Turns after which an order is worth less kept than spent on a small gain."""
NOTICED = 0.4
"""The share of its moves that `gentle` thinks of."""
# Where an enemy's best units come to fight, as White would write it.
_AMBUSHES = "Qd4 Qe4 Qg4 Qh4 Qb4 Qf4 Qc4 Qb2 Qg2"


def think(view: View, level: str, chance: Random, ambushes: foresight.Ambushes | None = None) -> list[str]:
    """`ambushes` takes the place of `strong`'s guesses at the enemy's targets."""
    field = view.field
    if view.battle.phase == "plan":
        return [*(_targets(view, chance) if level == "strong" else ()), "ready"]
    if view.battle.phase == "follow-up":
        return ["done"]
    if level == "random":
        return [_at_random(view, chance)]
    if command := _draw(view) or (level != "gentle" and _staff_work(view)):
        return [command]
    if level == "strong":
        guesses = foresight.guess_ambushes(field, chance) if ambushes is None else ambushes
        move = foresight.best_move(field, guesses, chance)
    else:
        move = judgment.best_move(field, chance, _noticed(view, chance) if level == "gentle" else ())
    return [f"move {words.typed_move(move)}"]


def _noticed(view: View, chance: Random) -> list[Move]:
    moves = view.field.moves()
    return moves if view.field.checked(view.field.side) else chance.sample(moves, ceil(len(moves) * NOTICED))


def _targets(view: View, chance: Random) -> list[str]:
    if view.side is None or view.plan is None or view.plan.targets:
        return []
    places = points.targets_among(view.field, view.side, _AMBUSHES)
    chosen = chance.sample(places, min(TARGETS_EACH, len(places)))
    return [f"target {KINDS[point.kind].piece} {SQUARES[point.square]}" for point in chosen]


def _staff_choices(view: View) -> dict[str, list[Move]]:
    choices = orders.open_orders(view.field)
    if view.plan and points.can_execute(view.field, view.plan):
        choices[orders.DECISION_POINT] = orders.ways_to_carry_out(view.field, orders.DECISION_POINT)
    return {name: moves for name, moves in choices.items() if moves}


def _at_random(view: View, chance: Random) -> str:
    commands = [f"move {words.typed_move(move)}" for move in view.field.moves()]
    commands += [orders.command_for(name, move) for name, moves in _staff_choices(view).items() for move in moves]
    return chance.choice(commands)


def _draw(view: View) -> str | None:
    field = view.field
    offered = view.battle.draw_offer not in (None, view.side)
    hopeless = judgment.balance(field.position, field.side) < HOPELESS
    return "draw" if hopeless and (offered or words.claim_of(field)) else None


def _staff_work(view: View) -> str | None:
    """The order or extra move that gains most, if any is worth using now."""
    bargains = []
    for name, moves in _staff_choices(view).items():
        gain, move = judgment.best_use(view.field, name, moves)
        price = 0 if name == orders.DECISION_POINT else WORTH_AN_ORDER / (1 if view.battle.turn < PATIENCE else 2)
        if gain > price:
            bargains.append((gain - price, orders.command_for(name, move)))
    return max(bargains)[1] if bargains else None
