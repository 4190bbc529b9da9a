"""How a staff weighs a move: each way that an assault can end, by its odds, and the enemy's best assault in reply.

It reads only the public battlefield. Values are in points of combat power.
"""

from collections.abc import Sequence
from random import Random

from engine.rules.soldier_chess import orders
from engine.rules.soldier_chess.assault import COUNTERATTACK, REMOVING_CHECK, angle, assault_in, assess
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.deck import FULL_DECK, chance_to_win
from engine.rules.soldier_chess.endings import is_dead, repetition_key
from engine.rules.soldier_chess.movement import can_move, covering, each_legal_move, in_check, legal_moves
from engine.rules.soldier_chess.position import Move, Position
from engine.rules.soldier_chess.units import (
    EMPTY,
    ENEMY,
    KINDS,
    LETTERS,
    Side,
    distance,
    from_centre,
    power,
    rank_for,
    side_of,
)

WIN = 60.0
SECOND_LOOKS = 6
"""How many of the best moves are searched for a checkmate in reply."""
_WHIM, _OPENING_WHIM = 0.04, 0.4
_FRESH_ODDS = {lead: chance_to_win(lead, FULL_DECK) for lead in range(-30, 31)}
_POWER = {unit: power(unit) for units in LETTERS.values() for unit in units}


def whim_at(field: Battlefield) -> float:
    """How much is left to chance in choosing a move: enough, in the first turns, to vary the opening."""
    return _OPENING_WHIM if field.battle.turn <= 3 and not field.battle.brigades[field.side].lost else _WHIM


def _worth(unit: str, square: int) -> float:
    kind, rank = unit.upper(), rank_for(side_of(unit), square)
    if kind == "K":
        return -0.05 * rank + (0.15 if rank == 1 and square % 8 in (2, 6) else 0)
    if kind == "P":
        central = 0.2 if square % 8 in (3, 4) and rank > 3 else 0
        return 1 + central + (0, 0.03, 0.08, 0.2, 0.5, 1.1)[min(max(rank - 2, 0), 5)]
    return KINDS[kind].power - {"N": 0.08, "B": 0.05}.get(kind, 0.01) * from_centre(square) + 0.1 * (rank > 1)


_WORTH = {unit: [_worth(unit, square) * (1 if unit.isupper() else -1) for square in range(64)] for unit in _POWER}


def balance(position: Position, side: Side) -> float:
    """How far the side is ahead in units and in where they stand."""
    lead = sum(_WORTH[unit][square] for square, unit in enumerate(position.board) if unit != EMPTY)
    return lead if side == "white" else -lead


def _odds(field: Battlefield, lead: int) -> float:
    return _FRESH_ODDS[lead] if field.options.combat else 1.0


def _best_threat(field: Battlefield, board: str, side: Side, victor: int | None = None) -> float:
    """What the side can expect from its best assault, less what a counterattack would cost it."""
    best, enemy, ground = 0.0, ENEMY[side], field.ground
    victims = LETTERS[enemy][1:]
    for square, unit in enumerate(board):
        if unit not in victims or _POWER[unit] <= best or not (attackers := covering(board, ground, square, side)):
            continue
        guards = [_POWER[board[at]] for at in covering(board, ground, square, enemy)]
        credits = min(len(attackers) - 1, 3) + COUNTERATTACK * (square == victor) - ground.at(square).defence
        for at in (at for at in attackers if not (guards and board[at] in "Kk")):
            strength = _POWER[board[at]]
            cost = strength * _odds(field, max(guards) + COUNTERATTACK - strength) if guards else 0
            best = max(
                best, _odds(field, strength + credits + angle(side, at, square) - _POWER[unit]) * (_POWER[unit] - cost)
            )
    return best


def _pursuit(field: Battlefield, position: Position, side: Side) -> float:
    """With the enemy all but beaten: drive its TOC to the edge and close in."""
    toc, own = position.toc(ENEMY[side]), position.toc(side)
    board = position.board.replace(position.board[toc], EMPTY)
    room, frontier = {toc}, [toc]
    for _ in range(3):
        around = {ray[0] for square in frontier for ray in field.ground.rays["K"][square]} - room
        frontier = [square for square in around if not covering(board, field.ground, square, side)]
        room.update(frontier)
    return 0.12 * from_centre(toc) - 0.2 * distance(own, toc) - 0.04 * len(room)


def _value(field: Battlefield, after: Position, victor: int | None = None) -> float:
    """A position in which the enemy is to move, for the side that has just moved."""
    side, enemy, ground, board = field.side, ENEMY[field.side], field.ground, after.board
    if in_check(board, ground, side):
        return -WIN
    lead, checks = balance(after, side), in_check(board, ground, enemy)
    few = sum(map(board.count, LETTERS[enemy])) <= 4
    if (checks or few) and not can_move(after, ground):
        return WIN if checks else 0
    if few and is_dead(board):
        return 0
    value = lead - _best_threat(field, board, enemy, victor) + 0.15 * _best_threat(field, board, side)
    if few and lead > 3:
        value += _pursuit(field, after, side)
    if after.quiet > 3:
        value -= field.battle.seen.get(repetition_key(after, ground), 0) * (0.6 if lead > -1 else -0.1)
    escape = _escape(field, after) if checks else 1
    return escape * value + (1 - escape) * WIN


def _escape(field: Battlefield, checked: Position) -> float:
    """The chance of getting out of check: less than sure if only an assault will do it."""
    chance = 0.0
    for move in each_legal_move(checked, field.ground):
        if (defender := checked.defender(move)) is None:
            return 1
        lead = _POWER[checked.board[move.origin]] + REMOVING_CHECK - _POWER[checked.board[defender]]
        chance = max(chance, _odds(field, lead))
    return chance


def _danger(field: Battlefield, after: Position) -> float:
    """The chance that the enemy's best check in reply ends the game."""
    worst = 0.0
    for reply in legal_moves(after, field.ground):
        if in_check(after.board_after(reply), field.ground, field.side):
            defender = after.defender(reply)
            lead = None if defender is None else _POWER[after.board[reply.origin]] - _POWER[after.board[defender]]
            arrives = 1 if lead is None else _odds(field, lead + 1)
            worst = max(worst, arrives * (1 - _escape(field, after.after(reply))))
    return worst


def best_move(field: Battlefield, chance: Random, among: Sequence[Move] = ()) -> Move:
    """Of all the moves, or only of those `among`."""
    position, whim = field.position, whim_at(field)
    beaten = _value(field, position.spent())
    weighed = []
    for move in among or field.moves():
        assault = assault_in(field, move)
        odds = assault.chance if assault else 1
        value = _value(field, position.after(move), move.target if assault and not move.raid else None)
        weighed.append((odds * value + (1 - odds) * beaten + chance.random() * whim, odds, move))
    weighed.sort(reverse=True)
    best, choice = -2 * WIN, weighed[0][2]
    for count, (value, odds, move) in enumerate(weighed):
        if value <= best or (count >= SECOND_LOOKS and best > -WIN / 3):
            break
        value -= WIN * odds * _danger(field, position.after(move))
        if odds < 1 and not field.checked(field.side):
            value -= WIN * (1 - odds) * _danger(field, position.spent())
        if value > best:
            best, choice = value, move
    return choice


def best_use(field: Battlefield, name: str, moves: Sequence[Move]) -> tuple[float, Move]:
    """The best way to carry out an order before the move, with what it gains."""
    position, side = field.position, field.side

    def standing(after: Position) -> float:
        return balance(after, side) - 0.7 * _best_threat(field, after.board, ENEMY[side])

    def gain(move: Move) -> float:
        odds = assess(field, move, move.target).chance if position.board[move.target] != EMPTY else 1
        return odds * (standing(orders.position_after(position, side, name, move)) - now)

    now = standing(position)
    return max((gain(move), move) for move in moves)
