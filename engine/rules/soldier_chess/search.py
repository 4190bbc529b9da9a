"""Looking ahead: an alpha-beta search in which an assault is worth both its results, each by its odds.

It plays a simpler game than the real one: past the first move there is no Murphy, staff tool, raid or castling.
A value is the mover's prospects, from -1 for a loss to 1 for a win. A set of squares is an integer, a bit for each.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from math import tanh
from operator import or_
from typing import NamedTuple, TypeAlias

from engine.rules.soldier_chess import assault
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.deck import FULL_DECK, chance_to_win
from engine.rules.soldier_chess.position import Position
from engine.rules.soldier_chess.terrain import Ray
from engine.rules.soldier_chess.units import EMPTY, ENEMY, LETTERS, distance, from_centre, power, side_of

Worths: TypeAlias = Mapping[str, Sequence[float]]
"""What each unit is worth on each square, in points."""

ILLEGAL = 9.0
"""The value of a position in which the side that has just moved is in check."""
DEEPEST_EXCHANGE = -3
_POWER = {unit: power(unit) for units in LETTERS.values() for unit in units}
_AROUND = [sum(1 << other for other in range(64) if distance(square, other) == 1) for square in range(64)]


class OutOfNodes(Exception):
    pass


class Node(NamedTuple):
    """A position, as its mover sees it. Each list of squares begins with the TOC's."""

    board: list[str]
    own: list[int]
    enemy: list[int]
    ours: int
    theirs: int
    lead: float
    """In points."""
    victor: int = -1
    """The square of the enemy unit that has just won an assault."""

    def passed(self) -> "Node":
        return Node(self.board, self.enemy, self.own, self.theirs, self.ours, -self.lead)


class _Cover(dict[int, int]):
    """What one unit covers from one square, by which squares on its lines are occupied."""

    def __init__(self, rays: Sequence[Ray]) -> None:
        self.rays = rays
        self.lines = sum(1 << square for ray in rays for square in ray[:-1])

    def __missing__(self, occupied: int) -> int:
        covered = 0
        for ray in self.rays:
            for square in ray:
                covered |= 1 << square
                if occupied >> square & 1:
                    break
        self[occupied] = covered
        return covered


class _Covers(dict[int, _Cover]):
    """One unit's, by square."""

    def __init__(self, rays: Sequence[Sequence[Ray]]) -> None:
        self.rays = rays

    def __missing__(self, square: int) -> _Cover:
        self[square] = _Cover(self.rays[square])
        return self[square]


def _squares(bits: int) -> Iterator[int]:
    while bits:
        square = bits.bit_length() - 1
        yield square
        bits ^= 1 << square


def prospects(lead: float) -> float:
    """A lead counts for less the larger it is, so a side that is ahead takes no gamble."""
    return 0.95 * tanh(lead / 15)


class Search:
    def __init__(self, field: Battlefield, worths: Worths) -> None:
        self.worths, self.nodes, self.most_nodes = worths, 0, 0
        self._covers = {unit: _Covers(rays) for unit, rays in field.ground.rays.items()}
        self._defence = [field.ground.at(square).defence for square in range(64)]
        self._odds = {lead: chance_to_win(lead, FULL_DECK) if field.options.combat else 1 for lead in range(-30, 31)}
        self._history: dict[tuple[str, int], float] = {}

    def node(self, position: Position, bonus: float = 0, victor: int = -1) -> Node:
        """`bonus` is added to the mover's lead."""
        board, sides = position.board, (position.mover, ENEMY[position.mover])
        own, enemy = ([position.toc(side), *position.squares(side, "QRBNP")] for side in sides)
        ours, theirs = (sum(1 << at for at in squares) for squares in (own, enemy))
        worth, their_worth = (sum(self.worths[board[at]][at] for at in squares) for squares in (own, enemy))
        return Node(list(board), own, enemy, ours, theirs, worth - their_worth + bonus, victor)

    def value(self, node: Node, depth: int, floor: float = -2, ceiling: float = 2, ply: int = 1) -> float:
        """Exact between the floor and the ceiling, and otherwise a bound. From depth 0, only fights are followed."""
        self.nodes += 1
        if self.nodes > self.most_nodes:
            raise OutOfNodes
        board, own, enemy, ours, theirs, lead, _ = node
        covers, occupied = self._covers, ours | theirs
        reach = [(cover := covers[board[at]][at])[occupied & cover.lines] for at in own]
        covered = reduce(or_, reach)
        if covered >> enemy[0] & 1:
            return ILLEGAL
        threats = [(cover := covers[board[at]][at])[occupied & cover.lines] for at in enemy]
        danger = reduce(or_, threats)
        if danger >> own[0] & 1:
            return self._out_of_check(node, reach, threats, depth, floor, ceiling, ply)
        lead += _initiative(node, covered, danger)
        standing = prospects(lead)
        if depth <= 0 and (standing >= ceiling or depth <= DEEPEST_EXCHANGE):
            return standing
        best = standing if depth <= 0 else -ILLEGAL
        assaults = self._assaults(node, reach, theirs) if covered & theirs else []
        beaten = standing - 0.02
        if assaults and depth > 0:
            beaten = -self.value(node.passed(), 0, ply=ply + 1)
        near_toc = _AROUND[enemy[0]]
        for gain, odds, number, target in assaults:
            hope = odds * prospects(lead + gain / odds + 1) + (1 - odds) * beaten
            if depth <= 0 and hope <= max(best, floor) and not near_toc >> target & 1:
                continue
            best = max(best, self._try(node, number, target, odds, beaten, depth, max(best, floor), ceiling, ply))
            if best >= ceiling:
                return best
        if depth < 0:
            return best
        for gain, checks, number, target in self._marches(node, reach, danger, near_toc if depth == 0 else -1):
            if depth == 1 and not checks and (hope := prospects(lead + gain + 0.3)) <= max(best, floor):
                best = max(best, hope)
                continue
            best = max(best, self._try(node, number, target, 1, 0, depth, max(best, floor), ceiling, ply))
            if best >= ceiling:
                move = board[own[number]], target
                self._history[move] = self._history.get(move, 0) + depth
                break
        return 0 if best == -ILLEGAL else best

    def _out_of_check(
        self, node: Node, reach: list[int], threats: list[int], depth: int, floor: float, ceiling: float, ply: int
    ) -> float:
        """An assault that fails here loses the game."""
        toc, occupied, danger = node.own[0], node.ours | node.theirs, reduce(or_, threats)
        checker, its_cover = next(pair for pair in zip(node.enemy, threats, strict=True) if pair[1] >> toc & 1)
        lines = self._covers["Q"][toc]
        between = its_cover & lines[occupied & lines.lines] if node.board[checker] in "QRBqrb" else 0
        ways = [(1.0, number, to) for _, _, number, to in self._marches(node, reach, danger, between, flight=True)]
        for _, odds, number, target in self._assaults(node, reach, 1 << checker | reach[0] & node.theirs, checked=True):
            if target == checker or not number:
                ways.insert(0 if odds > 0.9 else len(ways), (odds, number, target))
        best = lost = ply / 500 - 1  # a later loss is a little better
        depth += depth > 0 and ply < 5
        for odds, number, target in ways:
            best = max(best, self._try(node, number, target, odds, lost, depth, max(best, floor), ceiling, ply))
            if best >= ceiling:
                break
        return best

    def _try(
        self,
        node: Node,
        number: int,
        target: int,
        odds: float,
        beaten: float,
        depth: int,
        floor: float,
        ceiling: float,
        ply: int,
    ) -> float:
        """The value of one unit's move, which succeeds with these odds and is otherwise worth `beaten`."""
        board, own, enemy, ours, theirs, lead, _ = node
        origin, worths, victim = own[number], self.worths, board[target]
        unit = becomes = board[origin]
        if unit in "Pp" and not 8 <= target < 56:
            becomes = "Q" if unit == "P" else "q"
        lead += worths[becomes][target] - worths[unit][origin]
        board, own = board[:], own[:]
        board[origin], board[target], own[number] = EMPTY, becomes, target
        if victim != EMPTY:
            lead += worths[victim][target]
            enemy, theirs = [at for at in enemy if at != target], theirs ^ 1 << target
        after = Node(
            board, enemy, own, theirs, ours ^ 1 << origin ^ 1 << target, -lead, -1 if victim == EMPTY else target
        )
        return self.gamble(after, odds, beaten, depth - 1, floor, ceiling, ply + 1)

    def gamble(
        self, after: Node, odds: float, beaten: float, depth: int, floor: float, ceiling: float = 2, ply: int = 1
    ) -> float:
        """For the side that reaches `after` with these odds. The bounds are stretched to what success must be worth."""
        failure = (1 - odds) * beaten
        if failure + odds <= floor:
            return failure + odds
        reply = self.value(after, depth, (failure - ceiling) / odds, (failure - floor) / odds, ply)
        return -ILLEGAL if reply == ILLEGAL else failure - odds * reply

    def _assaults(
        self, node: Node, reach: list[int], victims: int, *, checked: bool = False
    ) -> list[tuple[float, float, int, int]]:
        """The best first: what each can expect to destroy, its odds, the attacker's number and the target."""
        board, own, found = node.board, node.own, []
        side = side_of(board[own[0]])
        shared = assault.REMOVING_CHECK * checked + assault.LAST_STAND * (len(node.enemy) == 2)
        for target in _squares(victims & reduce(or_, reach)):
            attackers = [number for number, cover in enumerate(reach) if cover >> target & 1]
            credits = shared + min(len(attackers) - 1, assault.MOST_SUPPRESSION) - self._defence[target]
            credits += assault.COUNTERATTACK * (target == node.victor) - _POWER[board[target]]
            for number in attackers:
                angle = assault.angle(side, own[number], target)
                if odds := self._odds[_POWER[board[own[number]]] + credits + angle]:
                    found.append((odds * self.worths[board[target]][target], odds, number, target))
        return sorted(found, reverse=True)

    def _marches(
        self, node: Node, reach: list[int], danger: int, within: int, *, flight: bool = False
    ) -> list[tuple[float, bool, int, int]]:
        """Moves to empty squares `within`, the likeliest first: the gain, whether it checks, the unit's number, where.

        Next to the enemy's TOC, only the helicopters are worth trying. In `flight`, the TOC may go anywhere.
        """
        board, occupied, their_toc = node.board, node.ours | node.theirs, node.enemy[0]
        everyone, found = within == -1 or flight, []
        for number, origin in enumerate(node.own):
            unit = board[origin]
            if not everyone and unit not in "Qq":
                continue
            if not number:
                squares = reach[0] & ~danger
            else:
                squares = (_pawn_steps(unit, origin, occupied) if unit in "Pp" else reach[number]) & within
            if not (squares := squares & ~occupied):
                continue
            worths, back = self.worths[unit], self._covers[unit.swapcase()][their_toc]
            checking = back[occupied & back.lines]
            for target in _squares(squares):
                gain, checks = worths[target] - worths[origin], bool(checking >> target & 1)
                promise = gain + checks + self._history.get((unit, target), 0) - (danger >> target & 1) / 2
                found.append((promise, gain, checks, number, target))
        return [march[1:] for march in sorted(found, reverse=True)]


def _pawn_steps(unit: str, origin: int, occupied: int) -> int:
    step, home = (8, 1) if unit == "P" else (-8, 6)
    if occupied >> origin + step & 1:
        return 0
    return 1 << origin + step | (1 << origin + 2 * step if origin // 8 == home else 0)


def _initiative(node: Node, covered: int, danger: int) -> float:
    """The mover's lead in ground covered, above all next to a TOC. A beaten TOC is driven to the edge."""
    toc, their_toc = node.own[0], node.enemy[0]
    lead = 0.03 * (covered.bit_count() - danger.bit_count())
    lead += 0.15 * ((covered & _AROUND[their_toc]).bit_count() - (danger & _AROUND[toc]).bit_count())
    if len(node.enemy) <= 4 and node.lead > 4:
        lead += 0.3 * from_centre(their_toc) - 0.25 * distance(toc, their_toc) + 1
    elif len(node.own) <= 4 and node.lead < -4:
        lead -= 0.3 * from_centre(toc) - 0.25 * distance(toc, their_toc) + 1
    return lead
