"""The clock is a value: named timers in game time, which stands still in a pause, or in wall time."""

from typing import Literal, NamedTuple

from pydantic import Field

from engine.core.cards import Countdown
from engine.core.durations import whole_seconds
from engine.core.mutable import Mutable

OURS = "core."


class Timer(Mutable):
    name: str
    phase: str
    """What it times, as programs read it."""
    serial: int
    """Tells this run of the timer from any other. It never leaves the host."""
    length: float
    due: float
    warnings: list[int] = Field(default_factory=list)
    """Seconds left at which to warn."""
    pending: list[int] = Field(default_factory=list)
    """The alarms still to ring, as seconds left, ending with 0."""
    live: bool = False
    """People are at their keyboards for it, so it must not run out while they cannot see it."""
    waits: bool = False
    """At zero it rings and stays, for a person to move the game on."""
    endless: bool = False
    """It never rings and is not shown, since one person plays alone."""
    wall: bool = False
    """`due` is a Unix time, and a pause does not move it."""
    depth: int = 0
    """`extend` changes the deepest timer, and never one below 0."""
    nominal: float = 0
    """By message: its length before quiet hours, days off and the fixed time of day moved its end."""
    late: Literal["", "grace", "covered"] = ""
    """By message: its deadline has passed, and this is the grace period, or a computer is moving for the late."""
    set_at: float = 0
    """The Unix time at which it was started, or last given a new time."""

    @property
    def ours(self) -> bool:
        """The engine's own, not a rule set's. It is set afresh after every change, and ringing only wakes the game."""
        return self.name.startswith(OURS)


class Alarm(NamedTuple):
    at: float
    timer: Timer
    seconds_left: int


class Clock(Mutable):
    timers: dict[str, Timer] = {}
    paused_at: float | None = None
    paused_for: float = 0
    resumed_at: float = 0
    cut_off: list[str] = []
    """The platforms whose outage has paused the game, until control has been told that they are back."""
    serials: int = 0

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    def game_time(self, now: float) -> float:
        return (now if self.paused_at is None else self.paused_at) - self.paused_for

    def pause(self, now: float) -> None:
        if self.paused_at is None:
            self.paused_at = now

    def resume(self, now: float) -> None:
        if self.paused_at is not None:
            self.paused_for += now - self.paused_at
            self.paused_at, self.resumed_at, self.cut_off = None, now, []

    def left(self, timer: Timer, now: float) -> float:
        return max(0.0, timer.due - (now if timer.wall else self.game_time(now)))

    def set_left(self, timer: Timer, seconds: float, now: float) -> None:
        """Give a timer this long from now, with whichever of its warnings still lie ahead."""
        timer.due = (now if timer.wall else self.game_time(now)) + seconds
        timer.set_at = now
        timer.pending = [*sorted((mark for mark in timer.warnings if 0 < mark < seconds), reverse=True), 0]
        if timer.endless:
            timer.pending = []

    def innermost(self) -> Timer | None:
        shown = [timer for timer in self.timers.values() if timer.depth >= 0 and not timer.endless]
        return max(shown, key=lambda timer: (timer.depth, timer.serial), default=None)

    def ends_at(self, timer: Timer) -> float | None:
        """When it runs out, in Unix seconds; None while it is stopped."""
        if timer.wall:
            return timer.due
        return None if self.paused else timer.due + self.paused_for

    def countdown(self, name: str | None, now: float) -> Countdown | None:
        timer = self.timers.get(name or "")
        if timer is None or timer.endless:
            return None
        return Countdown(seconds_left=whole_seconds(self.left(timer, now)), ends_at=self.ends_at(timer))

    def next_alarm(self) -> Alarm | None:
        """The first to ring; at the same instant, the deepest."""
        alarms = [
            Alarm(end - timer.pending[0], timer, timer.pending[0])
            for timer in self.timers.values()
            if timer.pending and (end := self.ends_at(timer)) is not None
        ]
        return min(alarms, key=lambda alarm: (alarm.at, -alarm.timer.depth, alarm.timer.serial), default=None)

    def live_deadline(self) -> float | None:
        """When the first running live timer runs out."""
        ends = [self.ends_at(timer) for timer in self.timers.values() if timer.live and timer.pending]
        return min((end for end in ends if end is not None), default=None)
