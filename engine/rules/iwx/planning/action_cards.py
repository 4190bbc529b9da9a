"""An action's card, in its team's room and in control: one card, edited in place."""

from engine.core import notices
from engine.core.cards import Button, Card, Text, card, numbered, said
from engine.core.refusal import counted, listed
from engine.rules.iwx.sequence import MOST_ARGUMENTS
from engine.rules.iwx.state import Action, Plan, Standing
from engine.rules.iwx.view import IwxPlay

ELEMENTS = {
    "audience": "Audience",
    "location": "Location",
    "effect": "Effect",
    "purpose": "Purpose",
    "capabilities": "Capabilities",
    "success": "If it works",
    "failure": "If it fails",
    "assessment": "Assessment",
}
STANDING_WORDS: dict[Standing, str] = {
    "draft": "draft",
    "adjusting": "to be adjusted",
    "approved": "approved",
    "deferred": "not this turn",
    "rejected": "rejected",
}


def plan_fields(plan: Plan, adjustment: str) -> list[tuple[str, Text]]:
    return [
        *((label, said(getattr(plan, element))) for element, label in ELEMENTS.items()),
        ("Reasons", numbered(plan.reasons)),
        ("Adjustment", said(adjustment)),
    ]


def still_missing(plan: Plan) -> list[str]:
    """The S3's checklist (rulebook 2.3.4.1). A mock-up is needed only if the action has a product."""
    gaps = [element for element in ELEMENTS if not getattr(plan, element)]
    short = MOST_ARGUMENTS - len(plan.reasons)
    return [*gaps, *([counted(short, "more reason" if plan.reasons else "reason")] if short > 0 else [])]


def verdict_buttons(action: Action, prompt: str) -> list[Button]:
    return [
        Button(label=f"Approve {action.id}", command=f"approve {action.id}", prompt=prompt, style="good"),
        Button(label="Approve with changes", command=f"approve {action.id}", prompt=prompt, form=True),
        Button(label="Not this turn", command=f"defer {action.id}", prompt=prompt, form=True),
        Button(label="Reject", command=f"reject {action.id}", prompt=prompt, form=True, style="danger"),
    ]


def team_buttons(action: Action) -> list[Button]:
    if action.standing == "rejected" or action.hearing:
        return []
    fixed = action.standing == "approved" and not action.adjustment
    buttons = [] if fixed else [Button(label=f"Edit {action.id}", command=f"edit {action.id}", style="primary")]
    if len(action.plan.reasons) > MOST_ARGUMENTS:
        buttons.append(Button(label="Pick three reasons", command=f"pick {action.id}"))
    return [*buttons, Button(label="Withdraw", command=f"withdraw {action.id}")]


def action_card(play: IwxPlay, action: Action, buttons: list[Button]) -> Card:
    gaps = still_missing(action.plan) if action.standing != "rejected" else []
    return card(
        [f"{action.id} ({STANDING_WORDS[action.standing]}): ", said(action.plan.title)],
        fields=[
            ("Presenter", play.table.who(action.presenter)),
            *plan_fields(action.plan, action.adjustment),
            ("Reasons to present", listed(map(str, action.picked))),
            ("Mock-ups", said(listed(mock_up.name for mock_up in action.plan.mock_ups))),
            ("S3's remark", said(action.remark)),
            ("Still missing", listed(gaps)),
        ],
        buttons=buttons,
        tone=action.side,
    )


def show_team(play: IwxPlay, action: Action, content: Card | None = None) -> None:
    content = content or action_card(play, action, team_buttons(action))
    play.post(
        notices.side(action.side), content, "action", {"id": action.id}, key=f"{action.id}.{max(play.state.turn, 1)}"
    )


def show_control(play: IwxPlay, action: Action, content: Card | None = None) -> None:
    """Step 3 gets a card of its own, so that the verdict buttons are at the foot of the room."""
    state = play.state
    undecided = state.step == 3 and action.standing in ("draft", "adjusting")
    change = [Button(label="Change the verdict", command=f"verdict {action.id}", prompt=str(state.turn))]
    buttons = verdict_buttons(action, state.prompt()) if undecided else change if state.step in (3, 4) else []
    key = f"{action.id}.{max(state.turn, 1)}{'.s3' if state.step >= 3 else ''}"
    play.post(notices.CONTROL, content or action_card(play, action, buttons), "action", {"id": action.id}, key=key)


def show(play: IwxPlay, action: Action, content: Card | None = None) -> None:
    show_team(play, action, content)
    show_control(play, action, content)
