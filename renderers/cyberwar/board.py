"""Put a board together: the cached ground, then links, nodes and orders as this viewer knows them."""

import threading
from collections.abc import Iterator, Mapping
from math import cos, dist, radians, sin
from typing import Any

from PIL import Image

from engine.rules.cyberwar.network import LINKS, NODES, is_base
from engine.rules.cyberwar.picture import Board
from engine.rules.cyberwar.state import SOMEONE, Sighting
from renderers.cyberwar import margins, style, tokens
from renderers.cyberwar.ground import CENTRE, ground, midpoint, positions
from renderers.drawing import png
from renderers.drawing.shapes import XY, Placed, centred, towards

_COVERT = ("scan", "exploit", "implant")
_INTRUDER_BEARINGS = (45, 85, 122, 5, 270, 235)
_UNSEEN = Sighting()

# A round asks for all its boards at once, and each thread would otherwise draw the same ground.
_drawing_ground = threading.Lock()


def paint(view: Mapping[str, Any]) -> bytes:
    """A `Board` as a PNG, 1,600 pixels wide. Safe to call from several threads."""
    board = Board.model_validate(view)
    with _drawing_ground:
        background, palette = ground(board.facing)
    picture = background.copy()
    key = margins.key(board.side or "red", truth=bool(board.scores))
    for layer in (_links, _tolls, _nodes, _arrows, _labels, margins.heading, margins.tally):
        for placed in layer(board):
            placed.paste(picture)
    key.paste(picture)
    return png.encode(picture, palette)


def _links(board: Board) -> Iterator[Placed]:
    at = positions(board.facing)
    for one, other, _ in LINKS:
        first, second = board.nodes.get(one, _UNSEEN), board.nodes.get(other, _UNSEEN)
        shared = {first.owner, *first.intruders} & {second.owner, *second.intruders}
        sides = sorted(side for side in shared if side and side != SOMEONE)
        for side in sorted(sides, key=lambda side: not first.owner == second.owner == side):
            yield tokens.link(at[one], at[other], side, covert=not first.owner == second.owner == side)


def _tolls(board: Board) -> Iterator[Placed]:
    """Each surcharge, but for those that an arrow would cross. One stands for all the links between 8s."""
    crossed = {midpoint(mark.source, mark.target, board.facing) for mark in board.marks if mark.source}
    tolls = [(CENTRE, 1), *((midpoint(one, other, board.facing), tier) for one, other, tier in LINKS if tier > 1)]
    for at, tier in tolls:
        if not any(dist(at, arrow) < 1 for arrow in crossed):
            yield centred(tokens.toll(tier), at)


def _nodes(board: Board) -> Iterator[Placed]:
    at = positions(board.facing)
    for name in NODES:
        if name in board.nodes and (board.nodes[name].owner or not is_base(name)):
            yield centred(_token(board, name), at[name])
        else:
            yield centred(tokens.vacant(name, seen=False), at[name])


def _token(board: Board, name: str) -> Image.Image:
    seen = board.nodes[name]
    if seen.denied:
        return tokens.destroyed(name)
    if seen.owner is None:
        return tokens.vacant(name, seen=seen.in_sight)
    strength = f"{seen.strength or ''}{'' if seen.exact else '?'}"
    securing = sum(mark.amount for mark in board.marks if (mark.kind, mark.target) == ("secure", name))
    if securing and seen.owner == board.side:
        strength += f"+{securing}"
    return tokens.owned(name, seen.owner, "base" if is_base(name) else strength, remembered=not seen.in_sight)


def _arrows(board: Board) -> Iterator[Placed]:
    at = positions(board.facing)
    for mark in sorted((mark for mark in board.marks if mark.source), key=lambda mark: mark.kind not in _COVERT):
        colour = style.INK if board.side else style.look_of(mark.side).colour
        start, end = at[mark.source], at[mark.target]
        under_a_remark = start[1] > end[1] + 100 and _remark(board, mark.target)
        yield tokens.arrow(start, end, colour, covert=mark.kind in _COVERT, short_by=30 if under_a_remark else 0)


def _labels(board: Board) -> Iterator[Placed]:
    """Intruders stand round a node from its top right, order numbers on its left, and one remark beneath it."""
    at = positions(board.facing)
    for name in NODES:
        (x, y), seen = at[name], board.nodes.get(name, _UNSEEN)
        for angle, intruder in zip(map(radians, _INTRUDER_BEARINGS), seen.intruders, strict=False):
            yield centred(tokens.badge(intruder), (x + 58 * sin(angle), y - 58 * cos(angle)))
        if numbers := [str(mark.number) for mark in board.marks if mark.target == name and mark.number]:
            words = ",".join(numbers) if len(numbers) < 3 else f"{numbers[0]}…"
            yield centred(tokens.tag(words, size=26), _clear_of_arrows(board, name))
        if remark := _remark(board, name):
            yield centred(tokens.tag(remark, dark=name in board.locked, size=20), (x, y + 56))


def _clear_of_arrows(board: Board, name: str) -> XY:
    at = positions(board.facing)
    x, y = at[name]
    others = [
        mark.source if mark.target == name else mark.target
        for mark in board.marks
        if name in (mark.source, mark.target)
    ]
    ends = [towards(at[name], at[other], 62) for other in others if other]
    spots = [(x - 44, y - 44), (x - 68, y), (x - 50, y + 40), (x, y - 60)]
    return max(spots, key=lambda spot: min([44, *(dist(spot, end) for end in ends)]))


def _remark(board: Board, name: str) -> str:
    if name in board.locked:
        return "ransom"
    if name in board.cut_off:
        return "cut off"
    mask = board.nodes.get(name, _UNSEEN).mask
    return f"as {mask}" if mask else ""
