"""Beginning a step, and its clock."""

from engine.parts.control import by_message
from engine.rules.matrix import seats
from engine.rules.matrix.seats import TIMER, MatrixPlay
from engine.rules.matrix.state import Phase

WEIGHTS: dict[Phase, float] = {
    "argue": 1,
    "write": 1,
    "reasons": 1,
    "sealed": 0.5,
    "roll": 0.25,
    "reroll": 0.25,
    "result": 0.25,
    "summing-up": 0.5,
    "judging": 1,
}
"""By message, each step's share of an ordinary phase."""
_THE_UMPIRES: tuple[Phase, ...] = ("result", "summing-up", "judging")
WARNING = 30


def enter(play: MatrixPlay, phase: Phase) -> None:
    state = play.state
    state.step.phase, state.moment, state.prompted = phase, state.moment + 1, []
    play.stop_timer(TIMER)
    start_clock(play)


def start_clock(play: MatrixPlay) -> None:
    """No clock hurries the umpire, unless it is a game by message that the players can run without one."""
    phase, seconds = play.state.step.phase, play.options.clock
    unhurried = seats.umpires(play) and not (by_message(play) and seats.players_decide(play))
    if phase not in WEIGHTS or (phase in _THE_UMPIRES and unhurried):
        return
    if by_message(play):
        play.start_timer(TIMER, play.rules.usual_seconds, phase=phase, weight=WEIGHTS[phase])
    elif seconds:
        play.start_timer(TIMER, seconds, phase=phase, warnings=[WARNING], live=True)
