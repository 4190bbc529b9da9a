"""The eight fragmentary orders (3.3) and the decision point's extra move (3.1). What each does is a house rule."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.movement import exposes_a_toc, legal_moves
from engine.rules.soldier_chess.position import Move, Position
from engine.rules.soldier_chess.terrain import DIAGONAL, STRAIGHT, Ray
from engine.rules.soldier_chess.units import EMPTY, ENEMY, FORWARD, Side, distance, rank_for, unit_of

DECISION_POINT = "decision-point"
"""Stands where an order's name would, for the extra move."""


class Order(NamedTuple):
    title: str
    kind: str
    rule: str
    targets: Callable[[Battlefield, int], Iterable[int]]
    raids: bool = False
    """The unit ends where it began."""
    dismounts: bool = False
    """The unit stays, and new light infantry takes the target."""
    digs_in: bool = False
    halts: bool = False
    """The enemy units that it covered before it moved are halted."""


def _reachable(field: Battlefield, rays: Iterable[Ray]) -> Iterator[int]:
    """Along each line, up to and including the first unit."""
    for ray in rays:
        for square in ray:
            yield square
            if field.position.board[square] != EMPTY:
                break


def _empty(field: Battlefield, squares: Iterable[int]) -> list[int]:
    return [square for square in squares if field.position.board[square] == EMPTY]


def _assailable(field: Battlefield, squares: Iterable[int]) -> list[int]:
    enemies = unit_of(ENEMY[field.side], "QRBNP")
    return [square for square in squares if field.position.board[square] in enemies]


def _covered(field: Battlefield, origin: int) -> Iterator[int]:
    return _reachable(field, field.ground.rays[field.position.board[origin]][origin])


def covered_enemies(field: Battlefield, origin: int) -> list[int]:
    return _assailable(field, _covered(field, origin))


def _jump(field: Battlefield, origin: int) -> list[int]:
    return _empty(field, (to for to in range(64) if distance(origin, to) <= 2 and field.ground.admits("K", to)))


def _oblique(field: Battlefield, origin: int) -> list[int]:
    squares = list(_reachable(field, field.ground.rays_from(origin, "R", DIAGONAL, 2)))
    return _empty(field, squares) + _assailable(field, squares)


def _sidestep(field: Battlefield, origin: int) -> list[int]:
    return _empty(field, _reachable(field, field.ground.rays_from(origin, "B", STRAIGHT, 1)))


def _on_foot(field: Battlefield, origin: int) -> list[int]:
    return _empty(field, (square for square in range(8, 56) if distance(origin, square) == 1))


def _scoot(field: Battlefield, origin: int) -> list[int]:
    return _empty(field, _covered(field, origin))


def _ride(field: Battlefield, origin: int) -> list[int]:
    squares = min(3, 7 - rank_for(field.side, origin))
    road = tuple(origin + FORWARD[field.side] * count for count in range(1, squares + 1))
    return _empty(field, _reachable(field, [road]))


ORDERS = {
    "jump-toc": Order("Jump the TOC", "K", "The TOC moves one or two squares any way, over any unit.", _jump),
    "raid": Order(
        "Conduct raid", "Q", "Attack helicopters assault a unit that they cover, and fly back.", covered_enemies, True
    ),
    "oblique-attack": Order("Oblique attack", "R", "Armor moves or assaults up to two squares diagonally.", _oblique),
    "change-camouflage": Order(
        "Change camouflage", "B", "Mechanized infantry steps to an adjacent square of the other colour.", _sidestep
    ),
    "dismount": Order(
        "Dismount troops",
        "B",
        "Mechanized infantry puts new light infantry on an adjacent square, dug in.",
        _on_foot,
        dismounts=True,
        digs_in=True,
    ),
    "shoot-and-scoot": Order(
        "Shoot and scoot",
        "N",
        "Artillery halts the enemy units that it covers for their next move, then moves to an empty square.",
        _scoot,
        halts=True,
    ),
    "seize-high-ground": Order(
        "Seize the high ground", "P", "Light infantry steps one square any way and digs in.", _on_foot, digs_in=True
    ),
    "mount-troops": Order("Mount troops", "P", "Light infantry rides up to three squares straight ahead.", _ride),
}


def staff_blocked(field: Battlefield, side: Side) -> str | None:
    """Why the side can use no staff tool at this moment."""
    if field.checked(side):
        return "Your TOC must be out of check for that."
    if field.battle.brigades[side].friction.jammed:
        return "Murphy has your staff off the air for this move."
    return None


def why_not_issued(field: Battlefield, name: str) -> str | None:
    if not field.brigade.orders_left:
        return "You have no fragmentary order left."
    if name in field.brigade.orders_used:
        return f"You have used {name} already. Each order can be given once."
    return None


def position_after(position: Position, side: Side, name: str, move: Move) -> Position:
    """Once it is carried out, and any assault in it is won."""
    if name in ORDERS and ORDERS[name].dismounts:
        return position.placed(move.target, unit_of(side, "P"))
    return position.removed(move.target) if move.raid else position.relocated(move.origin, move.target)


def ways_to_carry_out(field: Battlefield, name: str) -> list[Move]:
    """For the side whose move it is."""
    position = field.position
    if name == DECISION_POINT:
        moves = [
            move
            for move in legal_moves(position, field.ground)
            if position.defender(move) is None and not position.castle(move) and not move.promotion
        ]
    else:
        order = ORDERS[name]
        origins = position.squares(field.side, order.kind)
        moves = [Move(origin, to, raid=order.raids) for origin in origins for to in order.targets(field, origin)]
    return [
        move
        for move in moves
        if not field.hindrance(move, position.board[move.target] != EMPTY)
        and not exposes_a_toc(position, position_after(position, field.side, name, move), field.ground, field.side)
    ]


def open_orders(field: Battlefield) -> dict[str, list[Move]]:
    """The fragmentary orders that can be given now, each with the ways to carry it out."""
    if not field.options.staff or staff_blocked(field, field.side):
        return {}
    ways = {name: ways_to_carry_out(field, name) for name in ORDERS if not why_not_issued(field, name)}
    return {name: moves for name, moves in ways.items() if moves}


def command_for(name: str, move: Move) -> str:
    return f"execute {move.coordinates}" if name == DECISION_POINT else f"order {name} {move.coordinates}"
