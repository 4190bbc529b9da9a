"""The computer players that do not look ahead. They choose among the orders in a person's menus, from the same view."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean

from engine.rules.wck import air, allocation, command, fighting, interrupts, sequence, tables
from engine.rules.wck.announcing import typed
from engine.rules.wck.orders import ORDERS, answering, attacking, covert, flying, moving, organizing
from engine.rules.wck.orders.base import Order
from engine.rules.wck.parts import ROLES, Side, Unit
from engine.rules.wck.pieces import Face, Piece
from engine.rules.wck.state import SET_UP, Fight, Prompt
from engine.rules.wck.view import Seen, View

Rated = Iterator[tuple[float, str]]

POINT = 0.7
"""What a command point is worth, in enemy steps: an order must promise more."""
_KEPT, _DEAR = 4, 1.8
"""Before its own operations, a side's last few points are worth this much each."""
_FREE = 0.5
"""How much cheaper a point is for whoever moves last in a turn, and so has no attack to keep it for."""
_WHIM, _OPENING_WHIM = 0.3, 2
"""The most by which chance raises what an order seems to be worth."""
_ENDLESS = ("screen", "show", "split", "allocate", "raid", "deploy", "mine")
"""Free orders that could be given for ever."""


def at_random(view: View, chance: Random) -> list[str]:
    """Uniformly among the legal orders. One that is free and repeatable is followed by `done` or `pass`."""
    orders = [typed(order, words) for order in ORDERS for words in order.legal(view)]
    ending = "pass" if view.prompt else "done"
    if ending not in orders or view.doing == "operations":
        orders = [text for text in orders if not text.startswith(_ENDLESS)]
    # The stream is the same until the next clock starts, so what is left to choose from must stir it.
    text = Random(f"{chance.random()} {orders}").choice(orders or [ending])  # noqa: S311
    return [text, ending] if text.startswith(_ENDLESS) else [text]


def standard(view: View, chance: Random | None = None) -> list[str]:
    """Greedy: the order with the best expected gain, until none is worth its point. Chance varies the close calls."""
    if view.prompt:
        return [_answer(view, view.prompt)]
    luck = _luck(chance) if chance else lambda text: 0.0
    whim = _OPENING_WHIM if opening(view) else _WHIM
    return _best(view, lambda worth, text: worth * (1 + whim * luck(text)))


def gentle(view: View, chance: Random) -> list[str]:
    """`standard`, but it overlooks half of its orders, sends no aircraft into a battle, and buys one shift at most."""
    if view.prompt:
        return ["shift 1" if _answer(view, view.prompt) == "shift 1" else "pass"]
    luck = _luck(chance)
    return _best(view, lambda worth, text: worth * max(luck(text) - 0.5, 0))


def opening(view: View) -> bool:
    """The side has yet to spend its first command point."""
    return view.turn <= 1 and all(hq.points == hq.level for hq in view.commands.values() if hq.side == view.side)


def _luck(chance: Random) -> Callable[[str], float]:
    """A number from 0 to 1 for each order, which stays the same until the next clock starts."""
    salt = chance.random()
    return lambda text: Random(f"{salt} {text}").random()  # noqa: S311


def _best(view: View, judged: Callable[[float, str], float]) -> list[str]:
    if view.doing == "air":
        return [*allocation_orders(view), "done"]
    if view.doing == SET_UP:
        return ["done"]
    if sequence.must_attack(view):
        return [max(_attacks(view), default=(0, "done"))[1]]
    sources = {
        "raids": (_raids,),
        "reconstitution": (_repairs,),
        "operations": (_attacks, _strikes, _searches, _info_ops, _moves, _landings),
    }
    slack = _FREE if view.doing == "operations" and not _still_to_move(view, view.them) else 0
    found = ((worth + slack, text) for source in sources[view.doing] for worth, text in source(view))
    rated = ((judged(worth, text), text) for worth, text in found if worth > 0)
    worth, text = max(rated, default=(0, "done"))
    return [text if worth > 0 else "done"]


def off_the_land(view: View) -> Rated:
    """The orders that are not troops moving, attacking or being struck. Each enemy fighter makes a strike dearer."""
    patrolled = air.boxed(view, view.them, "counter-air")
    for worth, text in (*_attacks(view), *_strikes(view), *_info_ops(view)):
        verb, subject, *_ = text.split()
        stack = view.stacks.get(subject)
        if verb not in ("attack", "strike") or not (stack and stack.domain == "ground" and stack.fighters):
            yield worth - (len(patrolled) if verb == "strike" else 0), text


def best_move(view: View) -> str:
    """For the board to point a newcomer at, whatever else might gain more."""
    return max((move for move in _moves(view) if move[0] > 0), default=(0, ""))[1]


def _answer(view: View, prompt: Prompt) -> str:
    if prompt.kind == "jamming":
        return "infoop defensive-ew" if ("defensive-ew",) in covert.InfoOp.legal(view) else "pass"
    battle = answering.under_way(view.battle)
    if prompt.kind == "shift":
        fight = battle.fights[0]
        values = _shift_values(view, battle.area, fight)
        points = max(range(len(values)), key=lambda points: values[points] - _cost(view, points))
        best = max(prompt.choices, key=lambda key: fighting.gain(fight, view.pieces[key]), default=None)
        if best and fighting.gain(fight, view.pieces[best]) > 1 and values[0] < 0:
            return f"commit {best}"
        return f"shift {points}" if points else "pass"
    if prompt.kind == "air":
        open_ = [words[0] for words in answering.Fly.legal(view)]
        enemy = air.aloft(view, battle, view.them)
        if _cost(view, 1) > POINT:
            return "pass"
        if "counter-air" in open_ and any(not air.hidden(view, piece) for piece in enemy):
            return "fly counter-air"
        return "fly cas" if "cas" in open_ and battle.side != view.us else "pass"
    return "pass"


def _shift_values(view: View, area: str, fight: Fight) -> list[float]:
    """The steps at stake, and on land the area."""
    values = interrupts.shift_values(fight, max((int(n) for (n,) in answering.Shift.legal(view)), default=0))
    way, stands = fighting.direction(fight), view.terrain(area).no_retreat
    for points in range(len(values)) if fight.kind == "surface" else ():
        result = tables.shifted(fight.result, way * points)
        cleared = tables.steps_lost(result) >= fight.steps[1] or not stands
        values[points] += way * _prize(view, area) * 0.3 * (tables.lean(result) > 0 and cleared)
    return values


def _still_to_move(view: View, side: Side) -> bool:
    return f"{side}-operations" in view.scenario.phases(view.turn)[view.step :]


def _cost(view: View, points: int) -> float:
    """A side's last points are dearer while its own operations are still to come."""
    left, saving = sum(hq.points for hq in view.commands.values() if hq.mine), _still_to_move(view, view.us)
    return sum(_DEAR if saving and left - spent <= _KEPT else POINT for spent in range(points))


def allocation_orders(view: View, strikers: bool = False) -> list[str]:
    """Enough fighters to match the enemy's aircraft; the rest strike and support by turns, or all are `strikers`."""
    needed = (len(view.off_map_of(view.them, "air")) + (0 if strikers else 2)) // 3
    ours = view.off_map_of(view.us, "air")
    needed -= sum(piece.kind == "interceptor" for piece in ours)
    fighters = sorted((piece for piece in ours if len(ROLES[piece.kind]) == 3), key=lambda piece: piece.quality)
    roles = ["counter-air"] * needed + (["strike"] if strikers else ["cas", "strike"]) * len(fighters)
    orders = [f"allocate {role} {p.id}" for p, role in zip(fighters, roles, strict=False) if view.plans[p.id] != role]
    tracks = [words[0] for words in flying.Tanker.legal(view)]
    if tracks and (front := [stack.area for stack in view.stacks_of(view.them)]):
        orders.append(f"tanker {min(tracks, key=lambda area: sum(view.scenario.distance(area, at) for at in front))}")
    return orders


def _raids(view: View) -> Rated:
    for unit, target in covert.Raid.legal(view):
        if hq := view.commands.get(target):
            yield (
                min(view.pieces[unit].strength, hq.points) * POINT - view.scenario.victory.step,
                f"raid {unit} {target}",
            )


def _repairs(view: View) -> Rated:
    for (unit,) in organizing.Rebuild.legal(view):
        yield 1 + view.pieces[unit].stacking + view.pieces[unit].strength, f"rebuild {unit}"
    for stack, host in organizing.Merge.legal(view):
        first, second = view.stacks[stack], view.stacks[host]
        if first.fighters and second.fighters and len(first.units) + len(second.units) <= 4:
            yield 0.5, f"merge {stack} {host}"


def _prize(view: View, area: str) -> float:
    goals = [side.wins_by_holding for side in view.scenario.sides.values() if area in side.wins_by_holding]
    return view.scenario.map.areas[area].points + sum(6 / len(areas) for areas in goals)


def _fight_worth(view: View, plan: Sequence[allocation.Matchup], defenders: int) -> float:
    """The steps at stake, and the area if the last defender is likely to go."""
    worth = sum(matchup.worth for matchup in plan)
    if plan and worth > 0:
        worth += _prize(view, plan[0].area) * 0.4 * len(plan) / defenders
    return worth


def _attacks(view: View) -> Rated:
    for words in attacking.Attack.legal(view):
        cost = 0 if words[0] == view.active else POINT
        defenders = len(view.stacks[words[1]].units)
        for more, extra in (({}, 0.0), ({"cas": ["all"]}, POINT)):
            order = attacking.Attack.of(words, **more)
            if order.allowed(view):
                worth = _fight_worth(view, order.matchups(view), defenders)
                yield worth - cost - extra, f"{typed(attacking.Attack, words)}{' cas=all' if more else ''}"


def _strikes(view: View) -> Rated:
    """A site does not retreat, so only the steps that it loses count."""
    for (target,) in flying.Strike.legal(view):
        plan = flying.Strike.of((target,)).matchups(view)
        harm = [share * end.steps * (1 if end.won else -1) for fight in plan for end, share in fight.chances.items()]
        worth = sum(harm) if target in view.sites else sum(matchup.worth for matchup in plan)
        yield worth * 0.8 - POINT, f"strike {target}"
    for missile, target, salvos in attacking.Launch.legal(view):
        steps = sum(piece.steps for piece in air.strike_line(view, target))
        hits = int(salvos) * view.pieces[missile].unit.hit / 10
        yield min(hits, steps) - POINT - int(salvos) / 20, f"launch {missile} {target} {salvos}"


def _searches(view: View) -> Rated:
    """Only to give bombers that are waiting something to hit."""
    bombers = air.boxed(view, view.us, "strike")
    points = sum(hq.points for hq in command.usable(view, command.controlling(bombers)))
    if points and not any(key in view.stacks for key in air.strike_targets(view, view.them)):
        for (target,) in covert.Detect.legal(view):
            if (stack := view.stacks.get(target)) and stack.face and stack.domain != "submarine":
                yield 0.1 + _prize(view, stack.area) / 20, f"detect {target}"


def _info_ops(view: View) -> Rated:
    for words in covert.InfoOp.legal(view):
        if words[0] == "psyop":
            piece = view.pieces[words[1]]
            yield piece.steps + piece.strength / 4, typed(covert.InfoOp, words)
        elif words[0] == "offensive-ew" and view.turn == view.last_turn and words[1] in view.commands:
            yield 0.2, typed(covert.InfoOp, words)


@lru_cache(maxsize=512)
def _supposed(side: Side, face: Face) -> Piece:
    fields = {"kind": face.kind, "size": face.size or "brigade", "steps": [face.rating] * 2}
    return Piece.of("supposed", side, Unit.model_validate(fields), 2)


def _arrival(view: View, pieces: Sequence[Piece], area: str, level: int) -> float:
    """What it is worth to end a move in an area. An undetected stack is taken for one or two of its top unit."""
    if enemies := [stack for stack in view.at(area, view.them, pieces[0].domain) if stack.fighters or stack.face]:
        top = [_supposed(view.them, enemies[0].face)] if enemies[0].face else []
        guesses = [enemies[0].fighters] if enemies[0].fighters else [top, top * 2]
        return fmean(
            _fight_worth(view, allocation.allocate(view, area, pieces, defenders, level), len(defenders) * len(enemies))
            for defenders in guesses
        )
    if pieces[0].domain != "ground":
        return 0
    guards = sum(piece.strength for stack in view.at(area, view.us, "ground") for piece in stack.fighters)
    if view.holders.get(area) != view.us:
        return _prize(view, area) + 0.1
    return _prize(view, area) * (0.3 * (guards < 6) if guards else 0.6) if _threatened(view, area) else 0


def _threatened(view: View, area: str) -> bool:
    if view.turn == view.last_turn and not _still_to_move(view, view.them):
        return bool(view.at(area, view.them, "ground"))
    near = view.scenario.marches[area]
    reach = max((hq.level for hq in view.commands.values() if hq.side == view.them), default=0)
    return any(stack.domain == "ground" and near.get(stack.area, 9) <= reach for stack in view.stacks_of(view.them))


def _pull(view: View, stack: Seen, area: str) -> float:
    """Draws troops towards the prizes that are not yet theirs, and ships towards the enemy's or a beach."""
    scenario = view.scenario
    if stack.domain != "ground" and not any(ship in view.aboard.values() for ship in (p.id for p in stack.units)):
        return 0
    key = ("pull", stack.domain == "ground", area)
    if key not in view.memo:
        far = scenario.marches[area] if stack.domain == "ground" else scenario.distances[area]
        wanted = [goal for goal in scenario.map.areas if view.holders.get(goal) != view.us and goal in far]
        view.memo[key] = max(
            (_prize(view, goal) ** 0.5 - far[goal] for goal in wanted if _prize(view, goal)), default=0
        )
    return float(view.memo[key])


def _guards_a_leader(stack: Seen) -> bool:
    """Such a stack stays where it is. Only a heroic leader is any use at the front."""
    return any(piece.kind == "leader" and not piece.has("heroic") for piece in stack.units)


def _moves(view: View) -> Rated:
    orders: tuple[type[Order], ...] = (moving.Move, moving.Rail, moving.Airlift)
    for order in orders:
        for words in order.candidates(view) if not order.closed(view) else ():
            stack, area = view.stacks[words[0]], words[1]
            if not (pieces := stack.fighters) or "marched" in stack.marks or _guards_a_leader(stack):
                continue
            level = max(hq.level for hq in view.commands.values() if hq.mine)
            weight = min(sum(piece.strength for piece in pieces) / 8, 1) * (view.turn < view.last_turn)
            worth = _arrival(view, pieces, area, level) - POINT - view.contamination.get(area, 0)
            worth += weight * 0.6 * (_pull(view, stack, area) - _pull(view, stack, stack.area))
            alone = len(view.at(stack.area, view.us, "ground")) == 1 and stack.domain == "ground"
            if alone and _prize(view, stack.area) and _threatened(view, stack.area):
                worth -= _prize(view, stack.area) * 0.8
            if worth > -_FREE:
                yield worth, typed(order, words)


def _landings(view: View) -> Rated:
    for words in moving.Land.legal(view):
        if troops := [piece for piece in moving.Land.choosable(view, words) if piece.fights]:
            yield _arrival(view, troops, words[1], 2) + 0.5 * (view.turn > 1) - POINT / 2, typed(moving.Land, words)
