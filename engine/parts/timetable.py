"""A game of several days: when it is played, when it will finish, and adjourning overnight."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, NamedTuple

from pydantic import BaseModel

from engine.core import notices
from engine.core.cards import Button, Card, Text, When, card
from engine.core.durations import spoken
from engine.core.fields import Arg
from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed, quoted
from engine.core.times import parse_time, parse_time_of_day
from engine.core.verbs import HOUSEKEEPER, UNTIL_THE_END, Verb
from engine.core.zones import local_words, zone
from engine.parts import Part, control

MOST_SESSIONS = 40
_SESSION = re.compile(r"(.+?)(?:\s+to\s+|\s*[-–—]\s*)([0-9:.]+ ?(?:[ap]m)?|noon|midnight)", re.IGNORECASE)
_ROUNDING = 300


class TimetableState(BaseModel):
    day: int = 1
    adjourned: bool = False
    sessions: list[tuple[float, float]] = []
    """When each period of play starts and ends."""


class Projection(NamedTuple):
    finish: float
    spare: float
    """Timetabled seconds left over. Negative if the game does not fit."""

    @property
    def words(self) -> Text:
        fit = f"{spoken(abs(self.spare))} {'to spare' if self.spare > 0 else 'past the timetable'}"
        return ["Projected finish: ", When(at=self.finish), f", {fit if self.spare else 'on the timetable'}."]


@dataclass
class TimetableView:
    adjourned: bool
    by_message: bool
    projection: Projection | None
    """For control."""


def projection_of(play: AnyPlay) -> Projection | None:
    if not play.state.sessions or control.by_message(play):
        return None
    ahead = [(max(start, play.now), end) for start, end in play.state.sessions if end > play.now]
    left, finish = TimetablePart.of(play).seconds_to_play(play), play.now
    spare = sum(end - start for start, end in ahead) - left
    for start, end in ahead:
        if left > 0:
            finish, left = min(end, start + left), left - (end - start)
    return Projection(*(round(seconds / _ROUNDING) * _ROUNDING for seconds in (finish + max(left, 0), spare)))


class Timetable(Verb):
    """Enter when you will play, to see the projected finish. Each period is like `tue 09:00-12:00`, in the game's zone.

    The projection is on control's panel from then on, and follows the game.
    """

    verb = "timetable"
    remedies = (Button(label="See the schedule", command="schedule"),)
    menu_group = "clock"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END
    periods: Annotated[str, Arg("Periods of play", "One a line, such as: tue 09:00-12:00", kind="long", bare=True)]

    @classmethod
    def closed(cls, view: TimetableView) -> str | None:
        return "A game by message has a schedule, and no timetable." if view.by_message else None

    def apply(self, play: AnyPlay) -> None:
        texts = [text.strip() for text in re.split(r"[\n;,]", self.periods) if text.strip()]
        if len(texts) > MOST_SESSIONS:
            raise Refusal(f"A timetable can have at most {MOST_SESSIONS} periods.")
        sessions: list[tuple[float, float]] = []
        for text in texts:
            sessions.append(_session(play, text, sessions[-1][1] if sessions else None))
        play.state.sessions = sessions
        projection = projection_of(play)
        lines: list[Text] = [[When(at=start), f" for {spoken(end - start)}"] for start, end in sessions]
        content = card("Timetable", *lines, projection.words if projection else None, tone="control")
        play.tell(control.leads_desk(play.table), content, "timetable", {"sessions": sessions})
        periods = (
            f"{local_words(start, play.game.schedule.zone)} for {spoken(end - start)}" for start, end in sessions
        )
        play.reply(f"I read that as {listed(periods) or 'no periods'}.")


def _session(play: AnyPlay, text: str, after: float | None) -> tuple[float, float]:
    """Each period follows the one before. The first may have begun already."""
    found, zone_name = _SESSION.fullmatch(text), play.game.schedule.zone
    if not found:
        raise Refusal(f"I cannot read {quoted(text)} as a period. Write it like: tue 09:00-12:00")
    local_now = datetime.fromtimestamp(play.now, zone(zone_name))
    midnight = local_now.replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
    relative = re.search(r"(?i)today|tomorrow", found[1])
    start = parse_time(found[1], midnight if after is None or relative else after - 1, zone_name)
    opens = datetime.fromtimestamp(start, zone(zone_name))
    closes = datetime.combine(opens.date(), parse_time_of_day(found[2]), opens.tzinfo)
    if after is not None and start < after:
        raise Refusal(f"{quoted(text)} begins before the period above it ends. Give them in order.")
    return start, (closes if closes > opens else closes + timedelta(days=1)).timestamp()


class Adjourn(Verb):
    """End the day's play. The clocks stop, planning stays open, and each side gets a recap. `resume` opens the next."""

    verb = "adjourn"
    heading = "Adjourn for the day"
    remedies = (Button(label="Open the next day", command="resume"),)
    menu_group = "clock"
    who = HOUSEKEEPER

    @classmethod
    def closed(cls, view: TimetableView) -> str | None:
        return "The game is adjourned already." if view.adjourned else None

    def caution(self, play: AnyPlay) -> str | None:
        return f"This ends day {play.state.day} and stops the clocks."

    def apply(self, play: AnyPlay) -> None:
        state, part = play.state, TimetablePart.of(play)
        play.clock.pause(play.now)
        state.adjourned = True
        resumes = next((start for start, _ in state.sessions if start > play.now), None)
        content = card(
            f"Day {state.day} is over",
            ["Play resumes at ", When(at=resumes), "."] if resumes else None,
            "The clocks are stopped. Planning stays open, and each side has a recap in its room.",
            buttons=[Button(label="Open the next day", command="resume", style="primary")],
        )
        play.tell(notices.EVERYONE, content, "adjourned", {"day": state.day}, until="paused")
        for side in play.game.sides:
            play.tell(notices.side(side), part.recap(play, side), "recap", {"day": state.day})
        part.close_the_day(play)


def reconvene(play: AnyPlay) -> None:
    play.state.adjourned, day = False, play.state.day
    content = card(f"Day {day} begins", *TimetablePart.of(play).morning(play), tone="good")
    play.tell(notices.EVERYONE, content, "day", {"day": day})


class TimetablePart(Part, ABC):
    verbs = (Timetable, Adjourn)
    state_keys = TimetableState

    @abstractmethod
    def seconds_to_play(self, play: AnyPlay) -> float:
        """From now to the end of the game, if everything takes its planned time."""

    @abstractmethod
    def recap(self, play: AnyPlay, side: str) -> Card:
        """What a side is left with overnight."""

    def close_the_day(self, play: AnyPlay) -> None:
        play.state.day += 1

    def morning(self, play: AnyPlay) -> list[Text]:
        """What everyone is told as a day begins."""
        return []

    def carry_on(self, play: AnyPlay) -> None:
        if play.state.adjourned and not play.clock.paused:
            reconvene(play)

    def seen(self, play: AnyPlay, viewer: Viewer) -> TimetableView:
        projection = projection_of(play) if viewer.control else None
        return TimetableView(play.state.adjourned, control.by_message(play), projection)
