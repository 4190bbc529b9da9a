"""Decision points (3.1) and high-payoff targets (3.2): where they may be set and when they act. House rules."""

from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.movement import exposes_a_toc
from engine.rules.soldier_chess.orders import staff_blocked
from engine.rules.soldier_chess.state import Plan, Point
from engine.rules.soldier_chess.units import ENEMY, SQUARES, Side, name_of, rank_for, unit_of

# Squares that an enemy often comes to, as White would write them.
_LIKELY_DECISION_POINTS = "Nf6 Nc6 Pe5 Pd5 Pe6 Pd6 Be7 Kg8"
_LIKELY_TARGETS = "Ne4 Nd4 Ng4 Nb4 Bb4 Bg4 Bf3 Bc3 Qh4 Qd4 Qe4 Qb2 Pd4 Pe4 Pc4 Rd2"


def is_occupied(field: Battlefield, side: Side, point: Point) -> bool:
    """Whether the enemy unit that the side named stands on the square."""
    return field.position.board[point.square] == unit_of(ENEMY[side], point.kind)


def flaw_in_point(field: Battlefield, side: Side, point: Point) -> str | None:
    if is_occupied(field, side, point):
        return f"The enemy starts with {point.words}. Choose a square that it has yet to reach."
    if not field.ground.admits(point.kind, point.square):
        return f"The {field.ground.features[point.square]} on {SQUARES[point.square]} bars {name_of(point.kind)}."
    if point.kind == "P" and rank_for(side, point.square) in (1, 8):
        return "Light infantry never stands on the first or last rank."
    return None


def flaw_in_target(field: Battlefield, side: Side, point: Point) -> str | None:
    if point.kind == "K":
        return "The TOC is never assaulted, so it cannot be a target."
    if rank_for(side, point.square) > 4:
        ranks = "1 to 4" if side == "white" else "5 to 8"
        return f"A target lies in your own half, on ranks {ranks} (house rule)."
    return flaw_in_point(field, side, point)


def _points(side: Side, names: str) -> list[Point]:
    mirror = 0 if side == "white" else 56
    return [Point(kind=name[0], square=SQUARES.index(name[1:]) ^ mirror) for name in names.split()]


def targets_among(field: Battlefield, side: Side, names: str) -> list[Point]:
    """Those that the side could set. They are named as White would write them: `Ne4 Qh4`."""
    return [point for point in _points(side, names) if not flaw_in_target(field, side, point)]


def likely_points(field: Battlefield, side: Side, *, targets: bool) -> list[Point]:
    """What a staff would choose among."""
    if targets:
        return targets_among(field, side, _LIKELY_TARGETS)
    return [point for point in _points(side, _LIKELY_DECISION_POINTS) if not flaw_in_point(field, side, point)]


def why_not_struck(field: Battlefield, side: Side, target: Point) -> str | None:
    if target.status == "used":
        return "That target has been struck already."
    if not is_occupied(field, side, target):
        return f"The enemy has no {target.words}."
    if blocked := staff_blocked(field, side):
        return blocked
    if field.truce:
        return "Nothing may be struck during the truce."
    if exposes_a_toc(field.position, field.position.removed(target.square), field.ground, side):
        return "That strike would uncover a TOC, which no staff tool may do."
    return None


def can_execute(field: Battlefield, plan: Plan) -> bool:
    """For the side whose move it is. 1.6 allows it only before the move."""
    reached = plan.decision_point is not None and plan.decision_point.status == "reached"
    return reached and field.battle.phase == "move" and not staff_blocked(field, field.side)
