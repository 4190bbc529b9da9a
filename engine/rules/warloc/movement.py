"""Where a ground unit may go, by which path, and which rule stops it (rules 7.1 to 7.4)."""

import heapq
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from engine.core.refusal import Refusal, counted
from engine.rules.warloc import hexes
from engine.rules.warloc.chart import ENEMY, Chart
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.state import Move
from engine.rules.warloc.view import View

_UNLIMITED = 10**6


@dataclass(frozen=True)
class Reach:
    """The cheapest way to every hex that can be reached, the starting hex among them."""

    costs: dict[Hex, int]
    previous: dict[Hex, Hex]
    stops: Collection[Hex]

    def path(self, end: Hex) -> tuple[Hex, ...]:
        path = [end]
        while path[-1] in self.previous:
            path.append(self.previous[path[-1]])
        return tuple(reversed(path))

    @property
    def destinations(self) -> list[Hex]:
        return sorted(self.previous)


def explore(chart: Chart, start: Hex, points: int, blocked: Collection[Hex] = (), stops: Collection[Hex] = ()) -> Reach:
    costs, previous, frontier = {start: 0}, dict[Hex, Hex](), [(0, start)]
    while frontier:
        cost, at = heapq.heappop(frontier)
        if cost > costs[at] or (at in stops and at != start):
            continue
        for to, step in chart.steps[at]:
            total = cost + step
            if total <= points and to not in blocked and total < costs.get(to, _UNLIMITED):
                costs[to], previous[to] = total, at
                heapq.heappush(frontier, (total, to))
    return Reach(costs, previous, stops)


def _legs(view: View, key: str) -> list[Move]:
    """A unit may move in several legs, which is how a player picks a dearer path."""
    side = view.owner(key)
    return [move for move in view.moves[side] if move.unit == key] if view.active == side and view.moving else []


def points_left(view: View, key: str) -> int:
    legs = _legs(view, key)
    if view.units[key].halted or any(leg.stopped for leg in legs):
        return 0
    return max(0, view.allowance(key) - sum(leg.cost for leg in legs))


def stopping_hexes(view: View, key: str) -> set[Hex]:
    """Rule 7.2.1: an enemy zone of control ends a move. Rule 7.3.2.1: so does the barrier, for RED."""
    side = view.owner(key)
    return view.zones_of(ENEMY[side]) | (view.chart.barrier if side == "red" else frozenset())


def reach(view: View, key: str) -> Reach:
    """Rule 7.1: no unit enters or passes through another's hex."""
    taken = {unit.hex for unit in view.units.values()}
    return explore(view.chart, view.units[key].hex, points_left(view, key), taken, stopping_hexes(view, key))


def move_to(view: View, key: str, within: Reach, end: Hex) -> Move:
    return Move(key, within.path(end), within.costs[end], end in within.stops, view.units[key].seen)


def route(view: View, key: str, goals: Sequence[Hex], *, toward: bool = False) -> Move:
    """The cheapest legal move to any of the goals or, with `toward`, to the hex that is nearest to them."""
    chart, start = view.chart, view.units[key].hex
    if start in goals:
        raise Refusal(f"{key} is in {chart.describe(start)} already.")
    _check_free_to_move(view, key)
    if not chart.land.intersection(goals):
        raise Refusal(f"{chart.describe(goals[0])} is water, which no ground unit enters (rule 7.3).")
    within = reach(view, key)
    if open_goals := [goal for goal in goals if goal in within.costs]:
        return move_to(view, key, within, min(open_goals, key=within.costs.__getitem__))
    ahead = chart.costs_to(goals)
    nearest = min(within.costs, key=lambda at: (ahead.get(at, _UNLIMITED), within.costs[at]))
    if toward and nearest != start:
        return move_to(view, key, within, nearest)
    instead = f" The nearest it can get is {chart.describe(nearest)}." if nearest != start else ""
    raise Refusal(_obstacle(view, key, goals) + instead)


def _check_free_to_move(view: View, key: str) -> None:
    unit = view.units[key]
    if unit.halted:
        raise Refusal(f"{key} is cut off by the loss of a crossroads, and cannot move this turn (rule 9.2).")
    if any(leg.stopped for leg in _legs(view, key)):
        raise Refusal(f"{key} can go no further this turn: it entered {_stop(view, key, unit.hex)}.")


def _stop(view: View, key: str, at: Hex) -> str:
    enemies = view.units_of(ENEMY[view.owner(key)])
    if near := [enemy for enemy, unit in enemies.items() if hexes.distance(unit.hex, at) == 1]:
        return f"{near[0]}'s zone of control at {hexes.label(at)} (rule 7.2.1)"
    return f"the barrier at {hexes.label(at)} (rule 7.3.2.1)"


def _obstacle(view: View, key: str, goals: Sequence[Hex]) -> str:
    """What is wrong with the way that the unit would take over an empty map."""
    chart, points = view.chart, points_left(view, key)
    free = [goal for goal in goals if goal in chart.land and not view.unit_at(goal)]
    if not free:
        holder = view.unit_at(goals[0]) or key
        friendly = view.owner(holder) == view.owner(key)
        rule = "units do not stack (rule 7.1)" if friendly else "no unit enters an enemy's hex (rule 7.2.1)"
        return f"{holder} is in {chart.describe(goals[0])}, and {rule}."
    empty = explore(chart, view.units[key].hex, _UNLIMITED)
    goal = min(free, key=lambda at: empty.costs.get(at, _UNLIMITED))
    if goal not in empty.costs:
        return f"No way by land leads to {chart.describe(goal)} (rule 7.3)."
    left = counted(points, "movement point")
    if empty.costs[goal] > points:
        supply = ", one being lost with its logistics hub" if view.out(view.owner(key), "supply") else ""
        return f"{chart.describe(goal)} costs at least {empty.costs[goal]}, and {key} has {left}{supply} (rule 7.3)."
    stops = stopping_hexes(view, key)
    at = next(at for at in empty.path(goal)[1:] if at in stops or view.unit_at(at))
    if holder_there := view.unit_at(at):
        why = f"{key} cannot pass through {holder_there} at {hexes.label(at)} (rule 7.1)"
    else:
        why = f"{key} must stop on entering {_stop(view, key, at)}"
    return f"{why}, and has no way round to {chart.describe(goal)} with {left}."


def after(view: View, move: Move) -> View:
    """The view as it will be if the move meets nothing hidden."""
    side = view.owner(move.unit)
    units = {**view.units, move.unit: replace(view.units[move.unit], hex=move.path[-1])}
    return replace(view, units=units, moves={**view.moves, side: [*view.moves[side], move]})


def retreats(view: View, key: str) -> tuple[Hex, ...]:
    """Rule 8.3: one hex, empty and in no enemy zone, which also takes it away from its foe. Nearest the goal first."""
    closed = view.zones_of(ENEMY[view.owner(key)]) | {unit.hex for unit in view.units.values()}
    ways = [to for to, _ in view.chart.steps[view.units[key].hex] if to not in closed]
    return tuple(sorted(ways, key=lambda at: (view.chart.to_objective.get(at, _UNLIMITED), at)))
