"""Who owes what, and by when. Each answer comes from that person's own view."""

from dataclasses import dataclass
from datetime import time

from engine.core.cards import Line, When, line
from engine.core.clock import Timer
from engine.core.people import Person
from engine.core.play import AnyPlay
from engine.core.ruleset import Status
from engine.core.times import parse_time
from engine.core.zones import local_words


@dataclass
class Owed:
    person: Person
    status: Status
    timer: Timer | None
    """None where nothing happens by the clock, as with a verdict or a score."""

    @property
    def what(self) -> str:
        return self.status.owed or "your move"


def owed_by(play: AnyPlay, person: Person) -> Owed | None:
    if play.game.stage != "running" or not person.seated or person.is_computer:
        return None
    status = play.rules.status(play.rules.view(play, person.viewer))
    if person.id not in status.waiting_for:
        return None
    timers = [play.clock.timers.get(name or "") for name in (status.timer, *status.also_due)]
    running = [timer for timer in timers if timer and timer.pending]
    return Owed(person, status, min(running, key=lambda timer: timer.due, default=None))


def everything_owed(play: AnyPlay) -> list[Owed]:
    return [owed for person in play.table.people.values() if (owed := owed_by(play, person))]


def zone_of(play: AnyPlay, person: Person | None) -> str:
    return (person.zone if person else "") or play.game.schedule.zone


def time_meant(play: AnyPlay, text: str, usual: time | None) -> float:
    """The instant that the person acting means, in their own zone. A day with no time takes `usual`."""
    zone = zone_of(play, play.table.people[play.me])
    return parse_time(text, play.now, zone, usual, by_message=play.game.pace == "async")


def in_their_time(play: AnyPlay, instant: float, person: Person | None = None) -> Line:
    """The platforms show a time in the reader's zone. The words beside it show how a typed one was understood."""
    zone = zone_of(play, person)
    return line(When(at=instant), f" ({local_words(instant, zone)})" if zone != "UTC" else None)
