"""Nobody loses a move for time in which they could not reach the game."""

from collections.abc import Sequence

from engine.core import machine, notices
from engine.core.by_message.owing import everything_owed
from engine.core.cards import Card, card
from engine.core.clock import Alarm, Timer
from engine.core.common.running import PAUSED, RESUME, announce_pause, time_left
from engine.core.play import AnyPlay
from engine.core.refusal import listed


def is_deadline(alarm: Alarm) -> bool:
    """Whether it moves the game on by itself, and is not just a warning or a reminder."""
    timer = alarm.timer
    return not alarm.seconds_left and not timer.ours and (bool(timer.nominal) or not timer.waits)


def platforms_awaited(play: AnyPlay, timer: Timer | None = None) -> list[str]:
    """Where the people are whom the game waits for. By message, only those whom this timer waits for."""
    awaited = everything_owed(play)
    if timer and timer.nominal:
        awaited = [
            owed for owed in awaited if owed.timer is None or timer.name in (owed.status.timer, *owed.status.also_due)
        ]
    return sorted({owed.person.identity.platform for owed in awaited})


def running_since(play: AnyPlay, timer: Timer | None = None) -> float:
    """Since when this timer, or else every one, has run untouched. No earlier time can have been lost."""
    clock = play.clock
    timers = [timer] if timer else [timer for timer in clock.timers.values() if not timer.ours]
    return max([clock.resumed_at, *(one.set_at or (clock.ends_at(one) or 0) - one.length for one in timers)])


def give_back(play: AnyPlay, timer: Timer, went: float, back: float) -> None:
    """After a blip: the timer goes on from where it stood, and only its countdown shows it."""
    play.clock.set_left(timer, play.clock.left(timer, went), back)
    timer.pending = [0]
    machine.settle(play, changed=False)


def pause_for_platforms(play: AnyPlay, platforms: Sequence[str], went: float) -> None:
    """Stop the clocks where they stood when the platform went. The button to resume comes when it is back."""
    _pause_at(play, went)
    play.clock.cut_off = list(platforms)
    why = f"because I cannot reach {_names(platforms)}.{time_left(play)}"
    paused = card(None, f"Paused, {why} Nobody loses any time.", tone="warning")
    play.tell(notices.EVERYONE, paused, "paused")
    news = card(None, f"The game is paused, {why} I will tell you when you can resume.", tone="warning")
    _tell_control(play, news, {"platforms": list(platforms), "back": False})
    machine.settle(play)


def report_return(play: AnyPlay) -> None:
    platforms, play.clock.cut_off = play.clock.cut_off, []
    verb = "is" if len(platforms) == 1 else "are"
    news = [play.table.who(play.table.lead.id, ping=True), f": {_names(platforms)} {verb} back.{time_left(play)}"]
    report = card(None, news, footer="Resume when everyone is ready.", buttons=[RESUME], tone="good")
    _tell_control(play, report, {"platforms": platforms, "back": True}, until=PAUSED)
    machine.settle(play, changed=False)


def pause_after_outage(play: AnyPlay, last_heartbeat: float) -> None:
    """A live clock ran out while the host was down: stop it where it stood when the host was last alive."""
    _pause_at(play, last_heartbeat)
    _report_pause(play, "White Cell was down when the clock ran out")


def pause_for_silence(play: AnyPlay, serial: int) -> None:
    """A live phase's opening card has not reached its room: stop the clock, and give the phase its full time."""
    for timer in play.clock.timers.values():
        if timer.serial == serial and not play.clock.paused:
            play.clock.pause(play.now)
            play.clock.set_left(timer, timer.length, play.now)
            _report_pause(play, "the start of this phase could not be posted")


def _pause_at(play: AnyPlay, instant: float) -> None:
    play.clock.pause(min(play.now, max(instant, running_since(play))))


def _report_pause(play: AnyPlay, why: str) -> None:
    announce_pause(play, f", because {why}")
    news = [play.table.who(play.table.lead.id, ping=True), f": the game is paused, because {why}.{time_left(play)}"]
    _tell_control(play, card(None, news, footer="Resume when everyone is back.", buttons=[RESUME], tone="warning"))
    machine.settle(play)


def _tell_control(play: AnyPlay, news: Card, data: dict[str, object] | None = None, until: str = "") -> None:
    """A lead who plays has no place in control's room, and is told by DM."""
    play.tell(play.table.leads_desk, news, "outage", data, until=until)


def _names(platforms: Sequence[str]) -> str:
    return listed(platform.capitalize() for platform in platforms)
