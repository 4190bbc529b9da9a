"""Speaking in the engagement room about one hearing, and moving that hearing from phase to phase."""

from typing import Any

from engine.core import notices
from engine.core.cards import Card, card
from engine.core.durations import spoken
from engine.parts import control
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.sequence import BY_MESSAGE, HearingPhase
from engine.rules.iwx.view import IwxPlay


def tell(
    play: IwxPlay, hearing: Hearing, content: Card, kind: str, data: dict[str, Any] | None = None, key: str = ""
) -> None:
    data = {"action": hearing.label, **(data or {})}
    play.tell(notices.EVERYONE, content, kind, data, key=key, thread=hearing.thread)


def call(play: IwxPlay, hearing: Hearing, content: Card, kind: str = "call") -> None:
    """A card whose buttons last as long as the phase."""
    until = play.state.prompt(hearing, hearing.phase)
    play.post(notices.EVERYONE, content, kind, until=until, timer=hearing.timer, thread=hearing.thread)


def set_phase(play: IwxPlay, hearing: Hearing, phase: HearingPhase) -> None:
    hearing.phase = phase
    play.stop_timer(hearing.timer)


def set_deadline(play: IwxPlay, hearing: Hearing) -> None:
    """By message, what follows the debate has a clock too. The judges' only reminds, for a score is never invented."""
    if control.by_message(play):
        weight, waits = BY_MESSAGE[hearing.phase], hearing.phase == "scoring"
        seconds = weight * play.rules.usual_seconds
        play.start_timer(hearing.timer, seconds, phase=hearing.phase, waits=waits, depth=1, weight=weight)


def record_time(play: IwxPlay, what: str, planned: float, opened: float, action: str | None = None) -> None:
    """For the review: planned against spent, pauses left out."""
    spent = round(play.clock.game_time(play.now) - opened)
    data = {"step": play.state.step, "action": action, "planned": round(planned), "spent": spent}
    play.record(
        notices.EVERYONE, card(None, f"{what} took {spoken(spent)}, of {spoken(planned)} planned."), "time", data
    )
