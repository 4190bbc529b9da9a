"""A game that moves on by itself: by message, or where the lead plays. A verdict or a score is never invented."""

from engine.core.clock import Timer
from engine.parts import control
from engine.rules.iwx import staff, steps
from engine.rules.iwx.engagement import rolling, running_order, targets, telling
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.sequence import CHOICE_TIMER, STEP_TIMER
from engine.rules.iwx.view import IwxPlay, undecided


def carry_on(play: IwxPlay) -> None:
    """Each step stops at whatever is awaited of somebody, so this never runs through a whole turn."""
    while play.game.stage == "running" and not play.clock.paused and (_announce(play) or _move_on(play)):
        pass


def _announce(play: IwxPlay) -> bool:
    for hearing in play.state.live if staff.runs_itself(play) else ():
        waiting = play.state.bench(hearing).reopened or control.is_held(play, hearing.timer)
        if hearing.phase == "scoring" and not staff.ballot_on(play, hearing).owed and not waiting:
            targets.close_scoring(play, hearing)
            return True
    return False


def _move_on(play: IwxPlay) -> bool:
    if not control.by_message(play) or control.is_held(play, STEP_TIMER) or not _all_done(play):
        return False
    steps.move_on(play)
    return True


def _all_done(play: IwxPlay) -> bool:
    state, timer = play.state, play.clock.timers.get(STEP_TIMER)
    overdue = timer is not None and not timer.pending
    if state.step in (1, 2):
        return overdue or len(state.ready) == len(SIDES)
    if state.step == 3:
        return not undecided(play) and (overdue or not any(action.to_revise for action in state.actions.values()))
    if state.step == 5:
        return state.summed_up
    if (state.roll_off and state.roll_off.open) or (state.hearing and not state.hearing.settled):
        return False
    if state.queue and play.options.side_by_side:
        return True
    return not any(hearing.to_narrate for hearing in state.hearings.values())


def deadline(play: IwxPlay, timer: Timer) -> None:
    """A step's or the roll-off's time is up. `carry_on` does the rest."""
    if timer.name == CHOICE_TIMER:
        running_order.close_the_choice(play)
        running_order.announce(play, "No choice was made, so the winner goes first.")
    elif play.state.step == 5 and not play.state.summed_up:
        steps.sum_up_unattended(play)


def hearing_deadline(play: IwxPlay, hearing: Hearing) -> None:
    """Dice need no judgment, so they are thrown for whoever is late. The judges are still awaited."""
    if hearing.phase == "roll":
        for case in hearing.waiting_to_roll:
            rolling.throw(play, hearing, case, f"The deadline passed, so {case.label} was rolled for its presenter.")
    elif hearing.phase == "reroll":
        rolling.let_it_stand(play, hearing)
    elif hearing.to_narrate:
        telling.narrate_unattended(play, hearing)


def discard(play: IwxPlay, side: str) -> None:
    """Under the policy of a pass, a side that is late loses the use of its drafts."""
    state = play.state
    for action in undecided(play) if state.step == 2 else ():
        if action.side == side:
            action.turn = state.turn + 1
    for hearing in state.live:
        timer = play.clock.timers.get(hearing.timer)
        late = timer is not None and not play.clock.left(timer, play.now)
        if late and hearing.timed and hearing.side_in(hearing.timed) == side:
            state.drafts.get(hearing.key, {}).pop(hearing.side_in(hearing.timed), None)
