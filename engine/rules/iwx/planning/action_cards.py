"""An action's card, in its team's room and in control: one card, edited in place."""

from engine.core import notices
from engine.core.cards import Button, Card, Text, card, numbered, said
from engine.core.refusal import counted, listed
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.outcomes import SUCCESSES, Result
from engine.rules.iwx.planning import assets, higher_echelons
from engine.rules.iwx.planning.action import Action, Plan, Standing, changes_in
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.sequence import MOST_ARGUMENTS
from engine.rules.iwx.state import State
from engine.rules.iwx.view import IwxPlay, awaiting_verdict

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
DETAILS = ("location", "purpose", "capabilities", "success", "failure", "assessment")
"""The elements that the first form leaves for later."""
CHECKLIST = {
    "Audience and location": ("audience", "location"),
    "Effect": ("effect",),
    "Purpose": ("purpose",),
    "Capabilities": ("capabilities",),
    "Mock-ups, if it has a product": ("mock_ups",),
    "If it works and if it fails": ("success", "failure"),
    "Assessment": ("assessment",),
    "Three reasons": ("reasons",),
}
"""Rulebook 2.3.4.1: the S3's eight points, and the elements that meet each."""
STANDING_WORDS: dict[Standing, str] = {
    "draft": "draft",
    "adjusting": "to be adjusted",
    "approved": "approved",
    "deferred": "not this turn",
    "rejected": "rejected",
    "resolved": "resolved in private",
    "delayed": "awaiting its roll",
}


def plan_fields(plan: Plan, adjustment: str) -> list[tuple[str, Text]]:
    texts = {element: getattr(plan, element) for element in ELEMENTS}
    texts["capabilities"] = "\n".join(filter(None, [", ".join(plan.assets), plan.capabilities]))
    return [
        *((label, said(texts[element])) for element, label in ELEMENTS.items()),
        ("Reasons", numbered(plan.reasons)),
        ("Adjustment", said(adjustment)),
    ]


def history_words(ongoing: bool, earlier: Result | None) -> str | None:
    how = "Continuing" if ongoing else "A new attempt"
    return f"{how}. Last time: {STATE_WORDS[earlier]}." if earlier else "Continuing." if ongoing else None


def _has(plan: Plan, element: str) -> bool:
    if element == "reasons":
        return len(plan.reasons) >= MOST_ARGUMENTS
    return bool(getattr(plan, element) or (element == "capabilities" and plan.assets))


def still_missing(plan: Plan) -> list[str]:
    """A mock-up is needed only if the action has a product, which is the S3's to judge."""
    gaps = [label.lower() for element, label in ELEMENTS.items() if not _has(plan, element)]
    short = MOST_ARGUMENTS - len(plan.reasons)
    return [*gaps, *([counted(short, "more reason" if plan.reasons else "reason")] if short > 0 else [])]


def unmet_points(plan: Plan) -> list[str]:
    """Those of the S3's eight points for which the plan has too little."""
    return [point for point, parts in CHECKLIST.items() if not all(_has(plan, part) for part in parts)]


def no_go_words(action: Action) -> str:
    return "; ".join(point.lower() for number, point in enumerate(CHECKLIST, 1) if number in action.no_go)


def _checklist(action: Action) -> str:
    return "\n".join(
        f"{number}. {point}: {'given' if all(_has(action.plan, part) for part in parts) else 'missing'}"
        + (", no-go" if number in action.no_go else "")
        for number, (point, parts) in enumerate(CHECKLIST.items(), 1)
    )


def verdict_buttons(action: Action, prompt: str) -> list[Button]:
    same = Button(label="Approve as the same action", command=f"approve {action.id} same=yes", prompt=prompt)
    return [
        Button(label=f"Approve {action.id}", command=f"approve {action.id}", prompt=prompt, style="good"),
        *([same] if action.rewritten else []),
        Button(label="Approve with changes", command=f"approve {action.id}", prompt=prompt, form=True),
        Button(label="Not this turn", command=f"defer {action.id}", prompt=prompt, form=True),
        Button(label="Reject", command=f"reject {action.id}", prompt=prompt, form=True, style="danger"),
        Button(label="Mark the checklist", command=f"checklist {action.id}", prompt=prompt),
        Button(label="Ask a higher echelon", command=f"echelon {action.id}", prompt=prompt),
    ]


def _preparation_buttons(action: Action, prompt: str) -> list[Button]:
    """Rulebook 2.3.4.4: what the back room does with an approved action."""
    return [
        Button(label="Draft a scoresheet", command=f"score action={action.id}", prompt=prompt, form=True),
        Button(label="Prepare its narration", command=f"story action={action.id}", prompt=prompt),
        Button(label="Pair it head to head", command=f"oppose {action.id}", prompt=prompt),
    ]


def edit_buttons(action: Action) -> list[Button]:
    if action.standing == "rejected" or action.fixed or (action.standing == "approved" and not action.adjustment):
        return []
    edit = Button(label=f"Edit {action.id}", command=f"edit {action.id}")
    if all(_has(action.plan, element) for element in DETAILS):
        return [edit.model_copy(update={"style": "primary"})]
    return [edit, Button(label=f"Add details to {action.id}", command=f"details {action.id}", style="primary")]


def team_buttons(action: Action) -> list[Button]:
    if action.standing == "rejected" or action.fixed:
        return []
    if buttons := edit_buttons(action):
        buttons.append(Button(label="Pick capabilities", command=f"use {action.id}"))
    if len(action.plan.reasons) > MOST_ARGUMENTS:
        buttons.append(Button(label="Pick three reasons", command=f"pick {action.id}"))
    return [*buttons, Button(label="Withdraw", command=f"withdraw {action.id}")]


def team_order(state: State, side: Side) -> list[Action]:
    """The side's actions that are still to be presented this turn, in the order in which they would be."""
    drafts = awaiting_verdict(list(state.actions.values()), max(state.turn, 1)) if state.step < 4 else []
    waiting = [*(state.actions[action] for action in state.approved), *drafts]
    return sorted((one for one in waiting if one.side == side and not one.fixed), key=lambda one: one.precedence)


def _to_put_first(state: State, action: Action) -> list[Button]:
    order = [one.id for one in team_order(state, action.side) if one.ongoing == action.ongoing]
    if action.id not in order[1:] or state.hearings:
        return []
    return [Button(label=f"Present {action.id} first", command=f"order {action.id}", prompt=str(state.turn or ""))]


def _as_it_was(action: Action) -> list[tuple[str, Text]]:
    """Old beside new, for the S3 to say whether it is the same action."""
    if not (action.rewritten and action.original):
        return []
    was = action.original.plan
    return [(f"Its {part} was", said(getattr(was, part) or "(none)")) for part in changes_in(was, action.plan)]


def _card(play: IwxPlay, action: Action, buttons: list[Button], *more: tuple[str, Text]) -> Card:
    later = f" for turn {action.turn}" if action.turn > max(play.state.turn, 1) else ""
    case = next((case for case in play.state.cases if case.key == action.hearing), None)
    earlier = case.earlier if case and case.level else action.level
    return card(
        [f"{action.id} ({STANDING_WORDS[action.standing]}{later}): ", said(action.plan.title)],
        history_words(action.ongoing, earlier) if action.standing != "resolved" else None,
        "Rewritten, so it counts as a new action, unless the S3 rules it the same." if action.rewritten else None,
        f"It is {case.label} in the engagement room." if case else None,
        "Secret: the enemy would not know of it." if action.secret else None,
        fields=[
            ("Presenter", play.table.who(action.presenter)),
            *plan_fields(action.plan, action.adjustment),
            *_as_it_was(action),
            ("Reasons to present", listed(map(str, action.picked))),
            ("Mock-ups", said(listed(mock_up.name for mock_up in action.plan.mock_ups))),
            ("Higher echelon", action.echelon or higher_echelons.warning(play, action)),
            ("S3's remark", said(action.remark)),
            *more,
        ],
        buttons=buttons,
        tone=action.side,
    )


def _gaps(action: Action) -> list[tuple[str, Text]]:
    gaps = still_missing(action.plan) if action.standing != "rejected" else []
    return [("No-go", no_go_words(action)), ("Still missing", listed(gaps))]


def control_card(play: IwxPlay, action: Action, buttons: list[Button]) -> Card:
    ruling = any(button.command.startswith("approve") for button in buttons)
    in_play = action.standing in ("draft", "adjusting", "approved")
    conflicts = said("\n".join(assets.conflicts(play, action))) if in_play else None
    checks = [("Checklist", _checklist(action))] if ruling else _gaps(action)
    return _card(play, action, buttons, ("Resources", conflicts), *checks)


def _team_card(play: IwxPlay, action: Action) -> Card:
    return _card(play, action, [*team_buttons(action), *_to_put_first(play.state, action)], *_gaps(action))


def show_places(play: IwxPlay, side: Side) -> None:
    """The team's order has changed, and with it which of its cards offer to go first."""
    for action in team_order(play.state, side) if play.watched else ():
        play.amend(notices.side(side), _key(play, action), _team_card(play, action))


def _show_team(play: IwxPlay, action: Action, content: Card | None) -> None:
    content = content or _team_card(play, action)
    play.post(notices.side(action.side), content, "action", {"id": action.id}, key=_key(play, action))


def _key(play: IwxPlay, action: Action, *, for_a_verdict: bool = False) -> str:
    return f"{action.id}.{max(play.state.turn, 1)}{'.s3' if for_a_verdict else ''}"


def show_control(play: IwxPlay, action: Action, content: Card | None = None) -> None:
    state, buttons = play.state, list[Button]()
    if state.step == 3 and action.standing in ("draft", "adjusting"):
        buttons = verdict_buttons(action, state.prompt())
    elif state.step in (3, 4) and not action.fixed:
        buttons = _preparation_buttons(action, str(state.turn)) if action.standing == "approved" else []
        buttons.append(Button(label="Change the verdict", command=f"verdict {action.id}", prompt=str(state.turn)))
    key = _key(play, action, for_a_verdict=state.step >= 3)
    play.post(notices.CONTROL, content or control_card(play, action, buttons), "action", {"id": action.id}, key=key)


def bring_down(play: IwxPlay, action: Action) -> None:
    """When planning is over, control's card moves to the foot of its room."""
    play.spend(notices.CONTROL, _key(play, action))
    show_control(play, action)


def put_away(play: IwxPlay, action: Action) -> None:
    """It has been opened, or its turn is over, so its cards offer nothing more."""
    if play.watched:
        content = _card(play, action, [])
        play.amend(notices.side(action.side), _key(play, action), content)
        play.amend(notices.CONTROL, _key(play, action, for_a_verdict=True), content)


def product_button(action_id: str) -> Button:
    return Button(label=f"Publish {action_id}'s product", command=f"publish action={action_id}", form=True)


def offer_product(play: IwxPlay, action: Action) -> None:
    """The team's card has the button from the action's success until its product is published."""
    if play.watched:
        earned = action.level in SUCCESSES and action.id not in play.game.press.products
        content = _card(play, action, [product_button(action.id)] if earned else [])
        play.amend(notices.side(action.side), _key(play, action), content)


def show(play: IwxPlay, action: Action, content: Card | None = None) -> None:
    _show_team(play, action, content)
    show_control(play, action, content)


def show_rivals_for_assets(play: IwxPlay, action: Action) -> None:
    """A double booking shows on both cards."""
    rivals = {other.id: other for tool in assets.drawn_on(play, action) for other in assets.sharing(play, action, tool)}
    for other in rivals.values():
        if not other.fixed:
            show_control(play, other)


def record(play: IwxPlay, action: Action, what: str) -> None:
    news = [play.table.who(play.me), f" {what} {action.id}: ", said(action.plan.title)]
    entry = card(None, news, fields=plan_fields(action.plan, ""), attachments=play.attachments)
    data = action.model_dump(mode="json", include={"id", "presenter", "plan", "secret", "ongoing"})
    data["presenter_name"] = play.table.name_of(action.presenter)
    play.record(notices.side(action.side), entry, f"action-{what}", data)
