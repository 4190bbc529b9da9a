"""A chess position as a value, its text form (FEN), and the ways in which it changes."""

import re
from typing import NamedTuple

from engine.rules.soldier_chess.units import EMPTY, ENEMY, FORWARD, LETTERS, SIDES, SQUARES, Side, unit_of

MOST_UNITS = 16


class Castle(NamedTuple):
    king: int
    king_to: int
    rook: int
    rook_to: int


CASTLES = {"K": Castle(4, 6, 7, 5), "Q": Castle(4, 2, 0, 3), "k": Castle(60, 62, 63, 61), "q": Castle(60, 58, 56, 59)}
_CASTLE_BY_MOVE = {(castle.king, castle.king_to): castle for castle in CASTLES.values()}


class Move(NamedTuple):
    origin: int
    target: int
    promotion: str = ""
    raid: bool = False
    """An assault after which the attacker is back where it began."""

    @property
    def coordinates(self) -> str:
        return f"{SQUARES[self.origin]}{SQUARES[self.target]}{self.promotion.lower()}"


class Position(NamedTuple):
    board: str
    """64 letters, from a1 to h8."""
    mover: Side
    castling: str = ""
    passed: int | None = None
    """The square that a pawn has just crossed with a double step."""
    quiet: int = 0
    """Moves since a unit was destroyed or a pawn moved."""
    turn: int = 1

    def toc(self, side: Side) -> int:
        return self.board.index("K" if side == "white" else "k")

    def squares(self, side: Side, kinds: str = "KQRBNP") -> list[int]:
        units = unit_of(side, kinds)
        return [square for square, unit in enumerate(self.board) if unit in units]

    def defender(self, move: Move) -> int | None:
        """The square of the unit that the move assaults. It is not the target when a pawn assaults in passing."""
        if self.board[move.target] != EMPTY:
            return move.target
        if move.target == self.passed and self.board[move.origin] in "Pp" and (move.target - move.origin) % 8:
            return move.target - FORWARD[self.mover]
        return None

    def castle(self, move: Move) -> Castle | None:
        return _CASTLE_BY_MOVE.get((move.origin, move.target)) if self.board[move.origin] in "Kk" else None

    def board_after(self, move: Move) -> str:
        """The board once the move is made and any assault in it is won."""
        board = list(self.board)
        if (defender := self.defender(move)) is not None:
            board[defender] = EMPTY
        elif castle := self.castle(move):
            board[castle.rook_to], board[castle.rook] = board[castle.rook], EMPTY
        if not move.raid:
            board[move.target] = unit_of(self.mover, move.promotion) or board[move.origin]
            board[move.origin] = EMPTY
        return "".join(board)

    def after(self, move: Move) -> "Position":
        pawn, defender = self.board[move.origin] in "Pp", self.defender(move)
        return Position(
            self.board_after(move),
            ENEMY[self.mover],
            self._castling_without(move.origin, move.target),
            (move.origin + move.target) // 2 if pawn and abs(move.target - move.origin) == 16 else None,
            0 if pawn or defender is not None else self.quiet + 1,
            self.turn + (self.mover == "black"),
        )

    def spent(self) -> "Position":
        """After a beaten assault: nothing has moved, and the move is the enemy's."""
        turn = self.turn + (self.mover == "black")
        return Position(self.board, ENEMY[self.mover], self.castling, None, self.quiet + 1, turn)

    def placed(self, square: int, unit: str) -> "Position":
        """With one square changed outside any move. The rights that depended on that square lapse."""
        in_passing = self.passed is not None and square in (self.passed, self.passed - FORWARD[self.mover])
        return self._replace(
            board=self.board[:square] + unit + self.board[square + 1 :],
            castling=self._castling_without(square),
            passed=None if in_passing else self.passed,
        )

    def removed(self, square: int) -> "Position":
        return self.placed(square, EMPTY)._replace(quiet=0)

    def relocated(self, origin: int, target: int) -> "Position":
        """With a unit moved outside the brigade's move, destroying whatever stood on the target."""
        quiet = 0 if self.board[origin] in "Pp" or self.board[target] != EMPTY else self.quiet
        return self.placed(target, self.board[origin]).placed(origin, EMPTY)._replace(quiet=quiet)

    def _castling_without(self, *squares: int) -> str:
        return "".join(
            right
            for right in self.castling
            if CASTLES[right].king not in squares and CASTLES[right].rook not in squares
        )

    @property
    def fen(self) -> str:
        ranks = "/".join(self.board[first : first + 8] for first in range(56, -1, -8))
        placement = re.sub(r"\.+", lambda run: str(len(run[0])), ranks)
        passed = "-" if self.passed is None else SQUARES[self.passed]
        return f"{placement} {self.mover[0]} {self.castling or '-'} {passed} {self.quiet} {self.turn}"


_FEN = re.compile(
    r"(?P<ranks>[1-8KQRBNPkqrbnp/]{15,71})(?: (?P<mover>[wb])(?: (?P<castling>-|(?=\w)K?Q?k?q?)"
    r"(?: (?P<passed>-|[a-h][36])(?: (?P<quiet>[0-9]{1,4})(?: (?P<turn>[0-9]{1,4}))?)?)?)?)?"
)


def read_fen(text: str) -> Position:
    """Raises ValueError with a sentence for whoever wrote it. Fields after the first may be left out."""
    fen = _FEN.fullmatch(" ".join(text.split()))
    if not fen:
        raise ValueError("A position is written in FEN, such as: 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
    ranks = re.sub(r"[1-8]", lambda count: EMPTY * int(count[0]), fen["ranks"]).split("/")
    if [len(rank) for rank in ranks] != [8] * 8:
        raise ValueError("A position has eight ranks of eight squares.")
    return Position(
        "".join(reversed(ranks)),
        "black" if fen["mover"] == "b" else "white",
        (fen["castling"] or "").strip("-"),
        SQUARES.index(fen["passed"]) if fen["passed"] in SQUARES else None,
        int(fen["quiet"] or 0),
        max(1, int(fen["turn"] or 1)),
    )


def flaw_in(position: Position) -> str | None:
    """Why the units and rights of this position cannot be played from."""
    board = position.board
    if board.count("K") != 1 or board.count("k") != 1:
        return "Each side needs exactly one king."
    if any(sum(unit in LETTERS[side] for unit in board) > MOST_UNITS for side in SIDES):
        return f"A side can have at most {MOST_UNITS} units."
    if "P" in (board[:8] + board[56:]).upper():
        return "A pawn cannot stand on the first or last rank."
    for right in position.castling:
        if board[CASTLES[right].king] + board[CASTLES[right].rook] != ("KR" if right.isupper() else "kr"):
            return f"The castling right {right} needs the king and that rook on their first squares."
    if position.passed is not None:
        pawn = board[position.passed - FORWARD[position.mover]]
        rank = 5 if position.mover == "white" else 2
        if position.passed // 8 != rank or board[position.passed] + pawn != EMPTY + unit_of(ENEMY[position.mover], "P"):
            return f"No pawn has just crossed {SQUARES[position.passed]}."
    return None


OPENING = read_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
