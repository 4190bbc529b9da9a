"""What a position is worth to the side that is thinking: the score, the armies, and what each side could do next."""

from collections.abc import Iterator
from functools import cache

from engine.rules.wck.foresight.position import Branches, Force, Position
from engine.rules.wck.foresight.sand_table import MOST_SHIFTS, SandTable
from engine.rules.wck.parts import OTHER, Side

_REST_OF_THE_PHASE = 0.7
_NEXT_PHASE = 0.6
"""How far to believe in what a side could still gain."""
_SPENT = 0.35
"""What a command point costs a side that is planning a phase."""


class Appraisal:
    def __init__(self, table: SandTable) -> None:
        self._table, self._us = table, table.view.us
        self._ways = cache(self._ways_from)

    def expected(self, branches: Branches, moving_on: bool = True) -> float:
        return sum(share * self.of(position, moving_on) for share, position in branches)

    def of(self, position: Position, moving_on: bool = True) -> float:
        """Unless it is `moving_on`, the side that has the move gives no more orders in this phase."""
        table, points = self._table, position.points
        mover, other = table.mover, OTHER[table.mover]
        gain = _REST_OF_THE_PHASE * self._prospects(position, mover, points[mover], points[other]) if moving_on else 0
        if table.turns_left:
            funds = points if table.same_turn else table.income
            gain -= _NEXT_PHASE * self._prospects(position, other, funds[other], funds[mover])
        return self.as_it_stands(position) + (gain if mover == self._us else -gain)

    def as_it_stands(self, position: Position) -> float:
        table, us = self._table, self._us
        worth = position.aside + sum(
            table.prizes[side][area] * (1 if side == us else -1) for area, side in position.holders.items()
        )
        for force in position.forces:
            might = sum(map(table.worth, force.units))
            worth += might * (1 - self._remoteness(position, force)) if force.side == us else -might
        spare = 0.35 if table.same_turn else 0.15 if table.turns_left else 0.01
        return worth + spare * (position.points[us] - position.points[OTHER[us]])

    def _remoteness(self, position: Position, force: Force) -> float:
        """Troops are worth less far from anything that their side has yet to win."""
        if self._table.turns_left < 1:
            return 0
        prizes = self._table.prizes[force.side]
        for area, far in self._table.view.scenario.marches[force.area].items():
            if prizes[area] and position.holders.get(area) != force.side:
                return 0.03 * min(max(far - 1, 0), 6)
        return 0

    def _ways_from(self, origin: str, reach: int, enemy: frozenset[str]) -> dict[str, tuple[str, ...]]:
        view = self._table.view
        land, paths, edge = view.scenario.marches[origin], dict[str, tuple[str, ...]]({origin: ()}), [origin]
        for _ in range(reach):
            reached = []
            for area in edge:
                for beside in view.scenario.neighbours[area]:
                    if beside in land and beside not in paths:
                        paths[beside] = (*paths[area], beside)
                        reached += [] if beside in enemy or view.terrain(beside).stops else [beside]
            edge = reached
        return paths

    def _prospects(self, position: Position, side: Side, ours: int, theirs: int) -> float:
        """What a side could gain in one phase: its best moves in turn, while its points last."""
        if not ours:
            return 0
        table = self._table
        defenders = {force.area: force for force in reversed(position.forces) if force.side != side}
        hostile, own, lost = frozenset(defenders), table.prizes[side], table.prizes[OTHER[side]]
        swings = {
            area: own[area] + (lost[area] if area in position.holders else 0)
            for area in own
            if position.holders.get(area) != side and area not in hostile
        }

        def gain(force: Force, area: str, path: tuple[str, ...]) -> tuple[float, float, float]:
            taken = sum(swings.get(step, 0) for step in path) - (lost[force.area] if force.area in hostile else 0)
            if area not in hostile:
                return taken - _SPENT, 0, 0
            funds = min(round(left) - 1, MOST_SHIFTS), min(round(answers), MOST_SHIFTS)
            won, spent, answered = table.promise(area, force.units, defenders[area].units, *funds)
            return taken + won - _SPENT * (1 + spent - answered), spent, answered

        def moves() -> Iterator[tuple[float, Force, str, tuple[str, ...]]]:
            for force in position.forces:
                if force.side == side and (force.fresh or side != table.mover):
                    for area, path in self._ways(force.area, table.levels[side], hostile).items():
                        if (area in hostile or swings.get(area)) and (worth := gain(force, area, path)[0]) > 0:
                            yield worth, force, area, path

        total, left, answers = 0.0, float(ours), float(theirs)
        used: set[Force | str] = set()
        for _, force, area, path in sorted(moves(), key=lambda move: -move[0]):
            if left < 1:
                break
            if force not in used and area not in used:
                worth, spent, answered = gain(force, area, path)
                if worth > 0:
                    total, left, answers = total + worth, left - 1 - spent, max(answers - answered, 0)
                    used |= {force, area}
                    swings |= dict.fromkeys(path, 0)
        return total
