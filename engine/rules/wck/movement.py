"""Where a stack may go (4, 8, 9), as far as its side knows. Any enemy stack bars the way, since it may be real."""

from collections.abc import Collection, Sequence

from engine.rules.wck.parts import OTHER
from engine.rules.wck.pieces import Piece
from engine.rules.wck.state import Way
from engine.rules.wck.view import Seen, View

Routes = dict[str, list[str]]


def flies(pieces: Sequence[Piece]) -> bool:
    """9.2: airmobile units pass over what stops or bars the rest."""
    return all(piece.has("airmobile") or piece.kind == "helicopters" for piece in pieces)


def estranged(view: View, pieces: Sequence[Piece], area: str) -> bool:
    """4.10.3: a cobelligerent of one of these is there."""
    side = pieces[0].side
    return bool(view.scenario.sides[side].coalition) and any(
        view.scenario.relation(piece, other) == "cobelligerents"
        for stack in view.at(area, side)
        for other in stack.units
        for piece in pieces
    )


def barred(view: View, pieces: Sequence[Piece], area: str) -> str | None:
    """Why these units cannot enter an area at all."""
    terrain, first = view.terrain(area), pieces[0]
    if terrain.impassable:
        return "it is impassable"
    if first.domain == "ground" and terrain.sea:
        return "it is sea"
    if first.domain != "ground" and not terrain.sea:
        ours = view.scenario.map.areas[area].port and view.holders.get(area) == first.side
        return None if ours else "it is not a port that you hold"
    for piece in pieces if terrain.closed_to else ():
        if piece.kind in terrain.closed_to and not flies([piece]):
            return f"it is closed to {piece.kind}"
    if first.domain != "submarine" and estranged(view, pieces, area):
        return "a cobelligerent is there"
    return None


def full(view: View, pieces: Sequence[Piece], area: str) -> bool:
    """4.6: a city holds one stack a side."""
    if not view.terrain(area).city or not any(piece.stacking for piece in pieces):
        return False
    return any(other.stacking for stack in view.at(area, pieces[0].side) for other in stack.units)


def no_room(view: View, pieces: Sequence[Piece], area: str) -> str | None:
    """Why these units cannot stop in an area."""
    if reason := barred(view, pieces, area):
        return reason
    if max(piece.stacking for piece in pieces) > view.scenario.stacking_limit(pieces[0].side, area):
        return "a unit is too large for it"
    return "it is a city, and has a stack of yours already" if full(view, pieces, area) else None


def halts(view: View, pieces: Sequence[Piece], area: str) -> bool:
    """8.1, 9.3 and 14.1.2."""
    first = pieces[0]
    if first.domain == "ground":
        slow = (view.terrain(area).stops or area in view.refugees) and not flies(pieces)
        return slow or bool(view.at(area, OTHER[first.side], "ground"))
    in_port = not view.terrain(area).sea
    return in_port or (first.domain == "surface" and bool(view.at(area, OTHER[first.side], "surface")))


def allowance(view: View, stack: Seen, pieces: Sequence[Piece], level: int, way: Way) -> int:
    """8.1, 9.2, 9.4 and 13.2. The slowest unit sets the pace (4.8)."""
    settings = view.scenario.settings
    if way == "rail":
        return settings.rail_movement
    limits = [piece.unit.movement for piece in pieces if piece.unit.movement is not None]
    if stack.domain != "ground":
        return min([settings.naval_movement, *limits])
    extra = settings.transporter_movement if way == "transporter" else 0
    return min([max(level + view.sky(stack.area).movement, 1), *limits]) + extra


def routes(view: View, origin: str, pieces: Sequence[Piece], reach: int, way: Way, via: Collection[str] = ()) -> Routes:
    """The shortest way to each area in reach, round mines and contamination where that is no longer."""
    scenario, side = view.scenario, pieces[0].side
    if way == "air":
        clear = [area for area in scenario.map.areas if not view.at(area, OTHER[side]) and area != origin]
        return {area: [area] for area in clear if not no_room(view, pieces, area)}
    hazards = {*view.contamination, *(area for area, points in view.minefields[OTHER[side]].items() if points != 0)}
    paths: Routes = {origin: []}
    edge = [origin]
    for _ in range(reach):
        reached = []
        for area in sorted(edge, key=lambda area: len(hazards.intersection(paths[area]))):
            for beside in scenario.neighbours[area]:
                if beside in paths or (via and beside not in via) or barred(view, pieces, beside):
                    continue
                if way == "rail" and ({area, beside} not in scenario.rails or view.holders.get(beside) != side):
                    continue
                paths[beside] = [*paths[area], beside]
                reached += [] if halts(view, pieces, beside) else [beside]
        edge = reached
    return {area: path for area, path in paths.items() if path and not no_room(view, pieces, area)}


def cornered(view: View, pieces: Sequence[Piece], origin: str) -> bool:
    return all(barred(view, pieces, area) for area in view.scenario.neighbours[origin])


def retreats(view: View, pieces: Sequence[Piece], origin: str) -> list[str]:
    """10.6.1: the neighbours free of the enemy if there are any, the safest first."""
    side, scenario = pieces[0].side, view.scenario
    areas = [area for area in scenario.neighbours[origin] if not barred(view, pieces, area)]
    free = [area for area in areas if not view.at(area, OTHER[side])]

    def danger(area: str) -> tuple[bool, bool, bool, int, int]:
        threats = sum(len(view.at(beside, OTHER[side])) for beside in scenario.neighbours[area])
        cut_off = view.holders.get(area) != side
        return area in view.contamination, cut_off, full(view, pieces, area), -scenario.map.areas[area].points, threats

    return sorted(free or areas, key=danger)
