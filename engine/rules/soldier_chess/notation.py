"""Moves as people write them: algebraic (`Nf3`, `exd5`, `O-O`, `e8=Q`) or by coordinates (`g1f3`)."""

import re
from collections.abc import Iterable

from engine.core.refusal import Refusal, quoted
from engine.rules.soldier_chess.movement import can_move, in_check, legal_moves
from engine.rules.soldier_chess.position import Move, Position
from engine.rules.soldier_chess.terrain import Ground
from engine.rules.soldier_chess.units import SQUARES

_FIGURINES = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟×", "KQRBNPKQRBNPx")
_DECORATION = re.compile(r"(?i)^[0-9]+\.+|e\.?p\.?$|\bto\b|[\s+#!?=():/.,\ufe0f−–—‐‑-]")
_CASTLING = {"oo": (6,), "00": (6,), "ooo": (2,), "000": (2,), "castle": (2, 6)}
_NEARLY_A_MOVE = re.compile(r"[a-z]{1,4}[0-9]([a-z]{1,2}[0-9])?")
_MOVE = re.compile(
    r"(?P<kind>[kqrbnp])?(?P<file>[a-h])?(?P<rank>[1-8])?(?P<assault>x)?(?P<target>[a-h][1-8])(?P<promotion>[qrbn])?"
)


def algebraic(position: Position, ground: Ground, move: Move, *, won: bool = True) -> str:
    """Standard algebraic notation. An assault that is not yet won gets no sign for check."""
    kind, origin, target = position.board[move.origin].upper(), SQUARES[move.origin], SQUARES[move.target]
    assault = "x" if position.defender(move) is not None else ""
    if position.castle(move):
        text = "O-O" if move.target > move.origin else "O-O-O"
    elif kind == "P":
        text = (origin[0] + assault if assault else "") + target + (f"={move.promotion}" if move.promotion else "")
    else:
        text = kind + _distinction(position, ground, move) + assault + target
    after = position.after(move)
    if won and in_check(after.board, ground, after.mover):
        text += "+" if can_move(after, ground) else "#"
    return f"{text} (raid)" if move.raid else text


def _distinction(position: Position, ground: Ground, move: Move) -> str:
    unit, origin = position.board[move.origin], SQUARES[move.origin]
    if position.board.count(unit) == 1:
        return ""
    rivals = [
        SQUARES[other.origin]
        for other in legal_moves(position, ground)
        if other.target == move.target and other.origin != move.origin and position.board[other.origin] == unit
    ]
    return next(part for part in ("", *origin, origin) if not any(part in rival for rival in rivals))


def _tidy(text: str) -> str:
    return _DECORATION.sub("", text.strip().translate(_FIGURINES))


def is_notation(text: str) -> bool:
    written = _tidy(text).lower()
    return written in _CASTLING or _MOVE.fullmatch(written) is not None


def resembles_notation(text: str) -> bool:
    """True of `Nf9` too, which is a slip in a move and not an unknown verb."""
    return is_notation(text) or _NEARLY_A_MOVE.fullmatch(_tidy(text).lower()) is not None


def readings(text: str, position: Position, moves: Iterable[Move]) -> list[Move]:
    """Those of the moves that the text could mean. Letter case counts only to tell a bishop from the b-pawn."""
    if not is_notation(text):
        raise Refusal(f"I cannot read {quoted(text)} as a move. Write it like e2e4, Nf3, exd5, O-O or e8=Q.")
    written, moves = _tidy(text), list(moves)
    lower = written.lower()
    if lower in _CASTLING:
        return [move for move in moves if position.castle(move) and move.target % 8 in _CASTLING[lower]]
    plain = _matches(lower, position, moves)
    if lower[0] != "b" or re.fullmatch(r"b[1-8][qrbn]?", lower):
        return plain
    if lower[1].isdigit():
        by_coordinates = [move for move in moves if move.coordinates.startswith(lower.replace("x", ""))]
        return (plain or by_coordinates) if written[0] == "B" and not written.isupper() else by_coordinates
    pawn = _matches(f"p{lower}", position, moves)
    if written.isupper():
        return plain + pawn
    return (plain or pawn) if written[0] == "B" else (pawn or plain)


def _matches(lower: str, position: Position, moves: list[Move]) -> list[Move]:
    parts = _MOVE.fullmatch(lower)
    if parts is None:
        return []
    kind = parts["kind"] or ("" if parts["file"] and parts["rank"] else "p")
    # A pawn's move that names no file and no assault goes straight ahead.
    file = parts["file"] or (parts["target"][0] if kind == "p" and not parts["assault"] else "")
    return [
        move
        for move in moves
        if SQUARES[move.target] == parts["target"]
        and kind in ("", position.board[move.origin].lower())
        and file in SQUARES[move.origin]
        and (parts["rank"] or "") in SQUARES[move.origin]
        and parts["promotion"] in (None, move.promotion.lower())
        and (not parts["assault"] or position.defender(move) is not None)
    ]
