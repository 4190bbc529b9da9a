"""How units move and what they cover (annex B), over any ground."""

from collections.abc import Iterator

from engine.rules.soldier_chess.position import CASTLES, Move, Position, flaw_in, read_fen
from engine.rules.soldier_chess.terrain import Ground, ground_of
from engine.rules.soldier_chess.units import EMPTY, ENEMY, FORWARD, LETTERS, Side, rank_for

PROMOTIONS = "QRBN"


def covering(board: str, ground: Ground, square: int, side: Side) -> list[int]:
    """The squares of the side's units that could assault into this one."""
    own, found = LETTERS[side], []
    for line in ground.approaches[square]:
        for origin, units in line:
            unit = board[origin]
            if unit != EMPTY:
                if unit in units and unit in own:
                    found.append(origin)
                break
    return found


def in_check(board: str, ground: Ground, side: Side) -> bool:
    return bool(covering(board, ground, board.index(LETTERS[side][0]), ENEMY[side]))


def exposes_a_toc(before: Position, after: Position, ground: Ground, side: Side) -> bool:
    """Whether a change made outside a move leaves the side's own TOC in check (1.7) or newly checks the enemy's.

    The second is a house rule: the enemy might have no move in which to answer.
    """
    enemy = ENEMY[side]
    checks = in_check(after.board, ground, enemy) and not in_check(before.board, ground, enemy)
    return checks or in_check(after.board, ground, side)


def candidate_moves(position: Position, ground: Ground) -> Iterator[Move]:
    """Every move that the units can make, whether or not it leaves their TOC in check."""
    board, own = position.board, LETTERS[position.mover]
    for origin, unit in enumerate(board):
        if unit not in own:
            continue
        if unit in "Pp":
            yield from _pawn_moves(position, ground, origin)
            continue
        for ray in ground.rays[unit][origin]:
            for target in ray:
                if board[target] not in own:
                    yield Move(origin, target)
                if board[target] != EMPTY:
                    break
    if position.castling:
        yield from _castling(position, ground)


def _pawn_moves(position: Position, ground: Ground, origin: int) -> list[Move]:
    board, side = position.board, position.mover
    ahead, rank, enemies = origin + FORWARD[side], rank_for(side, origin), LETTERS[ENEMY[side]]
    targets = [to for (to,) in ground.rays[board[origin]][origin] if board[to] in enemies or to == position.passed]
    if board[ahead] == EMPTY:
        targets.append(ahead)
        if rank == 2 and board[ahead + FORWARD[side]] == EMPTY:
            targets.append(ahead + FORWARD[side])
    return [Move(origin, target, kind) for target in targets for kind in (PROMOTIONS if rank == 7 else ("",))]


def _castling(position: Position, ground: Ground) -> Iterator[Move]:
    """Scenarios keep terrain off the home ranks, so only units and cover can stand in the way."""
    for right in position.castling:
        castle = CASTLES[right]
        low, high = sorted((castle.king, castle.rook))
        if right in LETTERS[position.mover] and not position.board[low + 1 : high].strip(EMPTY):
            crossed = (castle.king, castle.rook_to)
            if not any(covering(position.board, ground, square, ENEMY[position.mover]) for square in crossed):
                yield Move(castle.king, castle.king_to)


def is_safe(position: Position, ground: Ground, move: Move) -> bool:
    return not in_check(position.board_after(move), ground, position.mover)


def each_legal_move(position: Position, ground: Ground) -> Iterator[Move]:
    board, toc = position.board, position.toc(position.mover)
    checked = in_check(board, ground, position.mover)
    # Out of check, only the TOC, the first unit on a line from it, or an assault in passing can expose it.
    shields = {toc, *(next((at for at, _ in line if board[at] != EMPTY), toc) for line in ground.approaches[toc])}
    for move in candidate_moves(position, ground):
        risky = checked or move.origin in shields or move.target == position.passed
        if not risky or is_safe(position, ground, move):
            yield move


def legal_moves(position: Position, ground: Ground) -> list[Move]:
    return list(each_legal_move(position, ground))


def can_move(position: Position, ground: Ground) -> bool:
    return next(each_legal_move(position, ground), None) is not None


def perft(position: Position, ground: Ground, depth: int) -> int:
    """The number of move sequences of this length, by which move generators are compared."""
    moves = legal_moves(position, ground)
    return len(moves) if depth == 1 else sum(perft(position.after(move), ground, depth - 1) for move in moves)


def playable_position(fen: str) -> Position:
    """A position that someone typed. Raises ValueError with a sentence for them."""
    position = read_fen(fen)
    if flaw := flaw_in(position):
        raise ValueError(flaw)
    if in_check(position.board, ground_of(), ENEMY[position.mover]):
        raise ValueError("The side that is not to move cannot be in check.")
    return position
