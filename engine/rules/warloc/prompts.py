"""What is wanted of a player now, with the buttons that do it."""

from collections.abc import Sequence
from typing import Literal

from engine.core.cards import Button, Card, Text, bold, card
from engine.core.refusal import counted, listed
from engine.core.ruleset import Status
from engine.rules.warloc import hexes, odds, tasking, words
from engine.rules.warloc.chart import Side
from engine.rules.warloc.missions import MISSIONS
from engine.rules.warloc.state import ARMS, Arm, Decision
from engine.rules.warloc.view import View

PHASE_TIMER = "phase"
DECISION_TIMER = "decision"
MOST_CHOICES = 18
"""Buttons for targets or hexes, which leaves a card room for the others."""

BOARD = Button(label="Board", command="board")
STEPS = {"air": 2, "fires": 2, "move": 3, "combat": 3, "plan": 4}
"""As rule 4.0 numbers them."""


def order(
    view: View,
    label: str,
    command: str,
    style: Literal["plain", "primary", "good", "danger"] = "plain",
    *,
    form: bool = False,
    confirmed: bool = False,
) -> Button:
    """A button that is good for this phase only."""
    return Button(label=label, command=command, prompt=view.phase_prompt, style=style, form=form, confirmed=confirmed)


def phase_buttons(view: View, arms: Sequence[Arm] = ARMS) -> list[Button]:
    back = [order(view, "Take back", "takeback")] if view.can_take_back else []
    match view.phase:
        case "setup":
            land = [order(view, "Place a unit", "place")] if "land" in arms else []
            air = [order(view, "Tasking order", "ato")] if "air" in arms else []
            return [order(view, "Ready", "done", "good"), *land, *air]
        case "air":
            pick = order(view, "Pick targets", "ato", "primary")
            return [pick, order(view, "Suggest targets", "suggest"), order(view, "Launch", "done", "good")]
        case "fires":
            return [order(view, "Pick a shot", "odds", "primary"), order(view, "End fires", "done", "good")]
        case "move":
            pick = order(view, "Pick a unit", "units", "primary")
            return [pick, order(view, "Type moves", "move"), *back, order(view, "End movement", "done", "good")]
        case "combat":
            return [order(view, "Pick an attack", "odds", "primary"), *back, order(view, "End combat", "done", "good")]
        case "plan":
            pick = order(view, "Change missions", "ato", "primary")
            return [pick, order(view, "Suggest missions", "suggest"), order(view, "Issue the order", "done", "good")]


def decision_buttons(view: View, decision: Decision) -> list[Button]:
    if decision.kind == "retreat":
        choices = [(f"Retreat to {view.chart.describe(at)}", f"retreat {hexes.label(at)}") for at in decision.hexes]
    else:
        choices = [(f"Advance to {view.chart.describe(decision.hexes[0])}", "advance"), ("Stay", "hold")]
    return [Button(label=label, command=command, prompt=view.prompt, style="primary") for label, command in choices]


def offers(view: View) -> list[Button]:
    viewer, buttons = view.viewer, list[Button]()
    owed = [arm for side, arm in view.awaited() if side == view.side and view.holds(side, arm)]
    if owed:
        buttons += decision_buttons(view, view.decision) if view.decision else phase_buttons(view, owed)
    if view.side:
        own = [Button(label="Units", command="units"), Button(label="Tasking order", command="ato")]
        buttons += [button for button in own if button.command not in [offered.command for offered in buttons]]
    if viewer.lead or viewer.chief:
        buttons.append(Button(label="Force the phase on", command="next", prompt=view.prompt))
    return buttons


def waiting_for(view: View) -> list[str]:
    return list(dict.fromkeys(person for command in view.awaited() for person in view.commanders[command]))


def status(view: View) -> Status:
    lines: list[Text] = [f"RED wins by entering {view.chart.objective.name} by the end of round {view.options.rounds}."]
    if view.decision:
        lines.append(_dilemma(view, view.decision))
    if out := sorted({*view.disabled, *view.captured}):
        lines.append(f"Out of action: {listed(out)}.")
    if view.side and (land := view.commanders[view.side, "land"]) != (air := view.commanders[view.side, "air"]):
        lines.append(f"Land: {listed(view.names[p] for p in land)}. Air: {listed(view.names[p] for p in air)}.")
    return Status(
        words.headline(view),
        turn=view.round,
        step=STEPS.get(view.phase),
        phase=view.decision.kind if view.decision else view.phase,
        timer=DECISION_TIMER if view.decision else PHASE_TIMER,
        waiting_for=waiting_for(view),
        lines=lines,
        owed=_owed(view),
    )


def _owed(view: View) -> str:
    if view.decision:
        return f"your decision on {view.decision.unit}'s {view.decision.kind}"
    return f"your {words.PHASES[view.phase]}"


def _dilemma(view: View, decision: Decision) -> str:
    key, attack = decision.unit, decision.attack
    if decision.kind == "advance":
        return f"{key} may advance into {view.chart.describe(decision.hexes[0])}."
    foe = attack.target if key == attack.unit else attack.unit
    ways = listed(map(view.chart.describe, decision.hexes), "or")
    return f"{key} lost its fight with {foe}, and must retreat to {ways}."


def decision_card(view: View, decision: Decision, mention: Text) -> Card:
    default = f"retreats to {hexes.label(decision.hexes[0])}"
    if decision.kind == "advance":
        default = "advances" if decision.unit == decision.attack.unit else "stays"
    return card(
        None,
        [mention, ": ", _dilemma(view, decision)],
        footer=f"If time runs out, it {default}.",
        buttons=[*decision_buttons(view, decision), BOARD],
        tone=view.owner(decision.unit),
    )


def phase_card(view: View, side: Side, mention: Text) -> Card:
    """`view` is the side's own."""
    lines: list[Text] = []
    match view.phase:
        case "setup":
            ask = "your forces stand ready as the scenario placed them. Press Ready, or change them first"
        case "air":
            ask, lines = "give your aircraft their targets, then launch them together", tasking_lines(view, side)
        case "fires":
            ask = f"{listed(odds.guns(view, side))} may fire"
        case "move":
            ask = "move your ground units. " + (
                "While any enemy unit is hidden, a move cannot be taken back"
                if view.unseen
                else "You can take moves back until the first attack"
            )
        case "combat" if not view.moving:
            ask = "movement is over. Each unit next to an enemy may attack once"
        case "combat":
            ask = f"{listed(dict.fromkeys(key for key, _ in odds.attacks_open(view, side)))} may attack"
        case "plan":
            ask, lines = f"set each aircraft's mission for round {view.round + 1}", tasking_lines(view, side)
    opening = [mention, ": ", ask, "."] if mention else f"{ask[0].upper()}{ask[1:]}."
    return card(words.headline(view), opening, *lines, buttons=[*phase_buttons(view), BOARD], tone=side)


def flying_now(view: View, side: Side) -> bool:
    return view.phase == "air" and view.active == side


def tasking_lines(view: View, side: Side) -> list[Text]:
    lines: list[Text] = []
    for key in view.aircraft_of(side) if flying_now(view, side) else tasking.plannable(view, side):
        duty = words.box(view.tasking.get(key))
        if flying_now(view, side):
            if key in view.sorties:
                duty = words.briefed(view, key, view.sorties[key])
            elif tasking.cannot_fly(view, key):
                duty = "still on patrol" if view.aircraft[key].station else "grounded"
            elif planned := view.tasking.get(key):
                lapsed = tasking.fault(view, key, planned) if planned.target else None
                duty = f"planned for {MISSIONS[planned.mission].title}, no target yet{f'. {lapsed}' if lapsed else ''}"
        lines.append([bold(key), f" {words.ratings(view, key)}: {duty}"])
    return lines


def tasking_card(view: View, side: Side, buttons: Sequence[Button]) -> Card:
    return card(
        f"{side.upper()}'s air tasking order",
        *tasking_lines(view, side) or ["No aircraft is free."],
        footer="Values are air-to-air / SEAD / air-to-ground / range. The enemy sees nothing until it is flown."
        + (" Chances suppose that each defender in sight takes the greatest threat." if view.sorties else ""),
        buttons=buttons,
        tone=side,
    )


def choices_card(view: View, side: Side, only: str = "") -> Card:
    """The shots or attacks that are open, the best first, each with its odds and a button."""
    firing = view.phase == "fires"
    pairs = odds.fires_open(view, side) if firing else odds.attacks_open(view, side)
    work_out = odds.indirect_fire if firing else odds.direct_fire
    fights = [(key, target, work_out(view, key, target)) for key, target in pairs if only in ("", key)]
    fights.sort(
        key=lambda fight: (-odds.chance_to_hit(fight[2]), view.chart.to_objective.get(view.hex_of(fight[1]), 0))
    )
    guns = list(dict.fromkeys(key for key, _, _ in fights))
    each = MOST_CHOICES if only or not firing else 2
    best = [fight for key in guns for fight in [fight for fight in fights if fight[0] == key][:each]]
    shown = (best if firing else fights)[: MOST_CHOICES - (len(guns) if firing and not only else 0)]
    lines: list[Text] = [[bold(f"{key} → {target}"), f" {words.forecast(view, fight)}"] for key, target, fight in shown]
    buttons = []
    if view.active == side and view.phase in ("fires", "move", "combat") and view.holds(side, "land"):
        verb = "fire" if firing else "attack"
        buttons = [
            order(view, words.short_odds(key, target, fight), f"{verb} {key} {target}", confirmed=view.phase != "move")
            for key, target, fight in shown
        ]
        if firing and not only:
            buttons += [order(view, f"{key}'s targets", f"unit {key}") for key in guns[:MOST_CHOICES]]
        if len(shown) < len(fights) and (only or not firing):
            buttons.append(order(view, "Another target", f"{verb} {only}".strip(), form=True))
        buttons += phase_buttons(view)[-1:]
    more = f"These are the likeliest {len(shown)} of {len(fights)}. " if len(shown) < len(fights) else ""
    nothing = "No gun has a target in range." if firing else "No unit that may attack is next to an enemy."
    return card(
        "Odds",
        *lines or [nothing],
        footer=f"{more}A button shows the chance to hit, and rolls when pressed." if lines and buttons else more,
        buttons=buttons,
        tone=side,
    )


def left_undone(view: View) -> str | None:
    """What ending the phase would pass over."""
    side = view.active
    if view.phase == "air":
        idle = [key for key in tasking.available(view, side) if key not in view.sorties]
        return f"{listed(idle)} will stay on the ground, having no target." if idle else None
    if view.phase == "fires" and (guns := {key for key, _ in odds.fires_open(view, side)}):
        return f"{counted(len(guns), 'unit')} could still fire: {listed(sorted(guns))}."
    return None
