"""What a viewer can do now, as buttons, the likeliest first."""

from engine.core.cards import Button
from engine.core.menus import button_for
from engine.parts import briefs, preflight, requests, timetable
from engine.parts.ready import ready_button
from engine.rules.iwx import steps
from engine.rules.iwx.aids import demonstration
from engine.rules.iwx.engagement import buttons, interrogation, running_order
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.planning import action_cards, briefing, continuing
from engine.rules.iwx.preparing import reading
from engine.rules.iwx.view import View

MOST_OF_A_KIND = 4


def in_the_lobby(view: View) -> list[Button]:
    keeper = view.viewer.lead or view.viewer.chief
    housekeeping = [
        button_for(preflight.Preflight),
        button_for(timetable.Timetable),
        button_for(demonstration.Demonstrate),
    ]
    return [
        *([preflight.READY] if view.calling_the_roll else []),
        *(reading.PLANNING_BUTTONS if view.side else reading.PLANNING_BUTTONS[:1]),
        *_answers(view),
        *(button for button in housekeeping if keeper and not (view.by_message and button.command == "timetable")),
    ]


def offers(view: View) -> list[Button]:
    keeper = view.viewer.lead or view.viewer.chief
    hearings = [button for hearing in view.hearings for button in _in_hearing(view, hearing)]
    moving_on = [_next_button(view)] if keeper else []
    if view.side:
        return [*hearings, *_for_a_player(view), *moving_on]
    ruling = _for_control(view)
    # The lead's Next must never be crowded off the card.
    return [*[*hearings, *ruling][:10], *moving_on, *_after_and_repairs(view), *_answers(view)]


def _after_and_repairs(view: View) -> list[Button]:
    """The repairs for the action in hand, and once it has a result the trackers."""
    hearing, chief = view.hearing, view.viewer.chief
    if hearing is None:
        return []
    if hearing.timed:
        return [buttons.to_hand_over(view, hearing)] if chief else []
    scored = hearing.is_past("scoring") and not hearing.covered and hearing.phase not in ("delayed", "skipped")
    return [
        *(buttons.to_move_trackers(hearing) if hearing.level and hearing.settled else ()),
        *([buttons.to_correct(view, hearing)] if chief and scored and (hearing.target or hearing.rival) else ()),
    ]


def _named(view: View, hearing: Hearing, offered: list[Button]) -> list[Button]:
    """Side by side, a button says which hearing it is for."""
    if len(view.live) < 2:
        return offered
    return [
        one if hearing.label in one.label else one.model_copy(update={"label": f"{one.label} ({hearing.label})"})
        for one in offered
    ]


def _in_hearing(view: View, hearing: Hearing) -> list[Button]:
    viewer, in_hand, offered = view.viewer, hearing == view.hearing, list[Button]()
    me = viewer.person
    if hearing.to_narrate and (in_hand or hearing.thread) and view.step == 4 and viewer.holds("narrator"):
        return [buttons.to_narrate(view, hearing)]
    if hearing not in view.live:
        return []
    if view.side in hearing.asked:
        offered.append(interrogation.reply_button(view, hearing))
    if hearing.timed and me in hearing.holders(view.teams):
        offered += buttons.for_the_floor(view, hearing, hearing.timed)
    elif hearing.phase == "scoring":
        scores = viewer.holds("judge") if view.judges else me in view.unscored[hearing.key]
        offered += [buttons.to_score(view, hearing)] if scores else []
        announcing = buttons.to_announce(view, hearing) if viewer.chief else []
        offered = [*offered, *announcing] if view.unscored[hearing.key] else [*announcing, *offered]
    elif hearing.phase == "roll" and hearing.covered:
        offered += buttons.to_uncover(view, hearing) if viewer.holds("narrator") else []
    elif in_hand and me in [case.presenter for case in hearing.waiting_to_roll]:
        offered.append(buttons.to_roll(view, hearing))
    elif in_hand and hearing.waiting_to_roll and viewer.chief:
        offered.append(buttons.to_roll(view, hearing, "Roll for the presenter"))
    elif hearing.phase == "reroll" and me == hearing.presenter:
        offered += buttons.to_reroll(view, hearing)
    return _named(view, hearing, offered)


def _for_a_player(view: View) -> list[Button]:
    offered: list[Button] = []
    if view.roll_off and view.roll_off.open and view.roll_off.winner == view.side:
        offered += running_order.choice_buttons(f"{view.prompt}.{running_order.CHOOSING}")
    offered += map(action_cards.product_button, view.products[:MOST_OF_A_KIND])
    offered.append(steps.PROPOSE if view.step <= 3 else steps.PROPOSE.model_copy(update={"style": "plain"}))
    if view.step in (1, 2) and not all(view.ready.values()):
        offered.append(ready_button(view.prompt))
    edits = [button for action in view.actions for button in action_cards.team_buttons(action)]
    offered += [button for button in edits if button.command.startswith("edit")][:MOST_OF_A_KIND]
    if view.step <= 3:
        offered += [*continuing.buttons(view.past, view.turn), requests.ASK]
    return offered


def _for_control(view: View) -> list[Button]:
    viewer, offered = view.viewer, list[Button]()
    if briefing.BRIEFERS.admits(viewer):
        offered += [briefs.send_button(side, view.prompt) for side in view.unbriefed]
    for action in view.undecided if view.step == 3 else ():
        if viewer.holds(f"s3-{action.side}"):
            offered.append(action_cards.verdict_buttons(action, view.prompt)[0])
            offered.append(Button(label=f"Rule on {action.id}", command=f"verdict {action.id}", prompt=view.prompt))
    if view.step == 5 and viewer.holds("narrator"):
        narrate = Button(label="Narrate the turn", command="narrate", prompt=view.prompt)
        offered.append(narrate if view.summed_up else narrate.model_copy(update={"style": "good"}))
    if view.step == 5 and viewer.chief and not (view.adjourned or view.by_message or view.turn >= view.turns):
        offered.append(Button(label="Adjourn for the day", command="adjourn"))
    return offered


def _answers(view: View) -> list[Button]:
    waiting = view.requests[:MOST_OF_A_KIND] if view.viewer.control else []
    return [Button(label=f"Answer {request.id}", command=f"answer {request.id}") for request in waiting]


def _next_button(view: View) -> Button:
    hearing = view.hearing
    if view.step != 4:
        return steps.next_step_button(view)
    if hearing and hearing.timed:
        return Button(label="End this phase", command="next", prompt=view.moment)
    if hearing and not hearing.settled and hearing.phase != "reroll":
        return buttons.to_pass_over(hearing, view.moment)
    return buttons.to_move_on(view.moment, bool(view.to_come))
