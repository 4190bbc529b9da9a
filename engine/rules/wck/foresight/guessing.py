"""Positions that agree with what a side can see."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from engine.rules.wck.foresight.position import Chit, Force, Position
from engine.rules.wck.parts import SIDES, Side, Unit
from engine.rules.wck.pieces import Face, Piece
from engine.rules.wck.view import Seen, View


@lru_cache(maxsize=512)
def _like(key: str, side: Side, face: Face) -> Piece:
    """A unit of two steps, as most are."""
    reduced = f"{(int(face.rating[:-1] or 0) + 1) // 2}{face.rating[-1]}"
    unit = Unit.model_validate({"kind": face.kind, "size": face.size or "brigade", "steps": [face.rating, reduced]})
    return Piece.of(key, side, unit, 2)


def _guess(view: View, stack: Seen, size: int) -> Sequence[Piece]:
    ours = [piece.face for own in view.stacks_of(view.us) if own.domain == "ground" for piece in own.fighters]
    face = stack.face or (ours[0] if ours and view.scenario.settings.undetected == "marker" else None)
    return [_like(f"{stack.id} {number}", stack.side, face) for number in range(size)] if face else []


def positions(view: View, chance: Random, known: Mapping[str, Seen]) -> tuple[list[Position], dict[str, Piece]]:
    """Two samples, and the units in them. An undetected stack is its top unit in one, and two such in the other.

    `known` are the stacks as the thinker knows them.
    """
    pieces = {piece.id: piece for piece in view.off_map.values()}
    samples: tuple[list[Force], list[Force]] = ([], [])
    for stack in known.values():
        fresh = not {"moved", "marched", "frozen"} & set(stack.marks) and stack.id != (
            view.battle and view.battle.stack
        )
        for forces, size in zip(samples, chance.sample((1, 2), 2), strict=True) if stack.domain == "ground" else ():
            if units := stack.fighters if stack.units else _guess(view, stack, size):
                pieces |= {piece.id: piece for piece in units}
                forces.append(Force(stack.id, stack.side, stack.area, chits(units), fresh))
    funds = [hq for hq in view.commands.values() if hq.type in ("ground", "joint")]
    points = {side: sum(hq.points for hq in funds if hq.side == side) for side in SIDES}
    different = samples[:1] if samples[0] == samples[1] else samples
    return [Position(tuple(forces), view.holders, points) for forces in different], pieces


def chits(pieces: Sequence[Piece]) -> tuple[Chit, ...]:
    return tuple(Chit(piece.id, piece.steps) for piece in pieces)
