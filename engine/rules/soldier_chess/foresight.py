"""The `strong` player's choice of move: a search, allowing for the targets that the enemy may have set."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeAlias

from engine.rules.soldier_chess.assault import assault_in
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.endings import is_dead, repetition_key
from engine.rules.soldier_chess.judgment import whim_at
from engine.rules.soldier_chess.points import likely_points
from engine.rules.soldier_chess.position import Move
from engine.rules.soldier_chess.search import Node, OutOfNodes, Search, Worths
from engine.rules.soldier_chess.state import TARGETS_EACH
from engine.rules.soldier_chess.units import ENEMY, LETTERS, SIDES, Side, distance, from_centre, rank_for

Ambushes: TypeAlias = Counter[tuple[str, int]]
"""In how many guesses at the enemy's plan each kind of unit would be struck on each square."""

NODES = 1200
"""The positions that it looks at for a move."""
MOST_NODES = 12_000
"""It goes up to this many, if that is what it takes to see the enemy's reply to every move."""
DEEPEST = 8
GUESSES = 40
CONFIDENCE = 1.5
"""The lead that it credits itself with, so that it does not stake an even game on the cards."""

# Helicopters are worth more than their power: they seldom fail, and little can destroy them.
_POINTS = {"K": 0, "Q": 13, "R": 5.5, "B": 3.2, "N": 3.2, "P": 1}
_PAWN_ON_RANK = (0, 0, 0.04, 0.12, 0.35, 0.9, 2.2, 12)


def _worth(kind: str, side: Side, square: int, their_toc: int, hunted: bool) -> float:
    rank, off_centre = rank_for(side, square), from_centre(square)
    if kind == "K":
        return -0.2 * rank + 0.25 * (square % 8 in (1, 2, 6)) if hunted else -0.08 * off_centre
    if kind == "P":
        return 1 + _PAWN_ON_RANK[rank - 1] * (1 if hunted or rank == 8 else 1.4) + 0.15 * (off_centre <= 1)
    place = {"N": 0.08, "B": 0.04}.get(kind, 0.01) * off_centre + 0.04 * (kind == "Q") * distance(square, their_toc)
    return _POINTS[kind] - place + 0.12 * (rank > 1)


@lru_cache(maxsize=32)
def _worths_for(side: Side, their_toc: int, hunted: bool) -> Worths:
    """A TOC is `hunted` while the enemy has helicopters."""
    return {unit: [_worth(unit.upper(), side, at, their_toc, hunted) for at in range(64)] for unit in LETTERS[side]}


def _worths(field: Battlefield) -> Worths:
    position, worths = field.position, dict[str, Sequence[float]]()
    for side in SIDES:
        worths |= _worths_for(side, position.toc(ENEMY[side]), bool(position.squares(ENEMY[side], "Q")))
    return worths


def guess_ambushes(field: Battlefield, chance: Random) -> Ambushes:
    likely = likely_points(field, ENEMY[field.side], targets=True) if field.options.staff else []
    plans = (chance.sample(likely, min(TARGETS_EACH, len(likely))) for _ in range(GUESSES))
    return Counter((point.kind, point.square) for plan in plans for point in plan)


class _Option(NamedTuple):
    move: Move
    odds: float
    after: Node
    draws: bool


def _options(field: Battlefield, search: Search, ambushes: Ambushes, chance: Random) -> list[_Option]:
    position, whim, options = field.position, 2 * whim_at(field), []
    for move in field.moves():
        assault, after = assault_in(field, move), position.after(move)
        kind = position.board[move.origin].upper()
        risk = 0 if move.raid else ambushes[kind, move.target] / GUESSES * _POINTS[kind]
        repeats = field.battle.seen.get(repetition_key(after, field.ground), 0) if after.quiet > 3 else 0
        staleness = 0.6 * repeats + 0.02 * after.quiet
        bonus = CONFIDENCE + chance.random() * whim - risk - staleness
        node = search.node(after, -bonus, move.target if assault and not move.raid else -1)
        odds = max(assault.chance, 0.001) if assault else 1
        options.append(_Option(move, odds, node, repeats >= 4 or bool(assault and is_dead(after.board))))
    return sorted(options, key=lambda option: option.after.lead)


def best_move(field: Battlefield, ambushes: Ambushes, chance: Random) -> Move:
    """It searches one move deeper each time, the best so far first, until it has looked at enough positions."""
    search = Search(field, _worths(field))
    options, checked = _options(field, search, ambushes, chance), field.checked(field.side)
    spent = search.node(field.position.spent(), 0.02 * field.position.quiet - CONFIDENCE)
    choice, gambles = options[0], any(option.odds < 1 for option in options)
    with suppress(OutOfNodes):
        for depth in range(DEEPEST if len(options) > 1 else 0):
            search.most_nodes = MOST_NODES if depth < 2 else NODES
            beaten = -search.value(spent, depth) if gambles and not checked else -1
            best, values = -2.0, {}
            for option in options:
                if option.draws:
                    value = (1 - option.odds) * beaten
                else:
                    value = search.gamble(option.after, option.odds, beaten, depth, best)
                values[option.move] = value
                if value > best:
                    best, choice = value, option
            if depth and (best > 0.97 or search.nodes > NODES * 0.7):
                break
            options.sort(key=lambda option: (option is not choice, -values[option.move]))
    return choice.move
