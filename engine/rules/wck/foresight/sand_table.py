"""Battles fought out on the combat table, with both sides buying the shifts that are worth their points."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine.rules.wck import allocation, outcomes, tables
from engine.rules.wck.allocation import Matchup
from engine.rules.wck.foresight.guessing import chits
from engine.rules.wck.foresight.position import Branches, Chit, Chits, Force, Position
from engine.rules.wck.outcomes import Outcome
from engine.rules.wck.parts import OTHER, SIDES, Side
from engine.rules.wck.pieces import Piece
from engine.rules.wck.view import View

GOAL = 16
"""What it is worth to hold all the areas that win the game. Like every worth here, it is in victory points."""
MOST_SHIFTS = 4
MOST_BRANCHES = 5
_MIGHT = 0.16
"""What a point of strength is worth, for each turn that is left."""
_GRADES = {"A": 1.4, "B": 1.0, "C": 0.7, "D": 0.5}


class Bout(NamedTuple):
    """One fight."""

    side: Side
    area: str
    attackers: Chits
    defender: Chit
    faces: tuple[int, ...]
    """The row of the table that each face of the die gives."""
    rows: tuple[Outcome, ...]
    gains: tuple[float, ...]
    """To the attacker, of each row."""


class Ending(NamedTuple):
    row: int
    spent: int
    answered: int


@cache
def _bought(row: int, most: int, way: int) -> list[tuple[int, int]]:
    return [(row + way * points, points) for points in range(most + 1) if 0 <= row + way * points < len(tables.RESULTS)]


def endings(bout: Bout, ours: int, theirs: int, price: float, their_price: float) -> list[Ending]:
    """For each face of the die, once the attacker has shifted it and the defender has shifted it back."""
    gains = bout.gains
    replies = {
        row: min((gains[end] + their_price * points, points, end) for end, points in _bought(row, theirs, -1))
        for row in range(min(bout.faces), min(max(bout.faces) + ours + 1, len(gains)))
    }
    found = {}
    for face in set(bout.faces):
        _, spent, row = min((price * points - replies[row][0], points, row) for row, points in _bought(face, ours, 1))
        found[face] = Ending(replies[row][2], spent, replies[row][1])
    return [found[face] for face in bout.faces]


class SandTable:
    """It lasts for one decision, and remembers the battles that it has worked out."""

    def __init__(self, view: View, pieces: dict[str, Piece]) -> None:
        self.view, self._pieces, scenario = view, pieces, view.scenario
        to_come = [side for phase in scenario.phases(view.turn)[view.step :] for side in _operating(phase)]
        self.mover: Side = next(iter(_operating(view.phase)), view.us)
        self.same_turn = OTHER[self.mover] in to_come
        """The other side's operations come before the points are renewed."""
        self.turns_left = view.last_turn - view.turn + 0.5 * self.same_turn
        firmness = max(1 - 0.12 * self.turns_left, 0.6)
        self.prizes = {
            side: {
                key: area.points * firmness + (GOAL / len(goals) if key in goals else 0)
                for key, area in scenario.map.areas.items()
            }
            for side in SIDES
            for goals in [scenario.sides[side].wins_by_holding]
        }
        funds = [hq for hq in view.commands.values() if hq.type in ("ground", "joint")]
        self.levels = {side: max((hq.level for hq in funds if hq.side == side), default=1) for side in SIDES}
        self.income = {side: sum(hq.level for hq in funds if hq.side == side) for side in SIDES}
        self.piece, self.worth = cache(self._piece), cache(self._worth)
        self.plan, self.promise = cache(self._plan), cache(self._promise)

    def _piece(self, chit: Chit) -> Piece:
        seen = self._pieces[chit.id]
        return seen if seen.steps == chit.steps else Piece.of(seen.id, seen.side, seen.unit, chit.steps)

    def _worth(self, chit: Chit) -> float:
        """The points that its loss would give away, and the fighting that it has still to do."""
        if not chit.steps:
            return 0
        piece = self.piece(chit)
        might = 2 + piece.strength * _GRADES[piece.quality]
        return chit.steps * self.view.scenario.victory.step + might * _MIGHT * min(self.turns_left, 3)

    def _hurt(self, units: Chits, steps: int) -> Chits:
        """Each with the steps that it has left, the cheapest losses first."""
        left = list(units)
        for _ in range(steps):
            costs = [(self.worth(c) - self.worth(Chit(c.id, c.steps - 1)), n) for n, c in enumerate(left) if c.steps]
            index = min(costs)[1]
            left[index] = Chit(left[index].id, left[index].steps - 1)
        return tuple(left)

    def bout(self, matchup: Matchup, for_staying: float = 0, for_clearing: float = 0) -> Bout:
        attackers, (defender,), stakes = chits(matchup.attackers), chits([matchup.defender]), matchup.stakes
        rows = tuple(outcomes.outcome(result, *stakes) for result in tables.RESULTS)
        gains = {}
        for outcome in dict.fromkeys(rows):
            units = (defender,) if outcome.won else attackers
            loss = sum(map(self.worth, units)) - sum(map(self.worth, self._hurt(units, outcome.steps)))
            leaves = outcome.fate != "stays"
            gains[outcome] = for_staying + (
                loss + for_clearing * leaves if outcome.won else -loss - for_staying * leaves
            )
        faces = tuple(map(tables.RESULTS.index, matchup.results))
        side = matchup.attackers[0].side
        return Bout(side, matchup.area, attackers, defender, faces, rows, tuple(map(gains.__getitem__, rows)))

    def _plan(self, area: str, attackers: Chits, defenders: Chits, air: Chits = ()) -> list[Bout]:
        ours, theirs = list(map(self.piece, attackers)), list(map(self.piece, defenders))
        side = ours[0].side
        plan = allocation.allocate(self.view, area, ours, theirs, self.levels[side])
        plan = allocation.with_air(plan, list(map(self.piece, air)))
        if ours[0].domain == "air":
            return [self.bout(matchup, 0, 0.3) for matchup in plan]
        clearing = self.prizes[side][area] / len(defenders) * (1 if len(plan) == len(defenders) else 0.3)
        return [self.bout(matchup, self.prizes[OTHER[side]][area] / len(plan), clearing) for matchup in plan]

    def _endings(self, bout: Bout, ours: int, theirs: int) -> list[Ending]:
        # A side whose operations are over has little else to spend its points on.
        idle = OTHER[self.mover] if not self.same_turn else None
        prices = [0.4 if side == idle else 0.8 for side in (bout.side, OTHER[bout.side])]
        return endings(bout, min(ours, MOST_SHIFTS), min(theirs, MOST_SHIFTS), *prices)

    def _promise(self, area: str, attackers: Chits, defenders: Chits, ours: int, theirs: int) -> tuple[float, ...]:
        """What an attack is expected to gain, and the points that each side is expected to spend on it."""
        gain = spent = answered = 0.0
        for bout in self.plan(area, attackers, defenders):
            for ending in self._endings(bout, max(ours - round(spent), 0), max(theirs - round(answered), 0)):
                gain += bout.gains[ending.row] / 6
                spent += ending.spent / 6
                answered += ending.answered / 6
        return gain, spent, answered

    def fought(self, position: Position, bouts: Sequence[Bout]) -> Branches:
        """The likeliest ways in which a battle could end."""
        branches = [(1.0, position)]
        for bout in bouts:
            side, enemy, after = bout.side, OTHER[bout.side], []
            for share, before in branches:
                alike: dict[Outcome, list[Ending]] = {}
                for ending in self._endings(bout, before.points[side], before.points[enemy]):
                    alike.setdefault(bout.rows[ending.row], []).append(ending)
                for outcome, ways in alike.items():
                    spent = round(sum(way.spent for way in ways) / len(ways))
                    answered = round(sum(way.answered for way in ways) / len(ways))
                    paid = before.paid(side, spent).paid(enemy, answered)
                    after.append((share * len(ways) / 6, self.suffered(paid, bout, outcome)))
            branches = likeliest(after)
        return branches

    def suffered(self, position: Position, bout: Bout, outcome: Outcome) -> Position:
        if not outcome.loser:
            return position
        side, units = (OTHER[bout.side], (bout.defender,)) if outcome.won else (bout.side, bout.attackers)
        left = self._hurt(units, outcome.steps)
        if self.piece(units[0]).domain == "air":
            loss = sum(map(self.worth, units)) - sum(map(self.worth, left))
            return position._replace(aside=position.aside + (-loss if side == self.view.us else loss))
        position, living = position.with_steps(dict(left)), tuple(chit for chit in left if chit.steps)
        if outcome.fate == "retreats" and living:
            return self.retreated(position, Force("", side, bout.area, living))
        return position.settled(bout.area)

    def retreated(self, position: Position, party: Force) -> Position:
        far = self.view.scenario.marches[party.area]
        enemy = {force.area for force in position.forces if force.side != party.side}
        areas = [area for area in self.view.scenario.neighbours[party.area] if area in far]

        def appeal(area: str) -> tuple[bool, bool, float]:
            return area not in enemy, position.holders.get(area) == party.side, self.prizes[party.side][area]

        return position.moved(party, [max(areas, key=appeal)]) if areas else position.settled(party.area)


def likeliest(branches: Branches) -> Branches:
    kept = sorted(branches, key=lambda branch: -branch[0])[:MOST_BRANCHES]
    whole = sum(share for share, _ in kept)
    return [(share / whole, position) for share, position in kept]


def _operating(phase: str) -> list[Side]:
    return [side for side in SIDES if phase == f"{side}-operations"]
