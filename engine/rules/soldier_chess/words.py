"""How the game puts things: odds, plans, the modules in play and what is to be done next."""

from collections.abc import Mapping

from engine.core.cards import Button, Card, Text, bold, card, code, italic
from engine.core.durations import spoken
from engine.core.refusal import counted, listed
from engine.rules.soldier_chess.assault import Assault, assault_in
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.endings import draw_claim
from engine.rules.soldier_chess.notation import algebraic
from engine.rules.soldier_chess.orders import DECISION_POINT, open_orders, staff_blocked
from engine.rules.soldier_chess.points import can_execute, why_not_struck
from engine.rules.soldier_chess.position import Move
from engine.rules.soldier_chess.scenario import MODULES, NO_SITUATIONS, Options
from engine.rules.soldier_chess.situations import CONDITIONS
from engine.rules.soldier_chess.state import TARGETS_EACH, Plan, Point
from engine.rules.soldier_chess.units import ENEMY, SIDES, SQUARES, Side, name_of
from engine.rules.soldier_chess.view import View, prompt_of

HOUSE_RULE = italic(" (house rule)")
RULES_BUTTON = Button(label="Rules", command="rules")
CREDIT = "Soldier Chess is Neil A. Garra's game, and his book is sold by The S2 Company."
MODULE_NAMES = dict(zip(MODULES, ("combat", "staff tools", "Murphy", "terrain", "situations"), strict=True))
_POINT_STATUS = {"set": "", "held": " (fire held)", "reached": " (reached)", "used": " (used)"}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


def sum_of(assault: Assault) -> str:
    """`power 3, flank attack +2, against 5`."""
    credits = "".join(f", {credit.name} {signed(credit.points)}" for credit in assault.credits)
    return f"power {assault.attack}{credits}{',' if credits else ''} against {assault.defence}"


def odds_of(field: Battlefield, assault: Assault) -> str:
    stakes = " If it fails, the TOC is still in check and the game is lost." if field.checked(field.side) else ""
    return (
        f"{percent(assault.chance)} to destroy the {field.label(assault.defender)}: {sum_of(assault)}."
        f"{stakes if assault.chance < 1 else ''}"
    )


def typed_move(move: Move) -> str:
    return f"{move.coordinates}{' raid=yes' if move.raid else ''}"


def assault_lines(field: Battlefield, moves: list[Move]) -> list[Text]:
    """The odds of each assault among these moves, the best first. What a pawn becomes does not change them."""
    distinct = {move._replace(promotion=""): move for move in reversed(moves)}
    assaults = [found for move in distinct.values() if (found := assault_in(field, move))]
    return [
        [code(algebraic(field.position, field.ground, assault.move, won=False)), f" {odds_of(field, assault)}"]
        for assault in sorted(assaults, key=lambda assault: -assault.chance)
    ]


def assault_list(field: Battlefield, moves: list[Move]) -> list[Text]:
    """Those odds under a heading, or nothing if no assault among the moves can fail."""
    odds = assault_lines(field, moves) if field.options.combat else []
    return [["Assaults", HOUSE_RULE, ":"], *odds] if odds else []


def modules_of(options: Options) -> dict[str, bool]:
    return {name: getattr(options, name) for name in MODULES}


def modules_in_words(modules: Mapping[str, bool]) -> str:
    return listed(MODULE_NAMES[name] for name, chosen in modules.items() if chosen) or "none, so this is chess"


def modules_in_play(field: Battlefield) -> str:
    return modules_in_words({**modules_of(field.options), "situations": field.situations != NO_SITUATIONS})


def condition_in_words(name: str) -> str:
    reach, credit = CONDITIONS[name]
    effects = []
    for limit in sorted(set(reach.values())):
        kinds = listed(name_of(kind) for kind, squares in reach.items() if squares == limit)
        effects.append(f"at most {limit} squares for {kinds}" if limit else f"the {kinds} is grounded")
    return "; ".join([*effects, *([f"assaults {signed(credit)}"] if credit else [])]) or "no effect"


def situation_lines(field: Battlefield) -> list[Text]:
    """What is out of the ordinary on this move."""
    lines: list[Text] = [bold("Check!")] if field.checked(field.side) else []
    for name in field.conditions:
        if CONDITIONS[name].reach:
            lines.append([f"{name.capitalize()}: {condition_in_words(name)}", HOUSE_RULE, "."])
    if field.truce and field.situations.truce:
        lines.append([f"Truce: no assaults until turn {field.situations.truce.last_turn + 1}", HOUSE_RULE, "."])
    if (repeats := max(field.battle.seen.values(), default=0)) >= 3:
        lines.append(f"A position has appeared {repeats} times. A fifth time draws the game.")
    if (quiet := field.position.quiet // 2) >= 65:
        lines.append(f"No unit has been destroyed and no pawn moved for {quiet} turns. At 75 the game is drawn.")
    if field.battle.draw_offer:
        lines.append(f"{field.battle.draw_offer.upper()} offers a draw.")
    return lines


def clocks(field: Battlefield) -> str:
    """The clock that is stopped; the running one is the card's countdown."""
    waiting = ENEMY[field.side]
    return f"{waiting.upper()} has {spoken(field.battle.brigades[waiting].seconds)}." if field.options.clock else ""


def claim_of(field: Battlefield) -> str | None:
    if field.battle.phase != "move":
        return None
    return draw_claim(field.position, field.ground, field.battle.seen, field.moves())


def move_buttons(field: Battlefield) -> list[Button]:
    """For the side whose move it is, from public facts alone."""
    prompt = prompt_of(field.battle)
    staff = [Button(label="Staff tools", command="orders", prompt=prompt)] if field.options.staff else []
    if field.battle.phase == "follow-up":
        return [*staff, Button(label="End my move", command="done", prompt=prompt, style="primary")]
    offered = field.battle.draw_offer == ENEMY[field.side]
    draw = "Accept the draw" if offered else "Claim a draw" if claim_of(field) else "Offer a draw"
    return [
        Button(label="Move", command="moves", prompt=prompt, style="primary"),
        *staff,
        Button(label=draw, command="draw", prompt=prompt),
        Button(label="Resign", command="resign", style="danger"),
    ]


def follow_up_button(field: Battlefield) -> Button | None:
    """For the side that has just moved, while it could still give an order."""
    if field.battle.follow_up is None or not open_orders(step := field.in_follow_up()):
        return None
    return Button(label=f"Follow up as {step.side.upper()}", command="orders", prompt=prompt_of(step.battle))


def follow_up_line(field: Battlefield) -> str:
    return f"{ENEMY[field.side].upper()} may still give one order, until {field.side.upper()} acts."


def waiting_button(view: View) -> Button | None:
    """Sets or lifts the standing order that makes a computer wait for a follow-up."""
    if not (view.side and view.against_computer):
        return None
    if view.battle.brigades[view.side].always_follows_up:
        return Button(label="Stop waiting after my moves", command="follow-up no")
    return Button(label="Wait after each of my moves", command="follow-up yes")


def plan_buttons(view: View) -> list[Button]:
    """What the viewer can do with their own secrets."""
    view = view.for_staff
    field, side, plan = view.field, view.side, view.plan
    if side is None or plan is None or view.stage != "running":
        return []
    if view.battle.phase == "plan":
        return _planning_buttons(plan)
    prompt, buttons = prompt_of(view.battle), []
    if view.has_move and can_execute(field, plan):
        command = f"orders {DECISION_POINT}"
        buttons.append(Button(label="Execute the decision point", command=command, prompt=prompt, style="good"))
    for number, target in enumerate(plan.targets, 1):
        square = SQUARES[target.square]
        if view.has_move and not why_not_struck(field, side, target):
            buttons.append(Button(label=f"Strike {square}", command=f"strike {number}", prompt=prompt, style="good"))
        if target.status == "set":
            buttons.append(Button(label=f"Hold fire on target {number}", command=f"hold-fire {number}"))
        elif target.status == "held":
            buttons.append(Button(label=f"Release target {number}", command=f"release-fire {number}"))
    return buttons


def _planning_buttons(plan: Plan) -> list[Button]:
    complete = plan.decision_point is not None and len(plan.targets) == TARGETS_EACH
    decision = f"{'Change' if plan.decision_point else 'Set'} the decision point"
    commands = [(decision, "decision-point")]
    commands += [(f"Change target {number}", f"target number={number}") for number in range(1, len(plan.targets) + 1)]
    commands += [("Add a target", "target")] if len(plan.targets) < TARGETS_EACH else []
    buttons = [Button(label=label, command=command, prompt="plan") for label, command in commands]
    ready = Button(
        label="Ready" if complete else "Let my staff finish it", command="ready", prompt="plan", style="good"
    )
    return buttons if plan.ready else [*buttons, ready]


def _point(point: Point) -> str:
    return point.words + _POINT_STATUS[point.status]


def plan_fields(plan: Plan) -> list[tuple[str, Text]]:
    return [
        ("Decision point", _point(plan.decision_point) if plan.decision_point else "Not set"),
        ("Targets", "\n".join(f"{n}. {_point(target)}" for n, target in enumerate(plan.targets, 1)) or "None set"),
    ]


def plan_card(view: View, side: Side) -> Card:
    plan, planning = view.plans[side], view.battle.phase == "plan" and view.side == side
    guide: list[Text] = [
        "Guess where the enemy will go: name a kind of unit and a square.",
        ["If it reaches your decision point, you get an extra move", HOUSE_RULE, "."],
        [f"If it reaches one of your {TARGETS_EACH} targets, in your own half, it is destroyed", HOUSE_RULE, "."],
    ]
    blank = planning and plan.decision_point is None and not plan.targets
    return card(
        f"{side.upper()}'s secret plan",
        *(guide if blank else ()),
        fields=() if blank else plan_fields(plan),
        footer="The battle begins when both sides are ready." if planning else None,
        buttons=plan_buttons(view) if view.side == side else (),
        tone=side,
    )


def staff_summary(field: Battlefield) -> str:
    return staff_blocked(field, field.side) or f"You have {counted(field.brigade.orders_left, 'order')} left."


def losses(field: Battlefield) -> list[Text]:
    lost = {side: [name_of(unit) for unit in field.battle.brigades[side].lost] for side in SIDES}
    return [
        f"{side.upper()} has lost: {', '.join(f'{names.count(name)} {name}' for name in dict.fromkeys(names))}."
        for side, names in lost.items()
        if names
    ]
