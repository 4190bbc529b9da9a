"""When the game will finish, if every step takes its planned time (rulebook 3.6)."""

from typing import TYPE_CHECKING, NamedTuple

from engine.core.cards import Text, When
from engine.core.durations import spoken
from engine.rules.iwx import staff
from engine.rules.iwx.sequence import STEP_TIMER, STEPS

if TYPE_CHECKING:
    from engine.rules.iwx.view import IwxPlay

_ROUNDING = 300


class Projection(NamedTuple):
    finish: float
    spare: float
    """Timetabled seconds left over. Negative if the game does not fit."""

    @property
    def words(self) -> Text:
        fit = f"{spoken(abs(self.spare))} {'to spare' if self.spare > 0 else 'past the timetable'}"
        return ["Projected finish: ", When(at=self.finish), f", {fit if self.spare else 'on the timetable'}."]


def _seconds_to_play(play: "IwxPlay") -> float:
    state, options = play.state, play.options
    steps = [step for step in STEPS if step != 3 or staff.has_step3(play)]
    timer = play.clock.timers.get(STEP_TIMER)
    this_turn = sum(options.step_seconds(step) for step in steps if step > state.step) if state.turn else 0
    later_turns = max(0, options.turns - state.turn) * sum(map(options.step_seconds, steps))
    return (play.clock.left(timer, play.now) if timer else 0) + this_turn + later_turns


def projection_of(play: "IwxPlay") -> Projection | None:
    if not play.state.sessions or staff.by_message(play):
        return None
    ahead = [(max(start, play.now), end) for start, end in play.state.sessions if end > play.now]
    left, finish = _seconds_to_play(play), play.now
    spare = sum(end - start for start, end in ahead) - left
    for start, end in ahead:
        if left > 0:
            finish, left = min(end, start + left), left - (end - start)
    return Projection(*(round(seconds / _ROUNDING) * _ROUNDING for seconds in (finish + max(left, 0), spare)))
