"""Taking the next action in hand. By message, a turn's debates open together and only the rolls wait their turn."""

from engine.core import notices
from engine.core.cards import card, said
from engine.parts import control
from engine.rules.iwx.engagement import debate, results, room, running_order, targets
from engine.rules.iwx.engagement.hearing import Case, Hearing
from engine.rules.iwx.planning import action_cards
from engine.rules.iwx.planning.action import Action, Plan
from engine.rules.iwx.state import Reroll
from engine.rules.iwx.view import IwxPlay


def open_next(play: IwxPlay) -> None:
    """One that was moved later goes on from the phase that it had reached."""
    state = play.state
    running_order.close_the_choice(play)
    together = control.by_message(play) and play.options.side_by_side
    if together:
        state.in_hand = None
        for waiting in [state.actions[key] for key in state.queue if not state.actions[key].hearing]:
            _begin(play, _hearing_for(play, waiting, threaded=True))
    action = state.actions[state.queue.pop(0)]
    hearing = state.hearing_of(action) or _hearing_for(play, action, threaded=False)
    state.in_hand = hearing.key
    if not hearing.thread:
        _begin(play, hearing)
    elif hearing.phase == "roll":
        results.call_for_roll(play, hearing)


def _case_for(play: IwxPlay, action: Action) -> Case:
    """From here on the action is frozen, even if it presents second."""
    number = sum(case.side == action.side for case in play.state.cases) + 1
    case = Case(side=action.side, number=number, presenter=action.presenter, plan=Plan(title=""))
    action.hearing = case.key
    action_cards.put_away(play, action)
    link = card(None, f"{action.id} is presented as {case.label}.")
    play.record(notices.side(action.side), link, "action-opened", {"id": action.id, "action": case.label})
    return case


def _hearing_for(play: IwxPlay, action: Action, *, threaded: bool) -> Hearing:
    state, case = play.state, _case_for(play, action)
    if delayed := state.delayed.pop(action.id, None):
        hearing, was = delayed.hearing, delayed.hearing.label
        hearing.number, hearing.presenter, hearing.phase, hearing.narration = case.number, case.presenter, "roll", []
        hearing.heard_in, hearing.heard_as, action.standing = delayed.heard_in, was, "approved"
        state.rerolls[hearing.side] += [Reroll(lasts="action", hearing=hearing.key) for _ in range(delayed.rerolls)]
    else:
        hearing = Hearing(**dict(case), opened=play.clock.game_time(play.now))
        if rival := running_order.rival_of(state, action.id):
            hearing.rival = _case_for(play, state.actions[rival])
            hearing.course, hearing.phase = "head-to-head", "present-first"
        elif play.options.merged:
            hearing.course = "merged"
    hearing.thread = f"Turn {state.turn}, {hearing.name}" if threaded else ""
    state.hearings[hearing.key] = hearing
    return hearing


def _begin(play: IwxPlay, hearing: Hearing) -> None:
    hearing.sittings += 1
    if hearing.heard_in:
        title = [f"{hearing.label}: ", said(hearing.plan.title)]
        words = f"It was debated in turn {hearing.heard_in}, as {hearing.heard_as}. Only its roll remains."
        data = {"from_turn": hearing.heard_in, "was": hearing.heard_as, "side": hearing.side}
        room.tell(
            play, hearing, card(title, words, tone=hearing.side), "delayed-roll", data | {"title": hearing.plan.title}
        )
        targets.post_target(play, hearing, "target")
    else:
        debate.present(play, hearing, hearing)
    debate.enter(play, hearing, hearing.phase)
