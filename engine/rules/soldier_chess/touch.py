"""The game by touch: a unit, then its square. In planning, an enemy unit, then where it is expected."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from engine.core.touch import Tap, Touch, choice, one_of
from engine.rules.soldier_chess import orders, points, words
from engine.rules.soldier_chess.assault import assess
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.position import Move
from engine.rules.soldier_chess.state import TARGETS_EACH, Plan, Point
from engine.rules.soldier_chess.units import EMPTY, ENEMY, KINDS, SQUARES, Side, both_names
from engine.rules.soldier_chess.view import View, prompt_of

_OPENINGS = ("e2e4", "e7e5", "d2d4", "d7d5")


def touch_of(view: View) -> Touch:
    field, battle, side, plan = view.field, view.battle, view.side, view.plan
    idle = Touch(prompt=prompt_of(battle), kinds=("clock", "turn", "follow-up"))
    if side is None or plan is None or view.stage != "running":
        return idle
    idle.verbs = ("moves", "orders", "decision-point", "target")
    idle.aside = () if view.has_move and words.claim_of(field) else ("draw",)
    fails = " A capture is an assault, and can fail." if field.options.combat else ""
    goal = f"Checkmate the enemy's TOC, its king.{fails}"
    if battle.phase == "plan":
        hint = "Guess where the enemy will go: tap one of its units, then a square."
        taps = _guesses(field, side, plan)
        return replace(idle, taps=list(taps), hint="" if plan.ready else hint, goal=goal)
    opening = battle.turn == battle.last_turn - field.options.turns + 1 and (view.has_move or side == "black")
    idle.goal = goal if opening else ""
    if view.paused or not (view.has_move or view.may_follow_up):
        return idle
    step = view.for_staff
    tools = choice("Follow up" if view.may_follow_up else "Staff tools", says=words.staff_summary(step.field))
    staff = [*_strikes(step.field, side, plan), replace(tools, then=_staff(step))]
    if view.may_follow_up:
        return idle if view.against_computer else replace(idle, taps=staff, prompt=prompt_of(step.battle))
    if battle.phase == "follow-up":
        return replace(idle, taps=staff, hint="Give one order or strike one target, or end your move.")
    moves = field.moves()
    known = [move for move in moves if move.coordinates in _OPENINGS]
    best = min(known, key=lambda move: _OPENINGS.index(move.coordinates), default=moves[0])
    stuck = sorted(set(field.position.squares(side)) - {move.origin for move in moves})
    return replace(
        idle,
        taps=[*_units(field, moves, _move), *staff],
        hint=_hint(view),
        advice=_move(best) if opening else "",
        why_not={SQUARES[square]: _why_stuck(field, square) for square in stuck},
    )


def _why_stuck(field: Battlefield, square: int) -> str:
    legal = (move for move in field.legal() if move.origin == square)
    reasons = (field.hindrance(move, field.position.defender(move) is not None) for move in legal)
    return f"{next(filter(None, reasons), f'Your {field.label(square)} has no legal move')}."


def _move(move: Move) -> str:
    return f"move {words.typed_move(move)}"


def _hint(view: View) -> str:
    field = view.field
    news = [
        "Check!" if field.checked(field.side) else "",
        f"{ENEMY[field.side].upper()} offers a draw." if field.battle.draw_offer == ENEMY[field.side] else "",
        "Your extra move is in Staff tools." if view.plan and points.can_execute(field, view.plan) else "",
    ]
    return " ".join([*filter(None, news), "Tap a unit, then where it goes."])


def _units(field: Battlefield, moves: Sequence[Move], command: Callable[[Move], str]) -> list[Tap]:
    by_unit: dict[int, dict[int, list[Move]]] = {}
    for move in sorted(moves):
        by_unit.setdefault(move.origin, {}).setdefault(move.target, []).append(move)
    return [
        Tap(
            [SQUARES[origin]],
            label=both_names(field.position.board[origin]),
            says=f"Your {field.label(origin)}: where to?",
            then=[_square(field, ways, command) for ways in targets.values()],
        )
        for origin, targets in by_unit.items()
    ]


def _square(field: Battlefield, ways: Sequence[Move], command: Callable[[Move], str]) -> Tap:
    """Several ways lead to one square if a pawn is promoted there, or if artillery can also raid."""
    choices = [_way(field, move, command(move)) for move in ways]
    square, first = SQUARES[ways[0].target], choices[0]
    # An assault that fails in check loses the game, which a number on a square does not say.
    if len(choices) > 1 or (first.mark and field.checked(field.side)):
        return replace(first, spots=[square], command="", says=f"On {square}:", then=choices)
    return one_of(square, choices)


def _way(field: Battlefield, move: Move, command: str) -> Tap:
    # Only the move itself can assault in passing.
    occupied = field.position.board[move.target] != EMPTY
    defender = field.position.defender(move) if occupied or command.startswith("move") else None
    name = both_names(move.promotion).capitalize() if move.promotion else "Raid" if move.raid else "Assault"
    if defender is None or not field.options.combat:
        return choice(name, command=command, danger=defender is not None)
    assault = assess(field, move, defender)
    odds = words.odds_of(field, assault) + (" It ends where it began." if move.raid else "")
    return choice(name, command=command, mark=words.percent(assault.chance), about=odds, danger=True)


def _staff(view: View) -> list[Tap]:
    field = view.field
    if not field.options.staff:
        return []

    def tool(name: str, title: str, rule: str, moves: Sequence[Move]) -> Tap:
        return choice(title, says=rule, then=_units(field, moves, lambda move: orders.command_for(name, move)))

    open_orders = orders.open_orders(field).items()
    tools = [tool(name, orders.ORDERS[name].title, orders.ORDERS[name].rule, moves) for name, moves in open_orders]
    if view.plan and points.can_execute(field, view.plan):
        moves = orders.ways_to_carry_out(field, orders.DECISION_POINT)
        tools.insert(0, tool(orders.DECISION_POINT, "Extra move", "Make it before your own move.", moves))
    if field.battle.phase == "move":
        following = _units(field, field.moves(), lambda move: f"{_move(move)} follow-up=yes")
        tools.append(choice("Move, then follow up", says="Move now. One order or strike may follow.", then=following))
    if button := words.waiting_button(view):
        tools.append(choice(button.label, command=button.command))
    return tools


def _strikes(field: Battlefield, side: Side, plan: Plan) -> Iterator[Tap]:
    for number, target in enumerate(plan.targets, 1):
        if not points.why_not_struck(field, side, target):
            strike = choice("Strike", about=f"Destroys the {target.words}.", danger=True, command=f"strike {number}")
            yield Tap([SQUARES[target.square]], label=f"target {number}", danger=True, then=[strike])


def _guesses(field: Battlefield, side: Side, plan: Plan) -> Iterator[Tap]:
    enemies = field.position.squares(ENEMY[side])
    for kind, unit in KINDS.items():
        places = [Point(kind=kind, square=square) for square in range(64)]
        targets = [at for at in places if not points.flaw_in_target(field, side, at) and not at.is_among(plan.targets)]
        decisions = [at for at in places if not points.flaw_in_point(field, side, at)]
        # A tap on another enemy unit picks that one instead.
        beyond = [at for at in decisions if points.flaw_in_target(field, side, at) and at.square not in enemies]
        target, decide = f"target {unit.piece} {{1}}", f"decision-point {unit.piece}"
        aim = Tap(_squares(targets), "target", danger=True, command=target)
        if len(plan.targets) == TARGETS_EACH:
            swaps = [
                choice(f"Replace target {number}", about=old.words, command=f"{target} number={number}")
                for number, old in enumerate(plan.targets, 1)
            ]
            aim = replace(aim, command="", says=f"You have all {TARGETS_EACH} targets.", then=swaps)
        yield Tap(
            [SQUARES[square] for square in field.position.squares(ENEMY[side], kind)],
            label=f"enemy {both_names(kind)}",
            says="Your half sets a target: it is destroyed there. Theirs sets your decision point: an extra move."
            if targets
            else "If it gets there, you have an extra move.",
            then=[
                aim,
                Tap(_squares(beyond), "decision point", command=f"{decide} {{1}}"),
                choice("Decision point anywhere", then=[Tap(_squares(decisions), command=f"{decide} {{2}}")]),
            ],
        )


def _squares(places: Sequence[Point]) -> list[str]:
    return [SQUARES[point.square] for point in places]
