"""Soldier Chess's sparring partners. Each scores its moves by one idea, and looks no further."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from benchmarks.sparring import Policy
from engine.core.people import Person
from engine.rules.soldier_chess import computer, foresight, words
from engine.rules.soldier_chess.assault import assault_in
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.movement import in_check, legal_moves
from engine.rules.soldier_chess.position import Move
from engine.rules.soldier_chess.units import ENEMY, distance, rank_for
from engine.rules.soldier_chess.view import ChessPlay, View, view_of


def _spoils(field: Battlefield, move: Move) -> float:
    """What the move can expect to destroy. In check, a failure would lose the game."""
    assault = assault_in(field, move)
    if assault is None:
        return 8 * (move.promotion == "Q")
    return assault.chance * assault.defence - 20 * (1 - assault.chance) * field.checked(field.side)


def _playing_for(score: Callable[[Battlefield, Move], float]) -> Policy:
    def policy(view: View, chance: Random) -> Sequence[str]:
        if view.battle.phase == "plan":
            return ["ready"]
        best = max(view.field.moves(), key=lambda move: score(view.field, move) + chance.random() / 10)
        return [f"move {words.typed_move(best)}"]

    return policy


def _turtle(field: Battlefield, move: Move) -> float:
    """Stay on the first three ranks, and assault whatever comes near."""
    return _spoils(field, move) - 2 * max(0, rank_for(field.side, move.target) - 3)


def _rush(field: Battlefield, move: Move) -> float:
    """Fly the helicopters at the enemy's TOC, for a check that only an assault can remove."""
    position, enemy = field.position, ENEMY[field.side]
    kind, toc, after = position.board[move.origin].upper(), position.toc(enemy), position.after(move)
    closer = distance(move.origin, toc) - distance(move.target, toc)
    score = _spoils(field, move) + closer * {"Q": 0.5, "K": -0.2}.get(kind, 0.1)
    if kind == "P" and move.origin % 8 == 4 and rank_for(field.side, move.origin) == 2:
        score += 0.5
    if in_check(after.board, field.ground, enemy):
        cornered = all(after.defender(reply) is not None for reply in legal_moves(after, field.ground))
        score += 20 if cornered else 0.5
    return score


POLICIES = {"greedy": _playing_for(_spoils), "turtle": _playing_for(_turtle), "rush": _playing_for(_rush)}


def all_seeing(play: ChessPlay, person: Person, chance: Random) -> Sequence[str]:
    view = view_of(play, person.viewer)
    targets = [target for target in play.state.plans[ENEMY[view.side]].targets if target.status != "used"]
    ambushes = Counter({(target.kind, target.square): foresight.GUESSES for target in targets})
    return computer.think(view, "strong", chance, ambushes)
