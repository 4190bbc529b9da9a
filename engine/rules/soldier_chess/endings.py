"""Checkmate and the draws of chess (annex B, and the FIDE laws to which it refers)."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.rules.soldier_chess.movement import can_move, each_legal_move, in_check
from engine.rules.soldier_chess.position import Move, Position
from engine.rules.soldier_chess.terrain import Ground
from engine.rules.soldier_chess.units import EMPTY, ENEMY, Side


class Ending(NamedTuple):
    winner: Side | None
    reason: str


def repetition_key(position: Position, ground: Ground) -> str:
    """Equal for identical positions. A double step counts only if it can be assaulted in passing."""
    if position.passed is not None and not any(
        move.target == position.passed and position.defender(move) is not None
        for move in each_legal_move(position, ground)
    ):
        position = position._replace(passed=None)
    return position.fen.rsplit(" ", 2)[0]


def is_dead(board: str) -> bool:
    """Neither side has the units to checkmate: at most one knight, or only bishops on one colour."""
    others = {square: unit.upper() for square, unit in enumerate(board) if unit not in (EMPTY, "K", "k")}
    colours = {(square + square // 8) % 2 for square in others}
    return list(others.values()) == ["N"] or (set(others.values()) <= {"B"} and len(colours) <= 1)


def ending_of(position: Position, ground: Ground, seen: Mapping[str, int]) -> Ending | None:
    """What ends the game without anyone's asking."""
    if not can_move(position, ground):
        if in_check(position.board, ground, position.mover):
            return Ending(ENEMY[position.mover], "Checkmate.")
        return Ending(None, "Drawn by stalemate.")
    if is_dead(position.board):
        return Ending(None, "Drawn: neither brigade has the units to checkmate.")
    if position.quiet >= 150:
        return Ending(None, "Drawn: 75 turns have passed with no unit destroyed and no pawn moved.")
    if seen.get(repetition_key(position, ground), 0) >= 5:
        return Ending(None, "Drawn: the same position has appeared five times.")
    return None


def draw_claim(position: Position, ground: Ground, seen: Mapping[str, int], moves: list[Move]) -> str | None:
    """The ground on which the mover may claim a draw: it has arisen, or one of these moves would bring it about."""
    if position.quiet < 99 and max(seen.values(), default=0) < 2:
        return None
    ahead = [position.after(move) for move in moves]
    if position.quiet >= 100 or any(after.quiet >= 100 and can_move(after, ground) for after in ahead):
        return "50 turns with no unit destroyed and no pawn moved"
    if seen.get(repetition_key(position, ground), 0) >= 3 or any(
        seen.get(repetition_key(after, ground), 0) >= 2 for after in ahead
    ):
        return "the same position for the third time"
    return None
