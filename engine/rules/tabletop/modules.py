"""A module: an update, its timed injects, and then the discussion."""

from engine.core.injects.schedule import Schedule
from engine.core.injects.sheet import InjectSheet
from engine.parts import control
from engine.parts.facilitated import turns
from engine.rules.tabletop import discussion
from engine.rules.tabletop.state import TabletopPlay


def _after(inject: InjectSheet) -> int:
    return inject.moment.after if inject.moment else 0


def coming(play: TabletopPlay) -> list[InjectSheet]:
    """This module's injects that will go by the clock. Those timed from the start are the first module's."""
    turn = play.state.turn
    timed = [
        inject
        for inject in Schedule(play).coming
        if (moment := inject.moment) and (moment.turn or 1) == turn and not inject.condition
        if (moment.step or 1) == 1 or play.state.step == "discussion"
    ]
    return sorted(timed, key=_after)


def open_module(play: TabletopPlay) -> None:
    """By message, people read when they can, so the questions are there from the beginning."""
    state = play.state
    play.stop_timer(discussion.TIMER)
    state.step, state.asked, state.answers = "injects", [], {}
    turns.open_turn(play, questions=False)
    if not discussion.questions(play):
        return
    if (injects := coming(play)) and not control.by_message(play):
        play.start_timer(discussion.TIMER, _after(injects[-1]) + play.options.last_inject_time, phase="injects")
    else:
        discussion.open_step(play)
