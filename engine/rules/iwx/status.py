"""Where the game stands and what a viewer can do, worked out from their view alone."""

from engine.core.cards import Button, Text, bold, said
from engine.core.refusal import counted, listed
from engine.core.ruleset import Status
from engine.rules.iwx import action_cards, debate, judging, narration, running_order, steps
from engine.rules.iwx.sequence import STEP_TIMER
from engine.rules.iwx.state import Hearing
from engine.rules.iwx.verdicts import awaiting_verdict
from engine.rules.iwx.view import View

_AFTER_THE_DEBATE = {"scoring": "the judges are scoring", "roll": "waiting for the roll"}


def status(view: View) -> Status:
    hearing = view.hearing
    lines: list[Text] = []
    if hearing:
        doing = hearing.timed.words if hearing.timed else _AFTER_THE_DEBATE.get(hearing.phase)
        lines.append(
            [bold(hearing.label), " ", said(hearing.plan.title), f": {doing or narration.result_words(hearing)}"]
        )
    if view.step == 4:
        lines.append(f"Still to come: {', '.join(side.upper() for side in view.to_come) or 'nothing'}.")
    if view.step <= 3:
        lines += [f"{side.upper()} is ready." for side, ready in view.ready.items() if ready]
        lines += [
            [bold(action.id), " ", said(action.plan.title[:80]), f" ({action_cards.STANDING_WORDS[action.standing]})"]
            for action in view.actions
        ]
    return Status(
        headline=steps.heading(view.turn, view.step).replace(",", f" of {view.turns},", 1),
        turn=view.turn,
        step=view.step,
        phase=hearing.phase if hearing else None,
        timer=hearing.timer if hearing else STEP_TIMER,
        waiting_for=_as_known(view, _awaited(view)),
        lines=lines,
    )


def _awaited(view: View) -> list[str]:
    hearing = view.hearing
    awaited: list[str] = []
    if view.step in (1, 2):
        awaited = [person for side, ready in view.ready.items() if not ready for person in view.teams[side]]
    elif view.step == 3:
        awaited = [s3 for action in awaiting_verdict(view.actions) for s3 in view.s3s[action.side]]
    elif view.roll_off and view.roll_off.open:
        awaited = view.teams[view.roll_off.winner]
    elif hearing and hearing.timed:
        awaited = debate.floor_holders(hearing, view.teams)
    elif hearing and hearing.phase == "scoring":
        awaited = [judge for judge in view.judges if judge not in view.scored]
    elif hearing and hearing.phase == "roll":
        awaited = [hearing.presenter]
    elif hearing and not hearing.narration:
        awaited = view.narrators
    return list(dict.fromkeys(awaited)) or [view.lead]


def _as_known(view: View, awaited: list[str]) -> list[str]:
    """A player is told only of teammates, and of whoever publicly has the floor."""
    if view.viewer.control:
        return awaited
    hearing = view.hearing
    speaking = hearing and (hearing.phase == "roll" or (hearing.timed and not hearing.timed.preparing))
    public = [hearing.presenter, hearing.spokesperson] if hearing and speaking else []
    return [person for person in awaited if person in public or (view.side and person in view.teams[view.side])]


def offers(view: View) -> list[Button]:
    return (
        _player_offers(view)
        + _control_offers(view)
        + (_next_buttons(view) if view.viewer.lead or view.viewer.chief else [])
    )


def _player_offers(view: View) -> list[Button]:
    side, hearing, me = view.side, view.hearing, view.viewer.person
    if side is None:
        return []
    buttons: list[Button] = []
    if view.roll_off and view.roll_off.open and view.roll_off.winner == side:
        buttons += running_order.choice_buttons(f"{view.prompt}.{running_order.CHOOSING}")
    if hearing and hearing.timed and me in debate.floor_holders(hearing, view.teams):
        buttons += debate.floor_buttons(hearing, hearing.timed, view.prompt)
    if hearing and hearing.phase == "roll" and me == hearing.presenter:
        buttons.append(judging.roll_button(hearing, view.prompt))
    buttons.append(steps.PROPOSE if view.step <= 3 else steps.PROPOSE.model_copy(update={"style": "plain"}))
    if view.step in (1, 2) and not view.ready[side]:
        buttons.append(steps.ready_button(view.prompt))
    edits = [button for action in view.actions for button in action_cards.team_buttons(action)]
    return buttons + [button for button in edits if button.command.startswith("edit")]


def _control_offers(view: View) -> list[Button]:
    viewer, hearing = view.viewer, view.hearing
    buttons: list[Button] = []
    for action in awaiting_verdict(view.actions)[:5] if view.step == 3 else ():
        if viewer.holds(f"s3-{action.side}"):
            buttons.append(action_cards.verdict_buttons(action, view.prompt)[0])
            buttons.append(Button(label=f"Rule on {action.id}", command=f"verdict {action.id}", prompt=view.prompt))
    if hearing and viewer.control:
        buttons += _hearing_offers(view, hearing)
    if view.step == 5 and viewer.holds("narrator"):
        buttons.append(Button(label="Narrate the turn", command="narrate", prompt=view.prompt, style="good"))
    return buttons


def _hearing_offers(view: View, hearing: Hearing) -> list[Button]:
    viewer = view.viewer
    if hearing.phase == "scoring":
        score, *announce = judging.scoring_buttons(hearing, view.prompt)
        return ([score] if viewer.holds("judge") else []) + (announce if viewer.chief else [])
    if hearing.phase == "roll" and viewer.chief:
        return [judging.roll_button(hearing, view.prompt, "Roll for the presenter")]
    if hearing.phase == "narration" and viewer.holds("narrator") and not hearing.narration:
        return [judging.narrate_button(hearing, view.prompt)]
    return []


def _next_buttons(view: View) -> list[Button]:
    hearing = view.hearing
    if view.step != 4:
        return steps.next_step_buttons(view.turn, view.turns, view.step, view.moment)
    if hearing and hearing.timed:
        return [Button(label="End this phase", command="next", prompt=view.moment)]
    if hearing and not hearing.settled:
        return [Button(label=f"Pass over {hearing.label}", command="next skip=yes", prompt=view.moment, style="danger")]
    return [running_order.open_button(view.moment, bool(view.to_come))]


def caution(view: View, skip: bool) -> str | None:
    """Whom the Next button would skip."""
    hearing = view.hearing
    if hearing and not hearing.settled and skip:
        return f"This passes over {hearing.label} with no roll."
    if hearing and hearing.timed:
        return f"This cuts short the {hearing.phase} phase of {hearing.label}."
    if view.roll_off and view.roll_off.open:
        return f"{view.roll_off.winner.upper()} has not chosen yet, and will go first."
    if view.step == 2 and (working := [side.upper() for side, ready in view.ready.items() if not ready]):
        return f"{listed(working)} {'has' if len(working) == 1 else 'have'} not reported ready."
    if view.step == 3 and (undecided := [action.id for action in awaiting_verdict(view.actions)]):
        return f"This defers {counted(len(undecided), 'action')} with no verdict: {listed(undecided)}."
    if view.step == 5 and view.turn >= view.turns:
        return "This was the last turn, so this ends the game. It cannot be undone."
    return None
