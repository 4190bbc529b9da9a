"""A module: an update, its timed injects, and then the discussion."""

from engine.core.injects.listed import Batch
from engine.core.injects.schedule import Schedule
from engine.core.injects.sheet import InjectSheet
from engine.parts import control
from engine.parts.facilitated import turns
from engine.rules.tabletop import discussion
from engine.rules.tabletop.state import TabletopPlay


def timed(play: TabletopPlay) -> Batch:
    """This module's injects that will go by the clock. Those timed from the start are the first module's."""
    schedule, turn = Schedule(play), play.state.turn
    bits = schedule.timed_in(turn, None if play.state.step == "discussion" else 1).bits if turn else 0
    return Batch(schedule.listed, bits | (schedule.timed_in(0).bits if turn == 1 else 0))


def coming(play: TabletopPlay) -> list[InjectSheet]:
    """The next of them, if there is one."""
    return timed(play).by_offset(1)


def open_module(play: TabletopPlay) -> None:
    """By message, people read when they can, so the questions are there from the beginning."""
    state = play.state
    play.stop_timer(discussion.TIMER)
    state.step, state.asked, state.answers = "injects", [], {}
    turns.open_turn(play, questions=False)
    if not discussion.questions(play):
        return
    if (injects := timed(play)) and not control.by_message(play):
        play.start_timer(discussion.TIMER, injects.longest_offset() + play.options.last_inject_time, phase="injects")
    else:
        discussion.open_step(play)
