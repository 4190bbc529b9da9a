"""Where the game stands and who is awaited, worked out from a view alone."""

from typing import NamedTuple

from engine.core.cards import Text, bold, said
from engine.core.refusal import counted, listed
from engine.core.ruleset import Status
from engine.rules.iwx.engagement import rerolls, telling
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.planning.action_cards import STANDING_WORDS
from engine.rules.iwx.sequence import CHOICE_TIMER, STEP_TIMER, heading
from engine.rules.iwx.view import View

_AFTER_THE_DEBATE = {"scoring": "scoring", "roll": "waiting for the roll", "reroll": "a reroll is on offer"}


class Debt(NamedTuple):
    people: list[str]
    what: str
    """It completes "The game is waiting for …"."""
    timer: str | None = STEP_TIMER
    public: bool = False
    """Everyone can see who has the floor."""
    if_missed: str = ""
    """It completes "If you miss it, …". Left empty, the game's policy applies, or control is waited for."""


def status(view: View) -> Status:
    hearing, debts, me = view.hearing, _debts(view), view.viewer.person
    own = [debt for debt in debts if me in debt.people]
    usual = hearing.timer if hearing else CHOICE_TIMER if view.by_message and view.step == 4 else STEP_TIMER
    awaited = [
        person
        for debt in debts
        for person in debt.people
        if view.viewer.control or debt.public or (view.side and person in view.teams[view.side])
    ]
    return Status(
        headline=heading(view.turn, view.step).replace(",", f" of {view.turns},", 1) + " (adjourned)" * view.adjourned,
        turn=view.turn,
        step=view.step,
        phase=hearing.phase if hearing else None,
        timer=own[0].timer if own and view.by_message else usual,
        waiting_for=list(dict.fromkeys(awaited)),
        lines=_lines(view),
        owed=listed(dict.fromkeys(debt.what for debt in own)),
        also_due=[debt.timer for debt in own[1:] if debt.timer and view.by_message],
        if_missed={debt.timer: debt.if_missed for debt in own if debt.timer and debt.if_missed},
    )


def _lines(view: View) -> list[Text]:
    lines: list[Text] = []
    for hearing in view.live:
        doing = hearing.timed.words if hearing.timed else _AFTER_THE_DEBATE.get(hearing.phase)
        lines.append([bold(hearing.name), " ", said(hearing.plan.title), f": {doing or telling.result_words(hearing)}"])
    if view.step == 4 and not any(hearing.thread for hearing in view.live):
        lines.append(f"Still to come: {', '.join(side.upper() for side in view.to_come) or 'nothing'}.")
    if view.step <= 3:
        lines += [f"{side.upper()} is ready." for side, ready in view.ready.items() if ready]
        lines += [
            [bold(action.id), " ", said(action.plan.title[:80]), f" ({STANDING_WORDS[action.standing]})"]
            for action in view.actions
        ]
    return [
        *lines,
        f"Unanswered: {listed(request.id for request in view.requests)}." if view.requests else None,
        rerolls.held_words(view.rerolls) if view.rerolls else None,
        view.projection.words if view.projection else None,
    ]


def _debts(view: View) -> list[Debt]:
    """The most pressing first."""
    debts = [debt for debt in _in_this_step(view) if debt.people]
    if not debts and not view.by_message:
        debts.append(Debt([view.lead], "you to move the game on"))
    return [*debts, Debt(view.answering, "your answer to a question", None)]


def _in_this_step(view: View) -> list[Debt]:
    if view.step in (1, 2):
        what = "your team to say that it has read its brief" if view.step == 1 else "your team's actions, and its Ready"
        working = [side for side, ready in view.ready.items() if not ready and side not in view.unbriefed]
        briefs = [
            Debt(view.s2s[side], f"{side.upper()}'s brief", if_missed="it is sent as it stands")
            for side in view.unbriefed
        ]
        fate = "the game moves on" if view.step == 1 else ""
        return [*briefs, *(Debt(view.teams[side], what, if_missed=fate) for side in working)]
    if view.step == 3:
        revisions = [
            Debt([action.presenter], f"your adjustment to {action.id}", if_missed="the action goes on as it is")
            for action in view.actions
            if action.to_revise and view.by_message
        ]
        return [*(Debt(view.s3s[one.side], f"your verdict on {one.id}") for one in view.undecided), *revisions]
    if view.step == 5:
        story = Debt(view.narrators, "the story of the turn", if_missed="the scenario's own is posted")
        return [story] if view.by_message and not view.summed_up else []
    if view.roll_off and view.roll_off.open:
        winners, fate = view.teams[view.roll_off.winner], "your side goes first"
        return [Debt(winners, "your choice to go first or second", CHOICE_TIMER, if_missed=fate)]
    untold = [
        hearing for hearing in view.hearings if hearing.thread and hearing.to_narrate and hearing not in view.live
    ]
    return [_in_hearing(view, hearing) for hearing in (*view.live, *untold)]


def _in_hearing(view: View, hearing: Hearing) -> Debt:
    name, timer = hearing.name, hearing.timer
    if phase := hearing.timed:
        holders = hearing.holders(view.teams)
        what = f"your team to finish {phase.words}" if phase.preparing else f"your {phase.words}"
        fate = "" if phase.kinds else "the debate moves on"
        return Debt(holders, f"{what} ({name})", timer, public=bool(hearing.speaker), if_missed=fate)
    if hearing.phase == "scoring":
        if view.unscored[hearing.key] or not view.viewer.control:
            fate = "the game waits for the sheet" if view.side else ""
            return Debt(view.unscored[hearing.key], f"your scoresheet for {name}", timer, if_missed=fate)
        return Debt([] if view.club else [view.lead], f"you to announce {name}", timer)
    if hearing.covered and hearing.phase == "roll":
        return Debt(view.narrators, f"you to uncover the dice for {name}", None)
    if hearing.phase == "roll":
        rollers = [case.presenter for case in hearing.waiting_to_roll if hearing == view.hearing]
        return Debt(rollers, f"your roll for {name}", timer, public=True, if_missed="the dice are thrown anyway")
    if hearing.phase == "reroll":
        what = f"you to reroll {name} or let it stand"
        return Debt([hearing.presenter], what, timer, public=True, if_missed="the roll stands")
    narrators, fate = view.narrators if hearing.to_narrate else [], "what was prepared is posted, or a plain account"
    return Debt(narrators, f"your narration of {name}", timer, if_missed=fate)


def caution(view: View, skip: bool) -> str | None:
    """Whom the Next button would skip."""
    hearing = view.hearing
    if hearing and hearing.phase == "reroll":
        return f"This lets the roll for {hearing.label} stand, with no reroll."
    if hearing and not hearing.settled and skip:
        return f"This passes over {hearing.name} with no roll."
    if hearing and hearing.timed:
        return f"This cuts short {hearing.name}: {hearing.timed.words}."
    if view.roll_off and view.roll_off.open:
        return f"{view.roll_off.winner.upper()} has not chosen yet, and will go first."
    if view.unbriefed:
        return "This sends the briefs that are still held, as they stand."
    if view.step == 2 and (working := [side.upper() for side, ready in view.ready.items() if not ready]):
        return f"{listed(working)} {'has' if len(working) == 1 else 'have'} not reported ready."
    if view.step == 3 and (undecided := [action.id for action in view.undecided]):
        return f"This defers {counted(len(undecided), 'action')} with no verdict: {listed(undecided)}."
    if view.step == 5 and view.turn >= view.turns:
        return "This was the last turn, so this ends the game. It cannot be undone."
    return None
