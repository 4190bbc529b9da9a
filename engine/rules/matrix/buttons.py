"""What each seat can press in each step."""

from typing import Literal

from engine.core.cards import Button
from engine.parts.facilitated.rules import shared_offers
from engine.parts.facilitated.verbs import LEADERS, UMPIRES
from engine.rules.matrix.methods import GRADES, USUAL_ESTIMATES
from engine.rules.matrix.state import UNSETTLED, Argument, Phase
from engine.rules.matrix.view import View

Style = Literal["plain", "primary", "good", "danger"]


def _press(label: str, command: str, style: Style = "plain") -> Button:
    return Button(label=label, command=command, style=style)


def _form(label: str, command: str, style: Style = "plain") -> Button:
    return Button(label=label, command=command, style=style, form=True)


def at(prompt: str, buttons: list[Button]) -> list[Button]:
    return [button.model_copy(update={"prompt": prompt}) for button in buttons]


ARGUE, PASS = _form("Make our argument", "propose", "primary"), _press("Pass", "pass")
EDIT = _form("Edit our argument", "edit")
ROLL = _press("Roll", "roll", "primary")
SECOND_CHANCE = [_press("Spend a chit to reroll", "roll", "primary"), _press("Accept the failure", "done")]
READY = _press("Ready to go on", "done", "primary")
JUDGE = _form("Judge the objectives", "judge", "primary")
_REASONS = [_form("Reason for", "pro", "good"), _form("Reason against", "con", "danger")]
_VOTES = [_press("Vote yes", "ballot yes", "primary"), _press("Vote no", "ballot no", "primary")]
_ESTIMATES = [_press(f"{percent}%", f"estimate {percent}", "primary") for percent in USUAL_ESTIMATES]
_RULINGS = [_form("It succeeds", "adjudicate success", "good"), _form("It fails", "adjudicate failure", "danger")]
_OTHERWISE = _form("Another method", "announce")
_END = _form("End the game", "end")
_NARRATE = _form("Tell what happens", "narrate")


def for_everyone(phase: Phase, argument: Argument) -> list[Button]:
    """The buttons on an argument's card."""
    answers = {"estimate": _ESTIMATES, "vote": _VOTES}.get(argument.method, [])
    if phase == "reasons":
        return [*_REASONS, *(answers or [_press("Nothing to add", "done")])]
    return {"sealed": answers, "roll": [ROLL], "reroll": SECOND_CHANCE}.get(phase, [])


def _for_a_player(view: View) -> list[Button]:
    side, argument = str(view.viewer.side), view.argument
    prepare = [] if side in view.sealed else [_form("Prepare our next argument", "edit")]
    match view.phase:
        case "argue" if view.has_the_floor:
            return [ARGUE, PASS]
        case "write":
            return [EDIT if side in view.drafts else ARGUE, PASS]
        case "reasons" | "sealed" if argument:
            if view.has_the_floor and argument.method != "estimate":
                return [_REASONS[0], EDIT] if view.phase == "reasons" else []
            buttons = for_everyone(view.phase, argument)
            if argument.method == "estimate" and view.phase == "reasons":
                # A reminder shows only the first few, so they must be enough to answer with.
                return [_form("Give my estimate", "estimate", "primary"), *_REASONS, *[EDIT] * view.has_the_floor]
            return [button for button in buttons if button.command != "done" or side not in view.done]
        case "roll" | "reroll" if argument and view.has_the_floor:
            return for_everyone(view.phase, argument)
        case "summing-up" if not view.umpired and side not in view.done:
            return [READY, *prepare]
        case "judging":
            return [JUDGE] if view.players_judge else []
        case _:
            return prepare


def _closing_the_reasons(argument: Argument) -> list[Button]:
    unopposed = [] if argument.weight(pro=False) else [_press("Succeeds unopposed", "adjudicate success", "good")]
    weigh = [_form("Strike or double a reason", "weigh")] if argument.reasons else []
    match argument.method:
        case "pros-cons":
            return [_press("Close the reasons", "announce", "primary"), *unopposed, *weigh]
        case "three-reasons":
            grades = [_press(grade.replace("-", " ").capitalize(), f"announce grade={grade}") for grade in GRADES]
            return [*grades, *unopposed]
        case "umpire":
            return _RULINGS
        case _:
            return [_press("Close the reasons", "announce"), *unopposed]


def for_the_umpire(view: View) -> list[Button]:
    argument, name = view.argument, view.sides[view.floor].name[:40] if view.floor else ""
    match view.phase:
        case "argue":
            return [_form(f"Argue for {name}", "propose"), _press("Pass over them", "next")]
        case "write":
            return [_press("Close the writing", "next"), _form("Argue for a side", "propose")]
        case "reasons" if argument:
            return [*_closing_the_reasons(argument), _OTHERWISE]
        case "sealed":
            return [_press("Do not wait for the rest", "next"), _OTHERWISE]
        case "ruling":
            return [*_RULINGS, _OTHERWISE]
        case "roll":
            return [_press("Roll for them", "roll"), _OTHERWISE]
        case "reroll":
            return [_press("Let the failure stand", "next")]
        case "result":
            return [_press("Next", "next", "primary"), _NARRATE]
        case "summing-up":
            onward = "Next turn" if view.turn < view.turns else "On to the end"
            return [_form("Sum up", "narrate"), _press(onward, "next", "primary"), *[_END] * view.viewer.chief]
        case _:
            return [JUDGE, _press("End without waiting" if view.players_judge else "End without judging", "next")]


def offers(view: View) -> list[Button]:
    if UMPIRES.admits(view.viewer):
        own = for_the_umpire(view)
    else:
        own = _for_a_player(view) if view.viewer.side else []
        own += [_press("Move the game on", "next")] if view.viewer.lead and not view.umpired else []
    can_trigger = view.secrets and view.phase != "judging" and (UMPIRES.admits(view.viewer) or not view.umpired)
    trigger = [_form("Trigger a secret argument", "trigger")] if can_trigger else []
    if UMPIRES.admits(view.viewer) and view.phase in UNSETTLED:
        # Tracks, fights and changes follow from a result. Until then they are in the menu.
        questions = [button for button in shared_offers(view) if button.command == "answer"]
        return [*at(view.prompt, own), *trigger, *questions]
    rulings = [_press("Fights and more", "rulings")] if may_rule(view) else []
    if may_rule(view) and view.viewer.side and view.tracks.rows:
        rulings.insert(0, _form("Move a track", "track"))
    return [*at(view.prompt, own), *trigger, *shared_offers(view), *rulings]


def may_rule(view: View) -> bool:
    """With no umpire, the lead enters what the table has agreed."""
    return UMPIRES.admits(view.viewer) or (LEADERS.admits(view.viewer) and not view.umpired)
