"""Speaking in the engagement room about one hearing, and moving that hearing from phase to phase."""

from typing import Any

from engine.core import notices
from engine.core.cards import Card, card
from engine.core.durations import spoken
from engine.parts import control
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.sequence import BY_MESSAGE, HearingPhase
from engine.rules.iwx.view import IwxPlay

_OF_THE_DEBATE = ("presentation", "argument", "struck")
_OF_THE_RESULT = ("sheets", "target", "modifiers", "outcome")


def debate_card(play: IwxPlay, hearing: Hearing) -> str:
    return f"debate.{play.state.turn}.{hearing.key}.{hearing.sittings}"


def card_of(play: IwxPlay, hearing: Hearing) -> str:
    """A hearing has two cards that grow: its debate, and from the target on, its result."""
    has_result = hearing.is_past("scoring") or hearing.target is not None
    return result_card(play, hearing) if has_result else debate_card(play, hearing)


def result_card(play: IwxPlay, hearing: Hearing) -> str:
    return f"result.{play.state.turn}.{hearing.key}.{hearing.sittings}"


def tell(
    play: IwxPlay, hearing: Hearing, content: Card, kind: str, data: dict[str, Any] | None = None, key: str = ""
) -> None:
    """Add to the hearing's card. A corrected target or outcome takes the place of the first."""
    data = {"action": hearing.label, **(data or {})}
    if kind in _OF_THE_DEBATE:
        part_of = debate_card(play, hearing)
    elif kind in _OF_THE_RESULT:
        part_of = result_card(play, hearing)
        key = f"{part_of}.{'reroll' if kind == 'outcome' and hearing.rerolled else kind}"
    else:
        part_of = card_of(play, hearing)
    play.tell(notices.EVERYONE, content, kind, data, key=key, thread=hearing.thread, part_of=part_of)


def call(play: IwxPlay, hearing: Hearing, content: Card, kind: str = "call", whose: list[str] | None = None) -> None:
    """The phase's one prompt, which goes when the phase ends."""
    until = play.state.prompt(hearing, hearing.phase)
    call_off(play, hearing)
    play.prompt(
        notices.EVERYONE,
        content,
        kind,
        until=until,
        key=f"call.{until}",
        timer=hearing.timer if whose else None,
        thread=hearing.thread,
        whose=whose or [],
        part_of=card_of(play, hearing),
    )


def call_off(play: IwxPlay, hearing: Hearing) -> None:
    key = f"call.{play.state.prompt(hearing, hearing.phase)}"
    if any(live.key == key for live in play.table.live_cards):
        play.spend(notices.EVERYONE, key)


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
